//! `/leaderboard`: the top of a server's tables, and each of them page by page.

use super::definition::{Definition, Parameter};
use super::options::Options;
use crate::board::{Board, Name, Style, spread};
use crate::discord::button_id::{ButtonId, LeaderboardPage};
use crate::discord::context::{Handled, Invocation, Reply};
use crate::discord::message::Message;
use crate::game::{Choice, quote, refused, within};
use crate::games::{Kind, rabbit};
use crate::host::Error;
use crate::session::{Day, ServerId};
use crate::store::{Leaderboard, Standing, Standings};
use crate::text::{Language, Text, text};

const DAILY: &str = "daily";

struct Table {
    word: &'static str,
    title: Text,
    /// For its button.
    name: Text,
    of: Leaderboard,
}

fn tables(today: Day) -> Vec<Table> {
    let mut tables = Vec::new();
    for kind in Kind::all().filter(|kind| !kind.is_solo()) {
        let (word, name) = (kind.word(), kind.description().title.clone());
        tables.push(Table {
            word,
            title: text!("table-ratings", game = &name),
            name,
            of: Leaderboard::Rating(kind),
        });
    }
    tables.push(Table {
        word: DAILY,
        title: text!("table-daily", title = today.title()),
        name: text!("table-daily-name"),
        of: Leaderboard::Daily(today),
    });
    for (kind, it) in
        Kind::all().flat_map(|kind| kind.description().tables.iter().map(move |it| (kind, it)))
    {
        tables.push(Table {
            word: it.word,
            title: it.title.clone(),
            name: it.title.clone(),
            of: Leaderboard::Sum(kind, it.word),
        });
    }
    tables
}

pub(super) fn definitions() -> Vec<Definition> {
    let choices = tables(Day(0)).into_iter().map(|table| (table.word, table.name));
    let parameters = [
        Parameter::choice(Kind::WHAT, text!("option-table"), choices),
        Parameter::number("season", text!("option-season"), 1, u16::MAX.into()),
    ];
    vec![Definition::new("leaderboard", text!("command-leaderboard"), parameters)]
}

fn server(it: &Invocation<'_>) -> Result<ServerId, Error> {
    it.caller.server.map_or_else(|| refused!("leaderboard-in-a-dm"), Ok)
}

pub(super) async fn show(it: &Invocation<'_>, options: &Options) -> Handled {
    let present = it.bot.host.store().season(server(it)?).await?;
    let season = options
        .number("season")?
        .map(|season| within("`season`", season, 1..=present))
        .transpose()?;
    let word = options.text(Kind::WHAT).unwrap_or_default().to_owned();
    let season = season.filter(|season| *season < present && word != DAILY);
    turn_to(it, LeaderboardPage(word, season, 0)).await
}

pub(super) async fn turn_to(it: &Invocation<'_>, page: LeaderboardPage) -> Handled {
    let (mut message, pages) = draw(it, it.language, &page).await?;
    let LeaderboardPage(word, season, number) = &page;
    let link = |label: &Text, word: &str, number| {
        it.button(
            label,
            Style::Quiet,
            &ButtonId::Leaderboard(LeaderboardPage(word.to_owned(), *season, number)),
        )
    };
    let post =
        it.button(&text!("button-post"), Style::Main, &ButtonId::PostLeaderboard(page.clone()));
    if word.is_empty() {
        let tables = tables(Day(0)).into_iter().filter(|it| season.is_none() || it.word != DAILY);
        let (sums, main): (Vec<_>, Vec<_>) =
            tables.partition(|it| matches!(it.of, Leaderboard::Sum(..)));
        message = message
            .with_pairs(main.iter().map(|table| link(&table.name, table.word, 0)).chain([post]));
        return it.show(
            sums.iter().take(2).fold(message, |message, table| {
                message.with_row([link(&table.name, table.word, 0)])
            }),
        );
    }
    let number = (*number).min(pages - 1);
    let earlier = number.checked_sub(1).map(|number| link(&text!("button-previous"), word, number));
    let later = (number + 1 < pages).then(|| link(&text!("button-next"), word, number + 1));
    it.show(
        message
            .with_row(earlier.into_iter().chain(later))
            .with_row([link(&text!("button-back"), "", 0), post]),
    )
}

