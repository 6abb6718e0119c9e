//! Plays a session again from its first state and its inputs.

use super::{Input, Moment, Session, Stage};
use crate::board::BoardView;
use crate::game::{Look, Refusal, Scene, refused};
use crate::games::GameState;
use crate::text::{Language, text};

/// A review gets a game's first state and this many of its last, which bounds its memory.
const STATES_REVIEWED: usize = 200;

impl Session {
    /// Handles `inputs` one after another, showing `visit` each state, and returns the last.
    pub(crate) fn handle_all(
        mut self,
        inputs: &[(Moment, Input)],
        mut visit: impl FnMut(&Self),
    ) -> Result<Self, Refusal> {
        visit(&self);
        for (at, input) in inputs {
            self = self.handle(input, *at)?.session;
            visit(&self);
        }
        Ok(self)
    }

    /// The moves of the puzzle that began like this and had these inputs, without blocked taps.
    pub(crate) fn moves_made(self, inputs: &[(Moment, Input)]) -> Vec<String> {
        let mut counts = Vec::new();
        let _ =
            self.handle_all(inputs, |it| counts.push(it.state().and_then(GameState::puzzle_moves)));
        let made = inputs.iter().zip(counts.windows(2)).filter(|(_, counts)| counts[0] < counts[1]);
        let text = |(_, input): &(_, Input)| match input {
            Input::Move { text, .. } => Some(text.clone()),
            _ => None,
        };
        made.filter_map(|(input, _)| text(input)).collect()
    }

    /// The pages that review the game which began like this and had these inputs.
    pub(crate) fn review_pages(
        self,
        language: Language,
        look: Look,
        inputs: &[(Moment, Input)],
    ) -> Result<Vec<BoardView>, Refusal> {
        if self.revision > 0 {
            return refused!("review-erased");
        }
        let mut games = Vec::new();
        let last = self.handle_all(inputs, |state| {
            games.extend(state.state().filter(|game| games.last() != Some(*game)).cloned());
            if games.len() > STATES_REVIEWED + 1 {
                games.remove(1);
            }
        })?;
        let (Stage::Over(finish), false) = (&last.stage, last.location.is_one_try()) else {
            return refused!("review-unfinished");
        };
        let (names, computer) =
            (finish.table.names(), finish.table.computer().map(|(seat, _)| seat));
        let scene = Scene { language, look, computer, ..Scene::plain(&names) };
        GameState::review(&games, &scene).ok_or_else(|| text!("review-none").into())
    }
}
