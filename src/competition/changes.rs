//! What can change a tournament. A refusal leaves it as it was.

use std::cmp::Reverse;
use std::time::Duration;

use super::arena::Ending;
use super::knockout::{Bracket, GameOutcome};
use super::{Arena, Cancellation, Format, Plan, Seed, Stage, Tournament, is_member};
use crate::game::{Refusal, refused};
use crate::session::{
    ChannelId, GameId, Member, MemberId, Removals, SLOW_SECS, ServerId, Session, TournamentId,
    Verdict,
};
use crate::text::text;

/// Those who have left an arena keep their seeds, of which there are this many.
const SEEDS: usize = u8::MAX as usize;

impl Tournament {
    /// The organiser plays only if they join too.
    pub(crate) fn new(
        id: TournamentId,
        channel: ChannelId,
        server: ServerId,
        organiser: Member,
        plan: Plan,
    ) -> Result<Self, Refusal> {
        let Plan { setup, format, move_secs, language } = plan;
        let (setup, best_of, arena) = match format {
            _ if !setup.kind().is_for_two() => return refused!("tournament-not-for-two"),
            Format::Knockout { best_of: best_of @ (1 | 3 | 5 | 7) } => (setup, best_of, None),
            Format::Knockout { .. } => return refused!("tournament-bad-best-of"),
            Format::Arena { .. } if move_secs >= Some(SLOW_SECS) => {
                return refused!("arena-too-slow");
            }
            Format::Arena { minutes } => (setup.brisk(), 1, Some(Arena::lasting(minutes))),
        };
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
            arena,
            move_secs,
            removals: Removals::default(),
            invited: Vec::new(),
        })
    }

    /// The same once more, with an invitation for everybody who was not removed from this one.
    pub(crate) fn again(&self, id: TournamentId, organiser: Member) -> Result<Self, Refusal> {
        let invited = self.entrants().map(|entrant| entrant.id);
        let invited = invited
            .filter(|member| *member != organiser.id && !self.removals.has(*member))
            .collect();
        Ok(Self { invited, ..Self::new(id, self.channel, self.server, organiser, self.plan())? })
    }

    /// An arena takes members at any time, and takes back those who have paused or left.
    pub(crate) fn join(&mut self, member: Member) -> Result<(), Refusal> {
        match self.arena() {
            Some(arena) if arena.is_time_up && !self.is_over() => {
                return refused!("arena-time-is-up");
            }
            Some(_) => self.require_unfinished()?,
            None => self.require_sign_up()?,
        }
        self.removals.admit(member.id)?;
        let (known, most) = (self.seed_of(member.id), *self.size().end());
        let is_full = self.entrants.len() - self.bracket.withdrawn.len() >= most
            || known.is_none() && self.entrants.len() >= SEEDS;
        match self.still_in(member.id) {
            Some(seed) if self.is_paused(seed) => {}
            Some(_) => return refused!("tournament-already-joined"),
            None if is_full => return refused!("tournament-is-full", most),
            None => {}
        }
        self.change(|next| {
            next.invited.retain(|invited| *invited != member.id);
            match known.zip(next.arena.as_mut()) {
                Some((seed, arena)) => {
                    arena.set_paused(seed, false);
                    next.bracket.withdrawn.retain(|other| *other != seed);
                }
                None => next.entrants.push(Some(member)),
            }
        })
    }

    /// The member finishes their game in the arena, and gets no other until they join again.
    pub(crate) fn pause(&mut self, member: MemberId) -> Result<(), Refusal> {
        self.require_unfinished()?;
        let seed = self
            .still_in(member)
            .filter(|_| self.stage == Stage::Running)
            .ok_or_else(|| text!("tournament-you-are-not-in"))?;
        self.change(|next| next.arena.iter_mut().for_each(|arena| arena.set_paused(seed, true)))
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

    /// As [`Self::leave`], at somebody else's wish and for good. Asked for again, it is taken back.
    pub(crate) fn remove(&mut self, member: MemberId, by: MemberId) -> Result<(), Refusal> {
        self.require_unfinished()?;
        let mut removals = self.removals.clone();
        let may_join_again = self.stage == Stage::SignUp || self.arena.is_some();
        if removals.has(member) && may_join_again {
            removals.take_back(member, by)?;
            return self.change(|next| next.removals = removals);
        }
        let seed = self.still_in(member).ok_or_else(|| text!("tournament-they-are-not-in"))?;
        self.entrant(seed).into_iter().for_each(|entrant| removals.add(entrant.clone(), by));
        self.change(|next| {
            next.removals = removals;
            next.withdraw(seed);
        })
    }

    /// The member leaves if they are still in, and their id and name go with them.
    pub(crate) fn forget(&mut self, member: MemberId) -> Result<(), Refusal> {
        self.change(|next| {
            if let Some(seed) = next.still_in(member) {
                next.withdraw(seed);
            }
            next.removals.forget(member);
            next.invited.retain(|invited| *invited != member);
            let canceller = match &mut next.stage {
                Stage::Cancelled(Cancellation::By(canceller)) => Some(canceller),
                _ => None,
            };
            let named = next.entrants.iter_mut().chain([&mut next.organiser]).chain(canceller);
            named.filter(|entrant| is_member(entrant, member)).for_each(|entrant| *entrant = None);
        })
    }

    /// Seeds by rating. Of two with the same rating, the first to join is the higher seed.
    pub(crate) fn start(
        &mut self,
        rating: impl Fn(MemberId) -> i32,
        now: Duration,
    ) -> Result<(), Refusal> {
        self.may_start_with(0)?;
        self.change(|next| {
            next.entrants
                .sort_by_key(|entrant| Reverse(entrant.as_ref().map(|entrant| rating(entrant.id))));
            (next.stage, next.invited) = (Stage::Running, Vec::new());
            match &mut next.arena {
                Some(arena) => arena.started_at = now,
                None => next.bracket = Bracket::new(next.entrants.len()),
            }
        })
    }

    /// Whether it could start if so many more were to join.
    pub(crate) fn may_start_with(&self, more: usize) -> Result<(), Refusal> {
        self.require_sign_up()?;
        match *self.size().start() {
            fewest if self.entrants.len() + more < fewest => {
                refused!("tournament-too-few", fewest)
            }
            _ => Ok(()),
        }
    }

    /// Does what is due in an arena at this Unix time: pairs the free, or ends it.
    pub(crate) fn advance(&mut self, now: Duration) -> Result<(), Refusal> {
        self.change(|next| {
            if let (Stage::Running, Some(arena)) = (&next.stage, &mut next.arena)
                && arena.advance(&mut next.bracket, now)
            {
                next.stage = Stage::Won;
            }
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

    /// `None` once the thread is archived.
    pub(crate) fn set_thread(
        &mut self,
        number: u8,
        thread: Option<ChannelId>,
    ) -> Result<(), Refusal> {
        self.change(|next| next.bracket.set_thread(number, thread))
    }

    /// The match that was in this thread needs another. Its score stands.
    pub(crate) fn thread_lost(&mut self, thread: ChannelId) -> Result<(), Refusal> {
        let lost = self.matches().iter().find(|fixture| fixture.thread == Some(thread));
        lost.map(|fixture| fixture.number).map_or(Ok(()), |number| self.set_thread(number, None))
    }

    /// Takes in that one of its games has begun or ended.
    pub(crate) fn follow(&mut self, number: u8, session: &Session) -> Result<(), Refusal> {
        match session.verdict() {
            Some(verdict) => {
                let ending =
                    Ending { scores: session.scores(), was_cut_short: session.was_cut_short() };
                self.record(session.id(), verdict, ending)
            }
            None => self.began(number, session.id()),
        }
    }

    /// The match now waits on this game, unless it has had its result already.
    pub(crate) fn began(&mut self, number: u8, game: GameId) -> Result<(), Refusal> {
        self.change(|next| next.bracket.began(number, game))
    }

    /// The game is to count for nothing.
    pub(crate) fn strike_out(&mut self, game: GameId) -> Result<(), Refusal> {
        self.record(game, Verdict::NoResult, Ending::default())
    }

    /// Counts only a game that a match is waiting on, so a second call changes nothing.
    pub(super) fn record(
        &mut self,
        game: GameId,
        verdict: Verdict,
        ending: Ending,
    ) -> Result<(), Refusal> {
        use GameOutcome::{Drawn, NoResult, Walkover, Won};
        let result = match verdict {
            _ if self.is_over() => NoResult,
            Verdict::Won(member) => self.seed_of(member).map_or(NoResult, Won),
            Verdict::Walkover(member) => self.seed_of(member).map_or(NoResult, Walkover),
            Verdict::Drawn => Drawn,
            Verdict::NoResult => NoResult,
        };
        self.change(|next| match &mut next.arena {
            Some(arena) => arena.record(&mut next.bracket, game, result, ending),
            None => next.bracket.record(game, result, next.best_of),
        })
    }

    /// Every change passes here, so that none can miss the revision or the end.
    fn change(&mut self, change: impl FnOnce(&mut Self)) -> Result<(), Refusal> {
        let before = self.clone();
        change(self);
        if let Some(arena) = self.arena.as_mut().filter(|_| self.stage == Stage::Running) {
            arena.make_room_for(self.entrants.len());
        }
        if self.bracket.champion().is_some() {
            self.stage = Stage::Won;
        }
        if *self != before {
            self.revision = self.revision.saturating_add(1);
        }
        Ok(())
    }

    fn withdraw(&mut self, seed: Seed) {
        match self.stage {
            Stage::SignUp => drop(self.entrants.remove(seed.index())),
            _ if self.arena.is_some() => self.bracket.withdrawn.push(seed),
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
