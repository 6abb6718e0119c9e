//! The three kinds of time: deadlines' (`now`), which stands still whenever players cannot move,
//! waits' (`steady`), which nobody can set, and the calendar's (`wall`), which may jump either way.

use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::timeout;

use crate::session::{Day, Moment};

/// The system's clock can be set, and a machine can sleep, with no word to us.
const DATE_CHECKED_EVERY: Duration = Duration::from_secs(5);

/// A reason why players cannot move.
#[derive(Clone, Copy, Debug)]
pub enum Outage {
    Gateway,
    Store,
}

#[derive(Clone, Default)]
pub struct Clock(Arc<Shared>);

struct Shared {
    /// When the clock was made, and the Unix time then.
    origin: (Instant, Duration),
    state: Mutex<State>,
    changed: Notify,
}

impl Default for Shared {
    fn default() -> Self {
        let origin = (Instant::now(), system_time());
        Self { origin, state: Mutex::default(), changed: Notify::new() }
    }
}

fn system_time() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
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
        system_time() + self.0.state.lock().skipped
    }

    /// What [`wall`](Self::wall) would be if nobody had set the system's clock since the start.
    pub(crate) fn steady(&self) -> Duration {
        let (made, wall_then) = self.0.origin;
        wall_then + made.elapsed() + self.0.state.lock().skipped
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
        let changed = self.0.changed.notified();
        let wait = if self.is_running() { moment.since(self.now()) } else { Duration::MAX };
        let _ = timeout(wait, changed).await;
    }

    /// Returns once the date is another, whether later or earlier.
    pub(crate) async fn until_the_end_of(&self, day: Day) {
        loop {
            let changed = self.0.changed.notified();
            if self.today() != day {
                return;
            }
            let left = day.end().saturating_sub(self.wall());
            let _ = timeout(left.min(DATE_CHECKED_EVERY), changed).await;
        }
    }

    pub(crate) async fn sleep(&self, wait: Duration) {
        self.sleep_until(self.steady().saturating_add(wait)).await;
    }

    /// `end` is by [`steady`](Self::steady), so that [`skip`](Self::skip) cuts the sleep short.
    pub(crate) async fn sleep_until(&self, end: Duration) {
        loop {
            let changed = self.0.changed.notified();
            let Some(left) = end.checked_sub(self.steady()) else { return };
            let _ = timeout(left, changed).await;
        }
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
