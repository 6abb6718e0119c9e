//! The members whom a server's moderators have taken off its leaderboards.
//!
//! The mark is filed under a hash, so that `/forget` erases the id and the name but not the mark.

use rusqlite::{Connection, params};

use super::hashes::Hasher;
use super::{Fault, Store, int, member, rows, run};
use crate::session::{GameResult, Member, MemberId, ServerId};

impl Store {
    /// Their games are still recorded and rated, so putting them back loses nothing.
    pub(crate) async fn take_off_rankings(
        &self,
        server: ServerId,
        member: Member,
    ) -> Result<(), Fault> {
        self.write(move |db| {
            let hash = Hasher::load(db)?.member(member.id);
            let row = params![hash, int(server.0), int(member.id.0), member.name.shown()];
            run(db, "INSERT OR REPLACE INTO unranked VALUES (?, ?, ?, ?)", row).map(drop)
        })
        .await
    }

    /// Returns whether they were off.
    pub(crate) async fn put_back_on_rankings(
        &self,
        server: ServerId,
        member: MemberId,
    ) -> Result<bool, Fault> {
        self.write(move |db| {
            let key = params![Hasher::load(db)?.member(member), int(server.0)];
            Ok(run(db, "DELETE FROM unranked WHERE hash = ? AND server = ?", key)? > 0)
        })
        .await
    }

    /// Leaves out those who were forgotten and have not played since.
    pub(crate) async fn off_rankings(&self, server: ServerId) -> Result<Vec<Member>, Fault> {
        let sql = "SELECT member, name FROM unranked WHERE server = ? AND member IS NOT NULL
                   ORDER BY name";
        self.read(move |db| rows(db, sql, [int(server.0)], member)).await
    }
}

pub(super) fn forget(db: &Connection, member: MemberId) -> Result<(), Fault> {
    let sql = "UPDATE unranked SET member = NULL, name = NULL WHERE hash = ?";
    run(db, sql, [Hasher::load(db)?.member(member)]).map(drop)
}

/// Every way onto a leaderboard is through a result, so that is when a mark gets its member back.
pub(super) fn recognise(db: &Connection, result: &GameResult) -> Result<(), Fault> {
    let hasher = Hasher::load(db)?;
    for Member { id, name } in result.players.iter().map(|player| &player.member) {
        let sql = "UPDATE unranked SET member = ?, name = ? WHERE hash = ? AND member IS NULL";
        run(db, sql, params![int(id.0), name.shown(), hasher.member(*id)])?;
    }
    Ok(())
}
