//! Keeps a challenger from asking again somebody who has just declined.

use std::collections::HashMap;
use std::time::Duration;

use crate::game::{Refusal, refused};
use crate::session::{MemberId, Moment, NewSession, Participants};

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
