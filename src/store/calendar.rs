//! The date, as the host last told it. The store reads no calendar of its own.

use rusqlite::Connection;

use super::{Fault, Store, first_row, run};
use crate::session::Day;

impl Store {
    pub(crate) async fn date(&self) -> Result<Option<Day>, Fault> {
        let sql = "SELECT value FROM meta WHERE key = 'today'";
        self.read(move |db| first_row(db, sql, [], |row| Ok(Day(row.get(0)?)))).await
    }
}

pub(super) fn set_today(db: &Connection, today: Day) -> Result<(), Fault> {
    run(db, "INSERT OR REPLACE INTO meta VALUES ('today', ?)", [today.0]).map(drop)
}
