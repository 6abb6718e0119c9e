//! The sole right to change one place: works out the next state, saves it, and only then makes it so.

use std::sync::Arc;

use tokio::sync::OwnedMutexGuard;
use tokio::time::Instant;

use super::competitions::Pending;
use super::runner::Wake;
use super::{Error, Host, Update, think};
use crate::board::Request;
use crate::game::{Choice, Dice, Refusal, refused};
use crate::games::Rabbit;
use crate::session::{Event, MemberId, NewSession, NoResult, Place, Purpose, Session, Transition};
use crate::store::{PATIENCE, SessionChange};

/// Nothing else can touch the place while this is held, so never hold it while waiting for
/// Discord. Its futures must run to their end: a save cannot be called back.
pub(crate) struct Turn {
    host: Arc<Host>,
    place: Place,
    session: Option<Arc<Session>>,
    _guard: OwnedMutexGuard<()>,
    give_up: Instant,
    /// The interaction that the turn is taken for.
    cause: Option<u64>,
}

impl Host {
    /// Waits until it is our turn at `place`. The position in its queue is taken at the first poll.
    pub(crate) async fn lock(self: &Arc<Self>, place: Place) -> Turn {
        let give_up = Instant::now() + PATIENCE;
        let queue = Arc::clone(&self.slots.entry(place).or_default().queue);
        let _guard = queue.lock_owned().await;
        let session = self.session(place);
        Turn { host: Arc::clone(self), place, session, _guard, give_up, cause: None }
    }
}

impl Turn {
    /// Has what is saved in this turn noted as the doing of `interaction`, which then counts once.
    pub(crate) fn because_of(mut self, interaction: u64) -> Self {
        self.cause = Some(interaction);
        self
    }

    pub(crate) fn current(&self) -> Option<&Arc<Session>> {
        self.session.as_ref()
    }

    /// Announces a private board again, since its player's standing may have changed.
    pub(super) async fn reopen(self) -> Result<Arc<Session>, Error> {
        let session = self.current().ok_or_else(Refusal::game_over)?;
        self.host.store.save_last_board(session.location(), self.host.clock.today()).await?;
        self.host.announce_session(Arc::clone(session)).await;
        Ok(Arc::clone(session))
    }

    /// Starts a session here, in place of one that is over or has stood idle too long.
    pub(crate) async fn start(&mut self, new: NewSession) -> Result<Arc<Session>, Error> {
        let now = self.host.clock.now();
        // Between two games of a slow series, only its own players may give it up for another.
        let is_left = |old: &Session| {
            !old.is_running()
                && new.participants.opener().is_none_or(|it| old.members().contains(&it))
        };
        let replaced = match self.current() {
            Some(old) if old.replaceable_at().is_none_or(|at| now < at) && !is_left(old) => {
                return Err(Error::Occupied(Arc::clone(old)));
            }
            Some(old) => Some(self.make_way(old, &new)?),
            None => None,
        };
        self.host.cool_downs.lock().allow(&new, now)?;
        let opened = self.deal(new).await?;
        self.commit(replaced, opened).await
    }

    /// Somebody who walks out on the computer for a game of their own has resigned.
    fn make_way(&self, old: &Session, new: &NewSession) -> Result<SessionChange, Refusal> {
        let walker = old
            .lone_player()
            .filter(|member| old.has_stakes() && new.participants.opener() == Some(*member));
        let Some(walker) = walker else {
            return Ok(self.step(old, Event::End(NoResult::Replaced))?.0);
        };
        let resigned = self.step(old, Event::Resign(walker))?.0;
        let closed = self.step(&resigned.session, Event::End(NoResult::Replaced))?.0;
        Ok(SessionChange { events: [resigned.events, closed.events].concat(), ..closed })
    }

