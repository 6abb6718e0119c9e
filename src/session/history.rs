//! Plays a session again from its first state and its events.

use super::{Event, Moment, Session, Stage};
use crate::board::Board;
use crate::game::{Look, Refusal, Scene, refused};
use crate::games::{AnyGame, Rabbit};
use crate::text::{Language, text};

/// A review gets a game's first state and this many of its last, which bounds its memory.
const STATES_REVIEWED: usize = 200;

impl Session {
    /// Handles `events` one after another, showing `visit` each state, and returns the last.
    pub fn replay(
        mut self,
        events: &[(Moment, Event)],
        mut visit: impl FnMut(&Self),
    ) -> Result<Self, Refusal> {
        visit(&self);
        for (at, event) in events {
            self = self.handle(event, *at)?.session;
            visit(&self);
        }
        Ok(self)
    }

    /// The last try's moves in the puzzle that began like this and had these events, without blocked taps.
    pub(crate) fn moves_made(self, events: &[(Moment, Event)]) -> Vec<String> {
        let mut counts = Vec::new();
        let _ = self.replay(events, |it| counts.push(it.state().and_then(AnyGame::puzzle_moves)));
        let last_try = counts.iter().rposition(|count| *count == Some(0)).unwrap_or(0);
        let steps = events.iter().zip(counts.windows(2)).skip(last_try);
        let made = steps.filter_map(|((_, event), counts)| match event {
            Event::Move { text, .. } if counts[0] < counts[1] => Some(text.clone()),
            _ => None,
        });
        made.collect()
    }

    /// The pages that review the game which began like this and had these events.
    pub fn review(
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
            games.extend(state.state().filter(|game| games.last() != Some(*game)).cloned());
            if games.len() > STATES_REVIEWED + 1 {
                games.remove(1);
            }
        })?;
        let is_secret =
            last.location.is_a_contest() && last.puzzle().and_then(Rabbit::tries).is_none();
        let (Stage::Over(finish), false) = (&last.stage, is_secret) else {
            return refused!("review-unfinished");
        };
        let (names, computer) =
            (finish.table.names(), finish.table.computer().map(|(seat, _)| seat));
        let scene = Scene { language, look, computer, ..Scene::plain(&names) };
        AnyGame::review(&games, &scene).ok_or_else(|| text!("review-none").into())
    }
}
