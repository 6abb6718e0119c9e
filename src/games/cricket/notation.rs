//! The text form of a cricket move. Knows nothing of the match.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::game::{Refusal, quote, refused, words};
use crate::text::Argument;

/// A number shown with the fingers. The match decides whether it may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Number(pub(crate) u8);

impl Number {
    pub(crate) fn runs(self) -> u32 {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Parity {
    Odd,
    Even,
}

impl Parity {
    pub(super) fn of(number: u32) -> Self {
        if number % 2 == 1 { Self::Odd } else { Self::Even }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Bat,
    Bowl,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Call(Parity),
    Choose(Role),
    Show(Number),
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let word = words(text)?.join(" ");
        match (word.as_str(), word.parse::<u32>()) {
            ("odd", _) => Ok(Self::Call(Parity::Odd)),
            ("even", _) => Ok(Self::Call(Parity::Even)),
            ("bat", _) => Ok(Self::Choose(Role::Bat)),
            ("bowl", _) => Ok(Self::Choose(Role::Bowl)),
            (_, Ok(number)) => match u8::try_from(number) {
                Ok(number) => Ok(Self::Show(Number(number))),
                Err(_) => refused!("cricket-no-such-pick", number),
            },
            _ => refused!("cricket-unreadable", typed = quote(text)),
        }
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Call(Parity::Odd) => f.write_str("odd"),
            Self::Call(Parity::Even) => f.write_str("even"),
            Self::Choose(Role::Bat) => f.write_str("bat"),
            Self::Choose(Role::Bowl) => f.write_str("bowl"),
            Self::Show(pick) => pick.0.fmt(f),
        }
    }
}

/// The word that is typed, by which a message chooses its variant.
impl From<Parity> for Argument {
    fn from(parity: Parity) -> Self {
        Move::Call(parity).to_string().into()
    }
}

impl From<Role> for Argument {
    fn from(role: Role) -> Self {
        Move::Choose(role).to_string().into()
    }
}
