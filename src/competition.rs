//! A knockout from sign-up to champion: entrants and results go in, and matches to play come out.
//!
//! It has no clock or I/O, and knows nothing of how it is stored or shown. Nor does it know who
//! is a moderator, so the caller decides who may start it, cancel it or remove a player.

mod knockout;
mod next_action;
mod race;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use self::knockout::Bracket;
pub(crate) use self::knockout::{Decision, MOST_DRAWS, Match, Seed};
pub(crate) use self::next_action::{Action, Pairing, RunnerState, ThreadFailure, next_action};
pub(crate) use self::race::{Finisher, MOST_RACERS, RACE_MINUTES, Race, RaceStandings};
use crate::game::{Refusal, refused};
use crate::games::GameSetup;
use crate::session::{
    ChannelId, GameId, Member, MemberId, ServerId, Session, TournamentId, Verdict,
};
use crate::text::{Language, text};

pub(crate) const ENTRANTS: RangeInclusive<usize> = 3..=64;
const MOST_UNFINISHED_BY_ORGANISER: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tournament {
    id: TournamentId,
    channel: ChannelId,
    server: ServerId,
    organiser: Option<Member>,
    setup: GameSetup,
    best_of: u8,
    language: Language,
    revision: u32,
    stage: Stage,
    /// In the order of joining, and from the start in the order of seeding. `None` is forgotten.
    entrants: Vec<Option<Member>>,
    /// Empty until the start.
    bracket: Bracket,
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

    pub(crate) fn game_setup(&self) -> GameSetup {
        self.setup
    }

    pub(crate) fn best_of(&self) -> u8 {
        self.best_of
    }

    pub(crate) fn language(&self) -> Language {
        self.language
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

    /// `None` once forgotten.
    pub(crate) fn entrant(&self, seed: Seed) -> Option<&Member> {
        self.entrants.get(seed.index())?.as_ref()
    }

    /// Every match in the order of their numbers, which is round by round. A bye is no match.
    pub(crate) fn matches(&self) -> &[Match] {
        self.bracket.matches()
    }

    /// The matches of each round, ending with the final.
    pub(crate) fn rounds(&self) -> impl Iterator<Item = &[Match]> {
        self.matches().chunk_by(|a, b| a.round == b.round)
    }

    /// The undecided matches whose players are both known, with those players, lower seed first.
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
        let is_settled = |fixture: &Match| self.is_over() || fixture.winner.is_some();
        self.matches().iter().filter(move |fixture| fixture.game.is_some() && is_settled(fixture))
    }

    /// The match that the member is playing or waiting for.
    pub(crate) fn match_of(&self, member: MemberId) -> Option<&Match> {
        self.bracket.match_of(self.seed_of(member)?).filter(|_| !self.is_over())
    }

    /// `None` until the final is decided, and again once the champion is forgotten.
    pub(crate) fn champion(&self) -> Option<&Member> {
        self.entrant(self.bracket.champion()?)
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
            return refused!("tournament-too-many-organised", most = most);
        }
        Ok(())
    }

    fn seed_of(&self, member: MemberId) -> Option<Seed> {
        self.entrants.iter().position(|entrant| is_member(entrant, member)).map(Seed::from_index)
    }
}

/// What can change it. A refusal leaves it as it was.
impl Tournament {
    /// The organiser plays only if they join too.
    pub(crate) fn new(
        id: TournamentId,
        channel: ChannelId,
        server: ServerId,
        organiser: Member,
        setup: GameSetup,
        best_of: u8,
        language: Language,
    ) -> Result<Self, Refusal> {
        if !setup.kind().players().contains(&2) {
            return refused!("tournament-not-for-two");
        }
        if ![1, 3, 5, 7].contains(&best_of) {
            return refused!("tournament-bad-best-of");
        }
        Ok(Self {
            id,
            channel,
            server,
            organiser: Some(organiser),
            setup,
            best_of,
            language,
            revision: 0,
            stage: Stage::SignUp,
            entrants: Vec::new(),
            bracket: Bracket::default(),
        })
    }

    pub(crate) fn join(&mut self, member: Member) -> Result<(), Refusal> {
        self.require_sign_up()?;
        if self.seed_of(member.id).is_some() {
            return refused!("tournament-already-joined");
        }
        if self.entrants.len() >= *ENTRANTS.end() {
            return refused!("tournament-is-full", most = *ENTRANTS.end());
        }
        self.change(|next| next.entrants.push(Some(member)))
    }

    /// Before the start this takes the member off the list, and after it forfeits their match.
    pub(crate) fn leave(&mut self, member: MemberId) -> Result<(), Refusal> {
        self.require_unfinished()?;
        let seed = self.still_in(member).ok_or_else(|| text!("tournament-you-are-not-in"))?;
        self.change(|next| next.withdraw(seed))
    }

    /// For a button that was drawn for the sign-up, and so must not forfeit a match.
    pub(crate) fn leave_sign_up(&mut self, member: MemberId) -> Result<(), Refusal> {
        self.require_sign_up()?;
        self.leave(member)
    }

