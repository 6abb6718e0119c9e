//! The released list of games, which has the first three for good.

pub(crate) mod chopsticks;
pub(crate) mod cricket;
mod rabbit;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::game::Tally;
use crate::board::Name;
use crate::game::{
    Choice, Described, Dice, GameRules, Level, Outcome, Refusal, Scene, Seat, Seating,
};
use crate::games::chopsticks::{Chopsticks, Rules};
use crate::games::cricket::Cricket;
use crate::games::rabbit::Rabbit;
use crate::games::{self, Brain, GameKind, GameSetup, GameState};
use crate::text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Chopsticks,
    Cricket,
    Rabbit,
}

/// Which game to play, and with what options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Setup {
    Chopsticks(Rules),
    Cricket(games::cricket::Options),
    Rabbit(games::rabbit::Options),
}

/// A game of any kind. It takes and gives moves in their text form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AnyGame {
    Chopsticks(Chopsticks),
    Cricket(Box<Cricket>),
    Rabbit(Rabbit),
}

impl Choice for Kind {
    const WHAT: &str = "game";
    const ALL: &[(Self, &str)] =
        &[(Self::Chopsticks, "chopsticks"), (Self::Cricket, "cricket"), (Self::Rabbit, "rabbit")];
}

impl Kind {
    pub(super) fn of(kind: GameKind) -> Option<Self> {
        Self::from_word(kind.word()).ok()
    }

    pub(super) fn inner(self) -> GameKind {
        match self {
            Self::Chopsticks => GameKind::Chopsticks,
            Self::Cricket => GameKind::Cricket,
            Self::Rabbit => GameKind::Rabbit,
        }
    }

    pub fn title(self) -> &'static str {
        self.inner().description().title.fixed_words(Language::default())
    }

    pub fn is_solo(self) -> bool {
        self.inner().is_solo()
    }

    pub fn players(self) -> RangeInclusive<usize> {
        self.inner().players()
    }
}

impl Setup {
    #[allow(unreachable_patterns, reason = "a new game must need no line here")]
    pub(super) fn of(setup: GameSetup) -> Option<Self> {
        match setup {
            GameSetup::Chopsticks(options) if options.splits.is_free() => {
                Some(Self::Chopsticks(options.rules))
            }
            GameSetup::Cricket(options) if options.numbers.is_usual() => {
                Some(Self::Cricket(options))
            }
            GameSetup::Rabbit(options) => Some(Self::Rabbit(options)),
            _ => None,
        }
    }

    pub(super) fn inner(self) -> GameSetup {
        match self {
            Self::Chopsticks(rules) => GameSetup::Chopsticks(rules.into()),
            Self::Cricket(options) => GameSetup::Cricket(options),
            Self::Rabbit(options) => GameSetup::Rabbit(options),
        }
    }

    pub fn kind(self) -> Kind {
        match self {
            Self::Chopsticks(_) => Kind::Chopsticks,
            Self::Cricket(_) => Kind::Cricket,
            Self::Rabbit(_) => Kind::Rabbit,
        }
    }

    /// The game's name and its options.
    pub fn title(self) -> String {
        self.inner().heading().english()
    }

    /// Dealing a large puzzle takes milliseconds.
    pub fn start(self, seating: Seating, seed: u64) -> AnyGame {
        match self {
            Self::Chopsticks(rules) => Chopsticks::start(rules.into(), seating, seed).into(),
            Self::Cricket(options) => Cricket::start(options, seating, seed).into(),
            Self::Rabbit(options) => Rabbit::start(options, seating, seed).into(),
        }
    }
}

impl AnyGame {
    #[allow(unreachable_patterns, reason = "a new game must need no line here")]
    pub(super) fn of(state: GameState) -> Option<Self> {
        match state {
            GameState::Chopsticks(game) => Some(Self::Chopsticks(game)),
            GameState::Cricket(game) => Some(Self::Cricket(game)),
            GameState::Rabbit(game) => Some(Self::Rabbit(game)),
            _ => None,
        }
    }

    fn inner(&self) -> GameState {
        match self.clone() {
            Self::Chopsticks(game) => GameState::Chopsticks(game),
            Self::Cricket(game) => GameState::Cricket(game),
            Self::Rabbit(game) => GameState::Rabbit(game),
        }
    }

    /// No move changes which game it is.
    fn followed_by(&self, next: GameState) -> Self {
        Self::of(next).unwrap_or_else(|| self.clone())
    }

    pub fn legal_moves(&self, seat: Seat) -> Vec<String> {
        self.inner().legal_moves(seat)
    }

