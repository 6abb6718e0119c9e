//! The text form of a line of rabbit moves. Knows nothing of the map.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::Direction;
use crate::game::{Refusal, quote, refused, words};
use crate::text::{Text, text};

pub(crate) const MOST_MOVES: usize = 200;

/// What counts as one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Step(Direction),
    /// Without a direction, the only jump there is.
    Jump(Option<Direction>),
    /// Pick or drop, whichever his paws call for.
    Paws,
    Pick,
    Drop,
}

impl Key {
    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Some(match letter {
            'w' => Self::Step(Direction::Up),
            'a' => Self::Step(Direction::Left),
            's' => Self::Step(Direction::Down),
            'd' => Self::Step(Direction::Right),
            'j' => Self::Jump(None),
            'p' => Self::Paws,
            _ => return None,
        })
    }

    /// The move that a whole word names, if it names one.
    fn from_word(word: &str) -> Option<Self> {
        let mut letters = word.chars().map(Self::from_letter);
        match (word, letters.next().flatten(), letters.next().flatten(), letters.next()) {
            ("jump", ..) => Some(Self::Jump(None)),
            ("pick", ..) => Some(Self::Pick),
            ("drop", ..) => Some(Self::Drop),
            (_, Some(Self::Step(a)), Some(Self::Step(b)), None) => a.with(b).map(Self::Step),
            (_, Some(Self::Jump(_)), Some(Self::Step(way)), None) => Some(Self::Jump(Some(way))),
            _ => Direction::STRAIGHT.into_iter().find(|way| way.word() == word).map(Self::Step),
        }
    }

    pub(super) fn meaning(self, holding: bool) -> Text {
        match self {
            Self::Step(way) => text!("rabbit-meaning-step", way),
            Self::Jump(Some(way)) => text!("rabbit-meaning-named-jump", way),
            Self::Jump(None) => text!("rabbit-meaning-jump"),
            Self::Paws | Self::Pick | Self::Drop if holding => text!("rabbit-meaning-drop"),
            Self::Paws | Self::Pick | Self::Drop => text!("rabbit-meaning-pick"),
        }
    }
}

impl Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Step(way) => f.write_str(way.keys()),
            Self::Jump(way) => write!(f, "j{}", way.map_or("", Direction::keys)),
            Self::Paws => f.write_str("p"),
            Self::Pick => f.write_str("pick"),
            Self::Drop => f.write_str("drop"),
        }
    }
}

/// A line of at least one move, played whole or not at all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move(Vec<Key>);

impl Move {
    pub fn keys(&self) -> &[Key] {
        &self.0
    }
}

impl From<Key> for Move {
    fn from(key: Key) -> Self {
        Self(vec![key])
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let unreadable = |word: &str| text!("rabbit-unreadable", typed = quote(word));
        let mut keys = Vec::new();
        for word in words(text)? {
            if let Some(key) = Key::from_word(&word) {
                keys.push(key);
                continue;
            }
            for letter in word.chars() {
                keys.push(Key::from_letter(letter).ok_or_else(|| unreadable(&word))?);
            }
        }
        match keys.len() {
            0 => Err(unreadable(text).into()),
            1..=MOST_MOVES => Ok(Self(keys)),
            count => refused!("rabbit-line-too-long", most = MOST_MOVES, moves = count),
        }
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&spell(&self.0))
    }
}

pub(super) fn spell(keys: &[Key]) -> String {
    keys.iter().map(Key::to_string).collect::<Vec<_>>().join(" ")
}
