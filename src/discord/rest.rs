//! Sends REST requests, with timeouts and within Discord's rate limits. Knows nothing of games.
//!
//! serenity's own client cannot serve: it has no timeout, hides the rate-limit headers, pins by a
//! deprecated route, and with its limiter on ignores `DISCORD_API_URL`.

mod failure;
mod limiter;
mod route;

use std::collections::HashMap;
use std::sync::OnceLock;
use std::time::Duration;

use reqwest::header::{AUTHORIZATION, CONTENT_LENGTH, CONTENT_TYPE, DATE, HeaderMap, HeaderValue};
use reqwest::{Client, Method, Url};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::time::timeout;

pub(super) use self::failure::{Cause, Failure};
use self::limiter::{Limiter, TRANSIT};
pub(super) use self::limiter::{Pass, Priority};
use self::route::Family;
pub(super) use self::route::{InteractionToken, MessageId, Route};
use crate::config::Config;
use crate::host::{Clock, Unheard};

/// The host is told of a rate limit that is longer than this.
const LONG_WAIT: Duration = Duration::from_secs(10);
/// How often [`Rest::call`] tries.
const ATTEMPTS: u32 = 4;

pub(super) struct Rest {
    client: Client,
    base: String,
    authorization: HeaderValue,
    limiter: Limiter,
    clock: Clock,
    command_ids: OnceLock<HashMap<String, u64>>,
}

/// The JSON of a request or of an answer.
#[derive(Clone, Default)]
pub(super) struct Body(Vec<u8>);

impl Body {
    pub(super) fn of(value: &impl Serialize) -> Self {
        let mut json = Vec::with_capacity(2048);
        // Our payloads hold only strings, numbers and lists, which always serialize.
        let _ = serde_json::to_writer(&mut json, value);
        Self(json)
    }

    pub(super) fn json<T: DeserializeOwned>(&self) -> Result<T, Failure> {
        serde_json::from_slice(&self.0).map_err(|_| Failure::Unknown("an unreadable answer".into()))
    }
}

/// A client that bypasses any proxy of the environment for a loopback origin.
pub(super) fn client(api_url: &str) -> reqwest::Result<Client> {
    let host = Url::parse(api_url).ok().and_then(|url| url.host_str().map(str::to_owned));
    let is_loopback = host.is_some_and(|host| {
        let address = host.trim_matches(['[', ']']).parse::<std::net::IpAddr>();
        address.map_or(host == "localhost", |address| address.is_loopback())
    });
    let builder = Client::builder()
        .user_agent(serenity::constants::USER_AGENT)
        .redirect(reqwest::redirect::Policy::none())
        .pool_max_idle_per_host(64);
    if is_loopback { builder.no_proxy() } else { builder }.build()
}

impl Rest {
    pub(super) fn new(config: &Config, clock: Clock) -> Result<Self, Failure> {
        let mut authorization = HeaderValue::try_from(format!("Bot {}", config.token.reveal()))
            .map_err(|error| Failure::Unknown(error.to_string()))?;
        authorization.set_sensitive(true);
        Ok(Self {
            client: client(&config.api_url)?,
            base: format!("{}/api/v10", config.api_url),
            authorization,
            limiter: Limiter::new(config.global_rate),
            clock,
            command_ids: OnceLock::new(),
        })
    }

    pub(super) fn set_command_ids(&self, ids: HashMap<String, u64>) {
        let _ = self.command_ids.set(ids);
    }

    /// Whether Cloudflare lets no interaction be answered.
    pub(super) fn is_blocked(&self) -> bool {
        self.limiter.is_blocked()
    }

    /// How long a limit that is known already keeps `route` shut.
    pub(super) fn closed_for(&self, route: &Route) -> Duration {
        self.limiter.closed_for(route)
    }

    /// Known once the commands are registered.
    pub(super) fn command_id(&self, name: &str) -> Option<u64> {
        self.command_ids.get()?.get(name).copied()
    }

    /// Waits until a request on `route` is allowed. Build the body afterwards, so that it is fresh.
    pub(super) async fn ready(&self, route: &Route, priority: Priority) -> Pass {
        self.limiter.ready(route, priority).await
    }

