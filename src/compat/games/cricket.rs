//! Cricket's released move, whose numbers are 1 to 6 for good.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::game::{Described, Dice, Level, Refusal, Seat, refused};
use crate::games::cricket::{Cricket, CricketMove, Number, Parity, Role, Tables};

/// A number shown with the fingers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Pick(u8);

impl Pick {
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    pub fn runs(self) -> u32 {
        self.0.into()
    }
}

impl TryFrom<i64> for Pick {
    type Error = Refusal;

    fn try_from(number: i64) -> Result<Self, Refusal> {
        match u8::try_from(number) {
            Ok(number @ 1..=6) => Ok(Self(number)),
            _ => refused!("cricket-no-such-pick", number),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Call(Parity),
    Choose(Role),
    Show(Pick),
}

impl Move {
    pub(super) fn of(chosen: CricketMove) -> Option<Self> {
        Self::checked(chosen).ok()
    }

    fn checked(chosen: CricketMove) -> Result<Self, Refusal> {
        Ok(match chosen {
            CricketMove::Call(parity) => Self::Call(parity),
            CricketMove::Choose(role) => Self::Choose(role),
            CricketMove::Show(number) => Self::Show(i64::from(number.runs()).try_into()?),
        })
    }

    pub(super) fn inner(&self) -> CricketMove {
        match *self {
            Self::Call(parity) => CricketMove::Call(parity),
            Self::Choose(role) => CricketMove::Choose(role),
            Self::Show(pick) => CricketMove::Show(Number(pick.0)),
        }
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        Self::checked(text.parse()?)
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner().fmt(f)
    }
}

impl Cricket {
    /// Whether the move that is due is a secret number.
    pub fn wants_picks(&self) -> bool {
        self.is_secret()
    }

    /// `None` unless the seat has a move.
    pub fn computer_move(
        &self,
        seat: Seat,
        level: Level,
        tables: &Tables,
        dice: &mut Dice,
    ) -> Option<Move> {
        Move::of(self.computer_choice(seat, level, tables, dice)?)
    }
}
