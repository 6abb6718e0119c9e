//! Carries out the planner's steps, with one task for each lane that has something to do.

use std::collections::hash_map::Entry;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::sync::Notify;

use super::planner::{
    Attempt, Key, Lane, Millis, Outcome, Request, Shown, Step, Subject, Trouble, Via,
};
use super::send::Means;
use super::{Channel, Job, Publisher};
use crate::discord::rest::{Backoff, Cause, Pass, Priority, Route};
use crate::host::BoardTrouble;
use crate::session::Place;

/// A cap that ends sooner than this is not worth a word to the player.
const BRIEF_HOLD_SECS: u64 = 5;
/// Where a notice could not be deleted, the next ones are left alone for an hour.
const NOTICES_LEFT_FOR: Millis = 60 * 60 * 1000;

impl Publisher {
    /// Starts a task for each lane with a step to take, and tells watchers what is settled.
    pub(super) fn drive(self: &Arc<Self>, place: Place, channel: &mut Channel) {
        if channel.holds > 0 || !self.is_resumed.load(Ordering::Relaxed) {
            return;
        }
        let now = self.now();
        for (subject, watcher) in std::mem::take(&mut channel.watchers) {
            match channel.state.shown(subject, now) {
                _ if watcher.is_closed() => {}
                Shown::Pending | Shown::HeldFor(..BRIEF_HOLD_SECS) => {
                    channel.watchers.push((subject, watcher))
                }
                shown => drop(watcher.send(shown)),
            }
        }
        channel.forget_finished(now);
        let mut workers = self.workers.lock();
        for (key, lane) in
            channel.state.keys().flat_map(|key| [(key, Lane::Write), (key, Lane::Tidy)])
        {
            match workers.entry((place, key, lane)) {
                Entry::Occupied(worker) => worker.get().notify_one(),
                Entry::Vacant(none) if channel.state.next(key, lane, now).is_some() => {
                    let news = Arc::clone(none.insert(Arc::default()));
                    self.tasks.spawn(Arc::clone(self).work(place, key, lane, news));
                }
                Entry::Vacant(_) => {}
            }
        }
    }

    async fn work(self: Arc<Self>, place: Place, key: Key, lane: Lane, news: Arc<Notify>) {
        let mut backoff = Backoff::default();
        let plan = || {
            let next = |channel: &Channel| self.next_step(place, channel, key, lane);
            self.read(place, next).flatten()
        };
        'plans: while let Some((step, route)) = plan() {
            // Its place in the queue is kept through any news that leaves the step as it is.
            let mut turn = pin!(self.wait_for_turn(step, route.as_ref()));
            let pass = loop {
                tokio::select! {
                    biased;
                    () = news.notified() => if plan() != Some((step, route.clone())) { continue 'plans },
                    pass = &mut turn => break pass,
                }
            };
            let Some(pass) = pass else { break };
            let begin = |channel: &mut Channel| {
                let is_current =
                    self.next_step(place, channel, key, lane)? == (step, route.clone());
                is_current.then(|| self.begin(place, channel, key, lane, step))?
            };
            if let Some(job) = self.change(place, begin) {
                self.carry_out(job, Means::Route(route.clone(), pass), &mut backoff).await;
            }
        }
        self.workers.lock().remove(&(place, key, lane));
    }

    /// Steps that need no request have no route.
    fn next_step(
        &self,
        place: Place,
        channel: &Channel,
        key: Key,
        lane: Lane,
    ) -> Option<(Step, Option<Route>)> {
        let now = self.now();
        let mut step = channel.state.next(key, lane, now).filter(|_| channel.holds == 0)?;
        // Players are waiting for the last board of the game that has just ended here.
        let closed = channel.session().filter(|session| session.is_closed());
        let last_board = closed.and_then(|it| channel.state.key_of(Subject::Game(it.id())));
        if last_board == Some(key) && lane == Lane::Write {
            step.priority = Priority::Player;
        }
        Some((step, self.route(place, channel, key, step)))
    }

    /// `None` if the bot is stopping before the step's time has come.
    async fn wait_for_turn(&self, step: Step, route: Option<&Route>) -> Option<Pass> {
        if step.not_before > self.now() {
            let sleep = self.host.clock().sleep_until_date(Duration::from_millis(step.not_before));
            self.stopping.run_until_cancelled(Box::pin(sleep)).await?;
        }
        Some(match route {
            Some(route) => self.rest.ready(route, step.priority).await,
            None => Pass::default(),
        })
    }