    pub fn has_move(&self, seat: Seat) -> bool {
        self.inner().has_move(seat)
    }

    pub fn play(&self, seat: Seat, text: &str) -> Result<Self, Refusal> {
        Ok(self.followed_by(self.inner().play(seat, text)?))
    }

    pub fn stumble(&self, text: &str) -> Option<Self> {
        Self::of(self.inner().stumble(text)?)
    }

    pub fn forfeit(&self, seat: Seat) -> Self {
        self.followed_by(self.inner().forfeit(seat))
    }

    pub fn outcome(&self, seat: Seat) -> Option<Outcome> {
        self.inner().outcome(seat)
    }

    pub fn is_over(&self) -> bool {
        self.inner().is_over()
    }

    pub fn prompt(&self) -> u32 {
        self.inner().prompt()
    }

    pub fn board(&self, names: &[Name]) -> Board {
        Board::of(self.inner().draw(&Scene::plain(names)))
    }

    /// `None` unless the seat may play `text`.
    pub fn describe(&self, seat: Seat, text: &str, names: &[Name]) -> Option<String> {
        Some(self.inner().meaning(seat, text, names)?.english())
    }

    pub fn teams(&self) -> Option<[Vec<Seat>; 2]> {
        self.inner().teams()
    }

    pub fn tally(&self, seat: Seat) -> Tally {
        Tally::of(&self.inner().figures(seat))
    }

    /// `None` unless the seat has a move in a game that the computer plays.
    pub fn computer_move(
        &self,
        seat: Seat,
        level: Level,
        brain: &Brain,
        dice: &mut Dice,
    ) -> Option<String> {
        self.inner().computer_move(seat, level, brain, dice)
    }

    /// Whether the game has hints and reviews.
    pub fn is_coached(&self) -> bool {
        let kind = self.inner().kind();
        kind.has_hints() && kind.has_review()
    }

    pub fn hint(&self) -> Option<String> {
        Some(self.inner().hint()?.english())
    }

    /// The pages of a review of `states`, one game from its start to its end.
    pub fn review(states: &[Self], names: &[Name]) -> Vec<Board> {
        let states: Vec<_> = states.iter().map(Self::inner).collect();
        let pages = GameState::review(&states, &Scene::plain(names));
        pages.into_iter().flatten().map(Board::of).collect()
    }
}

/// Implements the released trait for a game, given its released options and move.
macro_rules! released_game {
    ($game:ident, $options:ty, $move:ty, $to_inner:expr, $to_released:expr) => {
        impl From<$game> for AnyGame {
            fn from(game: $game) -> Self {
                Self::$game(game.into())
            }
        }

        impl super::game::Game for $game {
            type Options = $options;
            type Move = $move;

            fn start(options: Self::Options, seating: Seating, seed: u64) -> Self {
                <Self as GameRules>::start(options.into(), seating, seed)
            }

            fn legal_moves(&self, seat: Seat) -> Vec<Self::Move> {
                GameRules::legal_moves(self, seat).into_iter().filter_map($to_released).collect()
            }

            fn play(&self, seat: Seat, chosen: &Self::Move) -> Result<Self, Refusal> {
                GameRules::play(self, seat, &$to_inner(chosen))
            }

            fn forfeit(&self, seat: Seat) -> Self {
                GameRules::forfeit(self, seat)
            }

            fn outcome(&self, seat: Seat) -> Option<Outcome> {
                GameRules::outcome(self, seat)
            }

            fn prompt(&self) -> u32 {
                GameRules::prompt(self)
            }

            fn board(&self, names: &[Name]) -> Board {
                Board::of(self.draw(&Scene::plain(names)))
            }

            fn describe(&self, chosen: &Self::Move, names: &[Name]) -> String {
                self.meaning(&$to_inner(chosen), names).english()
            }

            fn stumble(&self, chosen: &Self::Move) -> Option<Self> {
                GameRules::stumble(self, &$to_inner(chosen))
            }

            fn teams(&self) -> Option<[Vec<Seat>; 2]> {
                GameRules::teams(self)
            }

            fn tally(&self, seat: Seat) -> Tally {
                Tally::of(&self.figures(seat))
            }
        }
    };
}

released_game!(Chopsticks, Rules, games::chopsticks::Move, Clone::clone, Some);
released_game!(
    Cricket,
    games::cricket::Options,
    cricket::Move,
    cricket::Move::inner,
    cricket::Move::of
);
released_game!(Rabbit, games::rabbit::Options, games::rabbit::Move, Clone::clone, Some);
