//! The options of a match, checked when they are made.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::game::{Refusal, within};
use crate::text::{Text, text};

/// The balls in an over.
pub(super) const OVER: u32 = 6;

/// How long an innings may last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// For a side's whole innings. `None` is no limit.
    overs: Option<u8>,
    /// For each batter.
    wickets: u8,
    /// Whether the balls are shared out among a side's batters, and among its bowlers.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) everybody_plays: bool,
}

impl Options {
    pub const DEFAULT: Self = Self { overs: None, wickets: 1, everybody_plays: false };
    pub const OVERS: RangeInclusive<u8> = 1..=20;
    pub const WICKETS: RangeInclusive<u8> = 1..=10;
    pub(super) const SUPER_OVER: Self = Self { overs: Some(1), wickets: 2, everybody_plays: false };

    /// Whatever is `None` takes its default.
    pub fn new(overs: Option<i64>, wickets: Option<i64>) -> Result<Self, Refusal> {
        let overs = overs.map(|overs| within("`overs`", overs, Self::OVERS)).transpose()?;
        let wickets = wickets.unwrap_or(Self::DEFAULT.wickets.into());
        Ok(Self {
            overs,
            wickets: within("`wickets`", wickets, Self::WICKETS)?,
            everybody_plays: false,
        })
    }

    pub fn overs(self) -> Option<u8> {
        self.overs
    }

    pub fn wickets(self) -> u32 {
        self.wickets.into()
    }

    pub(super) fn balls(self) -> Option<u32> {
        self.overs.map(|overs| u32::from(overs) * OVER)
    }

    pub(super) fn for_super_over(self) -> Self {
        Self { everybody_plays: self.everybody_plays, ..Self::SUPER_OVER }
    }

    pub(super) fn where_everybody_plays(self) -> Self {
        Self { everybody_plays: true, ..self }
    }

    /// The balls after which each of so many batters retires: an equal part of the innings, or an
    /// over where it has no limit. `None` where nobody retires.
    pub(super) fn share(self, batters: u32) -> Option<u32> {
        self.everybody_plays.then(|| self.balls().map_or(OVER, |balls| (balls / batters).max(1)))
    }

    /// The limits, as a heading states them.
    pub(super) fn summary(self) -> Text {
        let wickets = text!("cricket-wickets-each", wickets = self.wickets);
        match self.overs {
            Some(overs) => text!("cricket-overs-and-wickets", overs = overs, wickets = wickets),
            None => wickets,
        }
    }
}

impl Display for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.summary().english())
    }
}