pub(super) async fn post(it: &Invocation<'_>, page: &LeaderboardPage) -> Handled {
    it.require_posting()?;
    it.bot.allowances.posts.require(it.member_id())?;
    Ok(Reply::Public(for_everybody(it, page).await?))
}

pub(super) async fn for_everybody(
    it: &Invocation<'_>,
    page: &LeaderboardPage,
) -> Result<Message, Error> {
    let language = it.bot.host.settings(it.caller.server).language.unwrap_or(it.language);
    Ok(draw(it, language, page).await?.0)
}

/// The page, and how many its table has.
async fn draw(
    it: &Invocation<'_>,
    language: Language,
    page: &LeaderboardPage,
) -> Result<(Message, usize), Error> {
    let (store, today, server) = (it.bot.host.store(), it.bot.host.clock().today(), server(it)?);
    let LeaderboardPage(word, season, number) = page;
    let mut shown = tables(today);
    // The first page has the ratings, and the daily map or, for a past season, the sums.
    shown.retain(|table| match table.of {
        _ if !word.is_empty() => table.word == word,
        Leaderboard::Rating(_) => true,
        Leaderboard::Daily(_) => season.is_none(),
        Leaderboard::Sum(..) => season.is_some(),
    });
    if shown.is_empty() {
        return refused!("leaderboard-unknown", name = quote(word));
    }
    let (mut boards, mut position, mut has_provisional) = (Vec::new(), (0, 1), false);
    for table in &shown {
        let Standings { mut rows, own, page, pages } = match word.is_empty() {
            true => store.top_standings(server, table.of, *season, it.member_id(), today).await?,
            false => {
                store.standings(server, table.of, *season, *number, it.member_id(), today).await?
            }
        };
        // A past season's first page has more tables, and no room for the asker in each.
        let own = own.filter(|_| !word.is_empty() || season.is_none());
        rows.extend(own.filter(|own| rows.iter().all(|row| row.member.id != own.member.id)));
        has_provisional |= rows.iter().any(|row| row.is_provisional);
        position = (page, pages);
        boards.push(board(table, &rows, language));
    }
    let mut message = Message::pages(language, &boards);
    if shown.iter().any(|table| table.word == DAILY) {
        let (map, seed) = (rabbit::Options::DAILY, store.daily_seed(today.before(1)).await?);
        let (size, carrots, holes, goal) =
            (map.size(), map.carrots(), map.holes(), map.goal().word());
        let command = format!(
            "`/rabbit size:{size} carrots:{carrots} holes:{holes} goal:{goal} seed:{seed}`"
        );
        message = message.with_note(&text!("leaderboard-yesterday", command = command));
    }
    let notes = [
        season.map(|season| text!("leaderboard-season", season = season)),
        (word != DAILY).then_some(text!("leaderboard-legend")),
        has_provisional.then_some(text!("provisional")),
        (position.1 > 1).then(|| text!("page-of", page = position.0 + 1, pages = position.1)),
    ];
    Ok((notes.iter().flatten().fold(message, Message::with_note), position.1))
}

fn board(table: &Table, rows: &[Standing], language: Language) -> Board {
    let names = Name::distinct(rows.iter().map(|row| &row.member.name));
    let line = |(row, name): (&Standing, &Name)| {
        let figures = match table.of {
            Leaderboard::Daily(_) => row.figure.to_string(),
            _ => format!(
                "{}{}{:>4}",
                row.figure,
                if row.is_provisional { "?" } else { " " },
                row.played
            ),
        };
        spread(&format!("{:>2}. {name}", row.rank), &figures)
    };
    Board {
        title: table.title.words(language),
        panel: rows.iter().zip(&names).map(line).collect::<Vec<_>>().join("\n"),
        news: Vec::from_iter(rows.is_empty().then(|| text!("leaderboard-empty").words(language))),
        ..Board::default()
    }
}
