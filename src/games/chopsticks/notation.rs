//! The text form of a Chopsticks move. Knows nothing of the position.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::{Hand, Hands, PLAYERS, Side};
use crate::game::{Refusal, Seat, quote, refused, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// `target` may be left out while there is one opponent.
    Attack { with: Side, on: Side, target: Option<Seat> },
    /// `giver` may always be left out.
    Split { giver: Option<Side>, into: Hands },
}

#[derive(Clone, Copy)]
enum Token {
    Attack,
    Split,
    Side(Side),
    Number(i64),
}

fn token(word: &str) -> Option<Token> {
    Some(match word {
        "a" | "attack" | "hit" | "hits" => Token::Attack,
        "s" | "split" => Token::Split,
        "l" | "left" => Token::Side(Side::Left),
        "r" | "right" => Token::Side(Side::Right),
        _ if word.len() == 1 => Token::Number(word.parse().ok()?),
        _ => return None,
    })
}

/// Words, or letters and digits run together as in `alr` and `s11`.
fn tokens(words: &[String]) -> Option<Vec<Token>> {
    let mut tokens = Vec::new();
    for word in words {
        if let Some(token) = token(word) {
            tokens.push(token);
            continue;
        }
        for key in word.chars() {
            tokens.push(token(key.encode_utf8(&mut [0; 4]))?);
        }
    }
    Some(tokens)
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        use Token::{Attack, Number, Side, Split};
        let split = |giver, left, right| {
            Ok(Self::Split { giver, into: Hands(Hand::try_from(left)?, Hand::try_from(right)?) })
        };
        match *tokens(&words(text)?).unwrap_or_default() {
            [Attack, Side(with), Side(on)] => Ok(Self::Attack { with, on, target: None }),
            [Attack, Side(with), Side(on), Number(player)] => {
                let Some(target) =
                    Seat::all(*PLAYERS.end()).find(|it| i64::from(it.number()) == player)
                else {
                    return refused!("chopsticks-no-such-player", player);
                };
                Ok(Self::Attack { with, on, target: Some(target) })
            }
            [Split, Number(left), Number(right)] => split(None, left, right),
            [Split, Side(giver), Number(left), Number(right)] => split(Some(giver), left, right),
            _ => refused!("chopsticks-unreadable", typed = quote(text)),
        }
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Attack { with, on, target } => {
                write!(f, "A {} {}", with.letter(), on.letter())?;
                target.map_or(Ok(()), |seat| write!(f, " {}", seat.number()))
            }
            Self::Split { giver: Some(side), into } => write!(f, "S {} {into}", side.letter()),
            Self::Split { giver: None, into } => write!(f, "S {into}"),
        }
    }
}
