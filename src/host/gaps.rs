//! The ledger of the times at which some players could not move, while the players' clock ran on.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;
use std::time::Duration;

use crate::session::{Moment, ServerId};

/// Longer than the longest wait, which is a day.
const REMEMBERED: Duration = Duration::from_secs(2 * 24 * 60 * 60);
/// The end of a gap that is still open.
const OPEN: Moment = Moment(u64::MAX);

/// Who could not move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Unheard {
    /// The bot's address was banned, so no tap could be answered.
    Everybody,
    Shard {
        id: u32,
        of: u32,
    },
    Server(ServerId),
}

/// Each list has its newest gap first.
#[derive(Default)]
pub(crate) struct Gaps(BTreeMap<Unheard, VecDeque<Range<Moment>>>);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Connection {
    /// The end of the last gap.
    pub(crate) unbroken_since: Moment,
    pub(crate) downtime: Duration,
}

impl Unheard {
    /// Discord's own formula, by which DMs go to shard 0.
    pub(crate) fn shard_of(server: Option<ServerId>, shards: u32) -> Option<u32> {
        Some(server.map_or(0, |server| server.0 >> 22).checked_rem(shards.into())? as u32)
    }

    fn includes(self, server: Option<ServerId>) -> bool {
        match self {
            Self::Everybody => true,
            Self::Shard { id, of } => Self::shard_of(server, of) == Some(id),
            Self::Server(own) => Some(own) == server,
        }
    }
}

impl Gaps {
    pub(crate) fn add(&mut self, who: Unheard, gap: Range<Moment>) {
        let gaps = self.0.entry(who).or_default();
        while gaps.pop_back_if(|old| old.end + REMEMBERED < gap.start).is_some() {}
        gaps.push_front(gap);
    }

    pub(crate) fn begin(&mut self, who: Unheard, from: Moment) {
        self.end(who, from);
        self.add(who, from..OPEN);
    }

    pub(crate) fn end(&mut self, who: Unheard, now: Moment) {
        if let Some(latest) = self.0.get_mut(&who).and_then(VecDeque::front_mut) {
            latest.end = latest.end.min(now);
        }
    }

    /// `None` if a gap goes on past the end of `during`. Time in two gaps at once counts once.
    pub(super) fn connection(
        &self,
        server: Option<ServerId>,
        during: Range<Moment>,
    ) -> Option<Connection> {
        let shared = self.0.range(..Unheard::Server(ServerId(0)));
        let own = server.and_then(|server| self.0.get_key_value(&Unheard::Server(server)));
        let lists = shared.chain(own).filter(|(who, _)| who.includes(server));
        let mut gaps: Vec<_> = lists.flat_map(|(_, gaps)| gaps).collect();
        gaps.sort_unstable_by_key(|gap| gap.start);

        let mut connection = Connection::default();
        for gap in gaps {
            let uncounted_from = gap.start.max(during.start).max(connection.unbroken_since);
            connection.downtime += gap.end.min(during.end).since(uncounted_from);
            connection.unbroken_since = connection.unbroken_since.max(gap.end);
        }
        (connection.unbroken_since <= during.end).then_some(connection)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gap_counts_once_and_only_for_those_who_were_in_it() {
        let (on_shard_1, neighbour) = (ServerId(1 << 22), ServerId((1 << 22) + 1));
        let mut gaps = Gaps::default();
        gaps.begin(Unheard::Server(on_shard_1), Moment(10));
        gaps.add(Unheard::Shard { id: 1, of: 2 }, Moment(20)..Moment(40));
        let seen = |gaps: &Gaps, server, from| {
            let connection = gaps.connection(server, Moment(from)..Moment(100))?;
            Some((connection.downtime.as_millis(), connection.unbroken_since.0))
        };
        assert_eq!(seen(&gaps, Some(on_shard_1), 0), None);

        gaps.end(Unheard::Server(on_shard_1), Moment(30));
        assert_eq!(seen(&gaps, Some(on_shard_1), 0), Some((30, 40)));
        assert_eq!(seen(&gaps, Some(on_shard_1), 35), Some((5, 40)));
        assert_eq!(seen(&gaps, Some(neighbour), 0), Some((20, 40)));
        assert_eq!(seen(&gaps, None, 0), Some((0, 0)));

        gaps.add(Unheard::Everybody, Moment(90)..Moment(110));
        assert_eq!(seen(&gaps, None, 0), None);
    }
}
