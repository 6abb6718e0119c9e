//! What the host knows across sessions: the next alarms, who has how many games, and which
//! channels are a server's.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use crate::game::{Refusal, plural, refuse};
use crate::session::{Cast, ChannelId, MemberId, Moment, Opening, Place, ServerId, Session, Venue};

pub const MOST_OPEN_GAMES: u8 = 10;
/// How long somebody who declined is left in peace by that challenger.
const PEACE: Duration = Duration::from_secs(120);

#[derive(Default)]
pub(super) struct Index {
    alarms: BTreeSet<(Moment, ChannelId)>,
    open_games: HashMap<MemberId, u8>,
    channels: BTreeSet<(ServerId, ChannelId)>,
    /// Until when, by challenger and challenged.
    peace: HashMap<(MemberId, MemberId), Moment>,
}

impl Index {
    /// Notes that a place now holds `new`. Returns whether that brought the first alarm forward.
    pub(super) fn replace(&mut self, old: Option<&Session>, new: Option<&Session>) -> bool {
        let Some(Venue::Channel { channel, server, .. }) = new.or(old).map(Session::venue) else {
            return false;
        };
        match (server, old, new) {
            (Some(server), None, _) => drop(self.channels.insert((server, channel))),
            (Some(server), _, None) => drop(self.channels.remove(&(server, channel))),
            _ => {}
        }
        let first = self.next_alarm();
        if let Some(alarm) = old.and_then(Session::alarm) {
            self.alarms.remove(&(alarm, channel));
        }
        let Some(alarm) = new.and_then(Session::alarm) else { return false };
        self.alarms.insert((alarm, channel));
        first.is_none_or(|first| alarm < first)
    }

    pub(super) fn next_alarm(&self) -> Option<Moment> {
        self.alarms.first().map(|(at, _)| *at)
    }

    pub(super) fn take_due(&mut self, now: Moment) -> Option<Place> {
        self.next_alarm().filter(|at| *at <= now)?;
        self.alarms.pop_first().map(|(_, channel)| Place::Channel(channel))
    }

    pub(super) fn channels_of(&self, server: ServerId) -> Vec<ChannelId> {
        let all = (server, ChannelId(0))..=(server, ChannelId(u64::MAX));
        self.channels.range(all).map(|(_, channel)| *channel).collect()
    }

    pub(super) fn has_room_for(&self, members: &[MemberId]) -> Result<(), Refusal> {
        let is_full = |member| self.open_games.get(member).is_some_and(|n| *n >= MOST_OPEN_GAMES);
        let who = if members.len() == 1 { "You have" } else { "One of you has" };
        if members.iter().any(is_full) {
            return refuse(format!(
                "{who} {MOST_OPEN_GAMES} games open, which is the most. Finish or `/resign` one."
            ));
        }
        Ok(())
    }

    pub(super) fn occupy(&mut self, members: &[MemberId]) {
        for member in members {
            let count = self.open_games.entry(*member).or_default();
            *count = count.saturating_add(1);
        }
    }

    pub(super) fn vacate(&mut self, members: &[MemberId]) {
        for member in members {
            match self.open_games.get_mut(member) {
                Some(count @ 2..) => *count -= 1,
                _ => drop(self.open_games.remove(member)),
            }
        }
    }

    pub(super) fn note_declined(&mut self, pair: (MemberId, MemberId), now: Moment) {
        self.peace.retain(|_, until| *until > now);
        self.peace.insert(pair, now + PEACE);
    }

    pub(super) fn keeps_the_peace(&self, opening: &Opening, now: Moment) -> Result<(), Refusal> {
        let Cast::Challenge { from, to } = &opening.cast else { return Ok(()) };
        match self.peace.get(&(from.id, *to)).filter(|until| **until > now) {
            None => Ok(()),
            Some(until) => refuse(format!(
                "They have just declined. You can ask again in {}, or they can challenge you.",
                plural(until.since(now).as_secs() + 1, "second")
            )),
        }
    }

    pub(super) fn admits(&self, opening: &Opening, now: Moment) -> Result<(), Refusal> {
        self.keeps_the_peace(opening, now)?;
        self.has_room_for(opening.cast.opener().as_slice())
    }
}
