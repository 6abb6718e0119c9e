//! The clock that deadlines run on. It stands still whenever players cannot move.

use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::session::{Day, Moment};

const LONGEST_SLEEP: Duration = Duration::from_secs(5);

/// A reason why players cannot move.
#[derive(Clone, Copy, Debug)]
pub enum Outage {
    Gateway,
    Store,
}

#[derive(Clone, Default)]
pub struct Clock(Arc<Shared>);

#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    changed: Notify,
}

#[derive(Default)]
struct State {
    banked: Duration,
    running_since: Option<Instant>,
    outages: [bool; 2],
    skipped: Duration,
}

impl State {
    fn elapsed(&self) -> Duration {
        self.banked + self.running_since.map_or(Duration::ZERO, |since| since.elapsed())
    }
}

impl Clock {
    pub fn now(&self) -> Moment {
        Moment::default() + self.0.state.lock().elapsed()
    }

    /// The time since 1970.
    pub fn wall(&self) -> Duration {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default() + self.0.state.lock().skipped
    }

    pub fn today(&self) -> Day {
        Day::of(self.wall())
    }

    /// When `moment` will come, as time since 1970, if the clock does not stop again.
    pub fn wall_at(&self, moment: Moment) -> Duration {
        self.wall() + moment.since(self.now())
    }

    /// Moves time on, so that a test need not wait for a deadline or a midnight.
    pub fn skip(&self, by: Duration) {
        self.change(|state| {
            state.skipped += by;
            if state.running_since.is_some() {
                state.banked += by;
            }
        });
    }

    pub fn is_running(&self) -> bool {
        self.0.state.lock().running_since.is_some()
    }

    pub fn set(&self, outage: Outage, ongoing: bool) {
        if self.0.state.lock().outages[outage as usize] != ongoing {
            self.change(|state| state.outages[outage as usize] = ongoing);
        }
    }

    /// The clock then waits for the gateway.
    pub(super) fn resume_from(&self, moment: Moment) {
        self.change(|state| {
            state.banked = moment.since(Moment::default());
            state.outages = [true, false];
        });
    }

    /// Returns when `moment` has come or the clock has been changed, whichever is first.
    pub(super) async fn wait_towards(&self, moment: Moment) {
        self.wait_for(if self.is_running() { moment.since(self.now()) } else { Duration::MAX })
            .await;
    }

    pub(crate) async fn until_the_end_of(&self, day: Day) {
        while self.today() == day {
            self.wait_for(day.end().saturating_sub(self.wall())).await;
        }
    }

    /// Sleeps by [`wall`](Self::wall), so that [`skip`](Self::skip) cuts it short.
    pub(crate) async fn sleep(&self, wait: Duration) {
        let end = self.wall().saturating_add(wait);
        while let Some(left) = end.checked_sub(self.wall()) {
            self.wait_for(left).await;
        }
    }

    /// Returns after `wait` of real time or when the clock has been changed, whichever is first.
    async fn wait_for(&self, wait: Duration) {
        // The system's clock can be set, and a machine can sleep, with no word to us.
        let _ = tokio::time::timeout(wait.min(LONGEST_SLEEP), self.0.changed.notified()).await;
    }

    fn change(&self, change: impl FnOnce(&mut State)) {
        let mut state = self.0.state.lock();
        state.banked = state.elapsed();
        change(&mut state);
        state.running_since = (!state.outages.contains(&true)).then(Instant::now);
        drop(state);
        self.0.changed.notify_waiters();
    }
}
