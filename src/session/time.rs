//! Time as sessions see it: always passed in, never read.

use std::fmt::{self, Display};
use std::ops::Add;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// Milliseconds of play: time during which the bot could take moves. Deadlines are kept in it,
/// so time spent down counts against no player and no deadline is rewritten after a restart.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Moment(pub u64);

impl Moment {
    /// Zero if `earlier` is not.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0))
    }
}

impl Add<Duration> for Moment {
    type Output = Self;

    fn add(self, wait: Duration) -> Self {
        Self(self.0.saturating_add(wait.as_millis().try_into().unwrap_or(u64::MAX)))
    }
}

/// A UTC date, as days since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u32);

impl Day {
    const SECONDS: u64 = 24 * 60 * 60;

    pub fn of(unix_time: Duration) -> Self {
        Self((unix_time.as_secs() / Self::SECONDS) as u32)
    }

    /// The Unix time of the midnight that ends the day.
    pub fn end(self) -> Duration {
        Duration::from_secs((u64::from(self.0) + 1) * Self::SECONDS)
    }

    pub fn before(self, days: u32) -> Self {
        Self(self.0.saturating_sub(days))
    }
}

impl Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = i64::from(self.0) * Self::SECONDS as i64;
        let date = ::time::OffsetDateTime::from_unix_timestamp(start).map(|start| start.date());
        date.unwrap_or(::time::Date::MAX).fmt(f)
    }
}

/// A session keeps the timeouts that it began with, so a deadline once shown stays true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timeouts {
    /// For a challenge, a lobby, a move against a person and a rematch offer.
    pub turn_secs: u32,
    /// For the rabbit and games against the computer.
    pub idle_secs: u32,
}

impl Timeouts {
    pub const DEFAULT: Self = Self { turn_secs: 300, idle_secs: 900 };

    pub fn turn(self) -> Duration {
        Duration::from_secs(self.turn_secs.into())
    }

    pub fn idle(self) -> Duration {
        Duration::from_secs(self.idle_secs.into())
    }
}
