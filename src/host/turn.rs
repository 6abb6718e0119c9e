//! The sole right to change one place: works out the next state, saves it, and only then makes it so.

use std::sync::Arc;
use std::time::Instant;

use tokio::sync::OwnedMutexGuard;

use super::{Error, Host, News, think};
use crate::game::{Choice, Dice, Refusal};
use crate::session::{Event, MemberId, Opening, Place, Session, Step, Void};
use crate::store::Change;

/// Nothing else can touch the place while this is held, so never hold it while waiting for
/// Discord. Its futures must run to their end: a save cannot be called back.
pub struct Turn {
    host: Arc<Host>,
    place: Place,
    slot: OwnedMutexGuard<Option<Arc<Session>>>,
    give_up: Instant,
    /// The interaction that the turn is taken for.
    cause: Option<u64>,
}

impl Turn {
    pub(super) fn new(
        host: Arc<Host>,
        place: Place,
        slot: OwnedMutexGuard<Option<Arc<Session>>>,
        give_up: Instant,
    ) -> Self {
        Self { host, place, slot, give_up, cause: None }
    }

    /// Has what is saved in this turn noted as the doing of `interaction`, which then counts once.
    pub(crate) fn because_of(mut self, interaction: u64) -> Self {
        self.cause = Some(interaction);
        self
    }

    pub fn session(&self) -> Option<&Arc<Session>> {
        self.slot.as_ref()
    }

    /// Starts a session here, in place of one that is over or has stood idle too long.
    pub async fn open(&mut self, opening: Opening) -> Result<Arc<Session>, Error> {
        let now = self.host.clock.now();
        let replaced = match self.session() {
            Some(old) if old.replaceable_at().is_none_or(|at| now < at) => {
                return Err(Error::Occupied(Arc::clone(old)));
            }
            Some(old) => Some(self.make_way(old, &opening)?),
            None => None,
        };
        self.host.cool_downs.lock().allow(&opening, now)?;
        let opened = self.deal(opening).await?;
        self.commit(replaced, opened).await
    }

    /// Somebody who walks out on the computer for a game of their own has resigned.
    fn make_way(&self, old: &Session, opening: &Opening) -> Result<Change, Refusal> {
        let walker =
            old.lone_player().filter(|it| old.has_stakes() && opening.cast.opener() == Some(*it));
        let Some(walker) = walker else { return Ok(self.step(old, Event::End(Void::Replaced))?.0) };
        let resigned = self.step(old, Event::Resign(walker))?.0;
        let closed = self.step(&resigned.session, Event::End(Void::Replaced))?.0;
        Ok(Change { events: [resigned.events, closed.events].concat(), ..closed })
    }

