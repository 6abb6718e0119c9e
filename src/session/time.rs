//! Time as sessions see it: always passed in, never read.

use std::fmt::{self, Display};
use std::ops::Add;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::text::{Text, text};

/// Milliseconds on a clock that runs only while the bot can take moves. Deadlines are kept in it,
/// so none passes while the bot is down.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Moment(pub u64);

impl Moment {
    /// Zero if `earlier` is later than `self`.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Day(pub u32);

impl Day {
    const SECONDS: u64 = 24 * 60 * 60;
    /// The day of daily map number 1: 2026-12-25.
    const FIRST_DAILY: Self = Self(20_812);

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

    /// 0 on a Monday.
    pub(crate) fn weekday(self) -> u32 {
        (self.0 + 3) % 7
    }

    /// The Monday of its week.
    pub(crate) fn week(self) -> Self {
        self.before(self.weekday())
    }

    /// The daily map's name, with its number.
    pub(crate) fn title(self) -> Text {
        text!("daily-title", number = self.0.saturating_sub(Self::FIRST_DAILY.0) + 1)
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
}

pub(crate) fn seconds_text(seconds: u32) -> Text {
    duration_text(Duration::from_secs(seconds.into()))
}

/// In the largest unit that says it exactly.
pub(crate) fn duration_text(duration: Duration) -> Text {
    match duration.as_secs() {
        seconds if seconds % 3600 == 0 => text!("duration-hours", count = seconds / 3600),
        seconds if seconds % 60 == 0 => text!("duration-minutes", count = seconds / 60),
        seconds => text!("duration-seconds", count = seconds),
    }
}
