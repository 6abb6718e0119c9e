//! A member's stars on the trail.

use std::collections::BTreeMap;

use crate::games::TrailLevel;

/// The best result on each level that has been won.
#[derive(Default)]
pub(crate) struct TrailProgress(pub(crate) BTreeMap<TrailLevel, u32>);

impl TrailProgress {
    /// The first level that is not won yet.
    pub(crate) fn next(&self) -> TrailLevel {
        TrailLevel::all().find(|level| self.stars_on(*level) == 0).unwrap_or(TrailLevel::LAST)
    }

    /// The level of its chapter that has to be won next, unless it is open.
    pub(crate) fn in_the_way_of(&self, level: TrailLevel) -> Option<TrailLevel> {
        let earlier = std::iter::successors(level.opened_by(), |level| level.opened_by());
        earlier.take_while(|level| self.stars_on(*level) == 0).last()
    }

    pub(crate) fn stars_on(&self, level: TrailLevel) -> u32 {
        self.0.get(&level).copied().unwrap_or(0)
    }

    pub(crate) fn stars(&self) -> u32 {
        self.0.values().sum()
    }
}
