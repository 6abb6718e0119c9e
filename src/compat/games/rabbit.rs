//! The rabbit's released hint and review, in English.

use crate::compat::board::Board;
use crate::game::{Described, Scene};
use crate::games::rabbit::Rabbit;

impl Rabbit {
    pub fn hint(&self) -> Option<String> {
        Some(Self::HINT?(self)?.english())
    }

    /// Draws a shortest route from this position, beside how the game really ended.
    pub fn review(&self, end: &Self) -> Vec<Board> {
        let pages = Self::REVIEW.map(|review| review(&[self, end], &Scene::plain(&[])));
        pages.into_iter().flatten().map(Board::of).collect()
    }
}
