//! What a player may ask of a map.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::game::{Choice, Refusal, refused, within};
use crate::text::text;

/// Discord carries integers up to 2^53.
pub const SEEDS: RangeInclusive<u64> = 0..=(1 << 53) - 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// The first carrot dropped wins.
    #[default]
    First,
    /// Every carrot must go home.
    All,
}

impl Choice for Goal {
    const WHAT: &str = "goal";
    const ALL: &[(Self, &str)] = &[(Self::First, "first"), (Self::All, "all")];
}

/// Options for which a map can be dealt and solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    size: u16,
    carrots: u16,
    holes: u16,
    goal: Goal,
}

impl Options {
    pub const DEFAULT: Self = Self { size: 10, carrots: 3, holes: 2, goal: Goal::First };
    pub const DAILY: Self = Self { size: 12, carrots: 5, holes: 3, goal: Goal::All };
    /// 40 by 40 is what one Discord message holds.
    pub const SIZES: RangeInclusive<u16> = 10..=40;
    /// Of carrots, or of holes, on the largest map.
    pub const COUNTS: RangeInclusive<u16> = 2..=798;
    /// Each carrot more doubles the search for the par of `goal: all`.
    pub const MOST_FOR_ALL: u16 = 8;

    /// Whatever is `None` takes its default.
    pub fn new(
        size: Option<i64>,
        carrots: Option<i64>,
        holes: Option<i64>,
        goal: Goal,
    ) -> Result<Self, Refusal> {
        let or_default = |given: Option<i64>, default: u16| given.unwrap_or(default.into());
        let size = within("`size`", or_default(size, Self::DEFAULT.size), Self::SIZES)?;
        let room = size * size / 2;
        let counts = *Self::COUNTS.start()..=room - Self::COUNTS.start();
        let count = |name: &str, given, default| {
            let (given, least, most) = (or_default(given, default), *counts.start(), *counts.end());
            within(name, given, counts.clone()).map_err(|_| {
                text!(
                    "rabbit-count-out-of-range",
                    size = size,
                    option = name,
                    least = least,
                    most = most,
                    given = given.to_string()
                )
            })
        };
        let carrots = count("carrots", carrots, Self::DEFAULT.carrots)?;
        let holes = count("holes", holes, Self::DEFAULT.holes)?;
        if carrots + holes > room {
            return refused!("rabbit-no-room", size = size, room = room, asked = carrots + holes);
        }
        if goal == Goal::All && carrots > Self::MOST_FOR_ALL {
            return refused!("rabbit-too-many-for-all", most = Self::MOST_FOR_ALL, asked = carrots);
        }
        Ok(Self { size, carrots, holes, goal })
    }

    pub fn size(self) -> u16 {
        self.size
    }

    pub fn carrots(self) -> u16 {
        self.carrots
    }

    pub fn holes(self) -> u16 {
        self.holes
    }

    pub fn goal(self) -> Goal {
        self.goal
    }

    /// How many carrots must go home.
    pub(super) fn wanted(self) -> u16 {
        match self.goal {
            Goal::First => 1,
            Goal::All => self.carrots,
        }
    }
}
