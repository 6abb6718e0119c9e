//! The one rule for the clock: a player's time runs only while the board that asks for their move
//! has been shown to them, and their answer can reach us and be saved.
//!
//! The [`Clock`](super::Clock) knows when players could not be heard. An [`Observer`] is asked what
//! they could see, when a deadline comes.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{Notify, Semaphore};

use super::gaps::Connection;
use super::{Clock, Error, Host};
use crate::session::{ChannelId, Event, Moment, NoResult, Place, Session};

const RETRY: Duration = Duration::from_secs(1);
/// So that a flood of deadlines leaves room for players' moves.
const RUNG_AT_ONCE: usize = 256;

/// After an outage a player has their whole wait again, or of a longer wait at least this much.
/// Discord has shards reconnect every few hours, so a wait of a day could never run unbroken.
const AFTER_AN_OUTAGE: Duration = Duration::from_secs(300);

/// A front end's account of what the players of a session can see and do. It decides nothing.
pub(crate) trait Observer: Send + Sync + 'static {
    /// As far as is known, with nothing asked.
    fn visibility(&self, session: &Session) -> Visibility;

    /// Makes sure, since a board can be deleted with no word of it.
    fn verify(&self, session: &Session) -> impl Future<Output = Visibility> + Send;

    /// Whether there has been a sign of life after `deadline`, so that every move made in time has arrived.
    fn has_heard_after(
        &self,
        session: &Session,
        deadline: Moment,
    ) -> impl Future<Output = bool> + Send;

    /// Has the board count the present wait from a later moment.
    fn show_deadline(&self, session: &Session, counted_from: Moment);
}

/// Whether the board that asks for the present move can be seen.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Visibility {
    /// Without a break `since` then. The deadline on it is counted from `counted_from`.
    Shown {
        since: Moment,
        counted_from: Moment,
    },
    Pending,
    /// There is no way to show it just now.
    Refused,
}

/// What to do about a deadline that has come.
enum Ruling {
    Handle(Event),
    AskAgainAt(Moment),
}

impl Host {
    /// Whether time is running for any session or competition.
    pub(crate) fn has_deadlines(&self) -> bool {
        self.alarms.next().is_some()
            || self.open_competitions().iter().any(|open| open.is_on_the_clock())
    }

    /// One task sleeps towards the earliest alarm of all, so an idle game costs no task of its own.
    pub(super) async fn ring_alarms(self: &Arc<Self>, observer: Arc<impl Observer>) {
        let ringers = Arc::new(Semaphore::new(RUNG_AT_ONCE));
        while let Ok(ringer) = Arc::clone(&ringers).acquire_owned().await {
            let channel = self.alarms.next_due(&self.clock).await;
            let host = Arc::clone(self);
            let observer = Arc::clone(&observer);
            tokio::spawn(async move {
                if let Some(again) = host.ring(channel, &*observer).await {
                    // An alarm that rings when nothing is due does no harm, so it is never taken back.
                    host.alarms.put(channel, None, Some(again));
                }
                drop(ringer);
            });
        }
    }

    /// Returns when to ring again, if the alarm is put off.
    pub(super) async fn ring(
        self: &Arc<Self>,
        channel: ChannelId,
        observer: &impl Observer,
    ) -> Option<Moment> {
        let place = Place::Channel(channel);
        let session = self.lock(place).await.current().cloned()?;
        let is_deadline = session.is_late(self.clock.now());
        let ruling = if is_deadline {
            self.rule_on_deadline(&session, observer).await
        } else {
            Ruling::Handle(Event::Alarm)
        };
        let event = match ruling {
            Ruling::Handle(event) => event,
            Ruling::AskAgainAt(moment) => return Some(moment),
        };

        let mut turn = self.lock(place).await;
        // A move that came first has begun another wait, with an alarm of its own.
        let latest = turn
            .current()
            .filter(|latest| (latest.id(), latest.since()) == (session.id(), session.since()))?;
        if latest.is_late(self.clock.now()) != is_deadline {
            return Some(self.clock.now());
        }
        let Err(Error::Store(fault)) = turn.handle(event).await else { return None };
        tracing::warn!(?place, %fault, "a deadline could not be saved, and will be tried again");
        // The clock now stands still, so this comes once the store is back.
        Some(self.clock.now() + RETRY)
    }

