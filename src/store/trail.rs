//! Each member's best result on each level of the trail.

use rusqlite::{Connection, params};

use super::{Fault, Store, int, rows, run};
use crate::games::TrailLevel;
use crate::records::TrailProgress;
use crate::session::MemberId;

impl Store {
    pub(crate) async fn trail(&self, member: MemberId) -> Result<TrailProgress, Fault> {
        self.read(move |db| {
            let sql = "SELECT level, stars FROM trail WHERE member = ?";
            let won = rows(db, sql, [int(member.0)], |row| {
                Ok(TrailLevel::try_from(row.get::<_, i64>(0)?).ok().zip(Some(row.get(1)?)))
            })?;
            Ok(TrailProgress(won.into_iter().flatten().collect()))
        })
        .await
    }
}

pub(super) fn win(
    db: &Connection,
    member: MemberId,
    level: TrailLevel,
    stars: u32,
) -> Result<(), Fault> {
    let sql =
        "INSERT INTO trail VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET stars = max(stars, ?3)";
    run(db, sql, params![int(member.0), level.number(), stars]).map(drop)
}
