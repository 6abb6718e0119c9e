//! Turns away interactions that came before, and members who send too many.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use tokio::time::Instant;

use crate::game::{Refusal, refuse};
use crate::session::MemberId;

const BURST: u32 = 50;
const A_SECOND: u32 = 30;
/// At least this many of the latest ids are remembered, and at most twice as many.
const REMEMBERED: usize = 14_000;

#[derive(Default)]
pub(super) struct Doorman {
    /// The newer ids, then the older.
    seen: [HashSet<u64>; 2],
    /// When each member's allowance will be whole again.
    rested_at: HashMap<MemberId, Instant>,
    sweep_at: usize,
}

impl Doorman {
    /// Whether this is the first time. Any snowflake will do, since no two things share one.
    pub(super) fn is_new(&mut self, id: u64) -> bool {
        if self.seen[0].len() >= REMEMBERED {
            self.seen.swap(0, 1);
            self.seen[0].clear();
        }
        !self.seen[1].contains(&id) && self.seen[0].insert(id)
    }

    pub(super) fn forget(&mut self, id: u64) {
        for seen in &mut self.seen {
            seen.remove(&id);
        }
    }

    pub(super) fn admit(&mut self, member: MemberId, now: Instant) -> Result<(), Refusal> {
        if self.rested_at.len() >= self.sweep_at {
            self.rested_at.retain(|_, at| *at > now);
            self.sweep_at = self.rested_at.len() * 2 + 64;
        }
        let cost = Duration::from_secs(1) / A_SECOND;
        let rested_at = self.rested_at.entry(member).or_insert(now);
        let after = (*rested_at).max(now) + cost;
        if after > now + cost * BURST {
            return refuse(format!(
                "Too fast, so that one was not taken. I take {BURST} at once, then {A_SECOND} a \
                 second."
            ));
        }
        *rested_at = after;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_member_gets_a_burst_and_then_a_steady_rate() {
        let (mut doorman, start) = (Doorman::default(), Instant::now());
        let mut admitted = |member, seconds| {
            let now = start + Duration::from_secs(seconds);
            (0..100).filter(|_| doorman.admit(MemberId(member), now).is_ok()).count()
        };
        assert_eq!(
            [admitted(1, 0), admitted(2, 0), admitted(1, 1), admitted(1, 9)],
            [50, 50, 30, 50]
        );
    }

    #[test]
    fn recent_ids_are_remembered_in_bounded_memory() {
        let mut doorman = Doorman::default();
        let count = REMEMBERED as u64 * 3 + 1;
        assert!((0..count).all(|id| doorman.is_new(id)));
        assert!(!doorman.is_new(count - REMEMBERED as u64) && doorman.is_new(0));
    }
}
