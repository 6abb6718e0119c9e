//! A knockout or an arena from sign-up to champion: entrants and results go in, and matches to play come out.
//!
//! It has no clock or I/O, and knows nothing of how it is stored or shown. Nor does it know who
//! is a moderator, so the caller decides who may start it, cancel it or remove a player.

mod arena;
mod changes;
mod knockout;
mod next_action;
mod race;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub(crate) use self::arena::{ARENA_MINUTES, Arena, DRAW_POINTS, GRACE, WIN_POINTS};
use self::knockout::Bracket;
pub(crate) use self::knockout::{Decision, MOST_DRAWS, Match, Seed};
pub(crate) use self::next_action::{Action, Pairing, RunnerState, ThreadFailure, next_action};
pub(crate) use self::race::{Finisher, MOST_RACERS, RACE_MINUTES, Race, RaceStandings};
use crate::game::{Refusal, refused};
use crate::games::Setup;
use crate::session::{ChannelId, Member, MemberId, Removals, ServerId, TournamentId, is_default};
use crate::text::Language;

const IN_A_KNOCKOUT: RangeInclusive<usize> = 3..=64;
const IN_AN_ARENA: RangeInclusive<usize> = 2..=200;
const MOST_UNFINISHED_BY_ORGANISER: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tournament {
    id: TournamentId,
    channel: ChannelId,
    server: ServerId,
    organiser: Option<Member>,
    setup: Setup,
    best_of: u8,
    language: Language,
    revision: u32,
    stage: Stage,
    /// In the order of joining, and from the start in the order of seeding. `None` is forgotten.
    entrants: Vec<Option<Member>>,
    /// Empty until the start.
    bracket: Bracket,
    /// `None` in a knockout.
    #[serde(default, skip_serializing_if = "is_default")]
    arena: Option<Arena>,
    /// Its own time for a move.
    #[serde(default, skip_serializing_if = "is_default")]
    move_secs: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    removals: Removals,
    /// Those of the tournament that this one repeats, until they join or it starts.
    #[serde(default, skip_serializing_if = "is_default")]
    invited: Vec<MemberId>,
}

