//! Tells an interaction that is fresh from one that came before, or may have come too late.
//!
//! Discord may deliver an event twice, and after a gap it replays clicks whose three seconds have
//! passed. Their players were told that they failed, so they must not be played.

use std::collections::HashSet;
use std::time::Duration;

use crate::host::Clock;

/// At least this many of the latest ids are remembered, and at most twice as many.
const REMEMBERED: usize = 7000;
/// An interaction that is older than this may no longer be answerable.
const LATE: Duration = Duration::from_millis(1500);
/// The Unix time that Discord's ids count from.
const DISCORD_EPOCH: Duration = Duration::from_secs(1_420_070_400);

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
    /// An earlier process may have had any id up to this one.
    last_of_earlier_processes: u64,
}

/// The Unix time at which Discord made an id.
fn made_at(id: u64) -> Duration {
    DISCORD_EPOCH + Duration::from_millis(id >> 22)
}

impl Arrivals {
    /// `last_saved` is the newest interaction that an earlier process is known to have played. It is
    /// needed because the date of the start is known only to a second.
    pub(crate) fn new(started: Duration, last_saved: u64) -> Self {
        let made_at_the_start = (started.saturating_sub(DISCORD_EPOCH).as_millis() as u64) << 22;
        Self {
            seen: Default::default(),
            last_of_earlier_processes: made_at_the_start.max(last_saved),
        }
    }

    /// Also tells the calendar the time that is in the id.
    pub(crate) fn judge(&mut self, id: u64, clock: &Clock) -> Arrival {
        if self.seen[0].len() >= REMEMBERED {
            self.seen.swap(0, 1);
            self.seen[0].clear();
        }
        if self.seen[1].contains(&id) || !self.seen[0].insert(id) {
            return Arrival::Repeat;
        }
        clock.learn_date(made_at(id));
        let is_late = clock.date() > made_at(id) + LATE;
        if is_late || id <= self.last_of_earlier_processes {
            Arrival::Doubtful
        } else {
            Arrival::Fresh
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Arrival::{Doubtful, Fresh, Repeat};
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn old_and_repeated_interactions_are_told_from_fresh_ones() {
        let (clock, id) = (Clock::default(), |millis: u64| millis << 22);
        let mut arrivals = Arrivals::new(made_at(id(1000)), id(1400));
        let judged =
            [900, 1400, 1500, 1500, 9000, 3000, 8000].map(|made| arrivals.judge(id(made), &clock));
        assert_eq!(judged, [Doubtful, Doubtful, Fresh, Repeat, Fresh, Doubtful, Fresh]);
        assert_eq!(clock.date(), made_at(id(9000)));
    }

    #[test]
    fn recent_ids_are_remembered_in_bounded_memory() {
        let (mut arrivals, count) = (Arrivals::new(Duration::ZERO, 0), REMEMBERED as u64 * 3 + 1);
        let clock = Clock::default();
        let mut is_new = |id| arrivals.judge(id, &clock) != Repeat;
        assert!((0..count).all(&mut is_new));
        assert!(!is_new(count - REMEMBERED as u64) && is_new(0));
    }
}
