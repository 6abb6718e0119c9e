//! The daily map: its secret, each member's tries, ranks, weeks and shares.

use rusqlite::{Connection, Row, params};

use super::{Fault, Store, StreakOf, column, first_row, int, meta, rows, run, streaks};
use crate::game::{Dice, SEEDS};
use crate::games::Map;
use crate::records::{BEST_DAYS, MOST_SHARES_A_DAY};
use crate::session::{ChannelId, Day, Member, MemberId, ServerId};

impl Store {
    /// One day's seed says nothing of another's.
    pub(crate) async fn daily_seed(&self, day: Day) -> Result<u64, Fault> {
        let sql = "SELECT value FROM meta WHERE key = 'daily_secret'";
        let secret = self.read(move |db| first_row(db, sql, [], |row| Ok(row.get(0)?))).await?;
        let secret = secret.ok_or_else(|| Fault::Corrupt("the daily secret is gone".to_owned()))?;
        Ok(Dice::keyed(secret, day.0.into()).raw() & SEEDS.end())
    }

    pub(crate) async fn has_tried(&self, member: MemberId, day: Day) -> Result<bool, Fault> {
        let sql = "SELECT 1 FROM dailies WHERE member = ? AND day = ?";
        let row = [int(member.0), day.0.into()];
        Ok(self.read(move |db| first_row(db, sql, row, |_| Ok(()))).await?.is_some())
    }

    /// The kind of map that the day has.
    pub(crate) async fn daily_map(&self, day: Day) -> Result<Map, Fault> {
        self.read(move |db| {
            let has_come = |key| Ok::<_, Fault>(u64::from(day.0) >= meta(db, key)?.unwrap_or(0));
            Ok(match (has_come("first_orchard_day")?, has_come("first_garden_day")?) {
                (true, _) => Map::Orchard,
                (_, true) => Map::Garden,
                _ => Map::Yard,
            })
        })
        .await
    }

    /// Whether the member has won an orchard as the daily.
    pub(crate) async fn has_won_an_orchard(&self, member: MemberId) -> Result<bool, Fault> {
        let sql = "SELECT 1 FROM streaks, meta WHERE member = ? AND key = 'first_orchard_day' AND last_day >= value";
        Ok(self.read(move |db| first_row(db, sql, [int(member.0)], |_| Ok(()))).await?.is_some())
    }

    /// Those on whose leaderboards the member is, this week or last.
    pub(crate) async fn daily_servers(&self, member: MemberId) -> Result<Vec<ServerId>, Fault> {
        let sql = "SELECT server FROM daily_servers WHERE member = ?1
                   UNION SELECT server FROM weeks WHERE member = ?1";
        self.read(move |db| rows(db, sql, [int(member.0)], |row| Ok(ServerId(column(row, 0)?))))
            .await
    }

    pub(crate) async fn note_daily_interest(
        &self,
        server: ServerId,
        day: Day,
    ) -> Result<(), Fault> {
        self.write(move |db| note_interest(db, server, day)).await
    }

    /// Whether nobody in the server has cared for the daily map since before `day`.
    pub(crate) async fn is_quiet_since(&self, server: ServerId, day: Day) -> Result<bool, Fault> {
        let sql = "SELECT 1 FROM daily_interest WHERE server = ? AND day < ?";
        let row = [int(server.0), day.0.into()];
        Ok(self.read(move |db| first_row(db, sql, row, |_| Ok(()))).await?.is_some())
    }

    /// The rank of a score among the day's winners everywhere, and how many those are.
    pub(crate) async fn daily_rank(&self, day: Day, score: i64) -> Result<(u32, u32), Fault> {
        let sql =
            "SELECT count(*) FILTER (WHERE score > ?) + 1, count(score) FROM dailies WHERE day = ?";
        let read = |row: &Row<'_>| Ok((row.get(0)?, row.get(1)?));
        self.read(move |db| Ok(db.prepare_cached(sql)?.query_row([score, day.0.into()], read)?))
            .await
    }

    /// Whether the member may post their result in this channel: once, and in only a few a day.
    pub(crate) async fn share_daily(
        &self,
        member: MemberId,
        day: Day,
        channel: ChannelId,
    ) -> Result<bool, Fault> {
        let sql = "INSERT OR IGNORE INTO daily_shares SELECT ?1, ?2, ?3
                   WHERE (SELECT count(*) FROM daily_shares WHERE member = ?1 AND day = ?2) < ?4";
        let row = [int(member.0), day.0.into(), int(channel.0), MOST_SHARES_A_DAY.into()];
        self.write(move |db| Ok(run(db, sql, row)? > 0)).await
    }
}

/// Puts the member's day on this server's leaderboards too.
pub(super) fn enter(
    db: &Connection,
    member: MemberId,
    day: Day,
    server: ServerId,
) -> Result<(), Fault> {
    let row = |day: Day| [int(server.0), day.0.into(), int(member.0)];
    run(db, "INSERT OR IGNORE INTO daily_servers VALUES (?, ?, ?)", row(day))?;
    let sql = "INSERT OR IGNORE INTO weeks (server, monday, member) VALUES (?, ?, ?)";
    run(db, sql, row(day.week()))?;
    note_interest(db, server, day)?;
    count_for_servers(db, member, day)
}

fn note_interest(db: &Connection, server: ServerId, day: Day) -> Result<(), Fault> {
    run(db, "INSERT OR REPLACE INTO daily_interest VALUES (?, ?)", params![int(server.0), day.0])
        .map(drop)
}

/// Adds up the member's week. If they have won, the day also counts for the streak of each server in
/// which they played.
fn count_for_servers(db: &Connection, member: MemberId, day: Day) -> Result<(), Fault> {
    let sql = "UPDATE weeks SET (name, points, played) = (
                   SELECT max(name), ifnull(sum(max(score, 1)), 0), count(*) FROM (
                       SELECT name, score FROM dailies WHERE member = ?1 AND day >= ?2 AND score NOT NULL
                       ORDER BY score DESC LIMIT ?3))
               WHERE member = ?1 AND monday = ?2";
    run(db, sql, params![int(member.0), day.week().0, BEST_DAYS])?;
    let sql = "SELECT 1 FROM dailies WHERE member = ? AND day = ? AND score NOT NULL";
    let key = params![int(member.0), day.0];
    if first_row(db, sql, key, |_| Ok(()))?.is_none() {
        return Ok(());
    }
    let sql = "SELECT server FROM daily_servers WHERE member = ? AND day = ?";
    let servers = rows(db, sql, key, |row| Ok(ServerId(column(row, 0)?)))?;
    servers.into_iter().try_for_each(|server| streaks::win(db, StreakOf::Server(server), day))
}

/// The primary key refuses a second game on one day.
pub(super) fn begin(
    db: &Connection,
    member: MemberId,
    day: Day,
    server: Option<ServerId>,
) -> Result<(), Fault> {
    run(db, "INSERT INTO dailies (member, day) VALUES (?, ?)", params![int(member.0), day.0])?;
    server.map_or(Ok(()), |server| enter(db, member, day, server))
}

pub(super) fn win(db: &Connection, member: &Member, day: Day, score: i64) -> Result<(), Fault> {
    let sql = "UPDATE dailies SET name = ?, score = ? WHERE member = ? AND day = ?";
    run(db, sql, params![member.name.shown(), score, int(member.id.0), day.0])?;
    streaks::win(db, StreakOf::Member(member.id), day)?;
    count_for_servers(db, member.id, day)
}
