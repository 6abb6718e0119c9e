//! The released places, in which the only private board is the daily map.

use serde::{Deserialize, Serialize};

use crate::session::{ChannelId, Day, Location, MemberId, PlaceId, Purpose, ServerId};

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

impl Place {
    pub(in crate::compat) fn of(place: PlaceId) -> Self {
        match place {
            PlaceId::Channel(channel) => Self::Channel(channel),
            PlaceId::Private(member, _) => Self::Daily(member),
        }
    }
}

impl Venue {
    pub(super) fn of(location: Location) -> Self {
        match location {
            Location::Channel { channel, server, parent } => {
                Self::Channel { channel, server, parent }
            }
            Location::Private { member, purpose: Purpose::Daily(day), server } => {
                Self::Daily { member, day, server }
            }
            // The released API neither lists nor loads such a session.
            Location::Private { member, server, .. } => Self::Daily { member, day: Day(0), server },
        }
    }

    pub(super) fn location(self) -> Location {
        match self {
            Self::Channel { channel, server, parent } => {
                Location::Channel { channel, server, parent }
            }
            Self::Daily { member, day, server } => {
                Location::Private { member, purpose: Purpose::Daily(day), server }
            }
        }
    }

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
