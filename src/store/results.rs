//! One row for each member of each game that counts, and all that follows from a new one.

use rusqlite::{Connection, Row, params};

use super::{
    Fault, Store, daily_limit, first_row, int, leaderboards, member, ratings, records, rows, run,
    server_key,
};
use crate::game::{Choice, Outcome};
use crate::records::{Counting, RatingChange, Summary, forgotten_sides};
use crate::session::{Day, GameId, GameResult, MemberHash, PlayerResult, Session};

/// Past this a member's oldest results are erased. Their sums stay in the records.
pub(super) const MOST_BY_MEMBER: u32 = 5000;

pub(super) const OUTCOMES: [(Outcome, &str); 4] = [
    (Outcome::Won, "won"),
    (Outcome::Lost, "lost"),
    (Outcome::Drawn, "drawn"),
    (Outcome::Neither, "neither"),
];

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
    result: &GameResult,
    forgotten: &[MemberHash],
    day: Day,
) -> Result<(), Fault> {
    let members = result.players.iter().map(|player| player.member.id);
    let ranked: Vec<_> = members.filter(|member| session.is_rated(*member)).collect();
    let over_limit = daily_limit::count(db, result, &ranked, forgotten, day)?;
    let is_teams = session.state().is_some_and(|game| game.teams().is_some());
    let forgotten_sides = forgotten_sides(&result.players, forgotten.len(), is_teams);

    records::add(db, result)?;
    leaderboards::recognise_unranked(db, result)?;
    let changes = ratings::add(db, result, day, &Counting { ranked, over_limit, forgotten_sides })?;
    let mut players = result.players.iter().zip(changes);
    players.try_for_each(|(player, change)| insert(db, result, player, change))
}

fn insert(
    db: &Connection,
    result: &GameResult,
    player: &PlayerResult,
    change: RatingChange,
) -> Result<(), Fault> {
    let PlayerResult { member, side, outcome, figures } = player;
    let (before, after, is_provisional) = match change {
        RatingChange::Rated { before, after, is_provisional } => {
            (Some(before), Some(after), is_provisional)
        }
        RatingChange::OverDailyLimit | RatingChange::Unrated => (None, None, false),
    };
    let row = params![
        int(result.game.0),
        int(member.id.0),
        member.name.shown(),
        server_key(result.server),
        result.kind.word(),
        result.against_computer,
        side,
        OUTCOMES.iter().find(|(known, _)| known == outcome).map(|(_, word)| word),
        serde_json::to_string(figures)?,
        before,
        after,
        is_provisional,
        change == RatingChange::OverDailyLimit,
    ];
    run(db, "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)?;

    let sql = "SELECT game FROM results WHERE member = ? ORDER BY game DESC LIMIT 1 OFFSET ?";
    let id = int(member.id.0);
    if let Some(too_old) = first_row(db, sql, [id, MOST_BY_MEMBER.into()], |row| Ok(row.get(0)?))? {
        // A few more than were added, so that what an earlier release let pile up goes too.
        let sql = "DELETE FROM results WHERE member = ?1 AND game IN (
                       SELECT game FROM results WHERE member = ?1 AND game <= ?2
                       ORDER BY game LIMIT 10)";
        run(db, sql, [id, too_old])?;
    }
    Ok(())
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
