//! The options of a match, checked when they are made.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::game::{Refusal, refused};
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
}

impl Options {
    pub const DEFAULT: Self = Self { overs: None, wickets: 1 };
    pub const OVERS: RangeInclusive<u8> = 1..=20;
    pub const WICKETS: RangeInclusive<u8> = 1..=10;
    pub(super) const SUPER_OVER: Self = Self { overs: Some(1), wickets: 2 };

    /// Whatever is `None` takes its default.
    pub fn new(overs: Option<i64>, wickets: Option<i64>) -> Result<Self, Refusal> {
        let overs = overs.map(|overs| checked("overs", overs, Self::OVERS)).transpose()?;
        let wickets = wickets.unwrap_or(Self::DEFAULT.wickets.into());
        Ok(Self { overs, wickets: checked("wickets", wickets, Self::WICKETS)? })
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

fn checked(option: &str, value: i64, allowed: RangeInclusive<u8>) -> Result<u8, Refusal> {
    let (least, most) = (*allowed.start(), *allowed.end());
    match u8::try_from(value) {
        Ok(value) if allowed.contains(&value) => Ok(value),
        _ => refused!(
            "cricket-out-of-range",
            option = option,
            least = least,
            most = most,
            value = value
        ),
    }
}
