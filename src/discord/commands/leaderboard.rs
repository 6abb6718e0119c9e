//! `/leaderboard`: the top of a server's tables, and each of them page by page.

use super::definition::{Command, Parameter};
use super::options::Options;
use crate::board::Style;
use crate::discord::button_id::{ButtonId, LeaderboardPage};
use crate::discord::interaction::{Context, Handled, Reply};
use crate::discord::message::{Message, brief_names, page_of};
use crate::discord::views;
use crate::game::{Choice, quote, refused, within};
use crate::games::Kind;
use crate::host::Error;
use crate::records::{Leaderboard, Standing, Standings};
use crate::session::{Day, ServerId};
use crate::text::{Language, Text, more, text};

const DAILY: &str = "daily";

struct Listing {
    word: &'static str,
    title: Text,
    /// For its button.
    name: Text,
    of: Leaderboard,
}

fn tables(today: Day) -> Vec<Listing> {
    let mut tables = Vec::new();
    let mut add = |word, title, name, of| tables.push(Listing { word, title, name, of });
    for kind in Kind::all().filter(|kind| !kind.is_solo()) {
        let game = &kind.description().title;
        add(kind.word(), text!("table-ratings", game), game.clone(), Leaderboard::Rating(kind));
    }
    add(DAILY, today.title(), text!("table-daily-name"), Leaderboard::Daily(today));
    for (word, name, monday) in [
        ("week", text!("table-week"), today.week()),
        ("last-week", text!("table-last-week"), today.week().before(7)),
    ] {
        let title = text!("heading-with", heading = text!("table-daily-name"), rule = &name);
        add(word, title, name, Leaderboard::Week(monday));
    }
    for kind in Kind::all() {
        for sum in kind.description().tables {
            add(sum.word, sum.title.clone(), sum.title.clone(), Leaderboard::Sum(kind, sum.word));
        }
    }
    tables
}

fn has_seasons(word: &str) -> bool {
    ![DAILY, "week", "last-week"].contains(&word)
}

pub(super) fn command() -> Command {
    let choices = tables(Day(0)).into_iter().map(|table| (table.word, table.name));
    Command::new("leaderboard", text!("command-leaderboard"), |ctx, options| {
        Box::pin(show(ctx, options))
    })
    .with([
        Parameter::choice(Kind::WHAT, text!("option-table"), choices),
        Parameter::number("season", text!("option-season"), 1, u16::MAX.into()),
    ])
}

fn server(ctx: &Context<'_>) -> Result<ServerId, Error> {
    ctx.caller.server.map_or_else(|| refused!("leaderboard-in-a-dm"), Ok)
}

async fn show(ctx: &Context<'_>, options: Options<'_>) -> Handled {
    let present = ctx.bot.host.season(server(ctx)?).await?;
    let season = options
        .number("season")?
        .map(|season| within("`season`", season, 1..=present))
        .transpose()?;
    let word = options.text(Kind::WHAT).unwrap_or_default().to_owned();
    let season = season.filter(|season| *season < present && has_seasons(&word));
    turn_to(ctx, LeaderboardPage(word, season, 0)).await
}

pub(super) async fn turn_to(ctx: &Context<'_>, page: LeaderboardPage) -> Handled {
    let (message, (number, pages)) = draw(ctx, ctx.language, &page).await?;
    let LeaderboardPage(word, season, _) = &page;
    let turn_to = |word: &str, number| {
        ButtonId::Leaderboard(LeaderboardPage(word.to_owned(), *season, number))
    };
    let link = |table: &Listing| turn_to(table.word, 0).quiet(&table.name);
    let post = ButtonId::PostLeaderboard(page.clone()).button(text!("button-post"), Style::Main);
    if word.is_empty() {
        let tables =
            tables(Day(0)).into_iter().filter(|table| season.is_none() || has_seasons(table.word));
        let (sums, main): (Vec<_>, Vec<_>) =
            tables.partition(|table| matches!(table.of, Leaderboard::Sum(..)));
        let message = message.with_pairs(main.iter().map(link).chain([post]));
        return ctx
            .show(sums.iter().take(2).map(|sum| [link(sum)]).fold(message, Message::with_row));
    }
    let message = message.with_paging(number, pages, |number| turn_to(word, number));
    let back = turn_to("", 0).quiet(text!("button-back"));
    ctx.show(message.with_row((word == DAILY).then(views::play_yesterdays)).with_row([back, post]))
}

