//! Which of a server's channels have a session.

use std::collections::BTreeSet;

use crate::session::{ChannelId, ServerId, Venue};

#[derive(Default)]
pub(super) struct Servers(BTreeSet<(ServerId, ChannelId)>);

impl Servers {
    pub(super) fn note(&mut self, venue: Venue, has_a_session: bool) {
        let Venue::Channel { channel, server: Some(server), .. } = venue else { return };
        match has_a_session {
            true => self.0.insert((server, channel)),
            false => self.0.remove(&(server, channel)),
        };
    }

    pub(super) fn channels_of(&self, server: ServerId) -> Vec<ChannelId> {
        let all = (server, ChannelId(0))..=(server, ChannelId(u64::MAX));
        self.0.range(all).map(|(_, channel)| *channel).collect()
    }
}
