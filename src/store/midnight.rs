//! Erases what is kept only for a number of days.

use super::competitions::KEPT_DAYS;
use super::{Fault, Store, run};
use crate::session::Day;

/// A winner who is off the server's rankings leaves the title to the next.
const CROWN: &str = "INSERT INTO titles SELECT member, server, 'week', count(*) FROM (
        SELECT member, server, rank() OVER (PARTITION BY server, monday ORDER BY points DESC) place
        FROM weeks WHERE points > 0 AND monday < ?
        AND monday >= ifnull((SELECT value FROM meta WHERE key = 'open_week'), 0)
        AND member NOT IN (SELECT member FROM unranked WHERE server = weeks.server AND member NOT NULL))
    WHERE place = 1 GROUP BY member, server
    ON CONFLICT DO UPDATE SET won = won + excluded.won";

impl Store {
    /// Begins a day: gives the titles of weeks that have ended, and erases whatever has had its time.
    pub(crate) async fn clear_dailies(&self, today: Day) -> Result<(), Fault> {
        let (yesterday, monday) = (today.before(1), today.week());
        self.write(move |db| {
            for (sql, day) in [
                (CROWN, monday),
                ("INSERT OR REPLACE INTO meta VALUES ('open_week', ?)", monday),
                ("INSERT OR REPLACE INTO meta VALUES ('today', ?)", today),
                ("DELETE FROM weeks WHERE monday < ?", monday.before(7)),
                ("DELETE FROM dailies WHERE day < ?", monday.min(yesterday)),
                ("DELETE FROM dailies WHERE day < ? AND score IS NULL", today),
                ("DELETE FROM daily_servers WHERE day < ?", yesterday),
                ("DELETE FROM daily_shares WHERE day < ?", today),
                ("DELETE FROM pairs WHERE day < ?", today),
                ("DELETE FROM last_boards WHERE day < ?", today.before(2)),
                ("DELETE FROM competitions WHERE closed_on < ?", today.before(KEPT_DAYS)),
            ] {
                run(db, sql, [day.0])?;
            }

            Ok(())
        })
        .await
    }
}
