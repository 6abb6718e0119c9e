//! One connection of one shard: serenity's runner, and the evidence that it still hears Discord.
//!
//! serenity resumes a dropped connection by itself. It has no timeout on a handshake and takes
//! over a minute to notice a silent network, so while a deadline runs and no events come, extra
//! heartbeats are sent and their answers timed.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, OnceLock, Weak};
use std::time::Duration;

use serenity::all::{
    ActivityData, ConnectionStage, Event, GatewayError, GatewayEvent, GatewayIntents, Http,
    OnlineStatus, ReadyEvent, ShardInfo,
};
use serenity::gateway::{
    CollectorCallback, PresenceData, ShardManager, ShardManagerOptions, ShardMessenger,
    ShardRunner, ShardRunnerInfo, ShardRunnerMessage, ShardRunnerOptions,
};
use tokio::sync::Mutex;
use tokio::time::{sleep, timeout};
use tracing::subscriber::NoSubscriber;

use super::Gateway;
use super::shards::Shard;
use crate::config::Token;
use crate::discord::Error;

const INTENTS: GatewayIntents = GatewayIntents::GUILDS;
/// For the WebSocket to open.
const HANDSHAKE: Duration = Duration::from_secs(10);
/// Discord allows a connection 120 messages a minute.
const BETWEEN_PROBES: Duration = Duration::from_millis(600);
/// How long a shard goes with no sign of life and no probe, while a deadline runs.
const UNPROBED: Duration = Duration::from_secs(5);
/// Silence after a probe that counts as a gap. A click that is held up for so long has failed.
const GAP: Duration = Duration::from_secs(3);
/// How long a shard may stay down, resuming included, before its connection is given up.
const DEAF: Duration = Duration::from_secs(12);
/// How often the watchdog looks at the runner.
const WATCHDOG: Duration = Duration::from_millis(250);
/// The close code that ends a session, so that the bot shows as offline at once.
const NORMAL_CLOSURE: u16 = 1000;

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
pub(super) struct Connection {
    socket: serenity::gateway::Shard,
    /// Where serenity connects when it resumes.
    address: Arc<Mutex<String>>,
    resuming: Option<Session>,
}

/// What it takes to resume on another connection.
pub(super) struct Session {
    ready: ReadyEvent,
    sequence: u64,
}

pub(super) struct Ended {
    pub(super) why: &'static str,
    /// `None` if the connection never logged in, so that a resume that fails is not tried again.
    pub(super) session: Option<Session>,
}

/// What the runner, the probes and the watchdog share.
struct Link {
    gateway: Arc<Gateway>,
    shard: Arc<Shard>,
    messenger: ShardMessenger,
    /// Stays empty if serenity cannot parse it, and then the session cannot be resumed.
    ready: OnceLock<ReadyEvent>,
    /// How many events the session has had, which is the number that a heartbeat carries.
    sequence: AtomicU64,
    has_logged_in: AtomicBool,
    /// Counts both the start and the end of each poll of the runner, so it is odd during one.
    polls: AtomicU64,
}

impl Connection {
    pub(super) async fn open(url: &str, token: &Token, info: ShardInfo) -> Result<Self, Unopened> {
        let activity = Some(ActivityData::playing("/help"));
        let presence = Some(PresenceData { activity, status: OnlineStatus::Online });
        let address = Arc::new(Mutex::new(url.to_owned()));
        let token = format!("Bot {}", token.reveal());
        let opening =
            serenity::gateway::Shard::new(Arc::clone(&address), &token, info, INTENTS, presence);
        let cause = match timeout(HANDSHAKE, opening).await {
            Ok(Ok(socket)) => return Ok(Self { socket, address, resuming: None }),
            Ok(Err(error)) => error.to_string(),
            Err(_) => format!("no answer in {HANDSHAKE:?}"),
        };
        Err(Unopened { url: url.to_owned(), cause })
    }

    /// Opens a connection that will resume `session` in place of identifying.
    ///
    /// serenity's runner cannot be told to resume. But a shard that has seen a READY answers a
    /// HELLO by connecting again and resuming, so the new one is shown the old READY.
    pub(super) async fn reopen(
        session: Session,
        token: &Token,
        info: ShardInfo,
    ) -> Result<Self, Unopened> {
        let mut connection =
            Self::open(&session.ready.ready.resume_gateway_url, token, info).await?;
        let ready = GatewayEvent::Dispatch(session.sequence, Event::Ready(session.ready.clone()));
        // serenity would warn of the jump in the sequence.
        tracing::subscriber::with_default(NoSubscriber::new(), || {
            let _ = connection.socket.handle_event(&Ok(ready));
        });
        connection.resuming = Some(session);
        Ok(connection)
    }

