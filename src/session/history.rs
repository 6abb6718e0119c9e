//! Plays a session again from its first state and its events.

use super::{Event, Moment, Session, Stage, Venue};
use crate::board::Board;
use crate::game::{Look, Refusal, Scene, refused};
use crate::games::AnyGame;
use crate::text::{Language, text};

/// A review gets a game's first state and this many of its last, which bounds its memory.
const STATES_REVIEWED: usize = 200;

impl Session {
    /// Applies `events` one after another, showing `visit` each state, and returns the last.
    pub fn replay(
        mut self,
        events: &[(Moment, Event)],
        mut visit: impl FnMut(&Self),
    ) -> Result<Self, Refusal> {
        visit(&self);
        for (at, event) in events {
            self = self.apply(event, *at)?.session;
            visit(&self);
        }
        Ok(self)
    }

    /// The pages that review the game which began like this and had these events.
    pub fn review(self, events: &[(Moment, Event)]) -> Result<Vec<Board>, Refusal> {
        self.review_in(Language::default(), Look::default(), events)
    }

    pub(crate) fn review_in(
        self,
        language: Language,
        look: Look,
        events: &[(Moment, Event)],
    ) -> Result<Vec<Board>, Refusal> {
        if self.revision > 0 {
            return refused!("review-erased");
        }
        let mut games = Vec::new();
        let last = self.replay(events, |state| {
            games.extend(state.game().filter(|game| games.last() != Some(*game)).cloned());
            if games.len() > STATES_REVIEWED + 1 {
                games.remove(1);
            }
        })?;
        let (Stage::Over(finish), Venue::Channel { .. }) = (&last.stage, last.venue) else {
            return refused!("review-unfinished");
        };
        let scene = Scene { names: &finish.table.names(), language, look, counts: false };
        AnyGame::review_in(&games, &scene).ok_or_else(|| text!("review-none").into())
    }
}
