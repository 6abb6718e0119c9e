//! A stand-in for Discord on loopback: its gateway and the REST routes that the bot uses.
//!
//! It keeps real message and pin state, refuses what Discord refuses, and notes as a violation
//! whatever a correct bot would never do.

#![allow(dead_code, reason = "the tests and the benchmark each use a part")]
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "it fails by panicking")]

mod application;
mod chat;
mod faults;
mod gateway;
mod interactions;
mod messages;
mod payloads;
mod process;
mod routes;
mod server;
mod spec;
mod state;

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};

pub use self::chat::{Chat, Sent, User};
pub use self::faults::{Effect, Fault};
pub use self::process::{Process, command};
pub use self::state::{Channel, Message, Request, Standing, State, permission};

pub const TOKEN: &str = "MTAw.stand-in.s3cr3t-t0ken";
pub const APPLICATION: u64 = 100;
pub const BOT: u64 = 101;
pub const SERVER: u64 = 200;

/// How long to wait for something that should happen, on a machine that may be very busy.
const PATIENCE: Duration = Duration::from_secs(40);

#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    changed: Condvar,
}

impl Shared {
    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let result = change(&mut self.state.lock());
        self.changed.notify_all();
        result
    }
}

pub struct StandIn {
    shared: Arc<Shared>,
    url: String,
    _runtime: tokio::runtime::Runtime,
}

impl StandIn {
    pub fn start() -> Self {
        let mut runtime = tokio::runtime::Builder::new_multi_thread();
        let runtime = runtime.worker_threads(1).enable_all().build().unwrap();
        let listen = || runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let (rest, gateway, shared) = (listen(), listen(), Arc::<Shared>::default());
        let url = format!("http://{}", rest.local_addr().unwrap());
        shared.state.lock().gateway.url = format!("ws://{}", gateway.local_addr().unwrap());
        runtime.spawn(server::serve(rest, Arc::clone(&shared)));
        runtime.spawn(gateway::serve(gateway, Arc::clone(&shared)));
        Self { shared, url, _runtime: runtime }
    }

    /// The value for `DISCORD_API_URL`.
    pub fn url(&self) -> &str {
        &self.url
    }

    pub fn with<T>(&self, work: impl FnOnce(&mut State) -> T) -> T {
        self.shared.change(work)
    }

    /// Waits for `find` to come up with something, or gives `None` after `patience`.
    pub fn within<T>(
        &self,
        patience: Duration,
        mut find: impl FnMut(&State) -> Option<T>,
    ) -> Option<T> {
        let (deadline, mut state) = (Instant::now() + patience, self.shared.state.lock());
        loop {
            let found = find(&state);
            if found.is_some() || self.shared.changed.wait_until(&mut state, deadline).timed_out() {
                return found;
            }
        }
    }

    #[track_caller]
    pub fn until(&self, what: &str, mut holds: impl FnMut(&State) -> bool) {
        let held = self.within(PATIENCE, |state| holds(state).then_some(()));
        assert!(held.is_some(), "gave up waiting for {what}");
    }

    /// Waits until the bot has been silent for a while, to show that something does not happen.
    pub fn settle(&self) {
        let mut seen = self.with(|state| state.served);
        let news = |seen| move |state: &State| Some(state.served).filter(|now| *now != seen);
        while let Some(served) = self.within(Duration::from_millis(400), news(seen)) {
            seen = served;
        }
    }

    pub fn inject(&self, fault: Fault) {
        self.with(|state| state.faults.rules.push(fault));
    }

    /// Ends every injected fault.
    pub fn heal(&self) {
        self.with(|state| state.faults.rules.clear());
    }

    /// A new text channel in [`SERVER`].
    pub fn channel(&self) -> Chat<'_> {
        self.channel_in(Some(SERVER))
    }

    /// `None` makes a DM.
    pub fn channel_in(&self, server: Option<u64>) -> Chat<'_> {
        self.chat(self.with(|state| state.add_channel(server, None)))
    }

    pub fn chat(&self, id: u64) -> Chat<'_> {
        Chat { discord: self, id }
    }

    /// Everything that the bot has done wrong, by Discord's rules and by its OpenAPI description.
    pub fn violations(&self) -> Vec<String> {
        let (mut violations, requests) =
            self.with(|it| (it.violations.clone(), it.requests.clone()));
        violations.extend(requests.iter().filter_map(spec::breach));
        violations
    }
}
