//! Chopsticks' released hint and review, in English.

use crate::board::Name;
use crate::compat::board::Board;
use crate::game::{Described, Scene};
use crate::games::chopsticks::{Chopsticks, Options, Rules};

impl From<Rules> for Options {
    fn from(rules: Rules) -> Self {
        Self { rules, ..Self::default() }
    }
}

impl Chopsticks {
    /// The best move and why, for two players.
    pub fn hint(&self) -> Option<String> {
        Some(Self::HINT?(self)?.english())
    }
}

/// Reviews `states`, the game after each of its turns.
pub fn review(states: &[&Chopsticks], names: &[Name]) -> Vec<Board> {
    let pages = Chopsticks::REVIEW.map(|review| review(states, &Scene::plain(names)));
    pages.into_iter().flatten().map(Board::of).collect()
}
