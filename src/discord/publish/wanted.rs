//! The messages to keep up to date beside a session's board and its call.

use super::channel::Channel;
use super::planner::{Pinning, Subject};
use crate::competition::{Stage, Tournament};
use crate::host::Host;
use crate::session::{ChannelId, Location, Session, Stake};

pub(crate) struct Wanted {
    pub(crate) channel: ChannelId,
    pub(crate) subject: Subject,
    /// It is drawn anew when this changes.
    pub(crate) revision: u32,
    pub(crate) pinned: bool,
}

impl Wanted {
    /// One that has no revisions, and is written again only when it is redrawn.
    pub(crate) fn once(channel: ChannelId, subject: Subject) -> Self {
        Self { channel, subject, revision: 0, pinned: false }
    }

    /// Those of a tournament that is not closed yet.
    pub(crate) fn of_a_tournament(
        host: &Host,
        tournament: &Tournament,
    ) -> impl Iterator<Item = Self> {
        let channel = tournament.channel();
        let pinned =
            *tournament.stage() == Stage::Running && host.settings(Some(tournament.server())).pins;
        let bracket = Self {
            channel,
            subject: Subject::Bracket(tournament.id()),
            revision: tournament.revision(),
            pinned,
        };
        let champion = Self::once(channel, Subject::Champion(tournament.id()));
        [bracket].into_iter().chain((*tournament.stage() == Stage::Won).then_some(champion))
    }

    /// The ways to a session in a thread, each with whether it is still wanted: from the channel
    /// while it gathers its players, and in an arena from each player's last table until they come.
    pub(super) fn signposts(session: &Session) -> impl Iterator<Item = (Self, bool)> {
        let Location::Channel { channel: thread, parent: Some(parent), .. } = session.location()
        else {
            return [None, None].into_iter().flatten();
        };
        let signpost = |channel, is_wanted| {
            let revision = session.id().0 as u32;
            (Self { revision, ..Self::once(channel, Subject::Signpost(thread)) }, is_wanted)
        };
        let signposts = match session.terms().stake() {
            Some(Stake::Points { came_from, .. }) => {
                let on_their_way = session.on_their_way();
                came_from.map(|from| {
                    from.map(|from| signpost(from, on_their_way.iter().any(|it| it.1 == from)))
                })
            }
            _ => {
                let is_gathering = session.is_running() && !session.has_begun();
                [session.terms().signposted.then(|| signpost(parent, is_gathering)), None]
            }
        };
        signposts.into_iter().flatten()
    }

    pub(super) fn add_to(&self, channel: &mut Channel) {
        let pinning = if self.pinned { Pinning::Yes } else { Pinning::No };
        channel.state.want(self.subject, self.revision, pinning);
    }
}
