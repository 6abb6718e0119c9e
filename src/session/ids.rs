//! Who and where, each with a type of its own so that no id can stand in for another.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::Day;
use crate::board::Name;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u64);

        impl Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

ids! {
    MemberId,
    /// A channel, a thread or a DM.
    ChannelId,
    ServerId,
    /// Later games have higher ids.
    GameId,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub name: Name,
}

/// What holds one session at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    Channel(ChannelId),
    Daily(MemberId),
}

/// Where a session is played. `server` is `None` in a DM.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Venue {
    /// `parent` is a thread's channel, with which it is deleted.
    Channel {
        channel: ChannelId,
        server: Option<ServerId>,
        parent: Option<ChannelId>,
    },
    Daily {
        member: MemberId,
        day: Day,
        server: Option<ServerId>,
    },
}

impl Venue {
    pub fn place(self) -> Place {
        match self {
            Self::Channel { channel, .. } => Place::Channel(channel),
            Self::Daily { member, .. } => Place::Daily(member),
        }
    }

    pub fn server(self) -> Option<ServerId> {
        match self {
            Self::Channel { server, .. } | Self::Daily { server, .. } => server,
        }
    }

    /// The date of a daily map.
    pub fn day(self) -> Option<Day> {
        match self {
            Self::Channel { .. } => None,
            Self::Daily { day, .. } => Some(day),
        }
    }
}
