//! One login of one shard: serenity's runner, and the heartbeats that prove it still hears Discord.
//!
//! serenity resumes a dropped connection by itself. It has no timeout on a handshake and takes
//! over a minute to notice a silent network, so extra heartbeats are sent and their answers timed.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Weak};
use std::time::Duration;

use serenity::all::{
    ActivityData, ConnectionStage, GatewayError, GatewayIntents, Http, OnlineStatus, ShardInfo,
};
use serenity::gateway::{
    CollectorCallback, PresenceData, ShardManager, ShardManagerOptions, ShardMessenger,
    ShardRunner, ShardRunnerInfo, ShardRunnerOptions,
};
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

use super::event::{Login, Reader};
use super::shards::{Shard, Shards};
use crate::config::Token;
use crate::discord::Error;

const INTENTS: GatewayIntents = GatewayIntents::GUILDS;
/// For the WebSocket to open.
const HANDSHAKE: Duration = Duration::from_secs(10);
/// Discord allows a connection 120 messages a minute.
const BETWEEN_PROBES: Duration = Duration::from_millis(600);
/// How long a shard goes with no probe when nobody asks for one.
const UNPROBED: Duration = Duration::from_secs(5);
/// Silence after a probe that counts as a gap. A click that is held up for so long has failed.
const GAP: Duration = Duration::from_secs(3);
/// How long a shard may stay down, resuming included, before it logs in afresh.
const DEAF: Duration = Duration::from_secs(12);
/// How often the watchdog looks at the runner.
const WATCHDOG: Duration = Duration::from_millis(250);

#[derive(Debug, thiserror::Error)]
#[error(
    "the gateway's WebSocket at {url} did not open ({cause}). It goes through no proxy, whatever \
     HTTPS_PROXY says, so the firewall must let it out directly."
)]
pub(super) struct Unopened {
    url: String,
    cause: String,
}

/// An open WebSocket that has not logged in yet.
pub(super) struct Connection(serenity::gateway::Shard);

/// What the runner, the probes and the watchdog share.
struct Link {
    messenger: ShardMessenger,
    /// How many events the login has had, which is the number that a heartbeat carries.
    sequence: AtomicU64,
    /// Counts both the start and the end of each poll of the runner, so it is odd during one.
    polls: AtomicU64,
    heard: Notify,
}

impl Connection {
    pub(super) async fn open(url: &str, token: &Token, info: ShardInfo) -> Result<Self, Unopened> {
        let activity = Some(ActivityData::playing("/help"));
        let presence = Some(PresenceData { activity, status: OnlineStatus::Online });
        let (address, token) = (Arc::new(url.to_owned().into()), format!("Bot {}", token.reveal()));
        let opening = serenity::gateway::Shard::new(address, &token, info, INTENTS, presence);
        let cause = match timeout(HANDSHAKE, opening).await {
            Ok(Ok(shard)) => return Ok(Self(shard)),
            Ok(Err(error)) => error.to_string(),
            Err(_) => format!("no answer in {HANDSHAKE:?}"),
        };
        Err(Unopened { url: url.to_owned(), cause })
    }

    /// Logs in and passes events on. `Ok` says why it takes a new login.
    pub(super) async fn run(
        self,
        shards: &Shards,
        shard: &Arc<Shard>,
        reader: &Arc<Reader>,
    ) -> Result<&'static str, Error> {
        let broken = |error: std::io::Error| Error::Gateway(error.to_string());
        let id = self.0.shard_info().id;
        let (mut runner, manager) = self.into_runner().map_err(broken)?;
        let (sequence, polls, heard) = Default::default();
        let link =
            Arc::new(Link { messenger: ShardMessenger::new(&runner), sequence, polls, heard });
        let (runner_tx, stage) = (link.messenger.clone(), ConnectionStage::Handshake);
        manager
            .runners
            .lock()
            .await
            .insert(id, ShardRunnerInfo { latency: None, runner_tx, stage });
        link.messenger.add_collector(collector(Arc::downgrade(&link), shards, shard, reader));
        start_watchdog(Arc::downgrade(&link)).map_err(broken)?;

