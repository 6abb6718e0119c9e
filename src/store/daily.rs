//! The daily map: its secret, each member's one try, ranks, streaks and shares.

use rusqlite::{Connection, Row, params};

use super::{Fault, Store, first_row, int, run};
use crate::game::{Dice, SEEDS};
use crate::records::{MOST_SHARES_A_DAY, Streak, WinningDays};
use crate::session::{ChannelId, Day, Member, MemberId, ServerId};

impl Store {
    /// One day's seed says nothing of another's.
    pub async fn daily_seed(&self, day: Day) -> Result<u64, Fault> {
        let sql = "SELECT value FROM meta WHERE key = 'daily_secret'";
        let secret = self.read(move |db| first_row(db, sql, [], |row| Ok(row.get(0)?))).await?;
        let secret = secret.ok_or_else(|| Fault::Corrupt("the daily secret is gone".to_owned()))?;
        Ok(Dice::keyed(secret, day.0.into()).raw() & SEEDS.end())
    }

    /// A win is known even on a date that comes twice, when its try has been erased.
    pub async fn has_tried(&self, member: MemberId, day: Day) -> Result<bool, Fault> {
        let sql = "SELECT 1 FROM dailies WHERE member = ?1 AND day = ?2
                   UNION SELECT 1 FROM streaks WHERE member = ?1 AND last_day = ?2";
        let row = [int(member.0), day.0.into()];
        Ok(self.read(move |db| first_row(db, sql, row, |_| Ok(()))).await?.is_some())
    }

    /// Puts the member's try on this server's leaderboard too.
    pub async fn enter_daily(
        &self,
        member: MemberId,
        day: Day,
        server: ServerId,
    ) -> Result<(), Fault> {
        self.write(move |db| enter(db, member, day, server)).await
    }

    /// The rank of so many moves among the day's winners everywhere, and how many those are.
    pub async fn daily_rank(&self, day: Day, moves: u32) -> Result<(u32, u32), Fault> {
        let sql =
            "SELECT count(*) FILTER (WHERE moves < ?) + 1, count(moves) FROM dailies WHERE day = ?";
        let read = |row: &Row<'_>| Ok((row.get(0)?, row.get(1)?));
        Ok(self.read(move |db| first_row(db, sql, [moves, day.0], read)).await?.unwrap_or((1, 1)))
    }

    /// The member's streak as it stands `today`.
    pub async fn streak(&self, member: MemberId, today: Day) -> Result<Streak, Fault> {
        let days = self.read(move |db| winning_days(db, member)).await?;
        Ok(days.map(|days| days.on(today)).unwrap_or_default())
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

fn enter(db: &Connection, member: MemberId, day: Day, server: ServerId) -> Result<(), Fault> {
    let row = params![int(server.0), day.0, int(member.0)];
    run(db, "INSERT OR IGNORE INTO daily_servers VALUES (?, ?, ?)", row).map(drop)
}

/// The primary key refuses a second try.
pub(super) fn begin(
    db: &Connection,
    member: MemberId,
    day: Day,
    server: Option<ServerId>,
) -> Result<(), Fault> {
    run(db, "INSERT INTO dailies (member, day) VALUES (?, ?)", params![int(member.0), day.0])?;
    server.map_or(Ok(()), |server| enter(db, member, day, server))
}

pub(super) fn win(db: &Connection, member: &Member, day: Day, moves: u32) -> Result<(), Fault> {
    let sql = "UPDATE dailies SET name = ?, moves = ? WHERE member = ? AND day = ?";
    run(db, sql, params![member.name.shown(), moves, int(member.id.0), day.0])?;
    let WinningDays { last_day, streak } =
        WinningDays::after_a_win(winning_days(db, member.id)?, day);
    let row = params![int(member.id.0), last_day.0, streak.days, streak.best];
    run(db, "INSERT OR REPLACE INTO streaks VALUES (?, ?, ?, ?)", row).map(drop)
}

fn winning_days(db: &Connection, member: MemberId) -> Result<Option<WinningDays>, Fault> {
    let sql = "SELECT last_day, days, best FROM streaks WHERE member = ?";
    first_row(db, sql, [int(member.0)], |row| {
        let streak = Streak { days: row.get(1)?, best: row.get(2)? };
        Ok(WinningDays { last_day: Day(row.get(0)?), streak })
    })
}
