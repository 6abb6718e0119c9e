//! Passes each question on to whichever game it is. See [`Game`] and [`Described`] for the meanings.

use super::{AnyGame, Brain, Gathered, Kind};
use crate::board::{Board, Name};
use crate::game::{Described, Dice, Game, Level, Outcome, Refusal, Scene, Seat, Tally};
use crate::text::Text;

type Move<G> = <G as Game>::Move;

/// What every game offers.
impl AnyGame {
    pub(crate) fn kind(&self) -> Kind {
        each!(AnyGame self, G(_game) => G::KIND)
    }

    pub fn legal_moves(&self, seat: Seat) -> Vec<String> {
        each!(AnyGame self, G(game) => {
            G::legal_moves(game, seat).iter().map(ToString::to_string).collect()
        })
    }

    pub fn has_move(&self, seat: Seat) -> bool {
        each!(AnyGame self, G(game) => G::has_move(game, seat))
    }

    /// The one way that the game itself spells a move.
    pub(crate) fn plain_form(&self, text: &str) -> Result<String, Refusal> {
        each!(kind self.kind(), G => Ok(text.parse::<Move<G>>()?.to_string()))
    }

    pub fn play(&self, seat: Seat, text: &str) -> Result<Self, Refusal> {
        each!(AnyGame self, G(game) => Ok(G::play(game, seat, &text.parse()?)?.into()))
    }

    pub fn stumble(&self, text: &str) -> Option<Self> {
        each!(AnyGame self, G(game) => Some(G::stumble(game, &text.parse().ok()?)?.into()))
    }

    pub fn forfeit(&self, seat: Seat) -> Self {
        each!(AnyGame self, G(game) => G::forfeit(game, seat).into())
    }

    pub fn outcome(&self, seat: Seat) -> Option<Outcome> {
        each!(AnyGame self, G(game) => G::outcome(game, seat))
    }

    pub fn is_over(&self) -> bool {
        self.outcome(Seat::FIRST).is_some()
    }

    pub fn prompt(&self) -> u32 {
        each!(AnyGame self, G(game) => G::prompt(game))
    }

    pub fn board(&self, names: &[Name]) -> Board {
        self.draw(&Scene::plain(names))
    }

    pub(crate) fn draw(&self, scene: &Scene<'_>) -> Board {
        each!(AnyGame self, G(game) => G::draw(game, scene))
    }

    /// `None` unless the seat may play `text`.
    pub fn describe(&self, seat: Seat, text: &str, names: &[Name]) -> Option<String> {
        self.meaning(seat, text, names).map(|meaning| meaning.english())
    }

    pub(crate) fn meaning(&self, seat: Seat, text: &str, names: &[Name]) -> Option<Text> {
        each!(AnyGame self, G(game) => {
            let chosen = text.parse().ok()?;
            G::play(game, seat, &chosen).ok().map(|_| G::meaning(game, &chosen, names))
        })
    }

    pub fn teams(&self) -> Option<[Vec<Seat>; 2]> {
        each!(AnyGame self, G(game) => G::teams(game))
    }

    pub fn tally(&self, seat: Seat) -> Tally {
        each!(AnyGame self, G(game) => G::tally(game, seat))
    }
}

/// What only some games offer. The computer, hints and reviews may take milliseconds of solving.
impl AnyGame {
    /// `None` unless the seat has a move in a game that the computer plays.
    pub fn computer_move(
        &self,
        seat: Seat,
        level: Level,
        brain: &Brain,
        dice: &mut Dice,
    ) -> Option<String> {
        each!(AnyGame self, G(game) => {
            Some(G::COMPUTER?(game, seat, level, G::memory(brain), dice)?.to_string())
        })
    }

    /// Whether the game has hints and reviews.
    pub fn is_coached(&self) -> bool {
        self.kind().has_hints() && self.kind().has_review()
    }

    pub fn hint(&self) -> Option<String> {
        self.advice().map(|hint| hint.english())
    }

    pub(crate) fn advice(&self) -> Option<Text> {
        each!(AnyGame self, G(game) => G::HINT?(game))
    }

    /// The pages of a review of `states`, one game from its start to its end.
    pub fn review(states: &[Self], names: &[Name]) -> Vec<Board> {
        Self::review_in(states, &Scene::plain(names)).unwrap_or_default()
    }

    pub(crate) fn review_in(states: &[Self], scene: &Scene<'_>) -> Option<Vec<Board>> {
        each!(kind states.first()?.kind(), G => {
            Some(G::REVIEW?(&states.iter().filter_map(G::within).collect::<Vec<_>>(), scene))
        })
    }

    pub(crate) fn pending_move(&self, seat: Seat) -> Option<String> {
        each!(AnyGame self, G(game) => Some(G::PENDING?(game, seat)?.to_string()))
    }

    pub(crate) fn drawn_by_agreement(&self) -> Option<Self> {
        each!(AnyGame self, G(game) => Some(G::AGREED_DRAW?(game).into()))
    }

    pub(crate) fn puzzle_seed(&self) -> Option<u64> {
        each!(AnyGame self, G(game) => (G::PUZZLE?.seed)(game))
    }

    pub(crate) fn puzzle_moves(&self) -> Option<u32> {
        each!(AnyGame self, G(game) => Some((G::PUZZLE?.moves)(game)))
    }

    pub(crate) fn undo(&self) -> Option<Self> {
        each!(AnyGame self, G(game) => (G::PUZZLE?.undo)(game).map(Self::from))
    }
}
