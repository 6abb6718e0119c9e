//! Holds the open knockouts, arenas and races as the host holds sessions: lock, compute, save, announce.
//!
//! Whoever needs both a session's turn and its competition's takes the session's first.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::OwnedMutexGuard;
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::runner::{CompetitionFrontEnd, Runner, Wake};
use super::{Error, Fault, Host, Queue, Update, think};
use crate::competition::{Cancellation, Competition, Format, Plan};
use crate::game::{Refusal, Seating, refused};
use crate::games::AnyGame;
use crate::records::Rating;
use crate::session::{ChannelId, CompetitionId, Event, Member, MemberId, Place, ServerId, Session};
use crate::store::CompetitionChange;

pub(super) struct Competitions {
    open: Mutex<HashMap<CompetitionId, Open>>,
    /// Held from looking at the others until a new one is saved.
    opening: Queue,
}

struct Open {
    queue: Queue,
    competition: Arc<Competition>,
    runner: Option<UnboundedSender<Wake>>,
}

/// A competition's next state, which is not saved yet, and the sole right to replace the present one.
pub(super) struct Pending {
    before: Arc<Competition>,
    after: Arc<Competition>,
    _turn: OwnedMutexGuard<()>,
}

impl Competitions {
    pub(super) fn restore(saved: Vec<Competition>) -> Self {
        tracing::info!(count = saved.len(), "open tournaments and races restored");
        let open =
            saved.into_iter().map(|competition| (competition.id(), Open::of(competition.into())));
        Self { open: Mutex::new(open.collect()), opening: Queue::default() }
    }
}

impl Open {
    fn of(competition: Arc<Competition>) -> Self {
        Self { queue: Queue::default(), competition, runner: None }
    }

    fn wake(&self, why: Wake) {
        self.runner.as_ref().map(|runner| runner.send(why));
    }
}

impl Pending {
    /// `None` if nothing has changed.
    pub(super) fn to_save(&self) -> Option<CompetitionChange> {
        let ends_it = self.after.is_over() && !self.before.is_over();
        let has_changed = self.after.revision() != self.before.revision();
        has_changed.then(|| CompetitionChange { competition: Arc::clone(&self.after), ends_it })
    }
}

impl Host {
    /// One that is not closed, even if it is over.
    pub(crate) fn find_open_competition(&self, id: CompetitionId) -> Option<Arc<Competition>> {
        self.competitions.open.lock().get(&id).map(|open| Arc::clone(&open.competition))
    }

    pub(crate) fn open_competitions(&self) -> Vec<Arc<Competition>> {
        self.competitions.open.lock().values().map(|open| Arc::clone(&open.competition)).collect()
    }

    /// An open one, or one that was closed not long ago.
    pub(crate) async fn competition(
        &self,
        id: CompetitionId,
    ) -> Result<Option<Arc<Competition>>, Fault> {
        match self.find_open_competition(id) {
            Some(open) => Ok(Some(open)),
            None => Ok(self.store.competition(id).await?.map(Arc::new)),
        }
    }

    pub(crate) async fn add_competition(
        self: &Arc<Self>,
        new: Competition,
        is_a_moderator: bool,
        front_end: impl CompetitionFrontEnd,
    ) -> Result<(), Error> {
        let _opening = self.competitions.opening.lock().await;
        let gives_way =
            |other: &Arc<Competition>| other.gives_way_to(&new, is_a_moderator, self.clock.now());
        let (replaced, others): (Vec<_>, Vec<_>) =
            self.open_competitions().into_iter().partition(gives_way);
        let organiser = new.organiser().map(|member| self.store.hash_of(member.id));
        let others = Vec::from_iter(others.iter().map(Arc::as_ref));
        match new.was_scheduled() {
            true => new.may_be_scheduled_beside(&others, is_a_moderator)?,
            false => new.may_open_beside(&others, organiser.unwrap_or_default())?,
        }
        self.hold_competition(new, front_end).await?;
        for old in replaced {
            // If this fails, it runs out by itself.
            let _ =
                self.change_competition(old.id(), |old| old.cancel(Cancellation::GaveWay)).await;
        }
        Ok(())
    }