    /// One attempt.
    pub(super) async fn send(
        &self,
        pass: Pass,
        route: &Route,
        body: Option<Body>,
    ) -> Result<Body, Failure> {
        if let Some(wait) = self.limiter.blocked_for(route) {
            return Err(Failure::Blocked { wait });
        }
        let url = [&*self.base, &route.path].concat();
        let mut request = self.client.request(route.method.clone(), url).timeout(route.timeout());
        if route.is_the_bots() {
            request = request.header(AUTHORIZATION, self.authorization.clone());
        }
        request = match body {
            Some(Body(json)) => request
                .header(CONTENT_TYPE, HeaderValue::from_static("application/json"))
                .body(json),
            None if route.method == Method::PUT => request.header(CONTENT_LENGTH, 0),
            None => request,
        };
        let answer = async {
            let mut response = request.send().await?;
            let (status, headers) = (response.status(), std::mem::take(response.headers_mut()));
            self.limiter.learn(route, &headers);
            // An error may come from a proxy, with a clock of its own.
            if let Some(date) = date(&headers).filter(|_| status.is_success()) {
                self.clock.learn_date(date);
            }
            if matches!(status.as_u16(), 401 | 403 | 429) && self.limiter.note_refusal() {
                tracing::error!(
                    "Discord has refused so many requests that it might ban this address; pausing"
                );
            }
            let body = response.bytes().await?;
            match status.is_success() {
                true => Ok(Body(body.into())),
                false => Err(Failure::from_answer(status, &headers, &body)),
            }
        };
        if !route.is_the_bots() {
            return answer.await.inspect_err(|failure| self.heed(route, failure));
        }
        let mut answer = std::pin::pin!(answer);
        let early = timeout(TRANSIT, &mut answer).await;
        self.limiter.spend(pass);
        let answer = if let Ok(answer) = early { answer } else { answer.await };
        answer.inspect_err(|failure| self.heed(route, failure))
    }

    /// Obeys a limit, and tells the host what is theirs to know.
    fn heed(&self, route: &Route, failure: &Failure) {
        match *failure {
            Failure::Blocked { wait } => self.heed_a_block(route, wait),
            // A cap on the message leaves the way open for a bare acknowledgement.
            Failure::Limited { cap: true, .. } if route.family() == Family::Answer => {}
            Failure::Limited { wait, global, .. } => self.limiter.obey(route, wait, global),
            _ => {}
        }
        match (failure, failure.cause()) {
            (Failure::Limited { wait, .. }, _) if *wait > LONG_WAIT => {
                tracing::warn!(%failure, "Discord holds back {}, so a board will be late", route.name);
            }

            (Failure::Blocked { .. }, _) => tracing::warn!(%failure, "{} has to wait", route.name),
            // Whoever answers an interaction knows what it means that it was answered before.
            (_, Cause::MessageGone | Cause::Limited | Cause::Answered) => {
                tracing::debug!(%failure, "{}", route.name)
            }
            _ => tracing::warn!(%failure, "{} failed", route.name),
        }
    }

    fn heed_a_block(&self, route: &Route, wait: Duration) {
        if self.limiter.block(route, wait) {
            tracing::error!(
                "Cloudflare is blocking this machine's address, which is how Discord bans one, so every request waits {wait:?}. \
             Games are kept. If it lasts, look for another program here that Discord \
             refuses, or move Recess to an address of its own"
            );
        }
        if self.is_blocked() {
            self.clock.change_gaps(|gaps, now| gaps.add(Unheard::Everybody, now..now + wait));
        }
    }

    /// A few attempts, for a request that is safe to repeat and whose body does not go stale.
    pub(super) async fn call(&self, route: &Route, body: Option<Body>) -> Result<Body, Failure> {
        let mut backoff = Backoff::default();
        loop {
            let pass = self.ready(route, Priority::Player).await;
            match self.send(pass, route, body.clone()).await {
                Err(failure) if failure.may_pass() && backoff.failures + 1 < ATTEMPTS => {
                    tokio::time::sleep(backoff.next()).await;
                }
                result => return result,
            }
        }
    }
}

/// The Unix time at which an answer was made, rounded down to a second.
fn date(headers: &HeaderMap) -> Option<Duration> {
    let date = httpdate::parse_http_date(headers.get(DATE)?.to_str().ok()?).ok()?;
    date.duration_since(std::time::UNIX_EPOCH).ok()
}

/// Waits that double from 0.2 to 6.4 seconds, spread out so that channels do not retry in step.
#[derive(Default)]
pub(super) struct Backoff {
    failures: u32,
}

impl Backoff {
    pub(super) fn next(&mut self) -> Duration {
        let wait = Duration::from_millis(200 << self.failures.min(5));
        self.failures = self.failures.saturating_add(1);
        wait.mul_f64(rand::random_range(0.75..=1.0))
    }
}
