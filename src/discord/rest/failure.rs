//! Sorts what goes wrong with a request by what should be done about it.

use std::error::Error;
use std::time::Duration;

use reqwest::StatusCode;
use reqwest::header::HeaderMap;
use serde::Deserialize;

/// Discord's own code for a block, which may also come as a page of HTML.
const CLOUDFLARE: u32 = 40333;

#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Failure {
    /// `cap` marks a limit on the message or the channel, which no other route gets round.
    #[error("rate limited for {wait:?}")]
    Limited { wait: Duration, global: bool, cap: bool },
    /// Cloudflare has shut this route, or every route from this address.
    #[error("blocked by Cloudflare for {wait:?}")]
    Blocked { wait: Duration },
    /// The moment for it had passed, so it was never made.
    #[error("not sent")]
    Unsent,
    /// The request may have taken effect, or may yet.
    #[error("no answer in time")]
    TimedOut,
    /// The request may have taken effect.
    #[error("{0}")]
    Unknown(String),
    /// Asking again would get the same answer.
    #[error("{status}, code {code}: {message}")]
    Refused { status: StatusCode, code: u32, message: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Limited,
    Unknown,
    Unauthorized,
    ChannelGone,
    MessageGone,
    /// The interaction has its first answer already.
    Answered,
    /// The interaction has run out.
    Expired,
    /// The bot is not in this server, thread or DM, or cannot see the channel.
    NoAccess,
    /// It lacks a permission.
    Forbidden,
    PinsFull,
    Archived,
    Locked,
    TooManyThreads,
    WrongKindOfChannel,
    AutoMod,
    Other,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Answer {
    code: u32,
    message: String,
    retry_after: Option<f64>,
    global: bool,
    /// Names the faulty field.
    errors: Option<serde_json::Value>,
}

impl Failure {
    pub(super) fn from_answer(status: StatusCode, headers: &HeaderMap, body: &[u8]) -> Self {
        let answer = serde_json::from_slice::<Answer>(body);
        // Every 429 of Discord's own says how long to wait, and nearly always which limit it is.
        let is_a_ban = |answer: &Answer| {
            let names_no_limit = answer.code == 0
                && answer.retry_after.is_none()
                && !headers.contains_key("x-ratelimit-bucket");
            answer.code == CLOUDFLARE || status == StatusCode::TOO_MANY_REQUESTS && names_no_limit
        };
        let is_discords = answer.as_ref().is_ok_and(|answer| !is_a_ban(answer));
        let Answer { code, mut message, retry_after, global, errors } = answer.unwrap_or_default();
        message.extend(errors.map(|errors| format!(" {errors}")));
        match status {
            StatusCode::FORBIDDEN | StatusCode::TOO_MANY_REQUESTS if !is_discords => {
                Self::Blocked {
                    wait: seconds(number(headers, "retry-after").unwrap_or(5.0).max(1.0)),
                }
            }
            StatusCode::TOO_MANY_REQUESTS => Self::Limited {
                wait: seconds(
                    retry_after.or_else(|| number(headers, "retry-after")).unwrap_or(1.0),
                )
                .max(Duration::from_millis(50)),
                global: global || headers.contains_key("x-ratelimit-global"),
                cap: matches!(code, 30046 | 20028 | 20029),
            },
            status if status.is_server_error() || status == StatusCode::REQUEST_TIMEOUT => {
                Self::Unknown(status.to_string())
            }
            status => Self::Refused { status, code, message },
        }
    }

    /// Whether trying again later may work.
    pub(crate) fn may_pass(&self) -> bool {
        !matches!(self, Self::Refused { .. })
    }

    pub fn cause(&self) -> Cause {
        match self {
            Self::Limited { .. } | Self::Blocked { .. } | Self::Unsent => Cause::Limited,
            Self::TimedOut | Self::Unknown(_) => Cause::Unknown,
            Self::Refused { status, code, .. } => match (code, *status) {
                (10003 | 10004, _) => Cause::ChannelGone,
                (10008, _) => Cause::MessageGone,
                (40060, _) => Cause::Answered,
                (10062, _) => Cause::Expired,
                (30003, _) => Cause::PinsFull,
                (50083, _) => Cause::Archived,
                (160005, _) => Cause::Locked,
                (160006 | 160007, _) => Cause::TooManyThreads,
                (50024, _) => Cause::WrongKindOfChannel,
                (200_000 | 200_001, _) => Cause::AutoMod,
                (50001, _) => Cause::NoAccess,
                (50013, _) | (_, StatusCode::FORBIDDEN) => Cause::Forbidden,
                (_, StatusCode::UNAUTHORIZED) => Cause::Unauthorized,
                _ => Cause::Other,
            },
        }
    }
}

impl From<reqwest::Error> for Failure {
    /// Leaves out the URL, which may hold a token.
    fn from(error: reqwest::Error) -> Self {
        if error.is_timeout() {
            return Self::TimedOut;
        }
        let error = error.without_url();
        let root = std::iter::successors(error.source(), |error| (*error).source()).last();
        Self::Unknown(root.map_or_else(|| error.to_string(), |root| format!("{error}: {root}")))
    }
}

pub(super) fn number(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

/// Whatever number arrives, a wait of no more than a day.
pub(super) fn seconds(value: f64) -> Duration {
    Duration::try_from_secs_f64(value.min(86_400.0)).unwrap_or_default()
}
