//! What an orchard adds to a game: knowing when he is stuck, beginning again, and the daily's six tries.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::garden::{Distances, Garden};
use super::history::History;
use super::yard::Yard;
use super::{Last, Map, Rabbit};
use crate::game::{Refusal, refused};

pub(crate) const TRIES: usize = 6;

/// An orchard as it was before the first move.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Orchard {
    yard: Yard,
    at: u16,
    /// Worked out once, and shared by all who play a copy of one game.
    #[serde(skip)]
    distances: OnceLock<Distances>,
}

impl PartialEq for Orchard {
    fn eq(&self, other: &Self) -> bool {
        (&self.yard, self.at) == (&other.yard, other.at)
    }
}

impl Eq for Orchard {}

impl Orchard {
    /// It is solved at once, while the game is still off the thread that answers everybody.
    pub(super) fn new(yard: &Yard, at: u16) -> Arc<Self> {
        let orchard = Self { yard: yard.clone(), at, distances: OnceLock::new() };
        orchard.distances();
        orchard.into()
    }

    fn distances(&self) -> &Distances {
        self.distances
            .get_or_init(|| Garden::new(Map::Orchard, &self.yard, self.at, false).distances())
    }
}

/// One player's day at the daily puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tries {
    /// Of each try that has ended.
    pub(crate) rows: Vec<Vec<Mark>>,
    /// Of the try under way. It is a secret until that ends.
    row: Vec<Mark>,
    /// The moves of the best win.
    pub(crate) best: Option<u32>,
    /// Whether the player has shown that they know about ice, and about the hedge that a drop grows.
    pub(super) knows_ice: bool,
    pub(super) knows_hedges: bool,
}

/// What was still possible after a pick or a drop, or after the move that ended a try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Mark {
    Par,
    Longer,
    Stuck,
}

impl Tries {
    /// A line of squares for each try that has ended.
    pub(crate) fn squares(&self) -> impl Iterator<Item = String> {
        let square = |mark: &Mark| ["🟩", "🟨", "🟥"][*mark as usize];
        self.rows.iter().map(move |row| match row.is_empty() {
            true => "➖".to_owned(),
            false => row.iter().map(square).collect(),
        })
    }

    fn end(&mut self) {
        self.rows.push(std::mem::take(&mut self.row));
    }
}

impl Rabbit {
    /// An orchard as the daily puzzle. Any other map has its one try.
    pub(crate) fn with_tries(self, knows_the_rules: bool) -> Self {
        let tries =
            Tries { knows_ice: knows_the_rules, knows_hedges: knows_the_rules, ..Tries::default() };
        Self { tries: self.orchard.as_ref().map(|_| tries.into()), ..self }
    }

    pub(crate) fn tries(&self) -> Option<&Tries> {
        self.tries.as_deref()
    }

    /// The number of the try that matched par, if one has.
    pub(crate) fn par_at_try(&self) -> Option<usize> {
        self.tries().filter(|tries| tries.best == Some(self.par)).map(|tries| tries.rows.len())
    }

    /// What a day's win is ranked by, the more the better: its points, or on a map with one try its
    /// moves below zero.
    pub(crate) fn score(&self) -> Option<i64> {
        match (self.tries(), self.par_at_try()) {
            (_, Some(number)) => Some((TRIES + 2 - number) as i64),
            (Some(tries), None) => tries.best.map(|_| 1),
            (None, None) => self.is_won().then(|| -i64::from(self.moves)),
        }
    }

    /// A game that was read from the store has to be solved again, which may take milliseconds.
    pub(crate) fn is_prepared(&self) -> bool {
        self.orchard.as_ref().is_none_or(|orchard| orchard.distances.get().is_some())
    }

    pub(crate) fn prepare(&self) {
        self.orchard.iter().for_each(|orchard| _ = orchard.distances());
    }

    pub(crate) fn is_stuck(&self) -> bool {
        self.last == Last::Stuck
    }

    /// Whether he is home or stuck, so that this try can go no further.
    pub(crate) fn has_ended_a_try(&self) -> bool {
        self.is_won() || self.is_stuck()
    }

    /// Takes in the move that was just made.
    pub(super) fn judge(&mut self) {
        let Some(orchard) = &self.orchard else { return };
        let made = self.last;
        let mark = match orchard.distances().moves_to_win(&self.yard, self.at, self.holding) {
            Some(left) if self.moves + left == self.par => Mark::Par,
            Some(_) => Mark::Longer,
            None => Mark::Stuck,
        };
        if mark == Mark::Stuck {
            self.last = Last::Stuck;
        }
        let (is_won, has_ended) = (self.is_won(), self.has_ended_a_try());
        let Some(tries) = &mut self.tries else { return };
        tries.knows_ice |= matches!(made, Last::Slid(..));
        tries.knows_hedges |= is_won;
        if has_ended || matches!(made, Last::Picked | Last::Dropped) {
            tries.row.push(mark);
        }
        if is_won {
            tries.best = Some(tries.best.map_or(self.moves, |best| best.min(self.moves)));
        }
        if has_ended {
            tries.end();
        }
    }

    /// Whether a game that counts may begin again: on the daily after any move, and otherwise once stuck.
    pub(crate) fn may_try_again(&self) -> bool {
        !self.is_over() && (self.is_stuck() || self.tries.is_some() && self.moves > 0)
    }

    /// The next try. Giving up the last one ends the game where it stands.
    pub(crate) fn try_again(&self) -> Result<Self, Refusal> {
        let Some(orchard) = self.orchard.as_ref().filter(|_| self.may_try_again()) else {
            return match self.tries {
                Some(_) => refused!("daily-move-first"),
                None => refused!("no-second-try"),
            };
        };
        let mut next = self.clone();
        next.tries.iter_mut().filter(|_| !self.has_ended_a_try()).for_each(|tries| tries.end());
        if !next.is_over() {
            (next.yard, next.at, next.holding) = (orchard.yard.clone(), orchard.at, false);
            (next.home, next.moves, next.last, next.history) =
                (0, 0, Last::Dealt, History::default());
        }
        Ok(next)
    }
}
