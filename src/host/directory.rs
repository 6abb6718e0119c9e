//! Finds places by their server or by their member, without waiting for any of them.

use std::collections::BTreeMap;

use super::Host;
use crate::session::{ChannelId, Day, GameId, Location, MemberId, PlaceId, Purpose, ServerId};

#[derive(Default)]
pub(super) struct Directory {
    /// Each channel's game, and a thread's parent.
    channels: BTreeMap<(ServerId, ChannelId), (GameId, Option<ChannelId>)>,
    private_boards: BTreeMap<(MemberId, Purpose), GameId>,
}

impl Directory {
    /// `game` is `None` once the place is empty.
    pub(super) fn note(&mut self, location: Location, game: Option<GameId>) {
        match (location, game) {
            (Location::Channel { server: None, .. }, _) => {}
            (Location::Channel { channel, server: Some(server), parent }, Some(game)) => {
                self.channels.insert((server, channel), (game, parent));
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
        let wanted = all.filter(|((_, channel), (_, parent))| {
            within.is_none_or(|within| within == *channel || Some(within) == *parent)
        });
        wanted.map(|((_, channel), _)| *channel).collect()
    }

    pub(super) fn game_in(&self, server: ServerId, channel: ChannelId) -> Option<GameId> {
        self.directory.lock().channels.get(&(server, channel)).map(|(game, _)| *game)
    }

    /// The member's private boards with their games, the newest first.
    pub(crate) fn private_boards(&self, member: MemberId) -> Vec<(PlaceId, GameId)> {
        let directory = self.directory.lock();
        let from_their_first = directory.private_boards.range((member, Purpose::Daily(Day(0)))..);
        let own = from_their_first.take_while(|((owner, _), _)| *owner == member);
        let mut boards: Vec<_> =
            own.map(|((_, purpose), game)| (PlaceId::Private(member, *purpose), *game)).collect();
        // An id that has not come yet was made by a wrong clock.
        let latest = *self.last_game.lock();
        boards.sort_by_key(|(_, game)| (game.0 > latest, std::cmp::Reverse(*game)));
        boards
    }
}