/// What an organiser chooses.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    pub(crate) setup: Setup,
    pub(crate) format: Format,
    pub(crate) move_secs: Option<u32>,
    pub(crate) language: Language,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Format {
    Knockout { best_of: u8 },
    Arena { minutes: u32 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Stage {
    SignUp,
    Running,
    Won,
    Cancelled(Cancellation),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Cancellation {
    /// By the organiser or a moderator, who is `None` once forgotten.
    By(Option<Member>),
    SignUpRanOut,
    NoThreads,
    TooManyThreads,
    ChannelGone,
}

/// What can be asked of it.
impl Tournament {
    pub(crate) fn id(&self) -> TournamentId {
        self.id
    }

    pub(crate) fn channel(&self) -> ChannelId {
        self.channel
    }

    pub(crate) fn server(&self) -> ServerId {
        self.server
    }

    /// The Unix time at which its sign-up opened, which its id tells.
    pub(crate) fn opened_at(&self) -> Duration {
        Duration::from_micros(self.id.0)
    }

    /// `None` once forgotten.
    pub(crate) fn organiser(&self) -> Option<&Member> {
        self.organiser.as_ref()
    }

    pub(crate) fn setup(&self) -> Setup {
        self.setup
    }

    pub(crate) fn plan(&self) -> Plan {
        let format = match &self.arena {
            Some(arena) => Format::Arena { minutes: arena.minutes },
            None => Format::Knockout { best_of: self.best_of },
        };
        Plan { setup: self.setup, format, move_secs: self.move_secs, language: self.language }
    }

    pub(crate) fn arena(&self) -> Option<&Arena> {
        self.arena.as_ref()
    }

    /// How many it takes to start, and how many may play.
    pub(crate) fn size(&self) -> RangeInclusive<usize> {
        if self.arena.is_some() { IN_AN_ARENA } else { IN_A_KNOCKOUT }
    }

    pub(crate) fn removals(&self) -> &Removals {
        &self.removals
    }

    pub(crate) fn invited(&self) -> &[MemberId] {
        &self.invited
    }

    /// Grows with each change, and with nothing else.
    pub(crate) fn revision(&self) -> u32 {
        self.revision
    }

    pub(crate) fn stage(&self) -> &Stage {
        &self.stage
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Won | Stage::Cancelled(_))
    }

    /// In the order of joining, and from the start in the order of seeding, but for the forgotten.
    pub(crate) fn entrants(&self) -> impl Iterator<Item = &Member> {
        self.entrants.iter().flatten()
    }

    pub(crate) fn seeds(&self) -> impl Iterator<Item = Seed> {
        (0..self.entrants.len()).map(Seed::from_index)
    }

    /// `None` once forgotten.
    pub(crate) fn entrant(&self, seed: Seed) -> Option<&Member> {
        self.entrants.get(seed.index())?.as_ref()
    }

    /// Every match in the order of their numbers, which is round by round. A bye is no match.
    pub(crate) fn matches(&self) -> &[Match] {
        &self.bracket.matches
    }

    /// How many rounds of a knockout come after this one.
    pub(crate) fn rounds_after(&self, round: u8) -> u8 {
        self.matches().last().map_or(0, |last| last.round - round)
    }

    /// The undecided matches whose players are both known, with those players in their seats.
    pub(crate) fn due(&self) -> impl Iterator<Item = (&Match, [&Member; 2])> {
        let running = self.matches().iter().filter(|_| !self.is_over());
        running.filter_map(|fixture| {
            let [lower, higher] = fixture.due()?;
            Some((fixture, [self.entrant(lower)?, self.entrant(higher)?]))
        })
    }

    /// The matches with a game still in play that can no longer count, because a player left or
    /// the tournament was cancelled. The caller stops those games.
    pub(crate) fn abandoned(&self) -> impl Iterator<Item = &Match> {
        let is_settled = |fixture: &Match| {
            self.is_over()
                || fixture.winner.is_some()
                || fixture.players.iter().flatten().any(|seed| self.has_left(*seed))
        };
        self.matches().iter().filter(move |fixture| fixture.game.is_some() && is_settled(fixture))
    }

    /// The match that the member is playing or waiting for.
    pub(crate) fn match_of(&self, member: MemberId) -> Option<&Match> {
        self.bracket.match_of(self.seed_of(member)?).filter(|_| !self.is_over())
    }

    pub(crate) fn has_left(&self, seed: Seed) -> bool {
        self.bracket.withdrawn.contains(&seed)
    }

    pub(crate) fn is_paused(&self, seed: Seed) -> bool {
        self.stage == Stage::Running && self.arena().is_some_and(|it| it.standing(seed).is_paused)
    }

    /// An arena's players, the leader first.
    pub(crate) fn ranking(&self) -> Vec<Seed> {
        self.arena().map(|arena| arena.ranking(&self.bracket)).unwrap_or_default()
    }

    /// Once it is won: a knockout's finalists, or an arena's best three of those who scored. The
    /// champion comes first. It is empty if no game was played, so that no title is given for nothing.
    pub(crate) fn podium(&self) -> Vec<Seed> {
        match (self.arena(), self.bracket.champion()) {
            _ if self.stage != Stage::Won => Vec::new(),
            (Some(arena), _) => {
                let scorers =
                    self.ranking().into_iter().filter(|seed| arena.standing(*seed).points > 0);
                scorers.take(3).collect()
            }
            (None, Some(champion)) if self.matches().iter().any(|fixture| fixture.played() > 0) => {
                let finalists =
                    self.matches().last().into_iter().flat_map(|last| last.players).flatten();
                let runner_up = finalists.filter(|seed| *seed != champion && !self.has_left(*seed));
                [champion].into_iter().chain(runner_up).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Who has won the title. `None` again once they are forgotten.
    pub(crate) fn champion(&self) -> Option<&Member> {
        self.entrant(*self.podium().first()?)
    }

    /// The member's seed, if they have signed up and are neither out nor gone.
    pub(crate) fn still_in(&self, member: MemberId) -> Option<Seed> {
        let is_in = |seed: &Seed| match self.stage {
            Stage::SignUp => true,
            Stage::Running if self.arena.is_some() => !self.has_left(*seed),
            _ => self.match_of(member).is_some(),
        };
        self.seed_of(member).filter(is_in)
    }

    /// Whether this new one may open beside `others`. A channel has one unfinished tournament, and
    /// an organiser a few.
    pub(crate) fn may_open_beside(&self, others: &[Self]) -> Result<(), Refusal> {
        let unfinished = || others.iter().filter(|other| !other.is_over());
        if unfinished().any(|other| other.channel == self.channel) {
            return refused!("tournament-channel-has-one");
        }
        let organiser = |tournament: &Self| tournament.organiser().map(|member| member.id);
        let most = MOST_UNFINISHED_BY_ORGANISER;
        if unfinished().filter(|other| organiser(other) == organiser(self)).count() >= most {
            return refused!("tournament-too-many-organised", most);
        }
        Ok(())
    }

    pub(crate) fn seed_of(&self, member: MemberId) -> Option<Seed> {
        self.entrants.iter().position(|entrant| is_member(entrant, member)).map(Seed::from_index)
    }
}

fn is_member(named: &Option<Member>, member: MemberId) -> bool {
    named.as_ref().is_some_and(|entrant| entrant.id == member)
}
