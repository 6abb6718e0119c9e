//! Lets each key do a thing so many times at once, and then at a steady rate.

use std::collections::HashMap;
use std::hash::Hash;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

use crate::game::Refusal;
use crate::text::text;

pub(super) struct RateLimit<K> {
    burst: u32,
    /// How long one use takes to be earned back.
    cost: Duration,
    state: Mutex<State<K>>,
}

struct State<K> {
    /// When each key's allowance will be whole again. A key whose allowance is whole is dropped.
    whole_at: HashMap<K, Instant>,
    sweep_at: usize,
}

impl<K: Hash + Eq> RateLimit<K> {
    pub(super) fn new(burst: u32, cost: Duration) -> Self {
        Self { burst, cost, state: Mutex::new(State { whole_at: HashMap::new(), sweep_at: 0 }) }
    }

    /// Takes one use, or tells the player how long to wait.
    pub(super) fn require(&self, key: K) -> Result<(), Refusal> {
        let taken = self.take(key);
        taken.map_err(|wait| text!("too-fast", seconds = wait.as_secs() + 1).into())
    }

    /// Takes one use, or says how long it is until there is one.
    pub(super) fn take(&self, key: K) -> Result<(), Duration> {
        self.take_at(key, Instant::now())
    }

    fn take_at(&self, key: K, now: Instant) -> Result<(), Duration> {
        let state = &mut *self.state.lock();
        if state.whole_at.len() >= state.sweep_at {
            state.whole_at.retain(|_, at| *at > now);
            state.sweep_at = state.whole_at.len() * 2 + 64;
        }
        let whole_at = state.whole_at.entry(key).or_insert(now);
        let (after, latest) = ((*whole_at).max(now) + self.cost, now + self.cost * self.burst);
        if after > latest {
            return Err(after - latest);
        }
        *whole_at = after;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_gets_a_burst_and_then_a_steady_rate() {
        let (limit, start) = (RateLimit::new(50, Duration::from_secs(1) / 30), Instant::now());
        let admitted = |key, seconds| {
            let now = start + Duration::from_secs(seconds);
            (0..100).filter(|_| limit.take_at(key, now).is_ok()).count()
        };
        assert_eq!(
            [admitted(1, 0), admitted(2, 0), admitted(1, 1), admitted(1, 9)],
            [50, 50, 30, 50]
        );
    }
}
