//! Tells an interaction that is fresh from one that came before, or may have come too late.
//!
//! Discord may deliver an event twice, and after a gap it replays clicks whose three seconds have
//! passed. Their players were told that they failed, so they must not be played.

use std::collections::HashSet;

use crate::host::Clock;

/// At least this many of the latest ids are remembered, and at most twice as many.
const REMEMBERED: usize = 7000;
/// An interaction that seems older than this, in milliseconds, may no longer be answerable.
const LATE: i64 = 1500;
/// The most that an interaction can have been under way if Discord still takes its answer.
const ANSWERABLE: i64 = 3000;
/// The time that Discord's ids count from, in Unix milliseconds.
const DISCORD_EPOCH: i64 = 1_420_070_400_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    Fresh,
    /// It is old, or an earlier process may have had it. Only Discord can tell, by taking an answer.
    Doubtful,
    Repeat,
}

pub(crate) struct Arrivals {
    /// The newer ids, then the older.
    seen: [HashSet<u64>; 2],
    started: i64,
    /// How far this machine's clock seems to be ahead of Discord's, at the least.
    skew: i64,
}

pub(crate) fn steady_millis(clock: &Clock) -> i64 {
    clock.steady().as_millis() as i64
}

fn made_at(id: u64) -> i64 {
    (id >> 22).cast_signed() + DISCORD_EPOCH
}

impl Arrivals {
    pub(crate) fn new(started: i64) -> Self {
        Self { seen: Default::default(), started, skew: 0 }
    }

    pub(crate) fn judge(&mut self, id: u64, now: i64) -> Arrival {
        if self.seen[0].len() >= REMEMBERED {
            self.seen.swap(0, 1);
            self.seen[0].clear();
        }
        if self.seen[1].contains(&id) || !self.seen[0].insert(id) {
            return Arrival::Repeat;
        }
        self.skew = self.skew.min(now - made_at(id));
        let made = made_at(id) + self.skew;
        if now - made > LATE || made <= self.started { Arrival::Doubtful } else { Arrival::Fresh }
    }

    /// Discord took the answer to a doubtful one. If it seemed too old for that, our clock is
    /// ahead, and otherwise it may be. The next fresh one corrects a wrong guess.
    pub(crate) fn note_answered(&mut self, id: u64, arrived: i64) {
        let age = arrived - made_at(id);
        self.skew = if age - self.skew > ANSWERABLE { age } else { self.skew.midpoint(age) };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const START: i64 = DISCORD_EPOCH + 1_000_000;

    fn id(made: i64) -> u64 {
        (START + made - DISCORD_EPOCH).cast_unsigned() << 22
    }

    #[test]
    fn old_and_repeated_interactions_are_told_from_fresh_ones_whatever_our_clock_says() {
        for skew in [0, -60_000, 60_000] {
            let mut arrivals = Arrivals::new(START + skew);
            if arrivals.judge(id(1000), START + skew + 1050) == Arrival::Doubtful {
                arrivals.note_answered(id(1000), START + skew + 1050);
            }
            let judged = [(2000, 2050), (2000, 2060), (3000, 8000), (-100, 8001), (9000, 9100)]
                .map(|(made, came)| arrivals.judge(id(made), START + skew + came));
            use Arrival::{Doubtful, Fresh, Repeat};
            assert_eq!(judged, [Fresh, Repeat, Doubtful, Doubtful, Fresh], "{skew}");
        }
    }

    #[test]
    fn recent_ids_are_remembered_in_bounded_memory() {
        let (mut arrivals, count) = (Arrivals::new(START), REMEMBERED as u64 * 3 + 1);
        let mut is_new = |id| arrivals.judge(id, START) != Arrival::Repeat;
        assert!((0..count).all(&mut is_new));
        assert!(!is_new(count - REMEMBERED as u64) && is_new(0));
    }
}
