//! `/stats`, `/leaderboard` and `/forget`.

use super::{Handled, Reply};
use crate::board::{Board, Style, spread};
use crate::discord::bot::Bot;
use crate::discord::button_id::ButtonId;
use crate::discord::commands::Ranking;
use crate::discord::interaction::Caller;
use crate::discord::message::Message;
use crate::game::{Choice, refuse};
use crate::games::{Kind, rabbit};
use crate::host::Error;
use crate::session::{Member, ServerId};
use crate::store::{Ranked, Record, Score};

/// A line of `/stats`: its label, and its figure in a record.
type Figure = (&'static str, fn(&Record) -> String);

const MATCHES: &[Figure] = &[
    ("played", |it| it.played.to_string()),
    ("won", |it| it.score.won.to_string()),
    ("lost", |it| it.score.lost.to_string()),
    ("drawn", |it| it.score.drawn.to_string()),
    ("streak", |it| it.streak.to_string()),
    ("best streak", |it| it.best_streak.to_string()),
    ("rating", |it| it.rating.map_or("-".to_owned(), |rating| rating.to_string())),
];
const CRICKET: &[Figure] = &[
    ("runs", |it| it.runs.to_string()),
    ("best score", |it| it.best_score.to_string()),
    ("average", |it| ratio(it.runs.into(), it.outs)),
    ("strike rate", |it| ratio(f64::from(it.runs) * 100.0, it.balls)),
    ("wickets", |it| it.wickets.to_string()),
];
const MAPS: &[Figure] = &[
    ("maps played", |it| it.played.to_string()),
    ("maps won", |it| it.score.won.to_string()),
    ("at par", |it| it.at_par.to_string()),
];

fn ratio(amount: f64, per: u32) -> String {
    if per == 0 { "-".to_owned() } else { format!("{:.1}", amount / f64::from(per)) }
}

pub(super) async fn stats(bot: &Bot, from: &Caller, of: Option<Member>) -> Handled {
    let (store, member) = (bot.host.store(), of.unwrap_or_else(|| from.member.clone()));
    if from.server.is_none() && member.id != from.member.id {
        return Ok(refuse("In a DM I show only your own record. Ask in a server that you share.")?);
    }
    let stats = store.stats(from.server, member.id, from.member.id).await?;
    let streak = store.streak(member.id, bot.host.clock().today()).await?;

    let mut sections: Vec<_> =
        Kind::ALL.iter().filter_map(|it| section(it.0, &stats.records)).collect();
    if streak.best > 0 {
        let days = |label, days: u32| spread(label, &days.to_string());
        sections.push(vec![
            "DAILY".to_owned(),
            days("streak", streak.days),
            days("best streak", streak.best),
        ]);
    }
    if !stats.rivals.is_empty() {
        let rivals = stats.rivals.iter().map(|(name, Score { won, lost, drawn })| {
            spread(name.as_str(), &format!("{won}-{lost}-{drawn}"))
        });
        sections
            .push([spread("HEAD TO HEAD", "won-lost-drawn")].into_iter().chain(rivals).collect());
    }
    let place = if from.server.is_some() { "in this server" } else { "in DMs" };
    let empty = sections.is_empty().then(|| "No game has counted yet.".to_owned());
    Ok(Reply::private(Message::page(&Board {
        title: format!("{} · {place}", member.name),
        panel: sections.iter().map(|lines| lines.join("\n")).collect::<Vec<_>>().join("\n\n"),
        status: empty.unwrap_or_default(),
        ..Board::default()
    })))
}

/// `None` for a game that the member has not played.
fn section(kind: Kind, records: &[Record]) -> Option<Vec<String>> {
    let find =
        |computer| records.iter().find(|it| it.kind == kind && it.against_computer == computer);
    let (people, computer) = (find(false), find(true));
    people.or(computer)?;
    let line = |label: &str, people: &str, computer: &str| match kind.is_solo() {
        true => spread(label, people),
        false => spread(label, &format!("{people} {computer:>8}")),
    };
    let figures = match kind {
        Kind::Chopsticks => MATCHES.to_vec(),
        Kind::Cricket => [MATCHES, CRICKET].concat(),
        Kind::Rabbit => MAPS.to_vec(),
    };
    let heading =
        line(&kind.word().to_uppercase(), if kind.is_solo() { "" } else { "people" }, "computer");
    let lines = figures.into_iter().map(|(label, figure)| {
        let [people, computer] = [people, computer].map(|it| it.map_or("-".to_owned(), figure));
        line(label, &people, &computer)
    });
    Some([heading].into_iter().chain(lines).collect())
}

pub(super) async fn leaderboard(bot: &Bot, from: &Caller, only: Option<Ranking>) -> Handled {
    let Some(server) = from.server else {
        return Ok(refuse("Leaderboards belong to servers. `/stats` shows your record in DMs.")?);
    };
    let mut boards = Vec::new();
    for (ranking, _) in Ranking::ALL.iter().filter(|it| only.is_none_or(|only| only == it.0)) {
        boards.push(match *ranking {
            Ranking::Rated(kind) => {
                let lines = bot.host.store().ratings(server, kind, from.member.id).await?;
                table(format!("{} · ratings", kind.title()), &lines, "No game between people yet.")
            }
            Ranking::Daily => daily(bot, server, from).await?,
        });
    }
    Ok(Reply::private(Message::pages(&boards)))
}

async fn daily(bot: &Bot, server: ServerId, from: &Caller) -> Result<Board, Error> {
    let (store, today, map) = (bot.host.store(), bot.host.clock().today(), rabbit::Options::DAILY);
    let lines = store.daily_leaders(server, today, from.member.id).await?;
    let mut board = table(format!("Daily rabbit · {today} · moves"), &lines, "Nobody is home yet.");
    board.status = format!(
        "Yesterday's map: `/rabbit size:{} carrots:{} holes:{} goal:{} seed:{}`",
        map.size(),
        map.carrots(),
        map.holes(),
        map.goal().word(),
        store.daily_seed(today.before(1)).await?
    );
    Ok(board)
}

fn table(title: String, lines: &[Ranked], if_empty: &str) -> Board {
    let line =
        |it: &Ranked| spread(&format!("{:>2}. {}", it.rank, it.name), &it.figure.to_string());
    let panel = lines.iter().map(line).collect::<Vec<_>>().join("\n");
    let news = Vec::from_iter(lines.is_empty().then(|| if_empty.to_owned()));
    Board { title, panel, news, ..Board::default() }
}

pub(super) fn ask_to_forget() -> Reply {
    let question = Message::plain(
        "This erases your results, ratings, streaks and past games, in every server, and takes you \
         out of the games that you are in. It can't be undone.",
    );
    let [erase, keep] = [true, false].map(|confirmed| ButtonId::Forget { confirmed });
    Reply::private(
        question.with_buttons(&[
            ("Yes, forget me", Style::Danger, erase),
            ("Cancel", Style::Quiet, keep),
        ]),
    )
}

pub(super) async fn forget(bot: &Bot, from: &Caller, confirmed: bool) -> Handled {
    if !confirmed {
        return Ok(Reply::Replace(Message::plain("Nothing was erased.")));
    }
    bot.host.forget(from.member.id).await?;
    Ok(Reply::Replace(Message::plain(
        "Erased. If you tried today's daily map, a mark of that alone stays until midnight UTC.",
    )))
}