    /// Applies `event` and the computer's reply to it. Returns the place's newest session.
    pub async fn apply(&mut self, event: Event) -> Result<Arc<Session>, Error> {
        match self.step(self.session().ok_or_else(Refusal::game_over)?, event)? {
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
    pub fn set_aside(&mut self) {
        let Some(session) = self.slot.take() else { return };
        let (host, game) = (Arc::clone(&self.host), session.id());
        tracing::error!(%game, "a game broke and is set aside");
        host.quota.lock().vacate(&session.occupants());
        host.note_replaced(Some(&session), None);
        host.announce(News::Broken(self.place, game));
        tokio::spawn(async move {
            if let Err(fault) = host.store.set_aside(game).await {
                tracing::warn!(%game, %fault, "it stays saved until the next start");
            }
        });
    }

    fn step(&self, before: &Session, event: Event) -> Result<(Change, Option<Opening>), Refusal> {
        let now = self.host.clock.now();
        let Step { session, sequel } = before.apply(&event, now)?;
        let session = Arc::new(session);
        let change = match event {
            // The history names the member, so it begins again from here.
            Event::Forget(_) => beginning_with(session),
            event => Change {
                start: None,
                events: vec![(now, event)],
                newcomers: missing_from(&before.mentioned(), session.mentioned()),
                session,
                report: None,
            },
        };
        Ok((change, sequel))
    }

    async fn deal(&self, mut opening: Opening) -> Result<Change, Refusal> {
        let host = &self.host;
        opening.terms.move_secs = host.settings(opening.venue.server()).turn_secs;
        let (id, timeouts, now) = (host.next_game(), host.timeouts, host.clock.now());
        let session =
            think(move || Session::open(opening, id, timeouts, rand::random(), now)).await;
        self.with_computer(beginning_with(Arc::new(session))).await
    }

    async fn with_computer(&self, mut change: Change) -> Result<Change, Refusal> {
        while change.session.awaits_computer() {
            let (session, brain) = (Arc::clone(&change.session), Arc::clone(&self.host.brain));
            let is_slow = session.computer_may_be_slow();
            let choose =
                move || session.computer_event(&brain, &mut Dice::keyed(rand::random(), 0));
            // Waking another thread costs many times what a quick choice does.
            let Some(event) = (if is_slow { think(choose).await } else { choose() }) else { break };
            let now = self.host.clock.now();
            change.session = Arc::new(change.session.apply(&event, now)?.session);
            change.events.push((now, event));
        }
        Ok(change)
    }

    /// Saves `change`, together with the closing of the session that it replaces.
    async fn commit(
        &mut self,
        mut replaced: Option<Change>,
        mut change: Change,
    ) -> Result<Arc<Session>, Error> {
        let host = Arc::clone(&self.host);
        let (before, after) = (self.slot.clone(), Arc::clone(&change.session));
        let same = before.as_deref().filter(|before| before.id() == after.id());
        if before.as_deref().is_some_and(Session::is_running) {
            let ending = replaced.as_mut().unwrap_or(&mut change);
            ending.report = ending.session.report();
        }
        let were_in = before.as_ref().map(|before| before.occupants()).unwrap_or_default();
        let are_in = after.occupants();
        let (leaving, joining) =
            (missing_from(&are_in, were_in.clone()), missing_from(&were_in, are_in));
        if !joining.is_empty() {
            // Counted before the save, so that two channels cannot both take a member's last place.
            let mut quota = host.quota.lock();
            quota.has_room_for(&joining)?;
            quota.occupy(&joining);
        }

        let closed = replaced.as_ref().map(|change| Arc::clone(&change.session));
        let changes = replaced.into_iter().chain([change]).collect();
        if let Err(fault) =
            host.note_saved(host.store.save_for(changes, self.cause, self.give_up).await)
        {
            host.quota.lock().vacate(&joining);
            return Err(fault.into());
        }

        *self.slot = Some(Arc::clone(&after)).filter(|after| !after.is_closed());
        host.quota.lock().vacate(&leaving);
        if let Some(pair) = same.and_then(Session::challenge).filter(|_| after.was_declined()) {
            host.cool_downs.lock().note_declined(pair, host.clock.now());
        }
        host.note_replaced(before.as_deref(), self.slot.as_deref());
        if let Some(closed) = closed {
            log(before.as_deref(), &closed);
        }
        log(same, &after);
        host.announce(News::Changed(Arc::clone(&after)));
        Ok(after)
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.set_aside();
        }
        if self.slot.is_none() {
            // The map and this guard hold the slot. A third holder is somebody in the queue.
            self.host.slots.remove_if(&self.place, |_, slot| Arc::strong_count(slot) == 2);
        }
    }
}

fn beginning_with(session: Arc<Session>) -> Change {
    let (start, newcomers) = (Some(Arc::clone(&session)), session.mentioned());
    Change { start, events: Vec::new(), session, newcomers, report: None }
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
    let (game, kind, place) = (after.id(), after.setup().kind().word(), after.venue().place());
    tracing::info!(%game, %kind, ?place, no_result = after.void().map(tracing::field::debug), "{what}");
}
