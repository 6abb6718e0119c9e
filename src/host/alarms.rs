//! When each channel's session next wants waking.

use std::collections::BTreeSet;

use parking_lot::Mutex;
use tokio::sync::Notify;

use super::{Clock, Host};
use crate::session::{ChannelId, Moment, Place, Session};

#[derive(Default)]
pub(super) struct Alarms {
    set: Mutex<BTreeSet<(Moment, ChannelId)>>,
    /// Told when an alarm is set for earlier than the one that is being slept towards.
    brought_forward: Notify,
}

impl Host {
    /// Whether time is running for any session or competition.
    pub(crate) fn has_deadlines(&self) -> bool {
        self.alarms.next().is_some()
            || self.open_competitions().iter().any(|open| open.is_on_the_clock())
    }
}

impl Alarms {
    pub(super) fn replace(&self, place: Place, old: Option<&Session>, new: Option<&Session>) {
        let Place::Channel(channel) = place else { return };
        let old = old.and_then(Session::alarm);
        let new = new.and_then(Session::alarm);
        self.put(channel, old, new);
    }

    /// An alarm that rings when nothing is due does no harm, so this one is never taken back.
    pub(super) fn ring_again(&self, channel: ChannelId, at: Moment) {
        self.put(channel, None, Some(at));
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
