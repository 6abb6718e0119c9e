//! What is known of each shard: whether it hears Discord, since when, and which servers it has.

use std::collections::{HashSet, VecDeque};
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{Notify, watch};
use tokio::time::timeout;

use crate::host::{Clock, Outage};
use crate::session::{Moment, ServerId};

/// A shard answers or is marked as down sooner than this. It only guards against one that is gone.
const LONGEST_PROBE: Duration = Duration::from_secs(5);

/// Far more than a shard has in the longest wait, which is a day.
const GAPS_REMEMBERED: usize = 1000;

/// A handle on all shards. It stops the clock while none of them hears Discord.
#[derive(Clone)]
pub(in crate::discord) struct Shards {
    clock: Clock,
    all: Arc<Mutex<Vec<Arc<Shard>>>>,
}

pub(super) struct Shard {
    pub(super) id: u32,
    /// `None` while the shard is down or silent. Sent again at every sign of life.
    hearing: watch::Sender<Option<Hearing>>,
    /// From its last sign of life to its next, each time that it was down. The newest is first.
    gaps: Mutex<VecDeque<Range<Moment>>>,
    /// Asks the connection to provoke a sign of life.
    pub(super) probe_wanted: Notify,
    /// The servers that the bot is in, or `None` until Discord has listed them.
    pub(super) servers: Mutex<Option<HashSet<ServerId>>>,
}

/// A stretch of time in which a shard has heard Discord with no gap.
#[derive(Clone, Copy)]
struct Hearing {
    since: Moment,
    latest: Moment,
}

impl Shards {
    pub(in crate::discord) fn new(clock: Clock) -> Self {
        Self { clock, all: Arc::default() }
    }

    /// The moment since which a server's shard has heard Discord with no gap, or `None` if it is
    /// down or silent. `None` for `server` stands for DMs.
    ///
    /// Waits for a sign of life that is later than the call, which takes up to about a second on
    /// a sound connection. Every event that came before that sign has been passed on.
    async fn connected_since(&self, server: Option<ServerId>) -> Option<Moment> {
        let shard = self.of(server)?;
        let mut hearing = shard.hearing.subscribe();
        (*hearing.borrow())?;
        shard.probe_wanted.notify_one();
        timeout(LONGEST_PROBE, hearing.changed()).await.ok()?.ok()?;
        hearing.borrow().map(|hearing| hearing.since)
    }

    /// Like [`connected_since`](Self::connected_since), but any sign of life after `deadline`
    /// will do. Discord allows a shard two probes a second, so this is the one for a flood of
    /// deadlines: the first probe settles them all.
    pub(in crate::discord) async fn connected_past(
        &self,
        server: Option<ServerId>,
        deadline: Moment,
    ) -> Option<Moment> {
        let hearing = (*self.of(server)?.hearing.borrow())?;
        if hearing.latest > deadline {
            return Some(hearing.since);
        }
        self.connected_since(server).await
    }

    /// For how much of the time after `from` a server's shard did not hear Discord.
    pub(in crate::discord) fn unheard_since(
        &self,
        server: Option<ServerId>,
        from: Moment,
    ) -> Duration {
        let length = |gap: &Range<Moment>| gap.end.since(gap.start.max(from));
        self.of(server).map_or(Duration::ZERO, |shard| shard.gaps.lock().iter().map(length).sum())
    }

    /// Whether the bot is a member of `server`. `None` while no server at all is known, or that
    /// server's shard has yet to list its own.
    pub(in crate::discord) fn has_joined(&self, server: ServerId) -> Option<bool> {
        let joined = self.of(Some(server))?.servers.lock().as_ref()?.contains(&server);
        let has_any = |shard: &Arc<Shard>| shard.servers.lock().iter().any(|it| !it.is_empty());
        (joined || self.all.lock().iter().any(has_any)).then_some(joined)
    }

    /// Replaces the shards with `count` that are all down.
    pub(super) fn reset(&self, count: u32) -> Vec<Arc<Shard>> {
        let shard = |id| {
            let (hearing, probe_wanted, servers) = Default::default();
            let gaps = Mutex::new([self.clock.now()..self.clock.now()].into());
            Arc::new(Shard { id, hearing, gaps, probe_wanted, servers })
        };
        let shards: Vec<_> = (0..count).map(shard).collect();
        self.all.lock().clone_from(&shards);
        self.clock.set(Outage::Gateway, true);
        shards
    }

