//! Erases what is kept only for a number of days.

use super::{Fault, Store, first_row, run, tournaments};
use crate::session::Day;

impl Store {
    /// The day that was last begun. The store reads no calendar of its own.
    pub(crate) async fn date(&self) -> Result<Option<Day>, Fault> {
        let sql = "SELECT value FROM meta WHERE key = 'today'";
        self.read(move |db| first_row(db, sql, [], |row| Ok(Day(row.get(0)?)))).await
    }

    /// Begins a day. Erases the daily tries of the days before it, keeping yesterday's winners for
    /// one day more, and whatever else has had its time.
    pub async fn clear_dailies(&self, today: Day) -> Result<(), Fault> {
        let yesterday = today.before(1);
        self.write(move |db| {
            run(db, "INSERT OR REPLACE INTO meta VALUES ('today', ?)", [today.0])?;
            let keep_winners = "INSERT OR REPLACE INTO past_dailies
                                SELECT server, day, member, name, moves
                                FROM daily_servers JOIN dailies USING (member, day)
                                WHERE day = ? AND moves NOT NULL";
            for (sql, day) in [
                (keep_winners, yesterday),
                ("DELETE FROM past_dailies WHERE day < ?", yesterday),
                ("DELETE FROM dailies WHERE day < ?", today),
                ("DELETE FROM daily_servers WHERE day < ?", today),
                ("DELETE FROM daily_shares WHERE day < ?", today),
                ("DELETE FROM pairs WHERE day < ?", today),
                (
                    "DELETE FROM tournaments WHERE closed_on < ?",
                    today.before(tournaments::KEPT_DAYS),
                ),
            ] {
                run(db, sql, [day.0])?;
            }
            // These are of a clock that was ahead.
            for table in
                ["dailies", "daily_servers", "daily_shares", "past_dailies", "pairs", "downtime"]
            {
                run(db, &format!("DELETE FROM {table} WHERE day > ? + 1"), [today.0])?;
            }
            Ok(())
        })
        .await
    }
}