pub(super) async fn post(ctx: &Context<'_>, page: &LeaderboardPage) -> Handled {
    ctx.require_posting()?;
    ctx.bot.allowances.posts.require(ctx.member_id())?;
    Ok(Reply::Public(for_everybody(ctx, page).await?))
}

pub(super) async fn for_everybody(
    ctx: &Context<'_>,
    page: &LeaderboardPage,
) -> Result<Message, Error> {
    let (message, (number, pages)) = draw(ctx, ctx.public_language(), page).await?;
    Ok(message.with_notes(page_of(number, pages)))
}

/// The page, with its number and how many its table has.
async fn draw(
    ctx: &Context<'_>,
    language: Language,
    page: &LeaderboardPage,
) -> Result<(Message, (usize, usize)), Error> {
    let host = &ctx.bot.host;
    let today = host.clock().today();
    let server = server(ctx)?;
    let LeaderboardPage(word, season, number) = page;
    let mut shown = tables(today);
    // The first page has the ratings, and the daily's week or, for a past season, the sums.
    shown.retain(|table| match table.of {
        _ if !word.is_empty() => table.word == word,
        Leaderboard::Rating(_) => true,
        Leaderboard::Daily(_) => false,
        Leaderboard::Week(monday) => season.is_none() && monday == today.week(),
        Leaderboard::Sum(..) => season.is_some(),
    });
    if shown.is_empty() {
        return refused!("leaderboard-unknown", name = quote(word));
    }
    let (mut lines, mut position) = (Vec::new(), (0, 1));
    for table in &shown {
        let wanted = (!word.is_empty()).then_some(*number);
        let Standings { mut rows, own, page, pages, count } =
            host.standings(server, table.of, *season, wanted, ctx.member_id()).await?;
        // A past season's first page has more tables, and no room for the asker in each.
        let own = own.filter(|_| !word.is_empty() || season.is_none());
        rows.extend(own.filter(|own| rows.iter().all(|row| row.member.id != own.member.id)));

        position = (page, pages);
        lines.extend(lines_of(table, &rows));
        lines.extend(more(count - rows.len()).filter(|_| word.is_empty()));
    }
    let message = Message::markdown(language, &lines.remove(0)).with_lines(lines);

    let season = season.map(|season| text!("leaderboard-season", season));
    let legend = match shown[0].of {
        Leaderboard::Daily(_) => None,
        Leaderboard::Week(_) => Some(text!("leaderboard-week-legend")),
        _ => Some(text!("leaderboard-legend")),
    };
    Ok((message.with_notes(season).with_notes(legend), position))
}

/// In sentences rather than columns, so that it serves every script and every look.
fn lines_of(table: &Listing, rows: &[Standing]) -> Vec<Text> {
    let names = brief_names(rows.iter().map(|row| &row.member));
    let line = |(row, name): (&Standing, String)| {
        // Escaped, or Discord would number the list by itself.
        let place = format!("{}\\.", row.rank);
        match table.of {
            Leaderboard::Daily(_) | Leaderboard::Week(_) => {
                text!("leaderboard-daily-row", place, name, score = views::daily_score(row.figure))
            }
            _ => {
                let figure = views::rating(row.figure, row.is_provisional);
                text!("leaderboard-row", place, name, figure, games = row.played)
            }
        }
    };
    let nobody = rows.is_empty().then_some(text!("leaderboard-empty"));
    [text!("bold", text = &table.title)]
        .into_iter()
        .chain(rows.iter().zip(names).map(line))
        .chain(nobody)
        .collect()
}
