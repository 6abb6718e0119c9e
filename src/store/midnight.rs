//! Erases what is kept only for a number of days.

use super::{Fault, Store, competitions, run};
use crate::session::Day;

impl Store {
    /// Begins a day. Erases the daily tries of the days before it, keeping yesterday's winners for
    /// one day more, and whatever else has had its time.
    pub(crate) async fn clear_dailies(&self, today: Day) -> Result<(), Fault> {
        let yesterday = today.before(1);
        self.write(move |db| {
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
                ("DELETE FROM last_boards WHERE day < ?", today.before(2)),
                (
                    "DELETE FROM competitions WHERE closed_on < ?",
                    today.before(competitions::KEPT_DAYS),
                ),
            ] {
                run(db, sql, [day.0])?;
            }

            Ok(())
        })
        .await
    }
}
