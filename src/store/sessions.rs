//! Saves and restores sessions, each with the history that replays it.

use std::sync::Arc;
use std::time::Instant;

use rusqlite::{Connection, params};

use super::{Fault, Store, column, daily, first_row, int, json, results, rows, run};
use crate::games::AnyGame;
use crate::session::{Event, GameId, MemberId, Moment, Report, Session, Venue};

/// Old games erased in one transaction, so that moves get their turn in between.
const PRUNED_AT_ONCE: usize = 100;

/// What happened to one session.
pub struct Change {
    /// The state that its history begins with, when it is new or must begin again.
    pub start: Option<Arc<Session>>,
    pub events: Vec<(Moment, Event)>,
    pub session: Arc<Session>,
    /// Those whom it did not mention before.
    pub newcomers: Vec<MemberId>,
    /// The result, if this is the change that decided it.
    pub report: Option<Report>,
}

pub struct History {
    pub start: Session,
    pub events: Vec<(Moment, Event)>,
}

pub struct Restored {
    /// Oldest first.
    pub sessions: Vec<Arc<Session>>,
    pub unreadable: Vec<(GameId, Fault)>,
    pub clock: Moment,
    pub last_game: GameId,
}

impl Store {
    /// Saves all of `changes` or none, waiting for a lock until `give_up`.
    pub async fn save(&self, changes: Vec<Change>, give_up: Instant) -> Result<(), Fault> {
        let work = move |db: &Connection| changes.iter().try_for_each(|change| save(db, change));
        self.writer.write(Box::new(work), give_up).await
    }

    pub async fn save_clock(&self, now: Moment) -> Result<(), Fault> {
        let sql = "INSERT OR REPLACE INTO meta VALUES ('clock', ?)";
        self.write(move |db| run(db, sql, [int(now.0)]).map(drop)).await
    }

    pub async fn restore(&self) -> Result<Restored, Fault> {
        self.read(|db| {
            let number = |sql| first_row(db, sql, [], |row| Ok(column(row, 0)?));
            let mut restored = Restored {
                sessions: Vec::new(),
                unreadable: Vec::new(),
                clock: Moment(number("SELECT value FROM meta WHERE key = 'clock'")?.unwrap_or(0)),
                last_game: GameId(number("SELECT id FROM games ORDER BY id DESC")?.unwrap_or(0)),
            };
            rows(db, "SELECT game, state FROM sessions ORDER BY game", [], |row| {
                match json(row, 1) {
                    // Parsing leaves spare room in every list, and a clone has none.
                    Ok(session) => restored.sessions.push(Arc::new(Session::clone(&session))),
                    Err(fault) => restored.unreadable.push((GameId(column(row, 0)?), fault)),
                }
                Ok(())
            })?;
            Ok(restored)
        })
        .await
    }

    /// Takes a session out of play and keeps it for inspection.
    pub async fn set_aside(&self, game: GameId) -> Result<(), Fault> {
        self.write(move |db| {
            let keep = "INSERT OR REPLACE INTO set_aside SELECT * FROM sessions WHERE game = ?";
            run(db, keep, [int(game.0)])?;
            run(db, "DELETE FROM sessions WHERE game = ?", [int(game.0)]).map(drop)
        })
        .await
    }

    pub async fn history(&self, game: GameId) -> Result<Option<History>, Fault> {
        self.read(move |db| {
            let sql = "SELECT at, event FROM events WHERE game = ? ORDER BY revision";
            let read = |row: &rusqlite::Row<'_>| Ok((Moment(column(row, 0)?), json(row, 1)?));
            let events = rows(db, sql, [int(game.0)], read)?;
            let sql = "SELECT start FROM games WHERE id = ?";
            let start = first_row(db, sql, [int(game.0)], |row| json(row, 0))?;
            Ok(start.map(|start| History { start, events }))
        })
        .await
    }

    /// The last state of a closed session.
    pub async fn closed(&self, game: GameId) -> Result<Option<Session>, Fault> {
        let sql = "SELECT final FROM games WHERE id = ? AND final IS NOT NULL";
        self.read(move |db| first_row(db, sql, [int(game.0)], |row| json(row, 0))).await
    }

    /// Erases the histories of the closed sessions that opened before `cutoff`.
    pub async fn prune(&self, cutoff: GameId) -> Result<(), Fault> {
        loop {
            let sql = "SELECT id FROM games WHERE id < ? AND id NOT IN (SELECT game FROM sessions)
                       ORDER BY id LIMIT ?";
            let bounds = [int(cutoff.0), PRUNED_AT_ONCE as i64];
            let old = self.read(move |db| rows(db, sql, bounds, |row| Ok(row.get(0)?))).await?;
            if old.is_empty() {
                return Ok(());
            }
            self.write(move |db| old.iter().try_for_each(|game| erase_history(db, *game))).await?;
        }
    }
}

fn save(db: &Connection, change: &Change) -> Result<(), Fault> {
    let Change { start, events, session, newcomers, report } = change;
    let game = int(session.id().0);
    if let Some(start) = start {
        erase_history(db, game)?;
        let start = serde_json::to_string(&**start)?;
        run(db, "INSERT INTO games (id, start) VALUES (?, ?)", params![game, start])?;
    }
    let first = i64::from(session.revision()) + 1 - events.len() as i64;
    for (revision, (at, event)) in (first..).zip(events) {
        let row = params![game, revision, int(at.0), serde_json::to_string(event)?];
        run(db, "INSERT INTO events VALUES (?, ?, ?, ?)", row)?;
    }
    for member in newcomers {
        run(db, "INSERT OR IGNORE INTO mentions VALUES (?, ?)", [game, int(member.0)])?;
    }
    let state = params![game, serde_json::to_string(&**session)?];
    if session.is_closed() {
        run(db, "DELETE FROM sessions WHERE game = ?", [game])?;
        run(db, "UPDATE games SET final = ?2 WHERE id = ?1", state)?;
    } else {
        let sql = "INSERT INTO sessions VALUES (?1, ?2) ON CONFLICT DO UPDATE SET state = ?2";
        run(db, sql, state)?;
    }
    if let (Some(_), Venue::Daily { member, day, server }) = (start, session.venue()) {
        daily::begin(db, member, day, server)?;
    }
    let Some(report) = report else { return Ok(()) };
    if let (Some(day), Some(AnyGame::Rabbit(map))) = (session.venue().day(), session.game()) {
        report.lines.iter().try_for_each(|line| daily::win(db, &line.member, day, map.moves()))?;
    }
    results::save(db, report)
}

pub(super) fn erase_history(db: &Connection, game: i64) -> Result<(), Fault> {
    for sql in [
        "DELETE FROM games WHERE id = ?",
        "DELETE FROM events WHERE game = ?",
        "DELETE FROM mentions WHERE game = ?",
        "DELETE FROM set_aside WHERE game = ?",
    ] {
        run(db, sql, [game])?;
    }
    Ok(())
}
