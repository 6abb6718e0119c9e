//! What a game says of itself. Commands, options, help, buttons and records are built from this, so
//! that no code outside the game's folder needs to name it.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use super::{Choice, Refusal, Totals};
use crate::text::{Text, text};

/// From one to three.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Stars(pub(crate) u8);

impl Display for Stars {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&"⭐".repeat(self.0.into()))
    }
}

pub struct Description {
    /// Its command, and its name in button ids and in the database.
    pub(crate) word: &'static str,
    pub(crate) emoji: &'static str,
    pub(crate) title: Text,
    /// One line, for its command and for the list in `/help`.
    pub(crate) pitch: Text,
    /// Its page of `/help`, in Markdown.
    pub(crate) help: Text,
    pub(crate) players: RangeInclusive<usize>,
    /// What it offers beside its moves. Each has its methods in [`Game`](super::Game).
    pub(crate) abilities: &'static [Ability],
    /// Button ids hold their values in this order, so a new one goes last.
    pub(crate) options: &'static [GameOption],
    /// Its own lines in `/stats`.
    pub(crate) figures: &'static [Figure],
    /// Its leaderboards, beside the ratings.
    pub(crate) tables: &'static [Table],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ability {
    Computer,
    Hints,
    Review,
    DrawOffers,
    /// Two sides. Seats go to them in turn, and an odd last one plays for both.
    Teams,
    /// A game for one that is dealt from a seed, and whose moves may be typed a line at a time.
    Puzzle,
}

pub(crate) struct GameOption {
    pub(crate) name: &'static str,
    pub(crate) about: Text,
    pub(crate) values: Values,
}

pub(crate) enum Values {
    Numbers(RangeInclusive<i64>),
    /// Each as it is typed, and as a menu shows it.
    Words(&'static [(&'static str, Text)]),
}

pub(crate) struct Figure {
    pub(crate) label: Text,
    pub(crate) value: fn(Totals<'_>) -> String,
}

/// A leaderboard of the sums of one of a game's [`Figures`](super::Figures).
pub(crate) struct Table {
    /// The figure's name.
    pub(crate) word: &'static str,
    pub(crate) title: Text,
}

/// The options that somebody gave, by name and as text, whichever front end they came through.
pub struct Given<'a>(pub &'a [(&'a str, String)]);

impl Given<'_> {
    fn get(&self, name: &str) -> Option<&str> {
        let mut given = self.0.iter().filter(|(_, value)| !value.is_empty());
        given.find(|(known, _)| *known == name).map(|(_, value)| value.as_str())
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub(crate) fn number(&self, name: &str) -> Result<Option<i64>, Refusal> {
        let number = self.get(name).map(str::parse).transpose();
        number.map_err(|_| text!("option-not-a-number", option = name).into())
    }

    pub(crate) fn choice<T: Choice + Default>(&self) -> Result<T, Refusal> {
        self.get(T::WHAT).map_or_else(|| Ok(T::default()), T::from_word)
    }
}