    /// Saves a new one, and runs it.
    pub(super) async fn hold_competition(
        self: &Arc<Self>,
        mut new: Competition,
        front_end: impl CompetitionFrontEnd,
    ) -> Result<(), Fault> {
        new.date_its_end(self.clock.now(), self.clock.date());
        let (id, competition) = (new.id(), Arc::new(new));
        let change = CompetitionChange { competition: Arc::clone(&competition), ends_it: false };
        self.store.save_competition(change).await?;
        self.competitions.open.lock().insert(id, Open::of(Arc::clone(&competition)));
        self.announce(Update::Competition(competition));
        self.run_competition(id, front_end);
        Ok(())
    }

    /// The map, if the plan is a race's.
    pub(crate) async fn deal(&self, plan: Plan) -> Option<AnyGame> {
        let Format::Race { .. } = plan.format else { return None };
        Some(think(move || plan.setup.start(Seating::of(1), rand::random())).await)
    }

    pub(super) fn is_a_match_thread(&self, thread: ChannelId) -> bool {
        self.open_competitions()
            .iter()
            .flat_map(|open| open.matches())
            .any(|fixture| fixture.thread == Some(thread))
    }

    /// Each open competition needs this once.
    pub(crate) fn run_competition(
        self: &Arc<Self>,
        id: CompetitionId,
        front_end: impl CompetitionFrontEnd,
    ) {
        let (runner, woken) = unbounded_channel();
        self.competitions.open.lock().entry(id).and_modify(|open| open.runner = Some(runner));
        tokio::spawn(Runner::new(Arc::clone(self), id, front_end).run(woken));
    }

    pub(crate) fn stop_runners(&self) {
        self.competitions.open.lock().values_mut().for_each(|open| open.runner = None);
    }

    pub(crate) async fn change_competition(
        &self,
        id: CompetitionId,
        change: impl FnOnce(&mut Competition) -> Result<(), Refusal>,
    ) -> Result<(), Error> {
        let Some(pending) = self.work_out(id, change).await? else {
            return refused!("tournament-is-over");
        };
        if let Some(change) = pending.to_save() {
            self.store.save_competition(change).await?;
        }
        self.apply_saved(pending);
        Ok(())
    }

    /// Call it before any change that concerns a member who may have been forgotten.
    pub(crate) fn recognise(&self, competition: &mut Competition, member: &Member) {
        competition.recognise(member, self.store.hash_of(member.id));
    }

    /// What the beginning or the end of a game does to its competition, to be saved together with it.
    pub(super) async fn follow(&self, session: &Session) -> Result<Option<Pending>, Refusal> {
        let Some(id) = session.competition() else { return Ok(None) };
        self.work_out(id, |competition| {
            for member in session.seated().iter().filter(|_| session.is_running()) {
                self.recognise(competition, member);
            }
            competition.follow(session)
        })
        .await
    }

    /// Waits for the competition's turn. `None` if it is closed.
    async fn work_out(
        &self,
        id: CompetitionId,
        change: impl FnOnce(&mut Competition) -> Result<(), Refusal>,
    ) -> Result<Option<Pending>, Refusal> {
        let Some(_turn) = self.lock_competition(id).await else { return Ok(None) };
        let Some(before) = self.find_open_competition(id) else { return Ok(None) };
        let mut after = Competition::clone(&before);
        change(&mut after)?;
        after.date_its_end(self.clock.now(), self.clock.date());
        Ok(Some(Pending { before, after: after.into(), _turn }))
    }

    async fn lock_competition(&self, id: CompetitionId) -> Option<OwnedMutexGuard<()>> {
        let queue = Arc::clone(&self.competitions.open.lock().get(&id)?.queue);
        Some(queue.lock_owned().await)
    }

    /// For a change that has been saved.
    pub(super) fn apply_saved(&self, pending: Pending) {
        let Some(CompetitionChange { competition, .. }) = pending.to_save() else { return };
        if let Some(open) = self.competitions.open.lock().get_mut(&competition.id()) {
            open.competition = Arc::clone(&competition);
            open.wake(Wake::Changed);
        }
        self.announce(Update::Competition(competition));
    }

