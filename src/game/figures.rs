//! What a player did in a game, as numbers by name. Each game chooses its own names.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// A figure that is not listed is zero. The names are stored, so a game must never change one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figures(BTreeMap<String, u32>);

/// One member's figures over all their games of a kind.
#[derive(Clone, Copy)]
pub(crate) struct Totals<'a> {
    pub(crate) played: u32,
    pub(crate) won: u32,
    pub(crate) sums: &'a Figures,
    /// The highest of each in a single game.
    pub(crate) bests: &'a Figures,
}

impl Figures {
    /// Figures with the same name are added up.
    pub(crate) fn of<'a>(figures: impl IntoIterator<Item = (&'a str, u32)>) -> Self {
        let mut sums = Self::default();
        sums.combine(figures, u32::saturating_add);
        sums
    }

    pub(crate) fn get(&self, name: &str) -> u32 {
        self.0.get(name).copied().unwrap_or(0)
    }

    pub(crate) fn add(&mut self, other: &Self) {
        self.combine(other.iter(), u32::saturating_add);
    }

    pub(crate) fn less(&self, other: &Self) -> Self {
        Self::of(self.iter().map(|(name, value)| (name, value.saturating_sub(other.get(name)))))
    }

    pub(crate) fn keep_highest(&mut self, other: &Self) {
        self.combine(other.iter(), u32::max);
    }

    fn iter(&self) -> impl Iterator<Item = (&str, u32)> {
        self.0.iter().map(|(name, value)| (name.as_str(), *value))
    }

    fn combine<'a>(
        &mut self,
        figures: impl IntoIterator<Item = (&'a str, u32)>,
        combine: fn(u32, u32) -> u32,
    ) {
        for (name, value) in figures.into_iter().filter(|(_, value)| *value > 0) {
            self.0.insert(name.to_owned(), combine(self.get(name), value));
        }
    }
}
