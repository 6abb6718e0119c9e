//! Whom to ping to the table, and until when. How they are pinged is the front end's business.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{ChannelId, Event, Member, MemberId, Moment, Session, Stage, Stake, Table};

/// A challenger whose challenge is accepted sooner than this is taken to be watching still.
const STILL_WATCHING: Duration = Duration::from_secs(20);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ping {
    pub(crate) id: PingId,
    pub(crate) reason: PingReason,
    /// Those who have not acted since.
    pub(crate) members: Vec<MemberId>,
}

/// Tells one ping of a session from the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum PingId {
    AtRevision(u32),
    /// The reminder for the wait that began then.
    Reminder(Moment),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum PingReason {
    Begun,
    Rematch,
    Turn,
    /// The last reminder of a slow game.
    Hurry,
    /// The opponent in a slow game has asked for the next one.
    NextGame,
    /// For a challenge whose own message could not notify.
    Challenged,
    /// In a slow game, as is the next.
    DrawOffered,
    Ended,
}

impl Session {
    /// A session has one ping at a time.
    pub(crate) fn ping(&self) -> Option<Ping> {
        match &self.stage {
            Stage::Challenge { to, .. } => {
                ping(0, PingReason::Challenged, [*to].into_iter(), None).map(|ping| *ping)
            }
            Stage::Playing(table) if self.ping.is_none() && !table.reminded().is_empty() => {
                let reason =
                    if self.terms.is_slow() { PingReason::Hurry } else { PingReason::Turn };
                Some(Ping { id: PingId::Reminder(self.since), reason, members: table.reminded() })
            }
            _ => self.ping.as_deref().cloned(),
        }
    }

    /// The players of an arena's game who have not come to it yet, each with their last thread.
    pub(crate) fn on_their_way(&self) -> Vec<(Member, ChannelId)> {
        let (Stage::Playing(table), Some(Stake::Points { came_from, .. })) =
            (&self.stage, self.terms.stake())
        else {
            return Vec::new();
        };
        let absent = table.players.iter().zip(came_from).filter(|(player, _)| !player.moved);
        absent.filter_map(|(player, from)| player.as_member().zip(from)).collect()
    }

    /// For a session that seats members who did not ask for it just now.
    pub(super) fn first_ping(&self) -> Option<Box<Ping>> {
        match &self.stage {
            Stage::Lobby(lobby) => {
                ping(0, PingReason::Rematch, lobby.members(), Some(lobby.opener().id))
            }
            // A match's later games follow at once on one that both have just played.
            Stage::Playing(table) if self.terms.fixture.is_some() && self.round == 0 => {
                ping(0, PingReason::Begun, table.members(), None)
            }
            Stage::Playing(table) if self.is_slow_for(table) => {
                ping(0, PingReason::Turn, table.awaited().into_iter(), None)
            }
            _ => None,
        }
    }

    /// Whether each player is pinged as their turn comes.
    fn is_slow_for(&self, table: &Table) -> bool {
        self.terms.is_slow() && !table.is_solo()
    }

    /// The ping that stands once `event` has led to `next`.
    pub(super) fn next_ping(&self, next: &Stage, event: &Event, now: Moment) -> Option<Box<Ping>> {
        let (revision, actor) = (self.revision.wrapping_add(1), event.actor());
        let mut standing = self.ping.clone();
        standing.iter_mut().for_each(|ping| ping.members.retain(|member| Some(*member) != actor));
        standing.take_if(|ping| ping.members.is_empty());
        match (&self.stage, next) {
            (Stage::Over(_), Stage::Over(finish)) if self.terms.is_slow() => {
                ping(revision, PingReason::NextGame, finish.awaited(self), actor)
            }
            (Stage::Challenge { from, .. }, Stage::CalledOff(_)) if self.terms.is_slow() => {
                ping(revision, PingReason::Ended, [from.id].into_iter(), actor)
            }
            (Stage::Playing(before), Stage::Over(finish)) if self.is_slow_for(before) => {
                ping(revision, PingReason::Ended, finish.table.members(), actor)
            }
            (Stage::Playing(before), Stage::Playing(after))
                if self.is_slow_for(after)
                    && before.draw_offer.is_none()
                    && after.draw_offer.is_some() =>
            {
                ping(revision, PingReason::DrawOffered, after.members(), actor)
            }
            (_, Stage::Playing(after)) if after.is_reminded => None,
            (before, Stage::Playing(after)) if self.is_slow_for(after) => {
                let is_same_wait = matches!(before, Stage::Playing(before) if before.game.prompt() == after.game.prompt());
                // Of two who pick at once, whoever ended the last ball has not been pinged for this one.
                let is_first_pick = matches!(event, Event::Move { .. }) && standing.is_none();
                match is_same_wait && !is_first_pick {
                    true => standing,
                    false => ping(revision, PingReason::Turn, after.awaited().into_iter(), actor),
                }
            }
            (Stage::Challenge { .. }, _) if now < self.since + STILL_WATCHING => None,
            (Stage::Challenge { .. } | Stage::Lobby(_), Stage::Playing(table)) => {
                ping(revision, PingReason::Begun, table.members(), actor)
            }
            (_, Stage::Lobby(_)) => standing,

            (Stage::Playing(before), Stage::Playing(after))
                if before.game.prompt() == after.game.prompt() =>
            {
                standing
            }
            (_, Stage::Playing(table)) => {
                standing.filter(|ping| table.awaited().iter().any(|who| ping.members.contains(who)))
            }
            _ => None,
        }
    }
}

/// Nobody is pinged by what they have just done themselves.
fn ping(
    revision: u32,
    reason: PingReason,
    members: impl Iterator<Item = MemberId>,
    actor: Option<MemberId>,
) -> Option<Box<Ping>> {
    let members: Vec<_> = members.filter(|member| Some(*member) != actor).collect();
    let id = PingId::AtRevision(revision);
    (!members.is_empty()).then(|| Ping { id, reason, members }.into())
}
