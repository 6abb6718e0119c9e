//! What every game offers, and the small values that all of them share.
//!
//! A game knows seats, never members, and has no clock, I/O or randomness of its own.

mod description;
mod dice;
mod figures;
mod rules;
mod scene;
mod typed;

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

pub use self::description::Given;
pub(crate) use self::description::{
    Ability, Description, Figure, GameOption, Stars, Table, Values,
};
pub use self::dice::Dice;
pub(crate) use self::dice::SEEDS;
pub(crate) use self::figures::{Figures, Totals};
pub use self::rules::Game;
pub(crate) use self::scene::{Look, Scene};
pub(crate) use self::typed::{MAX_MOVE_CHARS, in_notation, quote, words};
use crate::text::{self, Text, text};

/// A place at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Seat(u8);

impl Seat {
    pub const FIRST: Self = Self(0);
    pub const SECOND: Self = Self(1);
    /// Two cricket elevens and the common.
    pub(crate) const MOST: u8 = 23;

    /// The seats of a table of `players`, in order.
    pub fn all(players: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Self::MOST).take(players).map(Self)
    }

    /// The seat `index` places round a table of `players`.
    pub fn round(index: usize, players: usize) -> Self {
        Self((index % players.clamp(1, Self::MOST.into())) as u8)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// As players count: from 1.
    pub fn number(self) -> u8 {
        self.0 + 1
    }
}

impl TryFrom<u8> for Seat {
    type Error = Refusal;

    fn try_from(index: u8) -> Result<Self, Refusal> {
        within("`seat`", index.into(), 0..=Self::MOST - 1).map(Self)
    }
}

/// Who sits down to a game.
#[derive(Clone, Copy, Debug)]
pub struct Seating {
    pub players: usize,
    /// How many games came before this one in a run of rematches.
    pub round: u32,
}

impl Seating {
    pub fn of(players: usize) -> Self {
        Self { players, round: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
    Drawn,
    /// Cricket's common, who bats for both sides.
    Neither,
}

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    Easy,
    #[default]
    Normal,
    Perfect,
}

impl Choice for Level {
    const WHAT: &str = "level";
    const ALL: &[(Self, &str)] =
        &[(Self::Easy, "easy"), (Self::Normal, "normal"), (Self::Perfect, "perfect")];
}

/// An option with a few named values, spelled the same in Discord and in the terminal.
pub trait Choice: Copy + PartialEq + 'static {
    const WHAT: &str;
    const ALL: &[(Self, &str)];

    fn word(self) -> &'static str {
        Self::ALL.iter().find(|(value, _)| *value == self).map_or("", |(_, word)| word)
    }

    fn from_word(text: &str) -> Result<Self, Refusal> {
        let found = Self::ALL.iter().find(|(_, word)| word.eq_ignore_ascii_case(text.trim()));
        found.map(|(value, _)| *value).ok_or_else(|| {
            let allowed = text::or(Self::ALL.iter().map(|(_, word)| format!("`{word}`")));
            text!("option-unknown-word", option = Self::WHAT, allowed, given = quote(text)).into()
        })
    }
}

/// Why something was turned down and what would work. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.english())]
pub struct Refusal(Text);

impl Refusal {
    pub(crate) fn game_over() -> Self {
        Self(text!("game-over"))
    }

    pub(crate) fn text(&self) -> &Text {
        &self.0
    }
}

impl From<Text> for Refusal {
    fn from(reason: Text) -> Self {
        Self(reason)
    }
}

/// Turns something down, with the arguments of [`text!`].
macro_rules! refused {
    ($($text:tt)*) => {
        Err($crate::game::Refusal::from($crate::text::text!($($text)*)).into())
    };
}
pub(crate) use refused;

/// Narrows a number that somebody gave, or says what is allowed. `what` is shown as it is in every
/// language, so it should be the name of an option, in backticks.
pub fn within<T>(what: &str, value: i64, allowed: RangeInclusive<T>) -> Result<T, Refusal>
where
    T: TryFrom<i64> + PartialOrd + Display,
{
    T::try_from(value).ok().filter(|value| allowed.contains(value)).ok_or_else(|| {
        let [least, most] = [allowed.start(), allowed.end()].map(T::to_string);
        let given = value.to_string();
        text!("option-out-of-range", option = what, least, most, given).into()
    })
}