    /// Notes a sign of life, or a gap.
    pub(super) fn set_hearing(&self, shard: &Shard, hears: bool) {
        let now = self.clock.now();
        let since = shard.hearing.borrow().map(|hearing| hearing.since);
        let hearing = Hearing { since: since.unwrap_or(now), latest: now };
        let before = shard.hearing.send_replace(hears.then_some(hearing));
        let mut gaps = shard.gaps.lock();
        match (before, hears) {
            (Some(before), false) => gaps.push_front(before.latest..now),
            (None, true) => gaps.front_mut().into_iter().for_each(|gap| gap.end = now),
            _ => return,
        }
        gaps.truncate(GAPS_REMEMBERED);
        let all = self.all.lock();
        let up = all.iter().filter(|shard| shard.is_hearing()).count();
        self.clock.set(Outage::Gateway, up == 0);
        if up == all.len() {
            tracing::info!("every shard is connected");
        }
    }

    /// Discord's own formula, by which DMs go to shard 0.
    fn of(&self, server: Option<ServerId>) -> Option<Arc<Shard>> {
        let all = self.all.lock();
        let index = server.map_or(0, |server| server.0 >> 22).checked_rem(all.len() as u64)?;
        all.get(index as usize).cloned()
    }
}

impl Shard {
    pub(super) fn is_hearing(&self) -> bool {
        self.hearing.borrow().is_some()
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    const MINUTE: Duration = Duration::from_secs(60);
    const ON_SHARD_1: ServerId = ServerId(1 << 22);

    #[tokio::test]
    async fn only_a_sign_of_life_after_the_call_answers_it() {
        let clock = Clock::default();
        let shards = Shards::new(clock.clone());
        assert_eq!(shards.connected_since(None).await, None);
        let all = shards.reset(2);
        shards.set_hearing(&all[0], true);
        assert!(clock.is_running());
        assert_eq!(shards.connected_since(Some(ON_SHARD_1)).await, None);

        clock.skip(MINUTE);
        let deadline = Moment::default() + MINUTE / 2;
        let mut asked = Box::pin(shards.connected_past(None, deadline));
        assert_eq!(asked.as_mut().now_or_never(), None);
        assert!(all[0].probe_wanted.notified().now_or_never().is_some());
        shards.set_hearing(&all[0], true);
        assert_eq!(asked.await, Some(Moment::default()));
        let again = shards.connected_past(None, deadline).now_or_never();
        assert_eq!(again, Some(Some(Moment::default())));

        let mut asked = Box::pin(shards.connected_since(None));
        assert_eq!(asked.as_mut().now_or_never(), None);
        shards.set_hearing(&all[0], false);
        assert_eq!((asked.await, clock.is_running()), (None, false));
        shards.set_hearing(&all[0], true);
        assert!(shards.connected_past(None, deadline).await > Some(deadline));
    }

    #[test]
    fn a_gap_counts_from_the_last_sign_of_life_and_only_for_its_own_shard() {
        let (clock, start) = (Clock::default(), Moment::default());
        let shards = Shards::new(clock.clone());
        let all = shards.reset(2);
        all.iter().for_each(|shard| shards.set_hearing(shard, true));
        for hears in [true, false, true, true] {
            clock.skip(MINUTE);
            shards.set_hearing(&all[1], hears);
        }
        let minutes =
            |server, from| shards.unheard_since(server, from).as_secs_f64().round() / 60.0;
        let late = start + MINUTE * 2;
        assert_eq!(
            [
                minutes(None, start),
                minutes(Some(ON_SHARD_1), start),
                minutes(Some(ON_SHARD_1), late)
            ],
            [0.0, 2.0, 1.0]
        );
    }

    #[test]
    fn a_server_is_not_joined_only_when_its_shard_has_listed_others() {
        let shards = Shards::new(Clock::default());
        let all = shards.reset(2);
        *all[0].servers.lock() = Some(HashSet::new());
        assert_eq!(shards.has_joined(ServerId(1)), None);
        *all[0].servers.lock() = Some([ServerId(2)].into());
        let joined = [ServerId(1), ServerId(2), ON_SHARD_1].map(|it| shards.has_joined(it));
        assert_eq!(joined, [Some(false), Some(true), None]);
    }
}
