//! Moves time on for a bot that runs inside the test. Everything here is built on [`World::advance`].

use std::sync::mpsc::{TryRecvError, channel};
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use serde_json::json;
use tokio::runtime::Handle;

use super::World;
use crate::standin::{PATIENCE, StandIn, State};

/// The bot and the stand-in each get a turn at every step, so a request has many before it times out.
pub const STEP: Duration = Duration::from_millis(50);
const STEPS_THROUGH_A_WAIT: u32 = 80;
/// No request or heartbeat times out in less.
const SHORTEST_TIMEOUT: Duration = Duration::from_secs(1);

impl World {
    /// Time passes for Discord, and for the bot if it is running.
    pub fn advance_by(&self, time: Duration) {
        assert!(self.has_a_clock.get(), "this world runs on the real clock");
        match &*self.inside.borrow() {
            Some(bot) => advance(self, &bot.runtime, time),
            None => self.with(|state| state.advanced += time),
        }
    }

    pub fn advance(&self, seconds: u64) {
        self.advance_by(Duration::from_secs(seconds));
    }

    pub fn advance_a_step(&self) {
        self.advance_by(STEP);
    }

    /// Advances a minute at a time, for five hours at most, and never outruns a slow disk.
    #[track_caller]
    pub fn advance_minutes_to(&self, holds: impl Fn(&State) -> bool) {
        let held_after_a_minute = |_| {
            self.advance(60);
            self.wait_for_the_database();
            self.with(|state| holds(state))
        };
        assert!((0..300).any(held_after_a_minute), "it never came right");
    }

    /// Has something saved and read back, which waits behind whatever the bot is saving or reading.
    pub fn wait_for_the_database(&self) {
        self.as_a_stranger(|dm, stranger| dm.run(stranger, "look", json!({ "style": "words" })));
    }

    /// Advances in small steps while `wait` waits, but not far enough to bring another deadline.
    pub fn advance_through<T>(&self, wait: impl FnOnce() -> T) -> T {
        let (discord, bot) = (&**self, self.inside.borrow());
        let runtime = &bot.as_ref().unwrap().runtime;
        let (waiting, is_waiting) = channel::<()>();
        std::thread::scope(|scope| {
            scope.spawn(move || {
                let goes_on = |_: &_| is_waiting.try_recv() == Err(TryRecvError::Empty);
                for _ in (0..STEPS_THROUGH_A_WAIT).take_while(goes_on) {
                    advance(discord, runtime, STEP);
                }
            });
            // Dropped by a panic too.
            let _waiting = waiting;
            wait()
        })
    }

    /// Advances in small steps, and returns how much time they came to.
    #[track_caller]
    pub fn advance_until(&self, mut holds: impl FnMut() -> bool) -> Duration {
        let (give_up, mut advanced) = (Instant::now() + PATIENCE, Duration::ZERO);
        while !holds() {
            assert!(Instant::now() < give_up, "it did not happen in {advanced:?}");
            self.advance_a_step();
            advanced += STEP;
        }
        advanced
    }

    #[track_caller]
    pub fn advance_to(&self, holds: impl Fn(&State) -> bool) -> Duration {
        self.advance_until(|| self.with(|state| holds(state)))
    }

    #[track_caller]
    pub fn advance_to_log(&self, text: &str) -> Duration {
        self.advance_until(|| self.log().contains(text))
    }

    /// Stops the bot, and returns how much time passed before it logged `text`.
    #[track_caller]
    pub fn advance_through_a_stop(&self, text: &str) -> Duration {
        self.inside.borrow_mut().as_mut().unwrap().stop.take();
        let took = self.advance_to_log(text);
        self.stop();
        took
    }
}

/// Before a long leap the network is left to fall quiet, so that only what a fault holds up times
/// out. After it Discord gives a sign of life, for which a deadline would otherwise have to ask.
fn advance(discord: &StandIn, bot: &Handle, time: Duration) {
    let is_long = time >= SHORTEST_TIMEOUT;
    if is_long {
        settle(discord, bot);
    }
    discord.with(|state| state.advanced += time);
    on_the_bot(bot, async move {
        // A runtime that stayed paused would leap to its next timer whenever it waits for the network.
        tokio::time::pause();
        tokio::time::advance(time).now_or_never();
        tokio::time::resume();
    });
    discord.take_a_turn();
    if is_long {
        settle(discord, bot);
    }
}

/// Sends the bot an event, and returns once both sides have had turns in which no request was made.
fn settle(discord: &StandIn, bot: &Handle) {
    discord.with(|state| state.gateway.chatter());
    let mut quiet_turns = 0;
    while quiet_turns < 3 {
        let served = discord.with(|state| state.served);
        on_the_bot(bot, async {
            for _ in 0..20 {
                tokio::task::yield_now().await;
            }
        });
        discord.take_a_turn();
        let is_quiet = discord.with(|state| state.under_way == 0 && state.served == served);
        quiet_turns = if is_quiet { quiet_turns + 1 } else { 0 };
    }
}

fn on_the_bot(bot: &Handle, work: impl Future<Output = ()> + Send + 'static) {
    // A bot that is stopping may be gone before it gets to this.
    assert!(!bot.block_on(bot.spawn(work)).is_err_and(|error| error.is_panic()));
}