    async fn rule_on_deadline(&self, session: &Session, observer: &impl Observer) -> Ruling {
        let allowed = session.time_allowed().unwrap_or_default();
        let by_the_board = |visibility| match visibility {
            Visibility::Shown { counted_from, .. } if self.clock.now() < counted_from + allowed => {
                Ruling::AskAgainAt(counted_from + allowed)
            }
            Visibility::Shown { .. } => Ruling::Handle(Event::Alarm),
            Visibility::Pending => Ruling::AskAgainAt(self.clock.now() + RETRY),
            // Its tournament would only begin it again.
            Visibility::Refused if session.fixture().is_some() => {
                Ruling::AskAgainAt(self.clock.now() + RETRY)
            }
            Visibility::Refused => Ruling::Handle(Event::End(NoResult::Unreachable)),
        };
        let visibility = observer.visibility(session);
        let ruling = by_the_board(visibility);
        let (Visibility::Shown { since, counted_from }, Ruling::Handle(_)) = (visibility, &ruling)
        else {
            return ruling;
        };

        let by_the_connection = async || {
            let connection = || self.clock.connection(session.location().server(), since);
            // No probe is spent on a server that is known to be down.
            let is_heard = connection().is_some()
                && observer.has_heard_after(session, counted_from + allowed).await;
            let Some(connection) = connection().filter(|_| is_heard) else {
                return Some(Ruling::AskAgainAt(self.clock.now() + RETRY));
            };
            let fair =
                Some(fair_start(since, connection, allowed)).filter(|fair| *fair > counted_from)?;
            observer.show_deadline(session, fair);
            Some(Ruling::AskAgainAt(fair + allowed))
        };
        match by_the_connection().await {
            Some(put_off) => put_off,
            None if !session.has_stakes() => ruling,
            None => {
                let ruling = by_the_board(observer.verify(session).await);
                // Word of an outage may have come while the board was being made sure of.
                by_the_connection().await.unwrap_or(ruling)
            }
        }
    }
}

/// When a wait counts from, given since when its board has been shown.
fn fair_start(shown_since: Moment, connection: Connection, allowed: Duration) -> Moment {
    let shifted_start = shown_since + connection.downtime;
    let most_used = allowed.saturating_sub(AFTER_AN_OUTAGE);
    let earliest =
        Moment::default() + connection.unbroken_since.since(Moment::default() + most_used);
    shifted_start.max(earliest)
}

#[derive(Default)]
pub(super) struct Alarms {
    set: Mutex<BTreeSet<(Moment, ChannelId)>>,
    /// Told when an alarm is set for earlier than the one that is being slept towards.
    brought_forward: Notify,
}

impl Alarms {
    pub(super) fn replace(&self, place: Place, old: Option<&Session>, new: Option<&Session>) {
        let Place::Channel(channel) = place else { return };
        self.put(channel, old.and_then(Session::alarm), new.and_then(Session::alarm));
    }

    fn put(&self, channel: ChannelId, old: Option<Moment>, new: Option<Moment>) {
        let first = self.next();
        let mut set = self.set.lock();
        old.map(|at| set.remove(&(at, channel)));
        set.extend(new.map(|at| (at, channel)));
        if new.is_some_and(|at| first.is_none_or(|first| at < first)) {
            self.brought_forward.notify_one();
        }
    }

    pub(super) fn next(&self) -> Option<Moment> {
        self.set.lock().first().map(|(at, _)| *at)
    }

    /// Waits for the earliest alarm, and takes it.
    pub(super) async fn next_due(&self, clock: &Clock) -> ChannelId {
        loop {
            let next = self.next();
            if next.is_some_and(|at| at <= clock.now())
                && let Some((_, channel)) = self.set.lock().pop_first()
            {
                return channel;
            }
            tokio::select! {
                () = clock.wait_towards(next.unwrap_or_default()), if next.is_some() => {}
                () = self.brought_forward.notified() => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outage_restarts_a_short_wait_and_only_puts_off_a_long_one() {
        let at = |seconds| Moment::default() + Duration::from_secs(seconds);
        let start = |heard_since, allowed| {
            let connection =
                Connection { unbroken_since: at(heard_since), downtime: Duration::from_secs(10) };
            fair_start(at(0), connection, Duration::from_secs(allowed))
        };
        assert_eq!([start(5, 300), start(200, 300)], [at(10), at(200)]);
        assert_eq!([start(50_000, 86_400), start(86_300, 86_400)], [at(10), at(200)]);
    }
}
