//! Gathers the games behind one type, which speaks in the text form of moves.
//!
//! This is the only file that names them all; no game imports another.

pub mod chopsticks;
pub mod cricket;
pub mod rabbit;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use self::chopsticks::Chopsticks;
use self::cricket::Cricket;
use self::rabbit::Rabbit;
use crate::board::{Board, Name};
use crate::game::{Choice, Dice, Game, Level, Outcome, Refusal, Seat, Seating, Tally};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Chopsticks,
    Cricket,
    Rabbit,
}

impl Choice for Kind {
    const WHAT: &str = "game";
    const ALL: &[(Self, &str)] =
        &[(Self::Chopsticks, "chopsticks"), (Self::Cricket, "cricket"), (Self::Rabbit, "rabbit")];
}

impl Kind {
    pub fn title(self) -> &'static str {
        match self {
            Self::Chopsticks => "Chopsticks",
            Self::Cricket => "Hand cricket",
            Self::Rabbit => "Rabbit",
        }
    }

    pub fn is_solo(self) -> bool {
        *self.players().end() == 1
    }

    pub fn players(self) -> RangeInclusive<usize> {
        match self {
            Self::Chopsticks => chopsticks::PLAYERS,
            Self::Cricket => cricket::PLAYERS,
            Self::Rabbit => 1..=1,
        }
    }
}

/// Which game to play, and with what options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Setup {
    Chopsticks(chopsticks::Rules),
    Cricket(cricket::Options),
    Rabbit(rabbit::Options),
}

impl Setup {
    pub fn kind(self) -> Kind {
        match self {
            Self::Chopsticks(_) => Kind::Chopsticks,
            Self::Cricket(_) => Kind::Cricket,
            Self::Rabbit(_) => Kind::Rabbit,
        }
    }

    /// The game's name and its options.
    pub fn title(self) -> String {
        let name = self.kind().title();
        match self {
            Self::Chopsticks(rules) => format!("{name} · {}", rules.word()),
            Self::Cricket(options) => format!("{name} · {options}"),
            Self::Rabbit(options) => format!("{name} · {0} by {0}", options.size()),
        }
    }

    /// Dealing a large rabbit map takes milliseconds.
    pub fn start(self, seating: Seating, seed: u64) -> AnyGame {
        match self {
            Self::Chopsticks(rules) => Chopsticks::start(rules, seating, seed).into(),
            Self::Cricket(options) => Cricket::start(options, seating, seed).into(),
            Self::Rabbit(options) => Rabbit::start(options, seating, seed).into(),
        }
    }
}

/// What the computer has worked out so far. Bounded, and shared by all games.
#[derive(Default)]
pub struct Brain {
    cricket: cricket::Tables,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AnyGame {
    Chopsticks(Chopsticks),
    Cricket(Box<Cricket>),
    Rabbit(Rabbit),
}

impl From<Chopsticks> for AnyGame {
    fn from(game: Chopsticks) -> Self {
        Self::Chopsticks(game)
    }
}

impl From<Cricket> for AnyGame {
    fn from(game: Cricket) -> Self {
        Self::Cricket(Box::new(game))
    }
}

impl From<Rabbit> for AnyGame {
    fn from(game: Rabbit) -> Self {
        Self::Rabbit(game)
    }
}

/// Runs the same expression on whichever game it is.
macro_rules! each {
    ($any:expr, $game:ident => $body:expr) => {
        match $any {
            AnyGame::Chopsticks($game) => $body,
            AnyGame::Cricket($game) => $body,
            AnyGame::Rabbit($game) => $body,
        }
    };
}

/// See [`Game`] for what each of these means.
impl AnyGame {
    pub fn legal_moves(&self, seat: Seat) -> Vec<String> {
        each!(self, game => game.legal_moves(seat).iter().map(ToString::to_string).collect())
    }

    pub fn has_move(&self, seat: Seat) -> bool {
        each!(self, game => !game.legal_moves(seat).is_empty())
    }

    pub fn play(&self, seat: Seat, text: &str) -> Result<Self, Refusal> {
        each!(self, game => Ok(game.play(seat, &text.parse()?)?.into()))
    }

    pub fn stumble(&self, text: &str) -> Option<Self> {
        each!(self, game => Some(game.stumble(&text.parse().ok()?)?.into()))
    }

    pub fn forfeit(&self, seat: Seat) -> Self {
        each!(self, game => game.forfeit(seat).into())
    }

    pub fn outcome(&self, seat: Seat) -> Option<Outcome> {
        each!(self, game => game.outcome(seat))
    }

    pub fn is_over(&self) -> bool {
        self.outcome(Seat::FIRST).is_some()
    }

    pub fn prompt(&self) -> u32 {
        each!(self, game => game.prompt())
    }

    pub fn board(&self, names: &[Name]) -> Board {
        each!(self, game => game.board(names))
    }

    /// `None` unless the seat may play `text`.
    pub fn describe(&self, seat: Seat, text: &str, names: &[Name]) -> Option<String> {
        each!(self, game => {
            let chosen = text.parse().ok()?;
            game.play(seat, &chosen).ok().map(|_| game.describe(&chosen, names))
        })
    }

    pub fn teams(&self) -> Option<[Vec<Seat>; 2]> {
        each!(self, game => game.teams())
    }

    pub fn tally(&self, seat: Seat) -> Tally {
        each!(self, game => game.tally(seat))
    }
}

/// What only some games offer. Each may take milliseconds of solving.
impl AnyGame {
    /// `None` unless the seat has a move in a game that the computer plays.
    pub fn computer_move(
        &self,
        seat: Seat,
        level: Level,
        brain: &Brain,
        dice: &mut Dice,
    ) -> Option<String> {
        match self {
            Self::Chopsticks(game) if game.mover() == Some(seat) => {
                game.computer_move(level, dice).map(|chosen| chosen.to_string())
            }
            Self::Cricket(game) => {
                game.computer_move(seat, level, &brain.cricket, dice).map(|pick| pick.to_string())
            }
            Self::Chopsticks(_) | Self::Rabbit(_) => None,
        }
    }

    /// Whether the game has hints and reviews.
    pub fn is_coached(&self) -> bool {
        !matches!(self, Self::Cricket(_))
    }

    pub fn hint(&self) -> Option<String> {
        match self {
            Self::Chopsticks(game) => game.hint(),
            Self::Cricket(_) => None,
            Self::Rabbit(game) => game.hint(),
        }
    }

    /// The pages of a review of `states`, one game from its start to its end.
    pub fn review(states: &[Self], names: &[Name]) -> Vec<Board> {
        match (states.first(), states.last()) {
            (Some(Self::Chopsticks(_)), _) => {
                let states = states.iter().filter_map(|state| match state {
                    Self::Chopsticks(game) => Some(game),
                    _ => None,
                });
                chopsticks::review(&states.collect::<Vec<_>>(), names)
            }
            (Some(Self::Rabbit(start)), Some(Self::Rabbit(end))) => start.review(end),
            _ => Vec::new(),
        }
    }
}
