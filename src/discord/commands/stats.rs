//! `/stats`: one member's record.

use super::definition::{Command, Parameter};
use super::options::Options;
use crate::discord::button_id::ButtonId;
use crate::discord::interaction::{Context, Handled, Reply, member};
use crate::discord::limits::BUTTON_ID_CHARS;
use crate::discord::message::{Message, brief_names, fits, name};
use crate::discord::views;
use crate::game::{Choice, Level, refused};
use crate::games::TrailLevel;
use crate::host::Error;
use crate::records::{GameRecord, MemberStats, Score};
use crate::session::{LEVEL_BEATEN, LEVEL_HELD, Member, MemberId};
use crate::text::{Argument, Language, Text, commas, heading, more, text};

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
    ctx.show(draw(ctx, ctx.language, &member).await?.with_row([post.quiet(text!("button-post"))]))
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

    let mut lines: Vec<_> = stats.records.iter().flat_map(|it| record(it, &stats)).collect();
    let titles = stats.titles.iter().map(|&(kind, wins)| {
        let name = kind.map_or(text!("table-week-title"), |kind| kind.description().title.clone());
        text!("score-of", name, wins)
    });
    lines.extend(commas(titles).map(|list| text!("stats-titles", titles = list)));
    lines.extend(
        (streak.best > 0).then(|| text!("stats-daily", days = streak.days, best = streak.best)),
    );
    let (trail, levels) = (ctx.bot.host.trail(member.id).await?, TrailLevel::LAST.number());
    lines.extend(
        (trail.stars() > 0)
            .then(|| text!("stats-trail", won = trail.0.len(), levels, stars = trail.stars())),
    );
    lines.extend(rivals(&stats.rivals).into_iter().chain(more(stats.more_rivals)));
    lines.extend(lines.is_empty().then_some(text!("stats-none")));
    let place = if server.is_some() { "server" } else { "dm" };
    let title = text!("stats-title", name = name(&member.name), place);
    Ok(Message::markdown(language, &text!("bold", text = title)).with_lines(lines))
}

/// A heading and a line of figures. It has no columns, so that it serves every script and every look.
fn record(record: &GameRecord, stats: &MemberStats) -> [Text; 2] {
    let (kind, game) = (record.kind, text!("bold", text = &record.kind.description().title));
    let against = if record.against_computer { "computer" } else { "people" };
    let mut figures = Vec::new();
    if !kind.is_solo() {
        let rating = record.rating.map(|it| views::rating(it, stats.provisional.contains(&kind)));
        figures.push(score(record.score));
        figures.extend(rating.map(|rating| text!("stats-rating", rating)));
        figures.extend(
            (record.best_streak > 1)
                .then(|| text!("stats-streak", now = record.streak, best = record.best_streak)),
        );
        figures.extend(ladder(record));
    }
    for figure in kind.description().figures {
        let value = (figure.value)(record.totals());
        if value != "-" {
            figures.push(text!("stats-figure", label = &figure.label, value = decimal(&value)));
        }
    }
    let mut figures = figures.into_iter();
    let first = figures.next().unwrap_or(score(record.score));
    let title = if kind.is_solo() { game } else { text!("stats-game", game, against) };
    [title, heading(first, figures.map(Some))]
}

/// The highest level of the computer that has been beaten, or held to a draw.
fn ladder(record: &GameRecord) -> Option<Text> {
    let [beaten, held] = [LEVEL_BEATEN, LEVEL_HELD].map(|figure| record.bests.get(figure));
    let (_, level) = Level::ALL.get(beaten.max(held).checked_sub(1)? as usize)?;
    Some(match held > beaten {
        true => text!("stats-level-held", level = *level),
        false => text!("stats-level-beaten", level = *level),
    })
}

fn rivals(rivals: &[(Member, Score)]) -> Vec<Text> {
    let names = brief_names(rivals.iter().map(|(member, _)| member));
    let line = |(name, (_, results)): (String, &(_, Score))| {
        text!("stats-rival", name, score = score(*results))
    };
    let heading = (!rivals.is_empty()).then(|| text!("bold", text = text!("stats-head-to-head")));
    heading.into_iter().chain(names.into_iter().zip(rivals).map(line)).collect()
}

fn score(Score { won, lost, drawn }: Score) -> Text {
    text!("stats-score", won, lost, drawn)
}

fn decimal(number: &str) -> Argument {
    let Some((whole, tenths)) = number.split_once('.') else { return number.into() };
    text!("decimal", whole, tenths).into()
}
