//! The last few moves, kept so that they can be taken back.

use serde::{Deserialize, Serialize};

use super::Direction;

/// The whole state is saved with every move, so it must stay small.
pub(super) const MOST_KEPT: usize = 32;

/// A move that was made, with all that it takes to reverse it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Made {
    Step(Direction),
    Jump(Direction),
    /// Where the carrot lay.
    Pick(Direction),
    Drop,
    /// A step or a jump in a garden, where the way back may slide elsewhere.
    From(u16),
    /// A drop in an orchard, and where the hole lay.
    Fill(Direction),
}

/// Each move with the letter that it is saved as. A garden has at most 100 cells.
fn letters() -> impl Iterator<Item = (Made, char)> {
    let kinds = [Made::Step, Made::Jump, Made::Pick];
    let in_a_yard = kinds.into_iter().flat_map(|kind| Direction::ALL.map(kind)).chain([Made::Drop]);
    in_a_yard
        .zip('a'..)
        .chain((0..100).map(Made::From).zip('Ā'..))
        .chain(Direction::ALL.map(Made::Fill).into_iter().zip('A'..))
}

/// One letter a move, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct History(Box<str>);

impl History {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn push(&mut self, made: Made) {
        let oldest = self.0.char_indices().nth_back(MOST_KEPT - 2).map_or(0, |(at, _)| at);
        let kept = &self.0[oldest..];
        let mut history = String::with_capacity(kept.len() + 1) + kept;
        history.extend(letters().find(|(it, _)| *it == made).map(|(_, letter)| letter));
        self.0 = history.into();
    }

    pub(super) fn pop(&mut self) -> Option<Made> {
        let mut earlier = self.0.chars();
        let last = earlier.next_back()?;
        self.0 = earlier.as_str().into();
        letters().find(|(_, letter)| *letter == last).map(|(made, _)| made)
    }
}
