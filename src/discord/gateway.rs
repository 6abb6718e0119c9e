//! Keeps every shard logged in, and passes on the few events that matter, in order.
//!
//! serenity runs each connection. When to log in is decided here, because serenity would do so
//! every five seconds for ever, and Discord resets the token of a bot that logs in 1000 times a day.

mod connection;
mod event;
pub(super) mod interaction;

mod shards;

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use serde::Deserialize;
use serenity::all::{ShardId, ShardInfo};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use self::connection::{Connection, Ended};
pub(super) use self::event::Incoming;
use self::event::Reader;
use self::shards::Shard;
pub(super) use self::shards::Shards;
use super::Error;
use super::rest::{Backoff, Rest, Route};
use crate::config::{Config, Token};

/// Discord allows one login in five seconds. The rest is for handshakes of unequal length.
const BETWEEN_LOGINS: Duration = Duration::from_millis(5500);
/// A shard's pause before it logs in again doubles from the first of these to the second.
const SHORTEST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(300);
/// After a connection that lasted this long, the pause is the shortest again.
const STABLE: Duration = Duration::from_secs(600);
/// Logins of the day's allowance that are left unspent.
const SPARE_LOGINS: u32 = 10;
/// How long a stop waits for the close frames to be written.
const CLOSING: Duration = Duration::from_millis(300);

/// Where to connect, and with how many shards.
#[derive(Clone, Deserialize)]
pub(super) struct Advice {
    url: String,
    shards: u32,
    session_start_limit: Option<Allowance>,
}

#[derive(Clone, Deserialize)]
struct Allowance {
    remaining: u32,
    /// In milliseconds.
    reset_after: u64,
}

/// What the tasks of all shards share.
struct Gateway {
    token: Token,
    rest: Arc<Rest>,
    shards: Shards,
    reader: Reader,
    has_deadlines: Box<dyn Fn() -> bool + Send + Sync>,
    next_login: Mutex<Instant>,
    stopping: CancellationToken,
    connections: TaskTracker,
}

/// Returns when `stop` has completed and the sessions are closed, or when trying again cannot help.
///
/// `receive` is called from inside a shard's loop, so it must not wait.
pub(super) async fn keep_connected(
    config: &Config,
    mut advice: Advice,
    rest: Arc<Rest>,
    shards: Shards,
    receive: impl Fn(Incoming) + Send + Sync + 'static,
    has_deadlines: impl Fn() -> bool + Send + Sync + 'static,
    stop: impl Future<Output = ()>,
) -> Result<(), Error> {
    let gateway = Arc::new(Gateway {
        token: config.token.clone(),
        rest,
        reader: Reader::new(shards.clone(), receive),
        shards,
        has_deadlines: Box::new(has_deadlines),
        next_login: Mutex::new(Instant::now()),
        stopping: CancellationToken::new(),
        connections: TaskTracker::new(),
    });
    // It owns the shards' tasks, so it has to outlive the closing.
    let mut running = pin!(async {
        loop {
            gateway.run_shards(advice).await?;
            advice = self::advice(&gateway.rest).await?;
        }
    });
    tokio::select! {
        failed = &mut running => return failed,
        () = stop => {}
    }

    gateway.stopping.cancel();
    gateway.connections.close();
    let _ = timeout(CLOSING, gateway.connections.wait()).await;
    Ok(())
}

/// Opens the gateway's WebSocket and closes it again, with no login.
pub(super) async fn try_socket(config: &Config, rest: &Rest) -> Result<(), Error> {
    let advice: Advice = rest.call(&Route::gateway(), None).await?.json()?;
    let only = ShardInfo { id: ShardId(0), total: 1 };
    let opened = Connection::open(&advice.url, &config.token, only).await;
    opened.map(drop).map_err(|failure| Error::Request(failure.to_string()))
}

impl Gateway {
    /// Returns `Ok` when Discord asks for another number of shards.
    async fn run_shards(self: &Arc<Self>, advice: Advice) -> Result<(), Error> {
        tracing::info!(shards = advice.shards, "connecting");
        let mut tasks = JoinSet::new();
        for shard in self.shards.reset(advice.shards) {
            tasks.spawn(Arc::clone(self).keep_logged_in(shard, advice.clone()));
        }
        let ended = tasks.join_next().await;
        tasks.shutdown().await;
        self.shards.reset(0);
        // A task that has panicked is no reason to stop: the shards start afresh.
        ended.and_then(Result::ok).unwrap_or(Ok(()))
    }

    async fn keep_logged_in(
        self: Arc<Self>,
        shard: Arc<Shard>,
        mut advice: Advice,
    ) -> Result<(), Error> {
        let info = ShardInfo { id: ShardId(shard.id), total: advice.shards };
        let mut pause = SHORTEST_PAUSE;
        let mut resumable = None;
        while advice.shards == info.total {
            let opened = match resumable.take() {
                Some(session) => Connection::reopen(session, &self.token, info).await,
                None => {
                    sleep_until(self.reserve_login()).await;
                    Connection::open(&advice.url, &self.token, info).await
                }
            };
            match opened {
                Ok(connection) => {
                    let began = Instant::now();
                    let ended = self.connections.track_future(connection.run(&self, &shard)).await;
                    self.shards.set_hearing(&shard, false);
                    let Some(Ended { why, session }) = ended? else { break };
                    resumable = session;
                    if began.elapsed() > STABLE {
                        pause = SHORTEST_PAUSE;
                    }
                    tracing::warn!(shard = shard.id, "{why}; logging in again in {pause:?}");
                    sleep(pause).await;
                    pause = (pause * 2).min(LONGEST_PAUSE);
                }
                Err(failure) => tracing::warn!(shard = shard.id, "{failure}"),
            }
            // This also saves the one try at a resume until the network is back.
            advice = self::advice(&self.rest).await?;
        }
        Ok(())
    }

    fn reserve_login(&self) -> Instant {
        let mut next = self.next_login.lock();
        let at = Instant::now().max(*next);
        *next = at + BETWEEN_LOGINS;
        at
    }
}

/// Asked before every login. Waits while the day's allowance is nearly used up.
pub(super) async fn advice(rest: &Rest) -> Result<Advice, Error> {
    let mut backoff = Backoff::default();
    loop {
        let answer = rest.call(&Route::gateway(), None).await;
        match answer.and_then(|body| body.json::<Advice>()) {
            Ok(Advice { shards, session_start_limit: Some(logins), .. })
                if logins.remaining < shards.saturating_add(SPARE_LOGINS) =>
            {
                let wait = Duration::from_millis(logins.reset_after.clamp(1000, 86_400_000));
                tracing::error!("today's logins are nearly used up; waiting {wait:?} for more");
                sleep(wait).await;
            }
            Ok(advice) => return Ok(Advice { shards: advice.shards.max(1), ..advice }),
            Err(failure) if failure.may_pass() => sleep(backoff.next()).await,
            Err(failure) => return Err(failure.into()),
        }
    }
}
