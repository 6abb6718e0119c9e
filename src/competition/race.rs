//! A race: one map, one try each, until the time is up.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::games::Setup;
use crate::session::{GameId, Member, RaceId, ServerId};
use crate::text::Language;

pub(crate) const RACE_MINUTES: RangeInclusive<u32> = 1..=24 * 60;
pub(crate) const MOST_RACERS: u32 = 200;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Race {
    pub(crate) id: RaceId,
    pub(crate) server: Option<ServerId>,
    pub(crate) setup: Setup,
    /// A secret until the end.
    pub(crate) seed: u64,
    pub(crate) language: Language,
    pub(crate) minutes: u32,
    /// Set at the end. It is empty if nobody got home.
    pub(crate) winning_route: Option<Vec<String>>,
}

/// Somebody who got home.
pub(crate) struct Finisher {
    pub(crate) member: Member,
    pub(crate) game: GameId,
    pub(crate) moves: u32,
    /// From their own start.
    pub(crate) took: Duration,
}

pub(crate) struct RaceStandings {
    pub(crate) race: Race,
    /// The fewest moves first, and then the least time.
    pub(crate) finishers: Vec<Finisher>,
    pub(crate) racers: u32,
}

impl Race {
    pub(crate) fn length(&self) -> Duration {
        Duration::from_secs(u64::from(self.minutes) * 60)
    }

    /// The Unix time. Its number is the time at which it opened, in microseconds.
    pub(crate) fn ends_at(&self) -> Duration {
        Duration::from_micros(self.id.number) + self.length()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.winning_route.is_some()
    }
}