    /// Logs in and passes events on. `Ok(None)` after a stop.
    ///
    /// Only a stop sends a close frame. Any other end leaves the session open to a resume.
    pub(super) async fn run(
        mut self,
        gateway: &Arc<Gateway>,
        shard: &Arc<Shard>,
    ) -> Result<Option<Ended>, Error> {
        let broken = |error: std::io::Error| Error::Gateway(error.to_string());
        let id = self.socket.shard_info().id;
        let address = Arc::clone(&self.address);
        let resuming = self.resuming.take();
        let (mut runner, manager) = self.into_runner().map_err(broken)?;
        let link = Arc::new(Link {
            gateway: Arc::clone(gateway),
            shard: Arc::clone(shard),
            messenger: ShardMessenger::new(&runner),
            sequence: resuming.as_ref().map_or(0, |session| session.sequence).into(),
            ready: resuming.map(|session| session.ready.into()).unwrap_or_default(),
            has_logged_in: AtomicBool::new(false),
            polls: AtomicU64::new(0),
        });
        let runner_tx = link.messenger.clone();
        let info = ShardRunnerInfo { latency: None, runner_tx, stage: ConnectionStage::Handshake };
        manager.runners.lock().await.insert(id, info);
        link.messenger.add_collector(collector(Arc::downgrade(&link)));
        start_watchdog(Arc::downgrade(&link)).map_err(broken)?;

        let why = tokio::select! {
            // After a stall of our own, what has arrived is read before any silence is judged.
            biased;
            () = gateway.stopping.cancelled() => {
                link.close(&mut runner).await;
                return Ok(None);
            }
            ended = link.drive(&mut runner, &manager, &address) => match ended {
                Ok(()) => "the gateway's connection has ended",
                Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => {
                    return Err(Error::TokenRejected);
                }
                Err(error) => return Err(Error::Gateway(error.to_string())),
            },
            () = link.probe_until_deaf() => "the gateway has gone silent",
        };
        // serenity does not say whether the session is over too. If so, Discord refuses the resume.
        let ready = link.ready.get().filter(|_| link.has_logged_in.load(Relaxed));
        let sequence = link.sequence.load(Relaxed);
        let session = ready.cloned().map(|ready| Session { ready, sequence });
        Ok(Some(Ended { why, session }))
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
        manager.shutdown_finished(self.socket.shard_info().id);
        let runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            manager: Arc::clone(&manager),
            shard: self.socket,
            http,
        });
        Ok((runner, manager))
    }
}

/// A collector sees each event inside the runner's loop: in order, with no copy and no task.
fn collector(link: Weak<Link>) -> CollectorCallback {
    CollectorCallback(Box::new(move |event| {
        link.upgrade().inspect(|link| link.receive(event)).is_some()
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
    /// Runs the runner, and after each poll looks for what it tells nobody.
    async fn drive(
        &self,
        runner: &mut ShardRunner,
        manager: &ShardManager,
        address: &Mutex<String>,
    ) -> serenity::Result<()> {
        let mut running = pin!(runner.run());
        poll_fn(|context| {
            // A resume begins by locking the address. Holding it meanwhile makes that show.
            let held = address.try_lock();
            self.polls.fetch_add(1, Relaxed);
            let polled = running.as_mut().poll(context);
            self.polls.fetch_add(1, Relaxed);
            if polled.is_pending() && self.take_heartbeat_ack(manager) {
                self.set_hearing(true);
            }

            if let Ok(mut url) = held
                && let Some(event) = self.ready.get()
            {
                url.clone_from(&event.ready.resume_gateway_url);
            }
            let is_resuming = address.try_lock().is_err();
            if is_resuming {
                self.set_hearing(false);
            }
            polled
        })
        .await
    }

    /// The runner shows a heartbeat's answer only as a latency, which it leaves with the manager.
    fn take_heartbeat_ack(&self, manager: &ShardManager) -> bool {
        let Ok(mut runners) = manager.runners.try_lock() else { return false };
        let Some(info) = runners.values_mut().next() else { return false };
        // A READY that serenity cannot parse leaves it identifying for good.
        let is_logged_in = self.has_logged_in.load(Relaxed)
            && matches!(info.stage, ConnectionStage::Connected | ConnectionStage::Identifying);
        info.latency.take().is_some() && is_logged_in
    }

    fn receive(&self, event: &Event) {
        self.sequence.fetch_add(1, Relaxed);
        if let Event::Ready(ready) = event {
            self.ready.get_or_init(|| ready.clone());
        }
        let is_login = self.gateway.reader.pass_on(event, &self.shard);
        self.has_logged_in.fetch_or(is_login, Relaxed);
        // An event that a resume replays proves nothing, since a move may be queued behind it.
        if is_login || self.shard.is_hearing() {
            self.set_hearing(true);
        }
    }

    fn set_hearing(&self, hears: bool) {
        self.gateway.shards.set_hearing(&self.shard, hears);
    }

    fn send_heartbeat(&self) {
        let heartbeat = serde_json::json!({ "op": 1, "d": self.sequence.load(Relaxed) });
        self.messenger.websocket_message(heartbeat.to_string().into());
    }

    /// serenity's own shutdown can spin for ever on a dead socket. Here the heartbeat, which cannot
    /// be sent after the close frame, makes the runner return before it reads anything more.
    async fn close(&self, runner: &mut ShardRunner) {
        self.messenger.send_to_shard(ShardRunnerMessage::Close(NORMAL_CLOSURE, None));
        self.send_heartbeat();
        let _ = runner.run().await;
    }

    async fn probe_until_deaf(&self) {
        let mut hearing = self.shard.hearing.subscribe();
        // While the shard is down, it is logging in, resuming, or owed an answer.
        while timeout(DEAF, hearing.wait_for(Option::is_some)).await.is_ok() {
            let is_needed = tokio::select! {
                biased;
                _ = hearing.changed() => false,
                () = self.shard.probe_wanted.notified() => true,
                () = sleep(UNPROBED) => (self.gateway.has_deadlines)(),
            };
            if !is_needed {
                continue;
            }

            let rested = sleep(BETWEEN_PROBES);
            self.send_heartbeat();
            if timeout(GAP, hearing.changed()).await.is_err() {
                tracing::warn!(shard = self.shard.id, "Discord does not answer, so deadlines wait");
                self.set_hearing(false);
            }
            rested.await;
        }
    }
}
