//! What is known of each shard: whether it hears Discord, since when, and which servers it has.

use std::collections::{HashSet, VecDeque};
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{Notify, watch};
use tokio::time::timeout;

use super::outages::Outages;
use crate::host::{Clock, Outage};
use crate::session::{Moment, ServerId};

/// A shard answers or is marked as down sooner than this. It only guards against one that is gone.
const LONGEST_PROBE: Duration = Duration::from_secs(5);

/// Far more than a shard has in the longest wait, which is a day.
const GAPS_REMEMBERED: usize = 1000;

/// A handle on all shards. It stops the clock while none of them hears Discord.
#[derive(Clone)]
pub(crate) struct Shards {
    clock: Clock,
    all: Arc<Mutex<Vec<Arc<Shard>>>>,
    /// The gaps of shards that have been replaced, the newest first. They count for every server.
    earlier_gaps: Arc<Mutex<VecDeque<Range<Moment>>>>,
    outages: Arc<Mutex<Outages>>,
}

pub(super) struct Shard {
    pub(super) id: u32,
    /// `None` while the shard is down or silent. Sent again at every sign of life.
    pub(super) hearing: watch::Sender<Option<Hearing>>,
    /// From its last sign of life to its next, each time that it was down. The newest is first.
    gaps: Mutex<VecDeque<Range<Moment>>>,
    /// Asks the connection to provoke a sign of life.
    pub(super) probe_wanted: Notify,
    /// The servers that the bot is in, or `None` until Discord has listed them.
    pub(super) servers: Mutex<Option<HashSet<ServerId>>>,
}

/// A stretch of time in which a shard has heard Discord with no gap.
#[derive(Clone, Copy)]
pub(super) struct Hearing {
    since: Moment,
    latest: Moment,
}

impl Shards {
    pub(crate) fn new(clock: Clock) -> Self {
        Self { clock, all: Arc::default(), earlier_gaps: Arc::default(), outages: Arc::default() }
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
    /// deadlines: the first probe settles them all. An outage of the server counts as a gap.
    pub(crate) async fn connected_past(
        &self,
        server: Option<ServerId>,
        deadline: Moment,
    ) -> Option<Moment> {
        // No probe is spent on a server that is down.
        self.outages.lock().available_since(server)?;
        let hearing = (*self.of(server)?.hearing.borrow())?;
        let heard_since = if hearing.latest > deadline {
            hearing.since
        } else {
            self.connected_since(server).await?
        };
        let available_since = self.outages.lock().available_since(server)?;
        Some(heard_since.max(available_since))
    }

    /// For how much of the time after `from` a server was unavailable or its shard did not hear
    /// Discord. Time in which both were so counts once.
    pub(crate) fn unheard_since(&self, server: Option<ServerId>, from: Moment) -> Duration {
        let mut gaps = Vec::from_iter(self.outages.lock().past(server).cloned());
        gaps.extend(self.earlier_gaps.lock().iter().cloned());
        if let Some(shard) = self.of(server) {
            gaps.extend(shard.gaps.lock().iter().cloned());
        }
        gaps.retain(|gap| gap.end > from);
        gaps.sort_unstable_by_key(|gap| gap.start);

        let mut unheard = Duration::ZERO;
        let mut counted_to = from;
        for gap in gaps {
            unheard += gap.end.since(gap.start.max(counted_to));
            counted_to = counted_to.max(gap.end);
        }
        unheard
    }

    pub(super) fn set_available(&self, server: ServerId, is_available: bool) {
        let now = self.clock.now();
        let mut outages = self.outages.lock();
        if is_available { outages.end(server, now) } else { outages.begin(server, now) }
    }

    pub(super) fn note_ready(&self, shard: &Shard, unavailable: impl Iterator<Item = ServerId>) {
        let is_on_shard = |server| self.of(Some(server)).is_some_and(|own| own.id == shard.id);
        self.outages.lock().start_session(is_on_shard, unavailable, self.clock.now());
    }

    pub(super) fn note_removed(&self, shard: &Shard, server: ServerId) {
        shard.servers.lock().as_mut().map(|servers| servers.remove(&server));
        self.outages.lock().forget(server);
    }

    /// Whether the bot is a member of `server`. `None` while no server at all is known, or that
    /// server's shard has yet to list its own.
    pub(crate) fn has_joined(&self, server: ServerId) -> Option<bool> {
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
        let replaced = std::mem::replace(&mut *self.all.lock(), shards.clone());
        self.clock.set(Outage::Gateway, true);

        let mut earlier_gaps = self.earlier_gaps.lock();
        for shard in replaced {
            let mut gaps = shard.gaps.lock();
            let open_gap = gaps.front().map(|gap| gap.start);
            let unheard_from = shard.hearing.borrow().map(|hearing| hearing.latest).or(open_gap);
            earlier_gaps.extend(unheard_from.map(|start| start..self.clock.now()));
            earlier_gaps.append(&mut gaps);
        }
        earlier_gaps.make_contiguous().sort_unstable_by_key(|gap| std::cmp::Reverse(gap.end));
        earlier_gaps.truncate(GAPS_REMEMBERED);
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

    fn unheard_minutes(shards: &Shards, server: ServerId) -> u64 {
        (shards.unheard_since(Some(server), Moment::default()).as_secs() + 30) / 60
    }

    /// In minutes, just after a sign of life. `None` while the server's deadlines are held.
    fn unbroken_since(shards: &Shards, shard: &Shard, server: ServerId) -> Option<u64> {
        shards.set_hearing(shard, true);
        let since = shards.connected_past(Some(server), Moment::default()).now_or_never()?;
        Some(since?.since(Moment::default()).as_secs() / 60)
    }

    #[test]
    fn an_outage_is_a_gap_of_its_own_server_and_every_gap_survives_a_reset() {
        let clock = Clock::default();
        let shards = Shards::new(clock.clone());
        let all = shards.reset(2);
        let neighbour = ServerId(ON_SHARD_1.0 + 1);
        all.iter().for_each(|shard| shards.set_hearing(shard, true));
        shards.set_available(ON_SHARD_1, false);
        clock.skip(MINUTE);
        assert_eq!(unbroken_since(&shards, &all[1], ON_SHARD_1), None);
        assert_eq!(unbroken_since(&shards, &all[1], neighbour), Some(0));

        shards.set_hearing(&all[1], false);
        clock.skip(MINUTE);
        shards.set_available(ON_SHARD_1, true);
        clock.skip(MINUTE);
        shards.set_hearing(&all[0], true);
        shards.reset(0);
        shards.reset(3);
        assert_eq!(unheard_minutes(&shards, ON_SHARD_1), 3);
        assert_eq!(unheard_minutes(&shards, neighbour), 2);
    }

    #[test]
    fn ready_holds_no_server_down_but_a_late_return_ends_an_outage() {
        let clock = Clock::default();
        let shards = Shards::new(clock.clone());
        let shard = &shards.reset(1)[0];
        let listed = ServerId(1);
        let unlisted = ServerId(2);
        shards.set_available(listed, false);
        shards.set_available(unlisted, false);
        shards.note_ready(shard, [listed].into_iter());
        shards.set_hearing(shard, true);
        clock.skip(MINUTE);
        assert_eq!(unbroken_since(&shards, shard, listed), Some(0));
        assert_eq!(unbroken_since(&shards, shard, unlisted), Some(0));

        shards.set_available(listed, true);
        assert_eq!(unbroken_since(&shards, shard, listed), Some(1));
        assert_eq!(unheard_minutes(&shards, listed), 1);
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