    /// As [`Self::leave`], at somebody else's wish.
    pub(crate) fn remove(&mut self, member: MemberId) -> Result<(), Refusal> {
        self.require_unfinished()?;
        let seed = self.still_in(member).ok_or_else(|| text!("tournament-they-are-not-in"))?;
        self.change(|next| next.withdraw(seed))
    }

    /// The member leaves if they are still in, and their id and name go with them.
    pub(crate) fn forget(&mut self, member: MemberId) -> Result<(), Refusal> {
        self.change(|next| {
            if let Some(seed) = next.still_in(member) {
                next.withdraw(seed);
            }
            let canceller = match &mut next.stage {
                Stage::Cancelled(Cancellation::By(canceller)) => Some(canceller),
                _ => None,
            };
            let named = next.entrants.iter_mut().chain([&mut next.organiser]).chain(canceller);
            named.filter(|entrant| is_member(entrant, member)).for_each(|entrant| *entrant = None);
        })
    }

    /// Seeds by rating. Of two with the same rating, the first to join is the higher seed.
    pub(crate) fn start(&mut self, rating: impl Fn(MemberId) -> i32) -> Result<(), Refusal> {
        self.require_sign_up()?;
        if self.entrants.len() < *ENTRANTS.start() {
            return refused!("tournament-too-few", fewest = *ENTRANTS.start());
        }
        self.change(|next| {
            next.entrants
                .sort_by_key(|entrant| Reverse(entrant.as_ref().map(|entrant| rating(entrant.id))));
            next.bracket = Bracket::new(next.entrants.len());
            next.stage = Stage::Running;
        })
    }

    pub(crate) fn cancel(&mut self, why: Cancellation) -> Result<(), Refusal> {
        match why {
            // The deadline may have been read just before somebody pressed Start.
            Cancellation::SignUpRanOut => self.require_sign_up()?,
            _ => self.require_unfinished()?,
        }
        self.change(|next| next.stage = Stage::Cancelled(why))
    }

    pub(crate) fn set_thread(&mut self, number: u8, thread: ChannelId) -> Result<(), Refusal> {
        self.change(|next| next.bracket.set_thread(number, Some(thread)))
    }

    /// The match that was in this thread needs another. Its score stands.
    pub(crate) fn thread_lost(&mut self, thread: ChannelId) -> Result<(), Refusal> {
        let lost = self.matches().iter().find(|fixture| fixture.thread == Some(thread));
        let Some(number) = lost.map(|fixture| fixture.number) else { return Ok(()) };
        self.change(|next| next.bracket.set_thread(number, None))
    }

    /// Takes in that one of its games has begun or ended.
    pub(crate) fn follow(&mut self, number: u8, session: &Session) -> Result<(), Refusal> {
        match session.verdict() {
            Some(verdict) => self.record(session.id(), verdict),
            None => self.began(number, session.id()),
        }
    }

    /// The match now waits on this game, unless it has had its result already.
    pub(crate) fn began(&mut self, number: u8, game: GameId) -> Result<(), Refusal> {
        self.change(|next| next.bracket.began(number, game))
    }

    /// Counts only a game that a match is waiting on, so a second call changes nothing.
    pub(crate) fn record(&mut self, game: GameId, verdict: Verdict) -> Result<(), Refusal> {
        use knockout::GameOutcome::{Drawn, NoResult, Walkover, Won};
        let result = match verdict {
            _ if self.is_over() => NoResult,
            Verdict::Won(member) => self.seed_of(member).map_or(NoResult, Won),
            Verdict::Walkover(member) => self.seed_of(member).map_or(NoResult, Walkover),
            Verdict::Drawn => Drawn,
            Verdict::NoResult => NoResult,
        };
        self.change(|next| next.bracket.record(game, result, next.best_of))
    }

    /// Every change passes here, so that none can miss the revision or the end.
    fn change(&mut self, change: impl FnOnce(&mut Self)) -> Result<(), Refusal> {
        let before = self.clone();
        change(self);
        if self.bracket.champion().is_some() {
            self.stage = Stage::Won;
        }
        if *self != before {
            self.revision = self.revision.saturating_add(1);
        }
        Ok(())
    }

    fn still_in(&self, member: MemberId) -> Option<Seed> {
        let is_in = self.stage == Stage::SignUp || self.match_of(member).is_some();
        self.seed_of(member).filter(|_| is_in)
    }

    fn withdraw(&mut self, seed: Seed) {
        match self.stage {
            Stage::SignUp => drop(self.entrants.remove(seed.index())),
            _ => self.bracket.withdraw(seed),
        }
    }

    fn require_unfinished(&self) -> Result<(), Refusal> {
        if self.is_over() { refused!("tournament-is-over") } else { Ok(()) }
    }

    fn require_sign_up(&self) -> Result<(), Refusal> {
        match self.stage {
            Stage::Running => refused!("tournament-has-started"),
            _ => self.require_unfinished(),
        }
    }
}

fn is_member(named: &Option<Member>, member: MemberId) -> bool {
    named.as_ref().is_some_and(|entrant| entrant.id == member)
}
