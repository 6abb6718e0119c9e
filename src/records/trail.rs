//! A member's stars on the trail.

use std::collections::BTreeMap;

use crate::games::TrailLevel;

/// The best result on each level that has been won.
#[derive(Default)]
pub(crate) struct TrailProgress(pub(crate) BTreeMap<TrailLevel, u32>);

impl TrailProgress {
    /// The first level that is not won yet, which is the last that may be played.
    pub(crate) fn reached(&self) -> TrailLevel {
        TrailLevel::all().find(|level| self.stars_on(*level) == 0).unwrap_or(TrailLevel::LAST)
    }

    pub(crate) fn stars_on(&self, level: TrailLevel) -> u32 {
        self.0.get(&level).copied().unwrap_or(0)
    }

    pub(crate) fn stars(&self) -> u32 {
        self.0.values().sum()
    }
}
