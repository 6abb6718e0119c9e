//! Races, and each racer's one try.

use std::time::Duration;

use rusqlite::{Connection, params};

use super::{Fault, Store, column, first_row, int, json, member, rows, run};
use crate::competition::{Finisher, Race, RaceStandings};
use crate::session::{GameId, Member, MemberId, RaceId, Session};

impl Store {
    pub(crate) async fn save_race(&self, race: Race) -> Result<(), Fault> {
        let sql = "INSERT OR REPLACE INTO races VALUES (?, ?)";
        self.write(move |db| {
            run(db, sql, params![int(race.id.number), serde_json::to_string(&race)?])?;
            forget_marks(db)
        })
        .await
    }

    pub(crate) async fn open_races(&self) -> Result<Vec<Race>, Fault> {
        let sql = "SELECT state FROM races WHERE state ->> 'winning_route' IS NULL";
        let races = self.read(move |db| rows(db, sql, [], |row| Ok(json(row, 0).ok()))).await?;
        Ok(races.into_iter().flatten().collect())
    }

    pub(crate) async fn race(&self, id: RaceId) -> Result<Option<RaceStandings>, Fault> {
        let key = [int(id.number)];
        self.read(move |db| {
            let sql =
                "SELECT state, (SELECT count(*) FROM racers WHERE race = number AND game != 0)
                       FROM races WHERE number = ?";
            let race = first_row(db, sql, key, |row| Ok((json(row, 0)?, row.get(1)?)))?;
            let sql = "SELECT game, took, moves, member, name FROM racers
                       WHERE race = ? AND moves NOT NULL ORDER BY moves, took, game";
            let finishers = rows(db, sql, key, |row| {
                let (game, took) =
                    (GameId(column(row, 0)?), Duration::from_millis(column(row, 1)?));
                Ok(Finisher { member: member(row)?, game, moves: row.get(2)?, took })
            })?;
            Ok(race.map(|(race, racers)| RaceStandings { race, finishers, racers }))
        })
        .await
    }

    /// Everybody who has begun their try.
    pub(crate) async fn racers(&self, id: RaceId) -> Result<Vec<MemberId>, Fault> {
        let sql = "SELECT member FROM racers WHERE race = ?";
        self.read(move |db| rows(db, sql, [int(id.number)], |row| Ok(MemberId(column(row, 0)?))))
            .await
    }

    /// Erases the races that opened before this Unix time in microseconds.
    pub(crate) async fn prune_races(&self, before: u64) -> Result<(), Fault> {
        self.write(move |db| {
            run(db, "DELETE FROM racers WHERE race < ?", [int(before)])?;
            run(db, "DELETE FROM races WHERE number < ?", [int(before)]).map(drop)
        })
        .await
    }
}

/// The primary key refuses a second try.
pub(super) fn begin(
    db: &Connection,
    id: RaceId,
    member: MemberId,
    start: &Session,
) -> Result<(), Fault> {
    let row = [id.number, member.0, start.id().0, start.since().0].map(int);
    run(db, "INSERT INTO racers (race, member, game, began) VALUES (?, ?, ?, ?)", row).map(drop)
}

/// Of those who were forgotten during the race, the bare mark of their try is no longer needed.
pub(super) fn forget_marks(db: &Connection) -> Result<(), Fault> {
    let sql = "DELETE FROM racers WHERE game = 0 AND race IN (
                   SELECT number FROM races WHERE state ->> 'winning_route' NOT NULL)";
    run(db, sql, []).map(drop)
}

/// A win after the end changes nothing.
pub(super) fn win(
    db: &Connection,
    id: RaceId,
    member: &Member,
    moves: u32,
    end: &Session,
) -> Result<(), Fault> {
    let sql = "UPDATE racers SET name = ?, moves = ?, took = max(? - began, 0)
               WHERE race = ? AND member = ?
               AND (SELECT state ->> 'winning_route' FROM races WHERE number = race) IS NULL";
    let row =
        params![member.name.shown(), moves, int(end.since().0), int(id.number), int(member.id.0)];
    run(db, sql, row).map(drop)
}
