//! A server's seasons. Standings are filed by season, so a new one is only a new number.

use rusqlite::{Connection, params};

use super::{Fault, Store, first_row, int, run};
use crate::session::{Day, ServerId};

impl Store {
    /// The number of the present season. The first is 1.
    pub(crate) async fn season(&self, server: ServerId) -> Result<u32, Fault> {
        self.read(move |db| current(db, int(server.0))).await
    }

    /// Ends the season numbered `ending`. Returns false, and changes nothing, unless that is the
    /// present one, so that a double click ends one season only.
    pub(crate) async fn new_season(
        &self,
        server: ServerId,
        ending: u32,
        today: Day,
    ) -> Result<bool, Fault> {
        let server = int(server.0);
        self.write(move |db| {
            let is_current = current(db, server)? == ending;
            if is_current {
                run(db, "INSERT INTO seasons VALUES (?, ?, ?)", params![server, ending, today.0])?;
            }
            Ok(is_current)
        })
        .await
    }
}

pub(super) fn current(db: &Connection, server: i64) -> Result<u32, Fault> {
    let sql = "SELECT number + 1 FROM seasons WHERE server = ? ORDER BY number DESC";
    Ok(first_row(db, sql, [server], |row| Ok(row.get(0)?))?.unwrap_or(1))
}

/// `None` unless the season has ended.
pub(super) fn last_day(db: &Connection, server: i64, season: u32) -> Result<Option<Day>, Fault> {
    let sql = "SELECT last_day FROM seasons WHERE server = ? AND number = ?";
    first_row(db, sql, params![server, season], |row| Ok(Day(row.get(0)?)))
}
