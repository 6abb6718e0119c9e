//! Erases a member. A new table that names members needs a line here.

use super::sessions::erase_history;
use super::{Fault, Store, int, json, rows, run};
use crate::session::{MemberId, Session};

impl Store {
    /// The open sessions whose state or history names the member.
    pub async fn sessions_naming(&self, member: MemberId) -> Result<Vec<Session>, Fault> {
        let sql = "SELECT state FROM mentions JOIN sessions USING (game) WHERE member = ?";
        self.read(move |db| rows(db, sql, [int(member.0)], |row| json(row, 0))).await
    }

    /// Erases everything but open sessions, which are the host's to change, and the bare mark that
    /// today's map was tried. The bytes are overwritten, not just freed.
    pub async fn forget(&self, member: MemberId) -> Result<(), Fault> {
        let member = [int(member.0)];
        self.write(move |db| {
            let sql = "SELECT game FROM mentions
                       WHERE member = ? AND game NOT IN (SELECT game FROM sessions)";
            for game in rows(db, sql, member, |row| Ok(row.get(0)?))? {
                erase_history(db, game)?;
            }
            for sql in [
                "DELETE FROM rivals WHERE (member, server, rival) IN
                 (SELECT rival, server, member FROM rivals WHERE member = ?)",
                "DELETE FROM rivals WHERE member = ?",
                "DELETE FROM results WHERE member = ?",
                "DELETE FROM records WHERE member = ?",
                "DELETE FROM streaks WHERE member = ?",
                "DELETE FROM daily_servers WHERE member = ?",
                "UPDATE dailies SET name = NULL, moves = NULL WHERE member = ?",
            ] {
                run(db, sql, member)?;
            }
            Ok(())
        })
        .await?;
        self.flush().await
    }
}
