//! Decides when a request may go: by its route's bucket, and by the bot's requests a second.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use reqwest::header::HeaderMap;
use tokio::sync::{Semaphore, oneshot};
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::failure::{number, seconds};
use super::route::{Route, Scope};

/// A request with no answer after this long is taken to have arrived.
const TRANSIT: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Priority {
    Player,
    Housekeeping,
}

/// Leave to send one request. Dropping it says that the request has been answered.
pub struct Pass(#[expect(dead_code, reason = "held for its drop")] Option<oneshot::Sender<()>>);

pub(super) struct Limiter {
    /// One permit for each request a second. A permit returns a second after its request arrived,
    /// so no jitter can squeeze more than the limit into one of Discord's seconds.
    permits: Arc<Semaphore>,
    /// Lets one housekeeping request at a time queue for a permit, so players never wait for many.
    housekeeping: tokio::sync::Mutex<()>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    paused_until: Option<Instant>,
    /// Discord's name for the bucket of each route, since routes may share one.
    buckets: HashMap<&'static str, Arc<str>>,
    /// Only buckets that are empty are kept, and only until they refill.
    empty: HashMap<(Arc<str>, Scope), Instant>,
    sweep_at: usize,
}

impl State {
    fn key(&mut self, route: &Route) -> (Arc<str>, Scope) {
        let bucket = self.buckets.entry(route.name).or_insert_with(|| route.name.into());
        (Arc::clone(bucket), route.scope)
    }

    fn closed_until(&mut self, route: &Route) -> Option<Instant> {
        let key = self.key(route);
        let global = self.paused_until.filter(|_| route.is_the_bots());
        self.empty.get(&key).copied().max(global).filter(|until| *until > Instant::now())
    }

    fn close(&mut self, route: &Route, wait: Duration) {
        let (key, now) = (self.key(route), Instant::now());
        if self.empty.len() >= self.sweep_at {
            self.empty.retain(|_, until| *until > now);
            self.sweep_at = self.empty.len() * 2 + 64;
        }
        let until = self.empty.entry(key).or_insert(now);
        *until = (now + wait).max(*until);
    }
}

impl Limiter {
    pub(super) fn new(per_second: u32) -> Self {
        let permits = Semaphore::new((per_second as usize).min(Semaphore::MAX_PERMITS));
        Self {
            permits: Arc::new(permits),
            housekeeping: Default::default(),
            state: Mutex::default(),
        }
    }

    pub(super) async fn ready(&self, route: &Route, priority: Priority) -> Pass {
        loop {
            let closed_until = self.state.lock().closed_until(route);
            if let Some(until) = closed_until {
                sleep_until(until).await;
                continue;
            }
            if !route.is_the_bots() {
                return Pass(None);
            }
            let _gate = match priority {
                Priority::Player => None,
                Priority::Housekeeping => Some(self.housekeeping.lock().await),
            };
            let permit = Arc::clone(&self.permits).acquire_owned().await;
            if self.state.lock().closed_until(route).is_none() {
                let (pass, answered) = oneshot::channel();
                tokio::spawn(async move {
                    let _ = timeout(TRANSIT, answered).await;
                    sleep(Duration::from_secs(1)).await;
                    drop(permit);
                });
                return Pass(Some(pass));
            }
        }
    }

    pub(super) fn learn(&self, route: &Route, headers: &HeaderMap) {
        let mut state = self.state.lock();
        let bucket = headers.get("x-ratelimit-bucket").and_then(|name| name.to_str().ok());
        if let Some(bucket) = bucket.filter(|bucket| **bucket != *state.key(route).0) {
            state.buckets.insert(route.name, bucket.into());
        }
        if number(headers, "x-ratelimit-remaining") == Some(0.0) {
            state.close(route, seconds(number(headers, "x-ratelimit-reset-after").unwrap_or(1.0)));
        }
    }

    /// Takes in a 429.
    pub(super) fn obey(&self, route: &Route, wait: Duration, global: bool) {
        let mut state = self.state.lock();
        state.close(route, wait);
        if global {
            state.paused_until = state.paused_until.max(Some(Instant::now() + wait));
        }
    }
}
