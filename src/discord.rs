//! The Discord front end: gateway events in, answers and boards out. Only this names serenity.

mod application;
mod bot;
mod button_id;
mod commands;

mod gateway;
mod interaction;
pub(crate) mod limits;
mod match_threads;
mod message;
mod observer;
mod publish;
mod rate_limit;
mod registration;
mod responder;
mod rest;
mod start_request;
mod threads;
mod views;

use std::pin::pin;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use tokio::time::timeout;

pub use self::application::Application;
use self::bot::Bot;
use self::gateway::Shards;
pub use self::message::Message;
use self::rest::{Cause, Failure, Rest};
use crate::config::{Config, TOKEN_STEPS};
use crate::host::{Clock, Fault, Host, OpenError};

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
    #[error(
        "Discord's answer has no Date header, from which Recess takes the time. If DISCORD_API_URL is a proxy, have it pass that header on."
    )]
    NoDate,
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
pub async fn run(config: &Config, stop: impl Future<Output = ()>) -> Result<(), Error> {
    let clock = Clock::default();
    let rest = Arc::new(Rest::new(config, clock.clone())?);
    let host = Host::from_file::<Error>(&config.database, clock.clone(), config.timeouts).await?;
    let (shards, started) = (Shards::new(clock.clone()), Arc::new(OnceLock::<Arc<Bot>>::new()));
    let (reporter, heard, bot) = (Arc::clone(&host), shards.clone(), Arc::clone(&started));
    let stuck = move || bot.get().map(|bot| bot.stuck()).unwrap_or_default();
    let reports =
        tokio::spawn(async move { reporter.keep_reporting(move || heard.servers(), stuck).await });
    // Nothing can be done without the date, which comes with Discord's first answer.
    let mut stop = pin!(stop);
    let advice = tokio::select! {
    advice = gateway::advice(&rest) => advice?,
    () = &mut stop => return Ok(()),
    };
    if clock.date().is_zero() {
        return Err(Error::NoDate);
    }

    let bot =
        Bot::start(Arc::clone(&host), Arc::clone(&rest), shards.clone(), config.contact.clone())
            .await?;

    let receiver = Arc::clone(started.get_or_init(|| Arc::clone(&bot)));
    let receive = move |event| receiver.receive(event);
    let timekeeper = Arc::clone(&host);
    let has_deadlines = move || timekeeper.has_deadlines();
    let ended =
        gateway::keep_connected(config, advice, rest, shards, receive, has_deadlines, stop).await;

    tracing::info!("stopping");
    reports.abort();
    if timeout(WIND_DOWN[0], bot.wind_down()).await.is_err() {
        tracing::warn!("some boards are behind, and will catch up at the next start");
    }
    let last_saves = async { bot.save_boards().await.and(host.shut_down().await) };
    if let Ok(Err(fault)) = timeout(WIND_DOWN[1], last_saves).await {
        tracing::warn!(%fault, "the database could not be closed cleanly; no move is lost");
    }
    ended
}

/// Opens the gateway's WebSocket without logging in, which a proxy or a firewall may prevent even
/// where requests get through.
pub async fn try_gateway(config: &Config) -> Result<(), Error> {
    gateway::try_socket(config, &Rest::new(config, Clock::default())?).await
}