    /// Applies `event` and the computer's reply to it. Returns the place's newest session.
    pub(crate) async fn handle(&mut self, event: Event) -> Result<Arc<Session>, Error> {
        let puzzle = self.current().and_then(|session| session.puzzle());
        if let Some(puzzle) = puzzle.filter(|puzzle| !puzzle.is_prepared()).cloned() {
            think(move || puzzle.prepare()).await;
        }
        match self.step(self.current().ok_or_else(Refusal::game_over)?, event)? {
            (change, None) => {
                let change = self.with_computer(change).await?;
                self.commit(None, change).await
            }
            (closed, Some(sequel)) => {
                let opened = self.deal(sequel).await?;
                self.commit(Some(closed), opened).await
            }
        }
    }

    /// Takes the session out of play, so that a fault in it leaves the place free.
    pub(crate) fn set_aside(&mut self) {
        let Some(session) = self.session.clone() else { return };
        let host = Arc::clone(&self.host);
        let game = session.id();
        tracing::error!(%game, "a game broke and is set aside");
        host.quota.lock().vacate(&session.occupants());
        self.replace(None);
        host.announce(Update::Broken(self.place, game));
        host.wake_runners(|_| Some(Wake::Changed));
        tokio::spawn(async move {
            if let Err(fault) = host.store.set_aside(game).await {
                tracing::warn!(%game, %fault, "it stays saved until the next start");
            }
        });
    }

    fn step(
        &self,
        before: &Session,
        event: Event,
    ) -> Result<(SessionChange, Option<NewSession>), Refusal> {
        let now = self.host.clock.now();
        let hash_of = |member| self.host.store.hash_of(member);
        match &event {
            Event::Press { by, request: Request::Join }
                if !before.has_begun() && before.bars(hash_of(by.id)) =>
            {
                return refused!("you-were-removed");
            }
            Event::Press { by, request: Request::StandIn } if before.bars(hash_of(by.id)) => {
                return refused!("you-were-in-this-one");
            }
            _ => {}
        }
        let Transition { mut session, sequel } = before.handle(&event, now)?;
        if let Event::Forget(member) = event {
            session.bar(before, member, hash_of(member));
        }
        let session = Arc::new(session);
        let change = match event {
            // The history names the member, so it begins again from here.
            Event::Forget(_) => beginning_with(session),
            event => SessionChange {
                start: None,
                events: vec![(now, event)],
                newcomers: missing_from(&before.mentioned(), session.mentioned()),
                session,
                result: None,
            },
        };
        Ok((change, sequel))
    }

    async fn deal(&self, mut new: NewSession) -> Result<SessionChange, Refusal> {
        let host = &self.host;
        new.terms.move_secs = host.settings(new.location.server()).turn_secs;
        let id = host.next_game();
        let timeouts = host.timeouts;
        let now = host.clock.now();
        let session = think(move || Session::start(new, id, timeouts, rand::random(), now)).await;
        self.with_computer(beginning_with(Arc::new(session))).await
    }

    async fn with_computer(&self, mut change: SessionChange) -> Result<SessionChange, Refusal> {
        while change.session.awaits_computer() {
            let session = Arc::clone(&change.session);
            let brain = Arc::clone(&self.host.brain);
            let is_slow = session.computer_may_be_slow();
            let choose =
                move || session.computer_event(&brain, &mut Dice::keyed(rand::random(), 0));
            // Waking another thread costs many times what a quick choice does.
            let Some(event) = (if is_slow { think(choose).await } else { choose() }) else { break };
            let now = self.host.clock.now();
            change.session = Arc::new(change.session.handle(&event, now)?.session);
            change.events.push((now, event));
        }
        Ok(change)
    }