    pub(super) fn begin(
        &self,
        place: Place,
        channel: &mut Channel,
        key: Key,
        lane: Lane,
        step: Step,
    ) -> Option<Job> {
        let (now, session) = (self.now(), channel.session().cloned());
        let token = channel
            .state
            .token_for(key, step.request, now)
            .filter(|_| step.request == Request::Post)
            .cloned();
        let counted_from =
            session.as_ref().and_then(|session| Some(channel.asking(session)?.counted_from));
        let attempt = channel.state.begin(key, lane, step, rand::random(), now)?;
        let source = channel.source(attempt.subject);
        Some(Job { place, attempt, session, source, token, counted_from })
    }

    /// Returns whether Discord did what was asked.
    pub(super) async fn carry_out(
        self: &Arc<Self>,
        job: Job,
        means: Means<'_>,
        backoff: &mut Backoff,
    ) -> bool {
        let outcome = self.send(&job, means, backoff).await;
        let Job { place, attempt, session, .. } = job;
        let is_done = matches!(outcome, Outcome::Done | Outcome::Message { .. });
        let board = session.as_ref().filter(|it| attempt.subject == Subject::Game(it.id()));
        // A request about any other message may be the one to find that the channel is gone.
        let is_gone = matches!(outcome, Outcome::Refused(Cause::ChannelGone));
        let troubled = board.or(session.as_ref().filter(|_| is_gone));
        let trouble = board_trouble(&attempt, &outcome);
        if let (Outcome::Refused(Cause::Forbidden), Place::Channel(channel)) = (&outcome, place)
            && attempt.subject.is_a_notice()
        {
            self.keeps_notices.lock().insert(channel, self.now() + NOTICES_LEFT_FOR);
        }
        match (&outcome, place) {
            (Outcome::Done, Place::Channel(channel)) => drop(self.edited.lock().insert(channel)),
            // A restart has to know that the message may be out of sight.
            _ => self.save_soon(place),
        }

        let sight = self.sight(&attempt, &outcome);
        let refusal_has_changed = self.change(place, |channel| {
            let refusal = channel.board_refusal;
            // The last edit of an earlier game's board says nothing of the present one.
            let present = channel.session().map(|session| session.id());
            match (board.filter(|session| Some(session.id()) == present), sight) {
                (Some(session), Some(Ok(()))) => {
                    channel.note_shown(session, self.host.clock().now())
                }
                (Some(_), Some(Err(refusal))) => channel.note_out_of_sight(refusal),
                _ => {}
            }
            channel.state.finish(&attempt, outcome, self.now());
            channel.board_refusal != refusal
        });
        if let Some(session) = board.filter(|_| refusal_has_changed) {
            self.redraw_bracket_of(session);
        }
        if let Some((session, trouble)) = troubled.zip(trouble) {
            self.host.report_trouble(place, session.id(), trouble).await;
        }
        is_done
    }

    /// What a request shows of whether players can see and use its message: that they can, or that
    /// they may not, with the refusal if that is the reason.
    fn sight(&self, attempt: &Attempt, outcome: &Outcome) -> Option<Result<(), Option<Cause>>> {
        let is_a_write = matches!(attempt.step.request, Request::Edit(_) | Request::Post);
        match outcome {
            Outcome::Refused(Cause::MessageGone) => Some(Err(None)),
            _ if !is_a_write => None,
            // An archived thread can still be read, and a tap opens it again.
            Outcome::Refused(Cause::Archived) => None,
            Outcome::Done | Outcome::Message { .. } => Some(Ok(())),
            Outcome::Refused(cause) if attempt.step.via == Via::Channel => Some(Err(Some(*cause))),
            Outcome::Troubled { trouble: Trouble::TimedOut | Trouble::Unknown, .. } => {
                Some(Err(None))
            }
            _ => self.rest.is_blocked().then_some(Err(None)),
        }
    }
}

/// What the host has to know of the fate of a request about a board.
fn board_trouble(attempt: &Attempt, outcome: &Outcome) -> Option<BoardTrouble> {
    let Outcome::Refused(cause) = outcome else { return None };
    let Step { request, via, .. } = attempt.step;
    Some(match (cause, via) {
        (Cause::Locked, _) | (Cause::ChannelGone, Via::Answer | Via::Token) => {
            BoardTrouble::PlaceClosed
        }
        (Cause::Answered, _) if attempt.is_first => BoardTrouble::TakenByAnotherProcess,
        (Cause::NoAccess | Cause::ChannelGone, _) => BoardTrouble::NoAccess {
            never_had_it: matches!(request, Request::Pin(_)),
            seems_gone: *cause == Cause::ChannelGone,
        },
        (_, Via::Channel) if attempt.is_first && request == Request::Post => {
            BoardTrouble::NeverPosted
        }
        _ => return None,
    })
}
