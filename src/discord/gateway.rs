//! Keeps serenity's shards connected, and passes on the few events that matter, in order.
//!
//! The shards have a thread and a runtime to themselves. After some close codes serenity spins
//! without yielding until its next heartbeat; apart, that stops no save, edit or signal, and the
//! missing pulse gets the shards started afresh, in the number that Discord then asks for.

use std::sync::OnceLock;
use std::time::Duration;

use serde::Deserialize;
use serenity::all::{
    ActivityData, ClientBuilder, ConnectionStage, Context, Event, GatewayError, GatewayIntents,
    HttpBuilder, RawEventHandler, UnknownEvent,
};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::Error;
use super::interaction::Interaction;
use super::rest::{self, Backoff, Hook, Rest, Route};
use crate::config::Config;
use crate::host::{Clock, Outage};
use crate::session::{ChannelId, ServerId};

const PULSE: Duration = Duration::from_millis(250);
/// Seconds without a pulse after which the shards are given up on.
const SILENCE: u32 = 4;
/// Logins left unspent, because going over the day's 1000 resets the bot's token.
const SPARE_LOGINS: u32 = 10;

pub(super) enum Incoming {
    Ready {
        application: u64,
    },
    Interaction(Box<Interaction>),
    /// An interaction that serenity could not parse, but that can still be answered.
    Garbled(Hook),
    ChannelDeleted(ServerId, ChannelId),
    ThreadLocked(ChannelId),
    RemovedFrom(ServerId),
}

enum Pulse {
    /// Whether every shard is connected.
    Connected(bool),
    Fatal(Error),
}

#[derive(Deserialize)]
struct Advice {
    url: String,
    shards: u32,
    session_start_limit: Option<Logins>,
}

#[derive(Deserialize)]
struct Logins {
    remaining: u32,
    reset_after: u64,
}

/// Returns only when trying again cannot help. Dropping it disconnects.
pub(super) async fn keep_connected(
    config: &Config,
    rest: &Rest,
    clock: &Clock,
    events: UnboundedSender<Incoming>,
) -> Error {
    let mut pause = Duration::from_secs(1);
    loop {
        let advice = match advice(rest).await {
            Ok(advice) => advice,
            Err(error) => return error,
        };
        tracing::info!(shards = advice.shards, "connecting");
        let (pulse, pulses) = unbounded_channel();
        let (config, events, began) = (config.clone(), events.clone(), Instant::now());
        // Shards that were given up on are just dropped: asked to close a socket that is already
        // closed, serenity would spin for ever.
        let give_up = CancellationToken::new();
        let given_up = give_up.clone();
        let log = tracing::dispatcher::get_default(Clone::clone);
        let shards = move || {
            let _logging = tracing::dispatcher::set_default(&log);
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
            let run = run_shards(&config, advice, events, &pulse);
            runtime.block_on(given_up.run_until_cancelled(run));
            runtime.shutdown_background();
            std::io::Result::Ok(())
        };
        if let Err(error) = std::thread::Builder::new().name("gateway".to_owned()).spawn(shards) {
            return Error::Gateway(error.to_string());
        }
        if let Some(error) = watch(pulses, clock).await {
            return error;
        }
        give_up.cancel();
        clock.set(Outage::Gateway, true);
        pause = if began.elapsed().as_secs() > 3600 { Duration::from_secs(1) } else { pause };
        tracing::warn!("the gateway stopped responding; connecting afresh in {pause:?}");
        sleep(pause).await;
        pause = (pause * 2).min(Duration::from_secs(300));
    }
}

/// Also proves the token, which serenity would only find wrong much later.
async fn advice(rest: &Rest) -> Result<Advice, Error> {
    let mut backoff = Backoff::default();
    loop {
        match rest.call(&Route::gateway(), None).await.and_then(|body| body.json::<Advice>()) {
            Ok(Advice { shards, session_start_limit: Some(logins), .. })
                if logins.remaining < shards.saturating_add(SPARE_LOGINS) =>
            {
                let wait = Duration::from_millis(logins.reset_after.clamp(1000, 86_400_000));
                tracing::error!("today's logins are nearly used up; waiting {wait:?} for more");
                sleep(wait).await;
            }
            Ok(advice) => return Ok(advice),
            Err(failure) if failure.may_pass() => sleep(backoff.next()).await,
            Err(failure) => return Err(failure.into()),
        }
    }
}

/// Stops the clock while any shard is down. Returns `None` when the pulse stops.
async fn watch(mut pulses: UnboundedReceiver<Pulse>, clock: &Clock) -> Option<Error> {
    let (mut silent, mut was_connected) = (0, false);
    while silent < SILENCE {
        match timeout(Duration::from_secs(1), pulses.recv()).await {
            Ok(Some(Pulse::Connected(connected))) => {
                clock.set(Outage::Gateway, !connected);
                match (std::mem::replace(&mut was_connected, connected), connected) {
                    (false, true) => tracing::info!("every shard is connected"),
                    (true, false) => tracing::warn!("a shard is down, so deadlines are on hold"),
                    _ => {}
                }
                silent = 0;
            }
            Ok(Some(Pulse::Fatal(error))) => return Some(error),
            Ok(None) => break,
            Err(_) => silent += 1,
        }
    }
    None
}

