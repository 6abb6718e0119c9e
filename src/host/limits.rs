//! How many games a member may have open, and how soon they may ask again somebody who has declined.

use std::collections::HashMap;
use std::time::Duration;

use crate::game::{Refusal, refused};
use crate::session::{MemberId, Moment, NewSession, Participants};

pub(super) const MOST_OPEN_GAMES: u8 = 10;

#[derive(Default)]
pub(super) struct Quota(HashMap<MemberId, u8>);

impl Quota {
    pub(super) fn has_room_for(&self, members: &[MemberId]) -> Result<(), Refusal> {
        let is_full = |member| self.0.get(member).is_some_and(|open| *open >= MOST_OPEN_GAMES);
        match members {
            _ if !members.iter().any(is_full) => Ok(()),
            [_] => refused!("too-many-games", most = MOST_OPEN_GAMES),
            _ => refused!("one-has-too-many-games", most = MOST_OPEN_GAMES),
        }
    }

    pub(super) fn occupy(&mut self, members: &[MemberId]) {
        for member in members {
            let count = self.0.entry(*member).or_default();
            *count = count.saturating_add(1);
        }
    }

    pub(super) fn vacate(&mut self, members: &[MemberId]) {
        for member in members {
            match self.0.get_mut(member) {
                Some(count @ 2..) => *count -= 1,
                _ => drop(self.0.remove(member)),
            }
        }
    }
}

const COOL_DOWN: Duration = Duration::from_secs(120);

/// Until when, by challenger and challenged.
#[derive(Default)]
pub(super) struct CoolDowns(HashMap<(MemberId, MemberId), Moment>);

impl CoolDowns {
    pub(super) fn note_declined(&mut self, pair: (MemberId, MemberId), now: Moment) {
        self.0.retain(|_, until| *until > now);
        self.0.insert(pair, now + COOL_DOWN);
    }

    pub(super) fn allow(&self, new: &NewSession, now: Moment) -> Result<(), Refusal> {
        let Participants::Challenge { from, to } = &new.participants else { return Ok(()) };
        match self.0.get(&(from.id, *to)).filter(|until| **until > now) {
            Some(until) if new.terms.fixture.is_none() => {
                refused!("just-declined", seconds = until.since(now).as_secs() + 1)
            }
            _ => Ok(()),
        }
    }
}
