//! The first state and the events of each game: reading them, and keeping them within bounds.

use rusqlite::{Connection, Row, params};

use super::{Fault, Store, column, first_row, int, json, rows, run};
use crate::session::{Day, Event, GameId, LONGEST_GAME, MemberId, Moment, Session};

/// The closed games of one member. Past this their oldest make room.
pub(super) const MOST_BYTES_BY_MEMBER: i64 = 16 << 20;
/// Roughly what a game's rows, and an event's, take beside their JSON.
const GAME_OVERHEAD: i64 = 256;
const EVENT_OVERHEAD: i64 = 40;
/// An earlier release stored moves as they were typed, so even a short game may be large.
const MOST_BYTES_REVIEWED: i64 = 2 << 20;
/// The most that one transaction erases, so that moves get their turn in between.
const GAMES_AT_ONCE: u32 = 25;
const EVENTS_AT_ONCE: usize = 500;

pub(crate) struct History {
    pub(crate) start: Session,
    pub(crate) events: Vec<(Moment, Event)>,
}

/// Why a history is not there to be reviewed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoHistory {
    NotKept,
    TooLong,
}

impl Store {
    /// Measures a history before it loads any of it.
    pub(crate) async fn history(&self, game: GameId) -> Result<Result<History, NoHistory>, Fault> {
        self.read(move |db| {
            let (events, bytes) = measure(db, game, i64::from(LONGEST_GAME) + 1)?;
            if events > LONGEST_GAME.into() || bytes > MOST_BYTES_REVIEWED {
                return Ok(Err(NoHistory::TooLong));
            }
            let Some(start) = first_state(db, game)? else { return Ok(Err(NoHistory::NotKept)) };
            let sql = "SELECT at, event FROM events WHERE game = ? ORDER BY revision";
            let read = |row: &Row<'_>| Ok((Moment(column(row, 0)?), json(row, 1)?));
            Ok(Ok(History { start, events: rows(db, sql, [int(game.0)], read)? }))
        })
        .await
    }

    /// The last state of a closed session.
    pub(crate) async fn last_state(&self, game: GameId) -> Result<Option<Session>, Fault> {
        let sql = "SELECT final FROM games WHERE id = ? AND final IS NOT NULL";
        self.read(move |db| first_row(db, sql, [int(game.0)], |row| json(row, 0))).await
    }

    /// Whether that interaction opened the game or caused one of its events.
    pub(crate) async fn has_played(&self, game: GameId, interaction: u64) -> Result<bool, Fault> {
        let sql = "SELECT 1 FROM games WHERE id = ?1 AND interaction = ?2
                   UNION ALL SELECT 1 FROM events WHERE game = ?1 AND interaction = ?2";
        let wanted = [int(game.0), int(interaction)];
        Ok(self.read(move |db| first_row(db, sql, wanted, |_| Ok(()))).await?.is_some())
    }

    /// Erases the histories of the closed sessions that opened before `cutoff`.
    pub(crate) async fn prune(&self, cutoff: Day) -> Result<(), Fault> {
        self.erase_histories("SELECT id game FROM games WHERE day < ?1", cutoff.0.into()).await
    }

    /// Erases, a little at a time, the games that the query `games` finds, but for open ones.
    pub(super) async fn erase_histories(&self, games: &'static str, key: i64) -> Result<(), Fault> {
        self.write_until_done(move |db| {
            let sql = format!("{games} AND game NOT IN (SELECT game FROM sessions) LIMIT ?2");
            let games = rows(db, &sql, [key, GAMES_AT_ONCE.into()], |row| Ok(column(row, 0)?))?;
            let mut allowance = EVENTS_AT_ONCE;
            for game in &games {
                // From the end, so that what is left in the meantime still replays.
                let sql = "DELETE FROM events WHERE game = ?1 AND revision IN (
                               SELECT revision FROM events WHERE game = ?1
                               ORDER BY revision DESC LIMIT ?2)";
                allowance -= run(db, sql, [int(*game), allowance as i64])?;
                if allowance == 0 {
                    break;
                }
                erase(db, GameId(*game))?;
            }
            Ok(games.is_empty())
        })
        .await
    }
}

fn first_state(db: &Connection, game: GameId) -> Result<Option<Session>, Fault> {
    first_row(db, "SELECT start FROM games WHERE id = ?", [int(game.0)], |row| json(row, 0))
}

/// The count and the bytes of a game's events, looking at no more than `most` of them.
fn measure(db: &Connection, game: GameId, most: i64) -> Result<(i64, i64), Fault> {
    let sql = "SELECT count(*), ifnull(sum(bytes), 0)
               FROM (SELECT octet_length(event) bytes FROM events WHERE game = ? LIMIT ?)";
    let read = |row: &Row<'_>| Ok((row.get(0)?, row.get(1)?));
    Ok(first_row(db, sql, [int(game.0), most], read)?.unwrap_or_default())
}

/// Saves the last state of a game, and counts its history against those who chose to play it.
pub(super) fn close(db: &Connection, last: &Session) -> Result<(), Fault> {
    let game = last.id();
    let sql = "UPDATE games SET final = ? WHERE id = ?
               RETURNING octet_length(start) + octet_length(final)";
    let row = params![serde_json::to_string(last)?, int(game.0)];
    let Some(states) = first_row(db, sql, row, |row| Ok(row.get::<_, i64>(0)?))? else {
        return Ok(());
    };
    let (events, bytes) = measure(db, game, i64::MAX)?;
    let bytes = GAME_OVERHEAD + states + events * EVENT_OVERHEAD + bytes;

    // A challenge that was never taken up costs only the challenger.
    let mut keepers = match last.has_begun() {
        true => last.members(),
        false => first_state(db, game)?.map(|first| first.occupants()).unwrap_or_default(),
    };
    if keepers.is_empty() {
        keepers.push(MemberId(0));
    }
    keepers.into_iter().try_for_each(|member| keep(db, member, game, bytes))
}

/// Lets go of about as much as it adds. A game is erased once nobody keeps it, so one member
/// cannot push a shared game out of another's history.
fn keep(db: &Connection, member: MemberId, game: GameId, bytes: i64) -> Result<(), Fault> {
    let member = int(member.0);
    let sql = "SELECT total FROM kept_games WHERE member = ? ORDER BY total DESC";
    let total = bytes + first_row(db, sql, [member], |row| Ok(row.get(0)?))?.unwrap_or(0i64);
    run(db, "INSERT INTO kept_games VALUES (?, ?, ?)", [member, total, int(game.0)])?;

    let sql = "DELETE FROM kept_games WHERE member = ? AND total <= ? RETURNING game";
    let too_old = [member, total - MOST_BYTES_BY_MEMBER];
    for game in rows(db, sql, too_old, |row| Ok(column(row, 0)?))? {
        let sql = "SELECT 1 FROM kept_games WHERE game = ?";
        if first_row(db, sql, [int(game)], |_| Ok(()))?.is_none() {
            erase(db, GameId(game))?;
        }
    }
    Ok(())
}

pub(super) fn erase(db: &Connection, game: GameId) -> Result<(), Fault> {
    for sql in [
        "DELETE FROM games WHERE id = ?",
        "DELETE FROM events WHERE game = ?",
        "DELETE FROM mentions WHERE game = ?",
        "DELETE FROM kept_games WHERE game = ?",
        "DELETE FROM set_aside WHERE game = ?",
    ] {
        run(db, sql, [int(game.0)])?;
    }
    Ok(())
}
