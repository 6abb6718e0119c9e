//! Erases a member. A new table that names members needs a line here.

use std::time::Duration;

use rusqlite::Connection;

use super::{Fault, Store, int, json, rows, run};
use crate::session::{MemberId, Session};

/// Our own reads are over in milliseconds, and are worth waiting for.
const TRIES: u32 = 8;
const BETWEEN_TRIES: Duration = Duration::from_millis(25);

/// Rows of which a member may have very many. Each statement erases a few.
const FEW_AT_A_TIME: [&str; 2] = [
    "DELETE FROM results WHERE member = ?1
     AND game IN (SELECT game FROM results WHERE member = ?1 LIMIT 100)",
    "DELETE FROM standings WHERE member = ?1
     AND server = (SELECT server FROM standings WHERE member = ?1)",
];

const AT_ONCE: &[&str] = &[
    "DELETE FROM last_boards WHERE member = ?",
    "DELETE FROM records WHERE member = ?",
    "DELETE FROM titles WHERE member = ?",
    "DELETE FROM looks WHERE member = ?",
    "DELETE FROM streaks WHERE member = ?",
    "DELETE FROM trail WHERE member = ?",
    "DELETE FROM daily_servers WHERE member = ?",
    "DELETE FROM daily_shares WHERE member = ?",
    "DELETE FROM weeks WHERE member = ?",
    "DELETE FROM dailies WHERE member = ? AND day < (SELECT value FROM meta WHERE key = 'today')",
    "UPDATE dailies SET name = NULL, score = NULL WHERE member = ?",
];

/// When the last copy of what was erased leaves the disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Erased {
    Now,
    /// A backup or another program is reading, so the write-ahead log cannot be emptied yet. The
    /// store keeps trying, and does so again after a restart.
    WhenReadersLeave,
}

impl Store {
    /// The open sessions whose state or history names the member.
    pub(crate) async fn open_sessions_naming(
        &self,
        member: MemberId,
    ) -> Result<Vec<Session>, Fault> {
        let sql = "SELECT state FROM mentions JOIN sessions USING (game) WHERE member = ?";
        self.read(move |db| rows(db, sql, [int(member.0)], |row| json(row, 0))).await
    }

    /// Erases everything but what is open, which is the host's to change, the bare mark that today's
    /// map was tried, and hashes that keep limits. The bytes are overwritten, not just freed,
    /// as soon as no other program is reading the database.
    pub(crate) async fn erase(&self, member: MemberId) -> Result<Erased, Fault> {
        let hash = self.hash_of(member);
        self.forget_in_competitions(member, hash).await?;
        let key = int(member.0);
        self.erase_histories("SELECT game FROM mentions WHERE member = ?1", key).await?;
        self.write_until_done(move |db| {
            if erase_a_few(db, key)? > 0 {
                return Ok(false);
            }
            AT_ONCE.iter().try_for_each(|sql| run(db, sql, [key]).map(drop))?;

            let sql = "UPDATE unranked SET member = NULL, name = NULL WHERE hash = ?";
            run(db, sql, [hash]).map(|_| true)
        })
        .await?;

        for _ in 0..TRIES {
            if self.writer.empty_log().await? {
                return Ok(Erased::Now);
            }
            tokio::time::sleep(BETWEEN_TRIES).await;
        }
        Ok(Erased::WhenReadersLeave)
    }
}

/// Returns how many rows it erased.
fn erase_a_few(db: &Connection, member: i64) -> Result<usize, Fault> {
    let sql = "SELECT server, rival FROM rivals WHERE member = ? LIMIT 50";
    let mut erased = 0;
    for (server, rival) in rows(db, sql, [member], |row| Ok((row.get(0)?, row.get(1)?)))? {
        let sql = "DELETE FROM rivals WHERE member = ? AND server = ? AND rival = ?";
        erased += run(db, sql, [member, server, rival])? + run(db, sql, [rival, server, member])?;
    }
    FEW_AT_A_TIME.iter().try_fold(erased, |erased, sql| Ok(erased + run(db, sql, [member])?))
}
