//! A race: one map, one try each, until the time is up.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Competition, Mode, Seed, Stage, is_member};
use crate::game::{Refusal, refused};
use crate::games::AnyGame;
use crate::session::{
    GameId, Location, Member, MemberId, Moment, NewSession, Participants, Purpose, RaceId, Session,
};

pub(crate) const RACE_MINUTES: RangeInclusive<u32> = 1..=24 * 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Race {
    pub(crate) minutes: u32,
    /// A secret until the end.
    pub(crate) map: AnyGame,
    /// From the end on: the winner's, or else a shortest one.
    pub(crate) route: Vec<String>,
    pub(super) tries: Vec<Try>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Try {
    pub(super) seed: Seed,
    pub(super) game: GameId,
    pub(super) began: Moment,
    /// Once they are home: their moves, and the milliseconds from their own start.
    home: Option<(u32, u64)>,
}

/// Somebody who got home.
pub(crate) struct Finisher<'a> {
    pub(crate) member: &'a Member,
    pub(crate) game: GameId,
    pub(crate) moves: u32,
    pub(crate) took: Duration,
}

impl Competition {
    pub(crate) fn race_id(&self) -> RaceId {
        RaceId { channel: self.channel, number: self.id }
    }

    pub(crate) fn was_drawn_by(&self, member: MemberId) -> bool {
        self.setup.is_drawn() && is_member(&self.organiser, member)
    }

    /// The member's try, unless the race is over.
    pub(crate) fn new_try(&self, member: Member) -> Option<NewSession> {
        let map = self.race().filter(|_| self.stage == Stage::Running)?.map.clone();
        let purpose = Purpose::Race(self.race_id());
        let location = Location::Private { member: member.id, purpose, server: self.server };
        Some(NewSession::new(location, self.setup, Participants::OnAMap(member, map)))
    }

    /// The fewest moves first, and then the least time. Whoever drew the map is not among them.
    pub(crate) fn finishers(&self) -> Vec<Finisher<'_>> {
        let finisher = |attempt: &Try| {
            let (moves, millis) = attempt.home?;
            let member = self.entrant(attempt.seed).filter(|racer| !self.was_drawn_by(racer.id))?;
            let took = Duration::from_millis(millis);
            Some(Finisher { member, game: attempt.game, moves, took })
        };
        let mut finishers: Vec<_> = self.tries().iter().filter_map(finisher).collect();
        finishers.sort_by_key(|finisher| (finisher.moves, finisher.took));
        finishers
    }

    pub(crate) fn still_racing(&self) -> usize {
        self.tries().iter().filter(|attempt| attempt.home.is_none()).count()
    }

    pub(super) fn tries(&self) -> &[Try] {
        self.race().map_or(&[], |race| &race.tries)
    }

    /// Takes in that a try has begun, which may be refused, or has been won.
    pub(super) fn follow_try(&mut self, session: &Session) -> Result<(), Refusal> {
        match (session.seated().pop(), session.solved()) {
            (Some(member), None) if session.is_running() => self.begin_try(member, session),
            (_, Some((_, won))) if !self.is_over() => self.change_race(|race| {
                if let Some(attempt) = race.tries.iter_mut().find(|own| own.game == session.id()) {
                    let took = session.since().since(attempt.began).as_millis() as u64;
                    attempt.home.get_or_insert((won.moves(), took));
                }
            }),
            _ => Ok(()),
        }
    }

    fn begin_try(&mut self, member: Member, session: &Session) -> Result<(), Refusal> {
        let most = *self.size().end();
        if self.is_over() {
            return refused!("race-is-over");
        } else if self.seed_of(member.id).is_some() {
            return refused!("race-one-try");
        } else if self.entrants.len() >= most {
            return refused!("race-is-full", most);
        }
        let seed = Seed::from_index(self.entrants.len());
        self.entrants.push(Some(member));
        let attempt = Try { seed, game: session.id(), began: session.since(), home: None };
        self.change_race(|race| race.tries.push(attempt))
    }

    /// `route` is that of the game `winner`. If somebody has beaten it meanwhile, nothing changes.
    pub(crate) fn end_race(
        &mut self,
        winner: Option<GameId>,
        route: Vec<String>,
    ) -> Result<(), Refusal> {
        if self.finishers().first().map(|first| first.game) != winner {
            return Ok(());
        }
        self.change_race(|race| race.route = route)?;
        self.change(|next| next.stage = Stage::Won)
    }

    fn change_race(&mut self, change: impl FnOnce(&mut Race)) -> Result<(), Refusal> {
        self.change(|next| {
            if let Mode::Race(race) = &mut next.mode {
                change(race);
            }
        })
    }
}
