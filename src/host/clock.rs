//! The two clocks. Neither reads the machine's wall clock, which may be wrong and may jump.
//!
//! - The *calendar* ([`Clock::date`]) is Discord's. It says which day it is and when a token runs out.
//! - The *players' clock* ([`Clock::now`]) times all that players are given: a move, a race, an arena.
//!   It stands still while nobody at all can move, and is saved. When only some can't move, the
//!   [`Gaps`] say for how long.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::{Instant, timeout};

use super::gaps::{Connection, Gaps};
use crate::session::{Day, Moment, ServerId};

/// A machine's monotonic clock may gain one part in so many. The calendar can't go back, so it is
/// carried forward that much too slowly, and Discord's next answer makes up the difference.
const WORST_DRIFT: u32 = 10_000;

/// A reason why nobody at all can move.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Outage {
    Gateway,
    Store,
}

#[derive(Clone, Default)]
pub(crate) struct Clock(Arc<Shared>);

#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    changed: Notify,
}

#[derive(Default)]
struct State {
    /// The latest Unix time that Discord has given, and when it did.
    told: Option<(Duration, Instant)>,
    /// What the players' clock had counted when it last started or stopped.
    banked: Duration,
    running_since: Option<Instant>,
    outages: [bool; 2],
    gaps: Gaps,
}

impl State {
    fn date(&self) -> Duration {
        let Some((date, at)) = self.told else { return Duration::ZERO };
        let elapsed = at.elapsed();
        date + elapsed - elapsed / WORST_DRIFT
    }

    fn counted(&self) -> Duration {
        self.banked + self.running_since.map_or(Duration::ZERO, |since| since.elapsed())
    }
}

/// The calendar.
impl Clock {
    /// The Unix time, or zero until Discord has given it.
    pub(crate) fn date(&self) -> Duration {
        self.0.state.lock().date()
    }

    pub(crate) fn today(&self) -> Day {
        Day::of(self.date())
    }

    /// Takes in that by Discord's clock it is at least this Unix time.
    pub(crate) fn learn_date(&self, date: Duration) {
        let mut state = self.0.state.lock();
        let Some(behind) = date.checked_sub(state.date()) else { return };
        state.told = Some((date, Instant::now()));
        // As when the machine has been asleep.
        if behind > Duration::from_secs(1) {
            self.0.changed.notify_waiters();
        }
    }

    /// The Unix time at which `moment` will come, if the players' clock does not stop again.
    pub(crate) fn date_of(&self, moment: Moment) -> Duration {
        self.date() + moment.since(self.now())
    }

    pub(crate) async fn sleep_until_date(&self, date: Duration) {
        loop {
            let changed = self.0.changed.notified();
            let Some(left) = date.checked_sub(self.date()) else { return };
            let _ = timeout(left, changed).await;
        }
    }
}

/// The players' clock.
impl Clock {
    pub(crate) fn now(&self) -> Moment {
        Moment::default() + self.0.state.lock().counted()
    }

    pub(crate) fn is_running(&self) -> bool {
        self.0.state.lock().running_since.is_some()
    }

    pub(crate) fn set(&self, outage: Outage, ongoing: bool) {
        if self.0.state.lock().outages[outage as usize] != ongoing {
            self.change(|state| state.outages[outage as usize] = ongoing);
        }
    }

    /// Sets the clock to what was saved. It then waits for the gateway.
    pub(super) fn resume_from(&self, moment: Moment) {
        self.change(|state| {
            state.banked = moment.since(Moment::default());
            state.outages = [true, false];
        });
    }

    /// Notes that a gap began or ended. `change` is given the present moment.
    pub(crate) fn change_gaps(&self, change: impl FnOnce(&mut Gaps, Moment)) {
        self.change(|state| change(&mut state.gaps, Moment::default() + state.banked));
    }

    /// How well a server's players have been heard since `from`, or `None` while they can't move.
    /// `None` for `server` stands for DMs.
    pub(crate) fn connection(&self, server: Option<ServerId>, from: Moment) -> Option<Connection> {
        let state = self.0.state.lock();
        state.running_since?;
        state.gaps.connection(server, from..Moment::default() + state.counted())
    }

    /// Returns when `moment` has come or either clock has changed, whichever is first.
    pub(super) async fn wait_towards(&self, moment: Moment) {
        let changed = self.0.changed.notified();
        let wait = if self.is_running() { moment.since(self.now()) } else { Duration::MAX };
        let _ = timeout(wait, changed).await;
    }

    fn change(&self, change: impl FnOnce(&mut State)) {
        let mut state = self.0.state.lock();
        state.banked = state.counted();
        change(&mut state);
        state.running_since = (!state.outages.contains(&true)).then(Instant::now);
        drop(state);
        self.0.changed.notify_waiters();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn the_calendar_follows_discord_and_never_goes_back_or_runs_ahead() {
        let (clock, noon) = (Clock::default(), Duration::from_secs(1_800_000_000));
        let day = Duration::from_secs(86_400);
        clock.learn_date(noon);
        clock.learn_date(noon - day);
        assert_eq!(clock.date(), noon);
        tokio::time::advance(day).await;
        assert_eq!((noon + day - clock.date()).as_secs(), 8);
        clock.learn_date(noon + day);
        assert_eq!(clock.date(), noon + day);
    }
}
