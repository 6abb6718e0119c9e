//! The Discord front end: gateway events in, answers and boards out. Only this names serenity.

mod bot;
mod button_id;
mod commands;
mod daily_board;
mod doorman;
mod gateway;
mod handlers;
mod interaction;
pub mod limits;
mod message;
mod publisher;
mod reply;
mod rest;

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serenity::all::Permissions;
use tokio::sync::mpsc;
use tokio::time::timeout;

use self::bot::Bot;
pub use self::message::Message;
use self::rest::{Cause, Failure, Rest, Route};
use crate::config::{Config, TOKEN_STEPS};
use crate::host::{Clock, Host};
use crate::store::{Fault, OpenError, Store};

/// After the signal to stop, how long pending moves and edits get, and then the last saves.
const WIND_DOWN: [Duration; 2] = [Duration::from_millis(3000), Duration::from_millis(1000)];

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("Discord rejected DISCORD_TOKEN. It may have been reset.\n\n{TOKEN_STEPS}")]
    TokenRejected,
    #[error("Discord refused the gateway connection: {0}")]
    Gateway(String),
    #[error("Discord could not be asked: {0}")]
    Request(String),
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error("The saved games could not be read: {0}")]
    Restore(#[from] Fault),
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        match failure.cause() {
            Cause::Unauthorized => Self::TokenRejected,
            _ => Self::Request(failure.to_string()),
        }
    }
}

/// Runs the bot until `stop` completes or Discord turns it away for good.
///
/// Needs a current-thread runtime, which starts tasks in the order they were spawned. That is what
/// keeps quick taps in order.
pub async fn run(
    config: &Config,
    clock: Clock,
    stop: impl Future<Output = ()>,
) -> Result<(), Error> {
    let rest = Arc::new(Rest::new(config)?);
    let store = Store::open(&config.database)?;
    let (host, mut news) = Host::restore(store, clock.clone(), config.timeouts).await?;
    let bot = Bot::restore(Arc::clone(&host), Arc::clone(&rest)).await?;

    let (events, mut inbox) = mpsc::unbounded_channel();
    let publisher = Arc::clone(&bot.publisher);
    let lookout = Arc::new(move |place| publisher.sight(place));
    let upkeep = tokio::spawn(Arc::clone(&host).upkeep(lookout));
    let relay = Arc::clone(&bot);
    let relay = tokio::spawn(async move {
        while let Some(news) = news.recv().await {
            relay.publisher.hear(news);
        }
    });
    let serve = async {
        while let Some(event) = inbox.recv().await {
            bot.receive(event);
        }
    };
    let ended = tokio::select! {
        error = gateway::keep_connected(config, &rest, &clock, events.clone()) => Err(error),
        () = serve => Ok(()),
        () = stop => Ok(()),
    };

    tracing::info!("stopping");
    upkeep.abort();
    while let Ok(event) = inbox.try_recv() {
        bot.receive(event);
    }
    if timeout(WIND_DOWN[0], bot.wind_down()).await.is_err() {
        tracing::warn!("some boards are behind, and will catch up at the next start");
    }
    relay.abort();
    let last_saves = async {
        let (records, clock) = tokio::join!(bot.publisher.save_records(), host.save_clock());
        records.and(clock).and(host.store().flush().await)
    };
    if let Ok(Err(fault)) = timeout(WIND_DOWN[1], last_saves).await {
        tracing::warn!(%fault, "the database could not be closed cleanly; no move is lost");
    }
    ended
}

/// What Discord knows of the bot's application.
#[derive(Debug, Deserialize)]
pub struct Application {
    id: String,
    #[serde(default)]
    pub name: String,
    /// While this is set, Discord sends interactions there and none to the gateway.
    pub interactions_endpoint_url: Option<String>,
}

impl Application {
    /// Proves the token without joining the gateway.
    pub async fn fetch(config: &Config) -> Result<Self, Error> {
        Ok(Rest::new(config)?.call(&Route::application(), None).await?.json()?)
    }

    pub fn invite_link(&self) -> String {
        invite_link(&self.id)
    }
}

fn invite_link(application: impl std::fmt::Display) -> String {
    /// serenity does not know this permission.
    const PIN_MESSAGES: u64 = 1 << 51;
    let known = Permissions::VIEW_CHANNEL
        | Permissions::SEND_MESSAGES
        | Permissions::READ_MESSAGE_HISTORY
        | Permissions::SEND_MESSAGES_IN_THREADS
        | Permissions::CREATE_PUBLIC_THREADS;
    let permissions = known.bits() | PIN_MESSAGES;
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot&permissions={permissions}"
    )
}
