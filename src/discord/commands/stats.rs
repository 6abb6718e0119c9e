//! `/stats`: one member's record.

use super::definition::{Command, Parameter};
use super::options::Options;
use crate::board::{BoardView, Name, Style, spread};
use crate::discord::button_id::ButtonId;
use crate::discord::interaction::{Context, Handled, Reply, member};
use crate::discord::limits::BUTTON_ID_CHARS;
use crate::discord::message::{Message, fits};
use crate::game::{Choice, Level, refused};
use crate::games::{GameKind, TrailLevel};
use crate::host::Error;
use crate::records::{GameRecord, MemberStats};
use crate::session::{LEVEL_BEATEN, LEVEL_HELD, Member, MemberId};
use crate::store::Score;
use crate::text::{Language, Text, text};

/// A heading or a label, with a figure against people and perhaps one against the computer.
type Row = (Text, [String; 2]);

pub(super) fn command() -> Command {
    Command::new("stats", text!("command-stats"), |ctx, options| Box::pin(show(ctx, options)))
        .with([Parameter::member("member", text!("option-member"))])
}

async fn show(ctx: &Context<'_>, options: Options<'_>) -> Handled {
    let member = options.user("member").map_or_else(|| ctx.member(), member);
    let mut post = ButtonId::PostStats(member.id, member.name.shown().to_owned());
    if !fits(&post.to_string(), BUTTON_ID_CHARS) {
        post = ButtonId::PostStats(member.id, member.name.as_str().to_owned());
    }
    ctx.show(draw(ctx, ctx.language, &member).await?.with_row([ctx.button(
        &text!("button-post"),
        Style::Quiet,
        &post,
    )]))
}

pub(super) async fn post(ctx: &Context<'_>, id: MemberId, name: String) -> Handled {
    ctx.require_posting()?;
    ctx.bot.allowances.posts.require(ctx.member_id())?;
    Ok(Reply::Public(draw(ctx, ctx.public_language(), &Member { id, name: name.into() }).await?))
}

async fn draw(ctx: &Context<'_>, language: Language, member: &Member) -> Result<Message, Error> {
    let server = ctx.caller.server;
    if server.is_none() && member.id != ctx.member_id() {
        return refused!("stats-only-your-own");
    }
    let (stats, streak) = ctx.bot.host.member_stats(server, member.id, ctx.member_id()).await?;

    let mut board = BoardView {
        title: text!(
            "stats-title",
            name = &member.name,
            place = if server.is_some() { "server" } else { "dm" }
        )
        .words(language),
        ..BoardView::default()
    };
    let mut sections: Vec<_> = GameKind::all()
        .map(|kind| section(kind, &stats, language))
        .filter(|rows| !rows.is_empty())
        .collect();
    let titles = stats
        .titles
        .iter()
        .map(|&(kind, count)| text!("score-of", name = &kind.description().title, wins = count));
    let titles = titles.reduce(|rest, next| text!("list-comma", rest = rest, next = next));
    board.news.extend(titles.map(|list| text!("stats-titles", titles = list).words(language)));
    board.news.extend(stats.records.iter().filter_map(ladder).map(|line| line.words(language)));
    if streak.best > 0 {
        let days = text!("stats-daily", days = streak.days, best = streak.best);
        board.news.push(days.words(language));
    }
    let trail = ctx.bot.host.trail(member.id).await?;
    if trail.stars() > 0 {
        let levels = TrailLevel::LAST.number();
        let line =
            text!("stats-trail", won = trail.0.len(), levels = levels, stars = trail.stars());
        board.news.push(line.words(language));
    }
    sections.extend((!stats.rivals.is_empty()).then(|| rivals(&stats.rivals, language)));
    lay_out(&mut board, &sections, language);
    if sections.is_empty() && board.news.is_empty() {
        board.status = text!("stats-none").words(language);
    }
    let message = Message::pages(language, &[board]);
    Ok(if stats.provisional.is_empty() {
        message
    } else {
        message.with_note(&text!("provisional"))
    })
}