        // The runner shows a heartbeat's answer only as a latency, which it leaves with the manager.
        let look_for_an_answer = || {
            let Ok(mut runners) = manager.runners.try_lock() else { return };
            let Some(info) = runners.get_mut(&id) else { return };
            // A READY that serenity cannot parse leaves it identifying for good.
            let is_logged_in = link.sequence.load(Relaxed) > 0
                && matches!(info.stage, ConnectionStage::Connected | ConnectionStage::Identifying);
            if info.latency.take().is_some() && is_logged_in {
                link.hear(shards, shard);
            }
        };
        let mut running = pin!(runner.run());
        let running = poll_fn(|context| {
            link.polls.fetch_add(1, Relaxed);
            let polled = running.as_mut().poll(context);
            link.polls.fetch_add(1, Relaxed);
            look_for_an_answer();
            polled
        });
        tokio::select! {
            // After a stall of our own, what has arrived is read before any silence is judged.
            biased;
            ended = running => match ended {
                Ok(()) => Ok("the gateway's session has ended"),
                Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => {
                    Err(Error::TokenRejected)
                }
                Err(error) => Err(Error::Gateway(error.to_string())),
            },
            () = link.probe_until_deaf(shards, shard) => Ok("the gateway has gone silent"),
        }
    }

    /// A runner that returns when it wants a new login, and the manager that it reports to.
    fn into_runner(self) -> std::io::Result<(ShardRunner, Arc<ShardManager>)> {
        // This client never makes a request: only event handlers would, and there are none.
        let client = reqwest::Client::builder().tls_built_in_root_certs(false).build();
        let client = client.map_err(std::io::Error::other)?;
        let http = serenity::all::HttpBuilder::new("").client(client).ratelimiter_disabled(true);
        let http: Arc<Http> = Arc::new(http.build());
        // A manager spawns the task that logs shards in. It gets a runtime that never runs.
        let never_run = tokio::runtime::Builder::new_current_thread().build()?;
        let entered = never_run.enter();
        let (manager, _) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            shard_index: 0,
            shard_init: 0,
            shard_total: 0,
            ws_url: Arc::default(),
            http: Arc::clone(&http),
            intents: INTENTS,
            presence: None,
        });
        drop(entered);
        never_run.shutdown_background();
        // Or the runner would wait five seconds for that task's word before it returns.
        manager.shutdown_finished(self.0.shard_info().id);
        let runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            manager: Arc::clone(&manager),
            shard: self.0,
            http,
        });
        Ok((runner, manager))
    }
}

/// A collector sees each event inside the runner's loop: in order, with no copy and no task.
fn collector(
    link: Weak<Link>,
    shards: &Shards,
    shard: &Arc<Shard>,
    reader: &Arc<Reader>,
) -> CollectorCallback {
    let (shards, shard, reader) = (shards.clone(), Arc::clone(shard), Arc::clone(reader));
    CollectorCallback(Box::new(move |event| {
        let Some(link) = link.upgrade() else { return false };
        link.sequence.fetch_add(1, Relaxed);
        if let Some(login) = reader.pass_on(event, &shard) {
            if login == Login::Resumed {
                // A quick resume is over before any probe misses it, and is a gap all the same.
                shards.set_hearing(&shard, false);
            }
            link.hear(&shards, &shard);
        }
        true
    }))
}

/// After some close codes the runner loops on its closed socket and never yields, which stalls
/// the whole runtime. A heartbeat that it cannot send makes it return.
fn start_watchdog(link: Weak<Link>) -> std::io::Result<()> {
    let watch = move || {
        while let Some(before) = link.upgrade().map(|link| link.polls.load(Relaxed)) {
            std::thread::sleep(WATCHDOG);
            let is_stuck = |link: &Arc<Link>| before % 2 == 1 && link.polls.load(Relaxed) == before;
            if let Some(link) = link.upgrade().filter(is_stuck) {
                link.send_heartbeat();
                std::thread::sleep(BETWEEN_PROBES);
            }
        }
    };
    std::thread::Builder::new().name("watchdog".to_owned()).spawn(watch).map(drop)
}

impl Link {
    fn hear(&self, shards: &Shards, shard: &Shard) {
        shards.set_hearing(shard, true);
        self.heard.notify_waiters();
    }

    fn send_heartbeat(&self) {
        let heartbeat = serde_json::json!({ "op": 1, "d": self.sequence.load(Relaxed) });
        self.messenger.websocket_message(heartbeat.to_string().into());
    }

    async fn probe_until_deaf(&self, shards: &Shards, shard: &Shard) {
        // Each round begins with the shard down: logging in, resuming, or owing an answer.
        while shard.is_hearing() || timeout(DEAF, self.heard.notified()).await.is_ok() {
            loop {
                let _ = timeout(UNPROBED, shard.probe_wanted.notified()).await;
                let rested = sleep(BETWEEN_PROBES);
                self.send_heartbeat();
                if timeout(GAP, self.heard.notified()).await.is_err() {
                    tracing::warn!(shard = shard.id, "Discord does not answer, so deadlines wait");
                    break shards.set_hearing(shard, false);
                }
                rested.await;
            }
        }
    }
}
