//! What is known of a game before it is dealt: its description, its abilities and its options.

use std::ops::RangeInclusive;

use super::{GameKind, GameSetup, GameState, Gathered};
use crate::game::{Choice, Described, Description, GameRules, Given, Look, Refusal, Seating};
use crate::text::Text;

impl GameKind {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::ALL.iter().map(|(kind, _)| *kind)
    }

    pub(crate) fn description(self) -> &'static Description {
        each!(kind self, G => G::DESCRIPTION)
    }

    pub(crate) fn is_solo(self) -> bool {
        *self.players().end() == 1
    }

    pub(crate) fn players(self) -> RangeInclusive<usize> {
        self.description().players.clone()
    }

    /// Whether it can be played one against one, as a challenge and a tournament need.
    pub(crate) fn is_for_two(self) -> bool {
        self.players().contains(&2)
    }

    pub(crate) fn has_computer(self) -> bool {
        each!(kind self, G => G::COMPUTER.is_some())
    }

    pub(crate) fn has_hints(self) -> bool {
        each!(kind self, G => G::HINT.is_some())
    }

    pub(crate) fn has_review(self) -> bool {
        each!(kind self, G => G::REVIEW.is_some())
    }

    pub(crate) fn has_draw_offers(self) -> bool {
        each!(kind self, G => G::AGREED_DRAW.is_some())
    }

    pub(crate) fn has_teams(self) -> bool {
        each!(kind self, G => G::TEAMS.is_some())
    }

    pub(crate) fn legend(self) -> Option<Text> {
        each!(kind self, G => G::TEAMS.map(|teams| teams.legend))
    }

    pub(crate) fn is_puzzle(self) -> bool {
        each!(kind self, G => G::PUZZLE.is_some())
    }

    /// Whatever was not given takes its default.
    pub(crate) fn setup(self, given: &Given<'_>) -> Result<GameSetup, Refusal> {
        each!(kind self, G => G::options(given).map(G::setup))
    }
}

impl GameSetup {
    /// The game's name and its options.
    pub(crate) fn heading(self) -> Text {
        each!(GameSetup self, G(options) => G::heading(options))
    }

    /// See [`Described::values`].
    pub(crate) fn values(self) -> Vec<String> {
        each!(GameSetup self, G(options) => G::values(options))
    }

    /// Dealing a large puzzle takes milliseconds.
    pub(crate) fn start(self, seating: Seating, seed: u64) -> GameState {
        each!(GameSetup self, G(options) => G::start(options, seating, seed).into())
    }

    pub(crate) fn where_everybody_plays(self) -> Self {
        each!(GameSetup self, G(options) => {
            G::TEAMS.map_or(self, |teams| G::setup((teams.everybody_plays)(options)))
        })
    }

    pub(crate) fn brisk(self) -> Self {
        each!(GameSetup self, G(options) => G::setup(G::brisk(options)))
    }

    pub(crate) fn harder(self) -> Option<Self> {
        each!(GameSetup self, G(options) => (G::PUZZLE?.harder)(options).map(G::setup))
    }

    pub(crate) fn other_map(self) -> Option<Self> {
        each!(GameSetup self, G(options) => (G::PUZZLE?.other_map)(options).map(G::setup))
    }

    pub(crate) fn usual_look(self) -> Look {
        each!(GameSetup self, G(options) => G::usual_look(options))
    }

    pub(crate) fn summit(self) -> Option<Text> {
        each!(GameSetup self, G(options) => G::summit(options))
    }
}
