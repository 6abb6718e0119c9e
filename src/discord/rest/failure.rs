//! Sorts what goes wrong with a request by what should be done about it.

use std::error::Error;
use std::time::Duration;

use reqwest::StatusCode;
use reqwest::header::HeaderMap;
use serde::Deserialize;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Failure {
    /// `cap` marks a limit on the message or the channel, which no other route gets round.
    #[error("rate limited for {wait:?}")]
    Limited { wait: Duration, global: bool, cap: bool },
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
pub enum Cause {
    Limited,
    Unknown,
    Unauthorized,
    ChannelGone,
    MessageGone,
    /// The interaction has its first answer, or has run out.
    Spent,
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
}

impl Failure {
    pub(super) fn from_answer(status: StatusCode, headers: &HeaderMap, body: &[u8]) -> Self {
        let Answer { code, message, retry_after, global } =
            serde_json::from_slice(body).unwrap_or_default();
        match status {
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
    pub fn may_pass(&self) -> bool {
        !matches!(self, Self::Refused { .. })
    }

    pub fn cause(&self) -> Cause {
        match self {
            Self::Limited { .. } => Cause::Limited,
            Self::TimedOut | Self::Unknown(_) => Cause::Unknown,
            Self::Refused { status, code, .. } => match (code, *status) {
                (10003 | 10004, _) => Cause::ChannelGone,
                (10008, _) => Cause::MessageGone,
                (10062 | 40060, _) => Cause::Spent,
                (30003, _) => Cause::PinsFull,
                (50083, _) => Cause::Archived,
                (160005, _) => Cause::Locked,
                (160006, _) => Cause::TooManyThreads,
                (50024, _) => Cause::WrongKindOfChannel,
                (200000, _) => Cause::AutoMod,
                (50001 | 50013, _) | (_, StatusCode::FORBIDDEN) => Cause::Forbidden,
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
