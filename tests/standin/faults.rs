//! What the stand-in can be told to do wrong or slowly, and the rate limits that it enforces.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use recess::game::Dice;
use serde_json::{Value, json};
use tokio::sync::Notify;

use super::Shared;
use super::routes::Answer;

pub struct Faults {
    pub rules: Vec<Fault>,
    /// The most that a request is delayed by, in two random parts: before and after it takes effect.
    pub jitter: Duration,
    /// The least that it is delayed by, half of it each way.
    pub latency: Duration,
    pub global_rate: usize,
    /// So many requests in so long, for each method in each channel.
    pub route_limit: Option<(u32, Duration)>,
    dice: Dice,
    recent: VecDeque<Instant>,
    buckets: HashMap<String, (u32, Instant)>,
}

impl Default for Faults {
    fn default() -> Self {
        let (rules, latency, jitter, route_limit, recent, buckets) = Default::default();
        Self {
            rules,
            latency,
            jitter,
            global_rate: 50,
            route_limit,
            dice: Dice::new(1),
            recent,
            buckets,
        }
    }
}

/// Strikes the requests with `method` (or any, if empty) whose path holds `part`.
pub struct Fault {
    method: &'static str,
    part: String,
    times: u32,
    effect: Effect,
}

#[derive(Clone)]
pub enum Effect {
    /// The request has no effect, and gets this status and body.
    Refuse(u16, Value),
    /// The request takes effect, but is answered with a 502.
    LoseAnswer,
    /// The request takes effect, but is never answered.
    Hang,
    /// The request takes effect only once the gate is opened, even if its sender has given up.
    Hold(Gate),
}

/// Where one request waits for the test.
#[derive(Clone, Default)]
pub struct Gate {
    reached: Arc<AtomicBool>,
    opened: Arc<Notify>,
}

impl Gate {
    pub fn open(&self) {
        self.opened.notify_one();
    }

    pub(super) fn is_reached(&self) -> bool {
        self.reached.load(Ordering::Relaxed)
    }

    pub(super) async fn pass(&self, shared: &Shared) {
        shared.change(|_| self.reached.store(true, Ordering::Relaxed));
        self.opened.notified().await;
    }
}

impl Effect {
    pub fn error(status: u16, code: u32) -> Self {
        Self::Refuse(status, json!({ "code": code, "message": "injected" }))
    }

    pub fn limited(seconds: f64, global: bool, code: u32) -> Self {
        Self::Refuse(429, json!({ "retry_after": seconds, "global": global, "code": code }))
    }
}

impl Fault {
    pub fn once(method: &'static str, part: impl ToString, effect: Effect) -> Self {
        Self { method, part: part.to_string(), times: 1, effect }
    }

    pub fn always(method: &'static str, part: impl ToString, effect: Effect) -> Self {
        Self::once(method, part, effect).times(u32::MAX)
    }

    pub fn times(self, times: u32) -> Self {
        Self { times, ..self }
    }
}

impl Faults {
    pub(super) fn strike(&mut self, method: &str, path: &str) -> Option<Effect> {
        self.rules.retain(|rule| rule.times > 0);
        let fits = |it: &&mut Fault| method.starts_with(it.method) && path.contains(&it.part);
        let rule = self.rules.iter_mut().find(fits)?;
        rule.times -= 1;
        Some(rule.effect.clone())
    }

    pub(super) fn delays(&mut self) -> [Duration; 2] {
        let whole = self.jitter.mul_f64(self.dice.fraction());
        let before = whole.mul_f64(self.dice.fraction());
        [before, whole - before].map(|part| part + self.latency / 2)
    }

    /// The rate-limit headers for a request of the bot's own, or the 429 that it has earned.
    pub(super) fn limit(
        &mut self,
        bucket: String,
        now: Instant,
    ) -> Result<Vec<(&'static str, String)>, Answer> {
        while self.recent.pop_front_if(|at| now - *at >= Duration::from_secs(1)).is_some() {}
        if self.recent.len() >= self.global_rate {
            return Err(Answer::new(429, json!({ "retry_after": 1.0, "global": true })));
        }
        self.recent.push_back(now);
        let Some((limit, window)) = self.route_limit else { return Ok(Vec::new()) };
        let (used, resets) = self.buckets.entry(bucket).or_insert((0, now));
        if *resets <= now {
            (*used, *resets) = (0, now + window);
        }
        let wait = (*resets - now).as_secs_f64();
        if *used >= limit {
            return Err(Answer::new(429, json!({ "retry_after": wait, "global": false })));
        }
        *used += 1;
        let remaining = ("x-ratelimit-remaining", (limit - *used).to_string());
        Ok(vec![remaining, ("x-ratelimit-reset-after", format!("{:.3}", wait + 0.001))])
    }
}