/// Empty for a game that the member has not played.
fn section(kind: GameKind, stats: &MemberStats, language: Language) -> Vec<Row> {
    let find = |computer| {
        stats
            .records
            .iter()
            .find(|record| record.kind == kind && record.against_computer == computer)
    };
    let people = find(false);
    let computer = find(true);
    if people.or(computer).is_none() {
        return Vec::new();
    }
    let row = |label: Text, figure: &dyn Fn(&GameRecord) -> String| {
        let [people, computer] =
            [people, computer].map(|record| record.map_or("-".to_owned(), figure));
        (label, [people, if kind.has_computer() { computer } else { String::new() }])
    };
    let columns =
        [text!("stats-people"), text!("stats-computer")].map(|label| label.words(language));
    let title = kind.description().title.words(language).to_uppercase();
    let mut rows = vec![(
        text!("verbatim", text = title),
        if kind.has_computer() { columns } else { Default::default() },
    )];
    if !kind.is_solo() {
        let mark = if stats.provisional.contains(&kind) { "?" } else { "" };
        rows.extend([
            row(text!("stats-played"), &|record| record.played.to_string()),
            row(text!("stats-score"), &|record| score(record.score)),
            row(text!("stats-streak"), &|record| {
                format!("{}/{}", record.streak, record.best_streak)
            }),
            row(text!("stats-rating"), &|record| {
                record.rating.map_or("-".to_owned(), |rating| format!("{rating}{mark}"))
            }),
        ]);
    }
    let figures = kind.description().figures.iter();
    rows.extend(
        figures.map(|figure| row(figure.label.clone(), &|record| (figure.value)(record.totals()))),
    );
    rows
}

/// The highest level of the computer that has been beaten, or held to a draw.
fn ladder(record: &GameRecord) -> Option<Text> {
    let [beaten, held] = [LEVEL_BEATEN, LEVEL_HELD].map(|figure| record.bests.get(figure));
    let (_, level) = Level::ALL.get(beaten.max(held).checked_sub(1)? as usize)?;
    let (game, level) = (&record.kind.description().title, text!("title-computer", level = *level));
    Some(match held > beaten {
        true => text!("stats-level-held", game = game, level = level),
        false => text!("stats-level-beaten", game = game, level = level),
    })
}

fn rivals(rivals: &[(Member, Score)], language: Language) -> Vec<Row> {
    let names = Name::distinct(rivals.iter().map(|(member, _)| &member.name));
    let row = |(name, (_, results)): (&Name, &(_, Score))| {
        (text!("verbatim", text = name.as_str()), [score(*results), String::new()])
    };
    let heading =
        (text!("stats-head-to-head"), [text!("stats-score").words(language), String::new()]);
    [heading].into_iter().chain(names.iter().zip(rivals).map(row)).collect()
}

fn score(Score { won, lost, drawn }: Score) -> String {
    format!("{won}-{lost}-{drawn}")
}

/// In columns where they would be straight, which takes ASCII and short words. Otherwise each
/// column of a section is a paragraph.
fn lay_out(board: &mut BoardView, sections: &[Vec<Row>], language: Language) {
    let cells = |(label, [people, computer]): &Row| match computer.as_str() {
        "" => (label.words(language), people.clone()),
        _ => (label.words(language), format!("{people} {computer:>8}")),
    };
    let is_straight = |(label, figures): (String, String)| {
        label.is_ascii()
            && figures.is_ascii()
            && label.len() + figures.len() < crate::board::COLUMNS
    };
    if sections.iter().flatten().map(cells).all(is_straight) {
        let lines =
            sections.iter().flatten().map(cells).map(|(label, figures)| spread(&label, &figures));
        board.panel = lines.collect::<Vec<_>>().join("\n");
        return;
    }
    let paragraph = |rows: &[Row], column: usize| {
        let ((title, columns), rows) = rows.split_first()?;
        let heading = format!("▸ {} · {}", title.words(language), columns[column]);
        let known = rows.iter().filter(|(_, figures)| !matches!(&*figures[column], "" | "-"));
        let phrases: Vec<_> = known
            .map(|(label, figures)| format!("{} {}", label.words(language), figures[column]))
            .collect();
        (!phrases.is_empty())
            .then(|| [heading.trim_end_matches(" · ").to_owned(), phrases.join(" · ")])
    };
    let paragraphs = sections.iter().flat_map(|rows| [0, 1].map(|column| paragraph(rows, column)));
    board.news.extend(paragraphs.flatten().flatten());
}