    pub(super) async fn close_competition(&self, id: CompetitionId) -> Result<(), Fault> {
        let _turn = self.lock_competition(id).await;
        self.store.close_competition(id, self.clock.today()).await?;
        let closed = self.competitions.open.lock().remove(&id);
        closed.into_iter().for_each(|open| self.announce(Update::Closed(open.competition)));
        Ok(())
    }

    /// Seeds by the ratings of the moment. Somebody with none has a fresh one. If `joining` is not in yet,
    /// they join in the same change.
    pub(crate) async fn start_competition(
        &self,
        id: CompetitionId,
        joining: Option<Member>,
    ) -> Result<(), Error> {
        let join = |open: &mut Competition| match &joining {
            Some(member) if open.seed_of(member.id).is_none() => {
                self.recognise(open, member);
                open.join(member.clone())
            }
            _ => Ok(()),
        };
        let Some(mut signed_up) = self.find_open_competition(id) else {
            return refused!("tournament-is-over");
        };
        join(Arc::make_mut(&mut signed_up))?;
        let ratings = self.store.ratings_in(signed_up).await?;
        let rating = |member| ratings.get(&member).copied().unwrap_or(Rating::default().shown());
        self.change_competition(id, |open| {
            join(open).and_then(|()| open.start(rating, self.clock.now()))
        })
        .await
    }

    /// As [`Self::change_competition`], at the wish of somebody who may be playing in it. Nobody rules on
    /// their own game: if the change would stop it, they have resigned it.
    pub(crate) async fn change_competition_as(
        self: &Arc<Self>,
        id: CompetitionId,
        by: MemberId,
        change: impl FnOnce(&mut Competition) -> Result<(), Refusal>,
    ) -> Result<(), Error> {
        let thread = self.find_open_competition(id).and_then(|open| open.match_of(by)?.thread);
        // Held from here on, or the runner could stop the game first.
        let turn = match thread {
            Some(thread) => Some(self.lock(Place::Channel(thread)).await),
            None => None,
        };
        self.change_competition(id, change).await?;
        let stops_it = |open: Arc<Competition>| open.abandoned().any(|own| own.thread == thread);
        if let Some(mut turn) =
            turn.filter(|_| self.find_open_competition(id).is_some_and(stops_it))
        {
            // If this fails, the runner stops the game.
            let _ = turn.handle(Event::Resign(by)).await;
        }
        Ok(())
    }

    pub(crate) async fn withdraw(
        self: &Arc<Self>,
        id: CompetitionId,
        member: MemberId,
    ) -> Result<(), Error> {
        self.change_competition_as(id, member, |open| open.leave(member)).await
    }

    /// One channel is `deleted`, or else the bot has been removed from the server. A competition is
    /// cancelled with its channel, and a match needs another thread.
    pub(crate) fn report_lost(&self, server: ServerId, deleted: Option<ChannelId>) {
        self.wake_runners(|competition| {
            let lost = deleted.unwrap_or(competition.channel());
            (competition.server() == Some(server)).then_some(Wake::Lost(lost))
        });
    }

    /// The threads of the matches that are on in this channel's tournament.
    pub(crate) fn match_threads(&self, channel: ChannelId) -> Vec<ChannelId> {
        let open = self.competitions.open.lock();
        let here = open.values().filter(|open| open.competition.channel() == channel);
        here.flat_map(|open| open.competition.due().filter_map(|(fixture, _)| fixture.thread))
            .collect()
    }

    pub(crate) fn report_may_open_threads(&self, channel: ChannelId) {
        self.wake_runners(|competition| {
            let lacks_one = || competition.due().any(|(fixture, _)| fixture.thread.is_none());
            (competition.channel() == channel && lacks_one()).then_some(Wake::MayOpenThreads)
        });
    }

    pub(super) fn wake_runners(&self, why: impl Fn(&Competition) -> Option<Wake>) {
        for open in self.competitions.open.lock().values() {
            why(&open.competition).into_iter().for_each(|why| open.wake(why));
        }
    }
}