    /// Saves `change`, together with the closing of the session that it replaces.
    async fn commit(
        &mut self,
        mut replaced: Option<SessionChange>,
        mut change: SessionChange,
    ) -> Result<Arc<Session>, Error> {
        let host = Arc::clone(&self.host);
        let before = self.session.clone();
        let after = Arc::clone(&change.session);
        let same = before.as_deref().filter(|before| before.id() == after.id());
        if before.as_deref().is_some_and(Session::is_running) {
            let ending = replaced.as_mut().unwrap_or(&mut change);
            ending.result = ending.session.result();
        }
        // The competition may refuse a new game, as a race does that is full.
        let begins_or_ends_a_game = same.is_none() || !after.is_running();
        let pending = if begins_or_ends_a_game { host.follow(&after).await? } else { None };

        let were_in = before.as_ref().map(|before| before.occupants()).unwrap_or_default();
        let are_in = after.occupants();
        let leaving = missing_from(&are_in, were_in.clone());
        let joining = missing_from(&were_in, are_in);
        if !joining.is_empty() {
            // Counted before the save, so that two channels cannot both take a member's last place.
            let mut quota = host.quota.lock();
            quota.has_room_for(&joining)?;
            quota.occupy(&joining);
        }

        let closed = replaced.as_ref().map(|change| Arc::clone(&change.session));
        let changes = replaced.into_iter().chain([change]).collect();
        let competition = pending.as_ref().and_then(Pending::to_save);
        let today = host.clock.today();
        let saved = host.store.save_changes(changes, competition, self.cause, today, self.give_up);
        if let Err(fault) = host.note_saved(saved.await) {
            host.quota.lock().vacate(&joining);
            return Err(fault.into());
        }

        self.replace(Some(Arc::clone(&after)).filter(|after| !after.is_closed()));
        pending.into_iter().for_each(|pending| host.apply_saved(pending));
        host.quota.lock().vacate(&leaving);
        if let Some(pair) = same.and_then(Session::challenge).filter(|_| after.was_declined()) {
            host.cool_downs.lock().note_declined(pair, host.clock.now());
        }

        if let Some(closed) = &closed {
            log(before.as_deref(), closed);
        }
        log(same, &after);
        if !after.is_running() || after.puzzle().is_some_and(Rabbit::is_won) {
            self.tell_of_the_end(&after);
        }
        let replaced = match closed {
            Some(closed) => Some(host.news_of(closed).await),
            None => None,
        };
        host.announce_session(Arc::clone(&after)).await;
        replaced.into_iter().for_each(|replaced| host.announce(Update::Replaced(replaced)));
        Ok(after)
    }

    fn replace(&mut self, session: Option<Arc<Session>>) {
        self.host.note_replaced(self.session.as_deref(), session.as_deref());
        self.host.slots.entry(self.place).or_default().session.clone_from(&session);
        self.session = session;
    }

    fn tell_of_the_end(&self, ended: &Session) {
        let is_lost = ended.no_result() == Some(&NoResult::Unreachable);
        match self.place {
            Place::Private(member, Purpose::Daily(_)) if !ended.is_closed() => {
                self.host.announce_dailies_of(member)
            }
            Place::Channel(thread) if is_lost => self.host.wake_runners(|competition| {
                (ended.competition() == Some(competition.id())).then_some(Wake::Lost(thread))
            }),
            _ => {}
        }
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.set_aside();
        }
        if self.session.is_none() {
            // Two references are the map's and ours. More means that a task waits for the lock.
            self.host.slots.remove_if(&self.place, |_, slot| Arc::strong_count(&slot.queue) == 2);
        }
    }
}

fn beginning_with(session: Arc<Session>) -> SessionChange {
    let start = Some(Arc::clone(&session));
    let newcomers = session.mentioned();
    SessionChange { start, events: Vec::new(), session, newcomers, result: None }
}

fn missing_from(known: &[MemberId], mut members: Vec<MemberId>) -> Vec<MemberId> {
    members.retain(|member| !known.contains(member));
    members
}

fn log(before: Option<&Session>, after: &Session) {
    let is_playing = |session: &Session| session.has_begun() && session.is_running();
    let what = match (before.is_some_and(is_playing), is_playing(after)) {
        (false, true) => "game begun",
        (true, false) => "game ended",
        _ => return,
    };
    let game = after.id();
    let kind = after.setup().kind().word();
    let place = after.location().place();
    tracing::debug!(%game, %kind, ?place, no_result = after.no_result().is_some(), "{what}");
}
