//! Where a session is played: in a channel, or on a board that only one member sees.

use serde::{Deserialize, Serialize};

use super::{ChannelId, CompetitionId, Day, MemberId, ServerId};
use crate::game::{Refusal, refused};
use crate::text::Text;

/// Names a place, which holds one session at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    Channel(ChannelId),
    Private(MemberId, Purpose),
}

/// `server` is `None` in a DM.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Location {
    /// `parent` is a thread's channel, with which it is deleted.
    Channel { channel: ChannelId, server: Option<ServerId>, parent: Option<ChannelId> },
    /// It holds no channel, has no deadline for a move, and is not among a member's open games.
    #[serde(rename = "Daily")]
    Private {
        member: MemberId,
        #[serde(flatten)]
        purpose: Purpose,
        server: Option<ServerId>,
    },
}

/// What a private board is for, which decides what is done with its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Purpose {
    #[serde(rename = "day")]
    Daily(Day),
    /// The map of a day that is over, as practice.
    PastDaily(Day),
    Trail,
    Race(RaceId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RaceId {
    /// Where its post is.
    pub(crate) channel: ChannelId,
    pub(crate) number: CompetitionId,
}

impl Location {
    pub fn place(self) -> Place {
        match self {
            Self::Channel { channel, .. } => Place::Channel(channel),
            Self::Private { member, purpose, .. } => Place::Private(member, purpose),
        }
    }

    pub(crate) fn server(self) -> Option<ServerId> {
        match self {
            Self::Channel { server, .. } | Self::Private { server, .. } => server,
        }
    }

    /// `None` in a channel.
    pub(crate) fn purpose(self) -> Option<Purpose> {
        match self {
            Self::Channel { .. } => None,
            Self::Private { purpose, .. } => Some(purpose),
        }
    }

    pub(crate) fn is_private(self) -> bool {
        self.purpose().is_some()
    }

    /// Whether others play the same map, so that there is no seed, hint, undo or practice.
    pub(super) fn is_a_contest(self) -> bool {
        matches!(self.purpose(), Some(Purpose::Daily(_) | Purpose::Race(_)))
    }

    /// Refuses what can't be had on a map that others play too. A race has one answer for all of it.
    pub(super) fn refuse_in_a_contest(self, on_the_daily: Text) -> Result<(), Refusal> {
        match self.purpose() {
            Some(Purpose::Daily(_)) => Err(on_the_daily.into()),
            Some(Purpose::Race(_)) => refused!("race-one-try"),
            _ => Ok(()),
        }
    }

    /// There an undo or a second try is free, and a win counts for stars alone.
    pub(crate) fn is_on_the_trail(self) -> bool {
        self.purpose() == Some(Purpose::Trail)
    }
}

impl Purpose {
    pub(crate) fn has_expired(self, today: Day) -> bool {
        matches!(self, Self::Daily(day) if day < today)
    }
}
