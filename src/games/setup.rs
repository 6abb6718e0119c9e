//! What is known of a game before it is dealt: its description, its abilities and its options.

use std::ops::RangeInclusive;

use super::{AnyGame, Gathered, Kind, Setup};
use crate::game::{Ability, Choice, Description, Game, Given, Look, Refusal, Seating};
use crate::text::Text;

impl Kind {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::ALL.iter().map(|(kind, _)| *kind)
    }

    pub(crate) fn description(self) -> &'static Description {
        each!(kind self, G => G::DESCRIPTION)
    }

    /// In English.
    pub fn title(self) -> String {
        self.description().title.english()
    }

    pub fn is_solo(self) -> bool {
        *self.players().end() == 1
    }

    pub(crate) fn players(self) -> RangeInclusive<usize> {
        self.description().players.clone()
    }

    /// Whether it can be played one against one, as a challenge and a tournament need.
    pub(crate) fn is_for_two(self) -> bool {
        self.players().contains(&2)
    }

    pub(crate) fn has(self, ability: Ability) -> bool {
        self.description().abilities.contains(&ability)
    }

    /// Whatever was not given takes its default.
    pub fn setup(self, given: &Given<'_>) -> Result<Setup, Refusal> {
        each!(kind self, G => G::options(given).map(G::setup))
    }
}

impl Setup {
    /// The game's name and its options.
    pub(crate) fn heading(self) -> Text {
        each!(Setup self, G(options) => G::heading(options))
    }

    /// See [`Game::values`].
    pub(crate) fn values(self) -> Vec<String> {
        each!(Setup self, G(options) => G::values(options))
    }

    /// Dealing a large puzzle takes milliseconds.
    pub fn start(self, seating: Seating, seed: u64) -> AnyGame {
        each!(Setup self, G(options) => G::start(options, seating, seed).into())
    }

    pub(crate) fn where_everybody_plays(self) -> Self {
        each!(Setup self, G(options) => G::setup(G::where_everybody_plays(options)))
    }

    pub(crate) fn brisk(self) -> Self {
        each!(Setup self, G(options) => G::setup(G::brisk(options)))
    }

    pub(crate) fn usual_look(self) -> Look {
        each!(Setup self, G(options) => G::usual_look(options))
    }

    pub(crate) fn summit(self) -> Option<Text> {
        each!(Setup self, G(options) => G::summit(options))
    }
}
