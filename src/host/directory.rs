//! Finds places by their server or by their member, without waiting for any of them.

use std::collections::BTreeMap;

use super::Host;
use crate::session::{
    ChannelId, Day, GameId, Location, MemberId, Moment, Place, Purpose, ServerId, Session,
};

#[derive(Default)]
pub(super) struct Directory {
    /// Each channel that has a game, with a thread's parent.
    channels: BTreeMap<(ServerId, ChannelId), Option<ChannelId>>,
    /// Each with when it was last played or opened.
    private_boards: BTreeMap<(MemberId, Purpose), (Moment, GameId)>,
}

impl Directory {
    /// `game` is `None` once the place is empty.
    pub(super) fn note(&mut self, location: Location, game: Option<GameId>, used: Moment) {
        match (location, game) {
            (Location::Channel { server: None, .. }, _) => {}
            (Location::Channel { channel, server: Some(server), parent }, Some(_)) => {
                self.channels.insert((server, channel), parent);
            }
            (Location::Channel { channel, server: Some(server), .. }, None) => {
                self.channels.remove(&(server, channel));
            }
            (Location::Private { member, purpose, .. }, Some(game)) => {
                self.private_boards.insert((member, purpose), (used, game));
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

    /// The member's private boards with their games, the last that they used first.
    pub(crate) fn private_boards(&self, member: MemberId) -> Vec<(Place, GameId)> {
        let directory = self.directory.lock();
        let from_their_first = directory.private_boards.range((member, Purpose::Daily(Day(0)))..);
        let mut own: Vec<_> =
            from_their_first.take_while(|((owner, _), _)| *owner == member).collect();
        own.sort_by_key(|(_, used)| std::cmp::Reverse(*used));
        own.into_iter()
            .map(|((_, purpose), (_, game))| (Place::Private(member, *purpose), *game))
            .collect()
    }

    /// Makes this the private board that a typed move goes to.
    pub(crate) fn note_opened(&self, session: &Session) {
        let mut directory = self.directory.lock();
        if let Place::Private(member, purpose) = session.location().place()
            && let Some((used, _)) = directory.private_boards.get_mut(&(member, purpose))
        {
            *used = self.clock.now();
        }
    }
}
