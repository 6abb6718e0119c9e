//! Finds places by their server or by their member, without waiting for any of them.

use std::collections::BTreeMap;

use super::Host;
use crate::session::{ChannelId, Day, GameId, Location, MemberId, Place, Purpose, ServerId};

#[derive(Default)]
pub(super) struct Directory {
    /// Each channel that has a game, with a thread's parent.
    channels: BTreeMap<(ServerId, ChannelId), Option<ChannelId>>,
    private_boards: BTreeMap<(MemberId, Purpose), GameId>,
}

impl Directory {
    /// `game` is `None` once the place is empty.
    pub(super) fn note(&mut self, location: Location, game: Option<GameId>) {
        match (location, game) {
            (Location::Channel { server: None, .. }, _) => {}
            (Location::Channel { channel, server: Some(server), parent }, Some(_)) => {
                self.channels.insert((server, channel), parent);
            }
            (Location::Channel { channel, server: Some(server), .. }, None) => {
                self.channels.remove(&(server, channel));
            }
            (Location::Private { member, purpose, .. }, Some(game)) => {
                self.private_boards.insert((member, purpose), game);
            }
            (Location::Private { member, purpose, .. }, None) => {
                self.private_boards.remove(&(member, purpose));
            }
        }
    }
}

impl Host {
    /// The server's channels that have a session: all, or only `within` and its threads.
    pub(crate) fn channels_in(
        &self,
        server: ServerId,
        within: Option<ChannelId>,
    ) -> Vec<ChannelId> {
        let directory = self.directory.lock();
        let all = directory.channels.range((server, ChannelId(0))..=(server, ChannelId(u64::MAX)));
        let wanted = all.filter(|((_, channel), parent)| {
            within.is_none_or(|within| within == *channel || Some(within) == **parent)
        });
        wanted.map(|((_, channel), _)| *channel).collect()
    }

    /// The member's private boards with their games.
    pub(crate) fn private_boards(&self, member: MemberId) -> Vec<(Place, GameId)> {
        let directory = self.directory.lock();
        let from_their_first = directory.private_boards.range((member, Purpose::Daily(Day(0)))..);
        let own = from_their_first.take_while(|((owner, _), _)| *owner == member);
        own.map(|((_, purpose), game)| (Place::Private(member, *purpose), *game)).collect()
    }
}
