//! Members' and servers' streaks on the daily map, and the downtime that excuses a missed day.

use std::time::Duration;

use rusqlite::{Connection, params};

use super::{Fault, Store, first_row, int, rows, run};
use crate::records::{Excuses, MOST_OF_A_DAY, Streak, WinningDays};
use crate::session::{Day, MemberId, ServerId};

/// A longer gap is noted only this far back.
const LONGEST_DOWNTIME_DAYS: u32 = 400;

#[derive(Clone, Copy)]
pub(crate) enum StreakOf {
    Member(MemberId),
    Server(ServerId),
}

impl StreakOf {
    /// Its table, the column of its key, and the key.
    fn row(self) -> (&'static str, &'static str, i64) {
        match self {
            Self::Member(member) => ("streaks", "member", int(member.0)),
            Self::Server(server) => ("server_streaks", "server", int(server.0)),
        }
    }
}

impl Store {
    /// The member's streak as it stands `today`.
    pub async fn streak(&self, member: MemberId, today: Day) -> Result<Streak, Fault> {
        let days = self.winning_days(StreakOf::Member(member), today).await?;
        Ok(days.map(|days| days.streak).unwrap_or_default())
    }

    pub(crate) async fn winning_days(
        &self,
        of: StreakOf,
        today: Day,
    ) -> Result<Option<WinningDays>, Fault> {
        self.read(move |db| load(db, of).map(|(days, excuses)| Some(days?.on(today, &excuses))))
            .await
    }
}

/// Adds the stretch between two Unix times to the downtime of the days that it falls on.
pub(super) fn note_downtime(db: &Connection, from: Duration, to: Duration) -> Result<(), Fault> {
    let first = Day::of(from).max(Day::of(to).before(LONGEST_DOWNTIME_DAYS));
    for day in (first.0..=Day::of(to).0).map(Day) {
        let down = day.end().min(to).saturating_sub(day.before(1).end().max(from));
        // A second or less is only rounding.
        let sql = "INSERT INTO downtime SELECT ?1, ?2 WHERE ?2 > 1
                   ON CONFLICT DO UPDATE SET seconds = seconds + ?2";
        run(db, sql, params![day.0, int(down.as_secs())])?;
    }
    Ok(())
}

pub(super) fn win(db: &Connection, of: StreakOf, day: Day) -> Result<(), Fault> {
    let ((before, excuses), (table, _, key)) = (load(db, of)?, of.row());
    let WinningDays { last_day, streak, forgiven } =
        WinningDays::after_a_win(before, day, &excuses);
    let row = params![key, last_day.0, streak.days, streak.best, forgiven.map(|day| day.0)];
    run(db, &format!("INSERT OR REPLACE INTO {table} VALUES (?, ?, ?, ?, ?)"), row).map(drop)
}

fn load(db: &Connection, of: StreakOf) -> Result<(Option<WinningDays>, Excuses), Fault> {
    let (table, key_column, key) = of.row();
    let sql = format!("SELECT last_day, days, best, forgiven FROM {table} WHERE {key_column} = ?");
    let days = first_row(db, &sql, [key], |row| {
        let streak = Streak { days: row.get(1)?, best: row.get(2)? };
        let forgiven = row.get::<_, Option<_>>(3)?.map(Day);
        Ok(WinningDays { last_day: Day(row.get(0)?), streak, forgiven })
    })?;
    let since = params![days.map(|days| days.last_day.0), int(MOST_OF_A_DAY.as_secs())];
    let sql = "SELECT day FROM downtime WHERE day > ? AND seconds > ?";
    let down = rows(db, sql, since, |row| Ok(Day(row.get(0)?)))?;
    Ok((days, Excuses { down, forgives: matches!(of, StreakOf::Member(_)) }))
}