async fn run_shards(
    config: &Config,
    advice: Advice,
    events: UnboundedSender<Incoming>,
    pulse: &UnboundedSender<Pulse>,
) {
    let shards = advice.shards.max(1);
    let run = async {
        // With its limiter on, serenity would ignore the proxy and go to the real Discord.
        let http = HttpBuilder::new(config.token.reveal())
            .client(rest::client(&config.api_url)?)
            .proxy(&config.api_url)
            .ratelimiter_disabled(true)
            .build();
        let building = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS)
            .activity(ActivityData::playing("/help"))
            .raw_event_handler(Forwarder { events, bot: OnceLock::new() });
        let mut client = beating(pulse, async || false, building.into_future()).await?;
        // When its own request for this fails, serenity falls back to the real gateway.
        *client.ws_url.lock().await = advice.url;

        let manager = client.shard_manager.clone();
        let connected = async || {
            let runners = manager.runners.lock().await;
            let up = runners.values().filter(|shard| shard.stage == ConnectionStage::Connected);
            up.count() == shards as usize
        };
        tokio::select! {
            ended = beating(pulse, connected, client.start_shards(shards)) => ended,
            () = pulse.closed() => {
                let _ = timeout(Duration::from_secs(1), manager.shutdown_all()).await;
                Ok(())
            }
        }
    };
    let fatal = match run.await {
        Ok(()) => return,
        Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => Error::TokenRejected,
        Err(error) => Error::Gateway(error.to_string()),
    };
    let _ = pulse.send(Pulse::Fatal(fatal));
}

/// Runs `work` while sending a pulse.
async fn beating<T>(
    pulse: &UnboundedSender<Pulse>,
    connected: impl AsyncFn() -> bool,
    work: impl Future<Output = T>,
) -> T {
    let mut work = std::pin::pin!(work);
    loop {
        match timeout(PULSE, &mut work).await {
            Ok(result) => return result,
            Err(_) => drop(pulse.send(Pulse::Connected(connected().await))),
        }
    }
}

/// serenity spawns a task for each event. On this runtime they start in order, and as this one
/// never waits, they end in order too.
struct Forwarder {
    events: UnboundedSender<Incoming>,
    bot: OnceLock<u64>,
}

#[serenity::async_trait]
impl RawEventHandler for Forwarder {
    async fn raw_event(&self, context: Context, event: Event) {
        let deleted = |server: serenity::all::GuildId, channel: serenity::all::ChannelId| {
            Some(Incoming::ChannelDeleted(ServerId(server.get()), ChannelId(channel.get())))
        };
        let incoming = match event {
            Event::Ready(event) => {
                let ready = event.ready;
                self.bot.get_or_init(|| ready.user.id.get());
                tracing::info!(
                    shard = context.shard_id.0,
                    servers = ready.guilds.len(),
                    "shard ready"
                );
                Some(Incoming::Ready { application: ready.application.id.get() })
            }
            Event::InteractionCreate(event) => {
                let interaction = Interaction::read(event.interaction, self.bot.get().copied());
                interaction.map(|interaction| Incoming::Interaction(Box::new(interaction)))
            }
            Event::ChannelDelete(event) => deleted(event.channel.guild_id, event.channel.id),
            Event::ThreadDelete(event) => deleted(event.thread.guild_id, event.thread.id),
            Event::ThreadUpdate(event)
                if event.thread.thread_metadata.is_some_and(|it| it.locked) =>
            {
                Some(Incoming::ThreadLocked(ChannelId(event.thread.id.get())))
            }
            // `unavailable` marks an outage, through which the games are kept.
            Event::GuildDelete(event) if !event.guild.unavailable => {
                Some(Incoming::RemovedFrom(ServerId(event.guild.id.get())))
            }
            Event::Unknown(event) => salvage(&event),
            _ => None,
        };
        if let Some(incoming) = incoming {
            let _ = self.events.send(incoming);
        }
    }
}

/// Makes what it can of an event that serenity failed to parse, which serenity does silently.
fn salvage(event: &UnknownEvent) -> Option<Incoming> {
    let id = |key: &str| event.value.get(key)?.as_str()?.parse().ok();
    match event.kind.as_str() {
        "CHANNEL_DELETE" | "THREAD_DELETE" => {
            Some(Incoming::ChannelDeleted(ServerId(id("guild_id")?), ChannelId(id("id")?)))
        }
        kind @ ("INTERACTION_CREATE" | "READY") => {
            tracing::warn!("Discord sent a {kind} that serenity cannot read");
            let token = event.value.get("token")?.as_str()?.to_owned();
            Some(Incoming::Garbled(Hook {
                application: id("application_id")?,
                interaction: id("id")?,
                token,
            }))
        }
        _ => None,
    }
}
