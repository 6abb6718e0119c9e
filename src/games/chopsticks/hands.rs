//! Fingers and hands: what a strike and a split do to them. Knows nothing of turns.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use crate::game::{Choice, Refusal, refused};
use crate::text::Argument;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Rules {
    /// Exactly five is dead; above five, five come off.
    #[default]
    Rollover,
    /// Five or more is dead.
    Cutoff,
}

impl Choice for Rules {
    const WHAT: &str = "rules";
    const ALL: &[(Self, &str)] = &[(Self::Rollover, "rollover"), (Self::Cutoff, "cutoff")];
}

/// The house rule for which splits are legal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Splits {
    #[default]
    Free,
    NoEmpty,
    Even,
    NoRevive,
    None,
}

impl Choice for Splits {
    const WHAT: &str = "splits";
    const ALL: &[(Self, &str)] = &[
        (Self::Free, "free"),
        (Self::NoEmpty, "no-empty"),
        (Self::Even, "even"),
        (Self::NoRevive, "no-revive"),
        (Self::None, "none"),
    ];
}

impl Splits {
    pub(crate) fn is_free(&self) -> bool {
        *self == Self::Free
    }

    pub(super) fn allows(self, from: Hands, into: Hands) -> bool {
        match self {
            Self::Free => true,
            Self::NoEmpty => into.live().count() == 2,
            Self::Even => into.0 == into.1,
            Self::NoRevive => from.live().count() == 2,
            Self::None => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    pub(crate) fn letter(self) -> char {
        match self {
            Self::Left => 'L',
            Self::Right => 'R',
        }
    }
}

/// The word that is typed, by which a message chooses its variant.
impl From<Side> for Argument {
    fn from(side: Side) -> Self {
        ["left", "right"][side as usize].into()
    }
}

/// The fingers that one hand holds up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Hand(u8);

impl Hand {
    pub(crate) const MOST: u8 = 4;

    pub(crate) fn fingers(self) -> u8 {
        self.0
    }

    pub(crate) fn is_dead(self) -> bool {
        self.0 == 0
    }

    pub(super) fn struck(self, striker: Self, rules: Rules) -> Self {
        match (self.0 + striker.0, rules) {
            (sum @ ..=Self::MOST, _) => Self(sum),
            (sum, Rules::Rollover) => Self(sum - 5),
            (_, Rules::Cutoff) => Self(0),
        }
    }
}

impl TryFrom<i64> for Hand {
    type Error = Refusal;

    fn try_from(fingers: i64) -> Result<Self, Refusal> {
        match u8::try_from(fingers) {
            Ok(fingers @ ..=Self::MOST) => Ok(Self(fingers)),
            _ => refused!("chopsticks-no-such-count", count = fingers),
        }
    }
}

/// A player's left and right hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hands(pub Hand, pub Hand);

impl Hands {
    pub(super) const START: Self = Self(Hand(1), Hand(1));
    pub(super) const OUT: Self = Self(Hand(0), Hand(0));

    /// One pair of hands of each [`shape`](Self::shape).
    pub(super) fn shapes() -> impl Iterator<Item = Self> {
        (0..=Hand::MOST)
            .flat_map(|right| (0..=right).map(move |left| Self(Hand(left), Hand(right))))
    }

    pub fn get(self, side: Side) -> Hand {
        match side {
            Side::Left => self.0,
            Side::Right => self.1,
        }
    }

    pub(crate) fn is_out(self) -> bool {
        self == Self::OUT
    }

    pub(super) fn with(self, side: Side, hand: Hand) -> Self {
        match side {
            Side::Left => Self(hand, self.1),
            Side::Right => Self(self.0, hand),
        }
    }

    pub(super) fn total(self) -> u8 {
        self.0.0 + self.1.0
    }

    /// A number that is the same for 1 2 and 2 1, and for no other hands.
    pub(super) fn shape(self) -> u8 {
        self.0.min(self.1).0 * 5 + self.0.max(self.1).0
    }

    pub(super) fn live(self) -> impl Iterator<Item = Side> {
        [Side::Left, Side::Right].into_iter().filter(move |side| !self.get(*side).is_dead())
    }

    pub(super) fn splits(self, rule: Splits) -> impl Iterator<Item = Self> {
        let total = self.total();
        (total.saturating_sub(Hand::MOST)..=total.min(Hand::MOST))
            .map(move |left| Self(Hand(left), Hand(total - left)))
            .filter(move |split| split.shape() != self.shape() && rule.allows(self, *split))
    }
}

impl Display for Hands {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.0.0, self.1.0)
    }
}

impl From<Hands> for Argument {
    fn from(hands: Hands) -> Self {
        hands.to_string().into()
    }
}
