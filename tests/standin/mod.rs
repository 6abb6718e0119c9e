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
pub use self::faults::{Effect, Fault, Gate};
pub use self::process::{Process, command};
pub use self::state::{Channel, Message, Request, Standing, State, permission};

pub const TOKEN: &str = "MTAw.stand-in.s3cr3t-t0ken";
pub const APPLICATION: u64 = 100;
pub const BOT: u64 = 101;
pub const SERVER: u64 = 200;

/// The Unix time at which a stand-in begins: just after a midnight, so that no test meets one by chance.
pub const A_MONDAY: Duration = Duration::from_secs(1_799_020_860);
/// How long to wait for something that should happen, on a machine that may be very busy.
pub const PATIENCE: Duration = Duration::from_secs(40);

/// Waits for what gives no notice of a change, such as a file or a process. `false` if it gave up.
#[must_use]
pub fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    let deadline = Instant::now() + PATIENCE;
    while !holds() {
        if Instant::now() > deadline {
            return false;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    true
}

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
    runtime: tokio::runtime::Runtime,
}

impl StandIn {
    pub fn start() -> Self {
        let mut runtime = tokio::runtime::Builder::new_multi_thread();
        let runtime = runtime.worker_threads(1).enable_all().build().unwrap();
        let listen = || runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let (rest, gateway, shared) = (listen(), listen(), Arc::<Shared>::default());
        let url = format!("http://{}", rest.local_addr().unwrap());
        shared.state.lock().gateway.url = format!("ws://{}", gateway.local_addr().unwrap());
        shared.state.lock().set_date(A_MONDAY);
        runtime.spawn(server::serve(rest, Arc::clone(&shared)));
        runtime.spawn(gateway::serve(gateway, Arc::clone(&shared)));
        Self { shared, url, runtime }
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

    /// Returns once the stand-in's thread has looked at its sockets, however busy the machine is.
    pub fn take_a_turn(&self) {
        let turn = self.runtime.spawn(async { tokio::time::sleep(Duration::from_micros(1)).await });
        self.runtime.block_on(turn).unwrap();
    }

    /// Returns once the bot has read the events and answers that have been sent to it so far. A
    /// test sees a request take effect before the bot hears that it did.
    ///
    /// It asks for suggestions, which changes nothing. It does not wait for the bot's database.
    pub fn round_trip(&self) {
        self.as_a_stranger(|dm, stranger| {
            // The first question may overtake an answer that is just leaving, and the second cannot.
            dm.suggestions(stranger, "");
            dm.suggestions(stranger, "");
        });
    }

    /// Has somebody new do something in a DM, which is gone afterwards.
    pub fn as_a_stranger<T>(&self, act: impl FnOnce(Chat<'_>, &User) -> T) {
        let dm = self.channel_in(None);
        act(dm, &User::new(dm.id, "Stranger"));
        self.with(|state| state.channels.remove(&dm.id));
    }

    /// Keeps the next such request from taking effect until the gate is opened.
    pub fn hold(&self, method: &'static str, part: impl ToString) -> Gate {
        let gate = Gate::default();
        self.inject(Fault::once(method, part, Effect::Hold(gate.clone())));
        gate
    }

    #[track_caller]
    pub fn expect_held(&self, gate: &Gate) {
        self.until("a request to hold", |_| gate.is_reached());
    }

    /// Waits for so many more requests to be answered with `status`.
    #[track_caller]
    pub fn expect_more(&self, count: usize, status: u16) {
        let answered =
            |state: &State| state.requests.iter().filter(|it| it.status == status).count();
        let before = self.with(|state| answered(state));
        self.until("more requests", |state| answered(state) >= before + count);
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
