//! The date, as the host last told it. The store reads no calendar of its own.

use std::time::Duration;

use rusqlite::Connection;

use super::{Fault, first_row, run};
use crate::session::Day;

pub(super) fn set_today(db: &Connection, today: Day) -> Result<(), Fault> {
    run(db, "INSERT OR REPLACE INTO meta VALUES ('today', ?)", [today.0]).map(drop)
}

/// Day 0 until the host has told any.
pub(super) fn today(db: &Connection) -> Result<Day, Fault> {
    let sql = "SELECT value FROM meta WHERE key = 'today'";
    Ok(Day(first_row(db, sql, [], |row| Ok(row.get(0)?))?.unwrap_or(0)))
}

/// The day on which a game or a tournament opened, since its id is that time in microseconds.
pub(super) fn day_of(id: u64) -> Day {
    Day::of(Duration::from_micros(id))
}

/// The day of something that ends now. Just after midnight its id may know better than the host.
pub(super) fn last_day_of(db: &Connection, id: u64) -> Result<Day, Fault> {
    Ok(today(db)?.max(day_of(id)))
}
