//! Moves time on for a bot that runs inside the test.
//!
//! To *skip* moves deadlines and the calendar, and for the network only a moment passes. To *hurry*
//! runs its timeouts, back-offs and rate limits down as well.

use std::sync::mpsc::{TryRecvError, channel};
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use serde_json::json;
use tokio::runtime::Handle;

use super::{InProcess, World};
use crate::standin::{PATIENCE, StandIn, State};

/// The bot and the stand-in each get a turn at every step, so a request has many before it times out.
const STEP: Duration = Duration::from_millis(50);
const STEPS_THROUGH_A_WAIT: u32 = 80;
/// A deadline waits for a probe, which serenity sends up to this long after it is asked to.
const PROBE_DELAY: Duration = Duration::from_millis(600);

impl World {
    pub fn skip(&self, seconds: u64) {
        self.skip_by(Duration::from_secs(seconds));
        if self.inside.borrow().is_some() {
            [Duration::ZERO, PROBE_DELAY, PROBE_DELAY].into_iter().for_each(|it| self.leap(it));
        }
    }

    /// Skips a minute at a time, for five hours at most, and never outruns a slow disk.
    #[track_caller]
    pub fn skip_until(&self, holds: impl Fn(&State) -> bool) {
        let held_after_a_minute = |_| {
            self.skip_by(Duration::from_secs(60));
            self.hurry_a_step();
            self.wait_for_the_database();
            self.with(|state| holds(state))
        };
        assert!((0..300).any(held_after_a_minute), "it never came right");
    }

    /// Has something saved and read back, which waits behind whatever the bot is saving or reading.
    pub fn wait_for_the_database(&self) {
        self.as_a_stranger(|dm, stranger| dm.run(stranger, "look", json!({ "style": "words" })));
    }

    /// Time passes for Discord, and for the bot if it is running.
    pub fn skip_by(&self, time: Duration) {
        assert!(self.has_a_clock.get(), "this world runs on the real clock");
        self.with(|state| state.skipped += time);
        if let Some(bot) = &*self.inside.borrow() {
            bot.clock.skip(time);
        }
    }

    /// In one leap, so a request that is under way may time out.
    pub fn hurry(&self, time: Duration) {
        self.skip_by(time);
        self.leap(time);
    }

    fn leap(&self, time: Duration) {
        leap(self, &self.inside.borrow().as_ref().unwrap().runtime, time);
    }

    /// Hurries in small steps while `wait` waits, but not far enough to bring another deadline.
    pub fn hurry_through<T>(&self, wait: impl FnOnce() -> T) -> T {
        let (discord, bot) = (&**self, self.inside.borrow());
        let InProcess { clock, runtime, .. } = bot.as_ref().unwrap();
        let (waiting, is_waiting) = channel::<()>();
        std::thread::scope(|scope| {
            scope.spawn(move || {
                let goes_on = |_: &_| is_waiting.try_recv() == Err(TryRecvError::Empty);
                for _ in (0..STEPS_THROUGH_A_WAIT).take_while(goes_on) {
                    discord.with(|state| state.skipped += STEP);
                    clock.skip(STEP);
                    leap(discord, runtime, STEP);
                }
            });
            // Dropped by a panic too.
            let _waiting = waiting;
            wait()
        })
    }

    pub fn hurry_a_step(&self) {
        self.hurry(STEP);
    }

    /// Hurries in small steps, and returns how much time they came to.
    #[track_caller]
    pub fn hurry_until(&self, mut holds: impl FnMut() -> bool) -> Duration {
        let (give_up, mut hurried) = (Instant::now() + PATIENCE, Duration::ZERO);
        while !holds() {
            assert!(Instant::now() < give_up, "it did not happen in {hurried:?}");
            self.hurry_a_step();
            hurried += STEP;
        }
        hurried
    }

    #[track_caller]
    pub fn hurry_to(&self, holds: impl Fn(&State) -> bool) -> Duration {
        self.hurry_until(|| self.with(|state| holds(state)))
    }

    #[track_caller]
    pub fn hurry_to_log(&self, text: &str) -> Duration {
        self.hurry_until(|| self.log().contains(text))
    }

    /// Stops the bot, and returns how much time passed before it logged `text`.
    #[track_caller]
    pub fn hurry_through_a_stop(&self, text: &str) -> Duration {
        self.inside.borrow_mut().as_mut().unwrap().stop.take();
        let took = self.hurry_to_log(text);
        self.stop();
        took
    }
}

/// Moves the network's time alone.
fn leap(discord: &StandIn, bot: &Handle, time: Duration) {
    discord.with(|state| state.hurried += time);
    // A paused runtime would leap to its next timer whenever it waits for the network.
    let leap = async move {
        tokio::time::pause();
        tokio::time::advance(time).now_or_never();
        tokio::time::resume();
    };
    // A bot that is stopping may be gone before the leap.
    let leapt = bot.block_on(bot.spawn(leap));
    assert!(!leapt.is_err_and(|error| error.is_panic()));
    discord.take_a_turn();
}
