//! Finds a shortest route, and gives its first move as a hint.

use super::garden::Garden;
use super::solver::Paths;
use super::{Key, Rabbit};
use crate::text::{Text, text};

impl Rabbit {
    /// A shortest way to win from here. Empty once the game is over.
    pub fn route(&self) -> Vec<Key> {
        let solve = || match self.options.is_a_garden() {
            true => Garden::new(&self.yard, self.at, self.holding).shortest(),
            false => Paths::new(&self.yard).shortest(self.at, self.holding, self.options.goal()),
        };
        (!self.is_over()).then(solve).flatten().unwrap_or_default()
    }

    pub(super) fn best_move(&self) -> Option<Text> {
        let route = self.route();
        let next = route.first()?;
        let (meaning, key) = (next.meaning(self.holding), next.to_string());
        Some(text!("rabbit-hint", meaning, key, moves = route.len()))
    }
}
