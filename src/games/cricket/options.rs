//! The options of a match, checked when they are made.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::game::{Choice, Refusal, within};

/// The balls in an over.
pub(super) const OVER: u32 = 6;
/// The limit where there has to be one, and none was chosen.
const BRISK_OVERS: u8 = 2;

/// The house rule for what may be shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Numbers {
    #[default]
    OneToSix,
    OneToTen,
    /// A batter who shows 0 scores the bowler's number.
    ZeroToSix,
}

impl Choice for Numbers {
    const WHAT: &str = "numbers";
    const ALL: &[(Self, &str)] =
        &[(Self::OneToSix, "1-6"), (Self::OneToTen, "1-10"), (Self::ZeroToSix, "0-6")];
}

impl Numbers {
    pub(crate) fn is_usual(&self) -> bool {
        *self == Self::OneToSix
    }

    pub(super) fn range(self) -> RangeInclusive<u8> {
        match self {
            Self::OneToSix => 1..=6,
            Self::OneToTen => 1..=10,
            Self::ZeroToSix => 0..=6,
        }
    }
}

/// How long an innings may last, and how it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// For a side's whole innings. `None` is no limit.
    overs: Option<u8>,
    /// For each batter.
    wickets: u8,
    /// Whether the balls are shared out among a side's batters, and among its bowlers.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) everybody_plays: bool,
    #[serde(default, skip_serializing_if = "Numbers::is_usual")]
    pub(crate) numbers: Numbers,
}

impl Options {
    pub const DEFAULT: Self =
        Self { overs: None, wickets: 1, everybody_plays: false, numbers: Numbers::OneToSix };
    pub(crate) const OVERS: RangeInclusive<u8> = 1..=20;
    pub(crate) const WICKETS: RangeInclusive<u8> = 1..=10;
    pub(super) const SUPER_OVER: Self = Self { overs: Some(1), wickets: 2, ..Self::DEFAULT };

    /// Whatever is `None` takes its default.
    pub fn new(overs: Option<i64>, wickets: Option<i64>) -> Result<Self, Refusal> {
        let overs = overs.map(|overs| within("`overs`", overs, Self::OVERS)).transpose()?;
        let wickets = wickets.unwrap_or(Self::DEFAULT.wickets.into());
        Ok(Self { overs, wickets: within("`wickets`", wickets, Self::WICKETS)?, ..Self::DEFAULT })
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
        Self { everybody_plays: self.everybody_plays, numbers: self.numbers, ..Self::SUPER_OVER }
    }

    pub(super) fn with_numbers(self, numbers: Numbers) -> Self {
        Self { numbers, ..self }
    }

    pub(crate) fn longer(self) -> Option<Self> {
        (self.overs.is_none() && self.wickets == 1).then_some(Self { wickets: 3, ..self })
    }

    pub(super) fn with_a_limit(self) -> Self {
        Self { overs: self.overs.or(Some(BRISK_OVERS)), ..self }
    }

    pub(super) fn where_everybody_plays(self) -> Self {
        Self { everybody_plays: true, ..self }
    }

    /// The balls after which each of so many batters retires: an equal part of the innings, or an
    /// over where it has no limit. `None` where nobody retires.
    pub(super) fn share(self, batters: u32) -> Option<u32> {
        self.everybody_plays.then(|| self.balls().map_or(OVER, |balls| (balls / batters).max(1)))
    }
}
