//! One row for each member of each game that counts, and all that follows from a new one.

use rusqlite::{Connection, Row, params};

use super::hashes::Hash;
use super::ratings::{self, Counting, RatingChange};
use super::records::{self, Score};
use super::{Fault, Store, calendar, daily_limit, int, member, rows, run, server_key, unranked};
use crate::game::{Choice, Outcome, Tally};
use crate::session::{GameId, Line, Member, Report, Session};

/// Past this a member's oldest results are erased. Their sums stay in the records.
pub(super) const MOST_BY_MEMBER: u32 = 5000;

pub(super) const OUTCOMES: [(Outcome, &str); 4] = [
    (Outcome::Won, "won"),
    (Outcome::Lost, "lost"),
    (Outcome::Drawn, "drawn"),
    (Outcome::Neither, "neither"),
];

/// What a finished board says of the records.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Summary {
    /// By side. Empty if the game had no result.
    pub(crate) ratings: Vec<(Member, RatingChange)>,
    /// If there are two, the first one's score against the second as it now stands.
    pub(crate) head_to_head: Option<Score>,
}

impl Store {
    pub(crate) async fn summary(&self, game: GameId) -> Result<Summary, Fault> {
        self.read(move |db| {
            let mut server = 0;
            let sql = "SELECT * FROM results WHERE game = ? ORDER BY side";
            let ratings = rows(db, sql, [int(game.0)], |row| {
                server = row.get("server")?;
                Ok((member(row)?, rating_change(row)?))
            })?;
            let head_to_head = match &ratings[..] {
                [(first, _), (second, _)] => records::between(db, server, first.id, second.id)?,
                _ => None,
            };
            Ok(Summary { ratings, head_to_head })
        })
        .await
    }
}

/// `forgotten` are those who were forgotten in the course of the game. The primary key refuses a
/// second result for the same game.
pub(super) fn save(
    db: &Connection,
    session: &Session,
    report: &Report,
    forgotten: &[Hash],
) -> Result<(), Fault> {
    let day = calendar::last_day_of(db, report.game.0)?;
    let members = report.lines.iter().map(|line| line.member.id);
    let ranked: Vec<_> = members.filter(|member| session.is_rated(*member)).collect();
    let over_limit = daily_limit::count(db, report, &ranked, forgotten, day)?;
    let is_teams = session.game().is_some_and(|game| game.teams().is_some());
    let forgotten_sides = missing_sides(report).max(if is_teams { 0 } else { forgotten.len() });

    records::add(db, report)?;
    unranked::recognise(db, report)?;
    let changes = ratings::add(db, report, &Counting { day, ranked, over_limit, forgotten_sides })?;
    report.lines.iter().zip(changes).try_for_each(|(line, change)| insert(db, report, line, change))
}

/// A game between people has at least two sides.
fn missing_sides(report: &Report) -> usize {
    let mut contenders = report.lines.iter().filter(|line| line.outcome != Outcome::Neither);
    let first = contenders.next();
    first.is_some_and(|first| contenders.all(|line| line.side == first.side)).into()
}

fn insert(
    db: &Connection,
    report: &Report,
    line: &Line,
    change: RatingChange,
) -> Result<(), Fault> {
    let Line { member, side, outcome, tally: Tally { runs, balls, outs, wickets, at_par } } = line;
    let (before, after, is_provisional) = match change {
        RatingChange::Rated { before, after, is_provisional } => {
            (Some(before), Some(after), is_provisional)
        }
        RatingChange::OverDailyLimit | RatingChange::Unrated => (None, None, false),
    };
    let row = params![
        int(report.game.0),
        int(member.id.0),
        member.name.shown(),
        server_key(report.server),
        report.kind.word(),
        report.against_computer,
        side,
        OUTCOMES.iter().find(|(it, _)| it == outcome).map(|(_, word)| word),
        runs,
        balls,
        outs,
        wickets,
        at_par,
        before,
        after,
        is_provisional,
        change == RatingChange::OverDailyLimit,
    ];
    run(db, "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)?;

    // A few more than were added, so that what an earlier release let pile up goes too.
    let sql = "DELETE FROM results WHERE member = ?1 AND game IN (
                   SELECT game FROM results WHERE member = ?1 AND game < (
                       SELECT game FROM results WHERE member = ?1
                       ORDER BY game DESC LIMIT 1 OFFSET ?2 - 1)
                   ORDER BY game LIMIT 10)";
    run(db, sql, params![int(member.id.0), MOST_BY_MEMBER]).map(drop)
}

fn rating_change(row: &Row<'_>) -> rusqlite::Result<RatingChange> {
    Ok(match (row.get("rating_before")?, row.get("rating_after")?, row.get("is_over_limit")?) {
        (Some(before), Some(after), _) => {
            RatingChange::Rated { before, after, is_provisional: row.get("is_provisional")? }
        }
        (_, _, Some(true)) => RatingChange::OverDailyLimit,
        _ => RatingChange::Unrated,
    })
}
