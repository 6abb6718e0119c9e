//! What is known of each shard: whether it hears Discord, and which servers it has. It tells the
//! clock of every gap.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{Notify, watch};
use tokio::time::timeout;

use crate::host::{Clock, Outage, Unheard};
use crate::session::{Moment, ServerId};

/// A shard answers or is marked as down sooner than this. It only guards against one that is gone.
const LONGEST_PROBE: Duration = Duration::from_secs(5);

/// A handle on all shards. It stops the players' clock while none of them hears Discord.
#[derive(Clone)]
pub(crate) struct Shards {
    clock: Clock,
    all: Arc<Mutex<Vec<Arc<Shard>>>>,
    unavailable: Arc<Mutex<HashMap<ServerId, Unavailable>>>,
}

enum Unavailable {
    /// Discord has announced an outage of the server.
    Down,
    /// READY calls every server unavailable, and some may never follow. So that holds no deadline,
    /// and counts as a gap only once the server has come.
    SinceLogin(Moment),
}

pub(super) struct Shard {
    pub(super) id: u32,
    /// How many shards there are.
    of: u32,
    /// Its latest sign of life, or `None` while it is down or silent.
    pub(super) hearing: watch::Sender<Option<Moment>>,
    /// Asks the connection to provoke a sign of life.
    pub(super) probe_wanted: Notify,
    /// The servers that the bot is in, or `None` until Discord has listed them.
    pub(super) servers: Mutex<Option<HashSet<ServerId>>>,
}

impl Shards {
    pub(crate) fn new(clock: Clock) -> Self {
        Self { clock, all: Arc::default(), unavailable: Arc::default() }
    }

    /// Whether the server's shard has had a sign of life after `moment`, so that every event from
    /// before it has been passed on. If need be it probes, which takes up to about a second. Discord
    /// allows a shard two probes a second, and the first one settles a whole flood of deadlines.
    pub(crate) async fn has_heard_after(&self, server: Option<ServerId>, moment: Moment) -> bool {
        let Some(shard) = self.of(server) else { return false };
        let mut hearing = shard.hearing.subscribe();
        let latest = *hearing.borrow();
        if latest.is_some_and(|latest| latest <= moment) {
            shard.probe_wanted.notify_one();
            return timeout(LONGEST_PROBE, hearing.changed()).await.is_ok() && shard.is_hearing();
        }
        latest.is_some()
    }

    pub(super) fn set_available(&self, server: ServerId, is_available: bool) {
        let who = Unheard::Server(server);
        let mut unavailable = self.unavailable.lock();
        match unavailable.remove(&server) {
            Some(Unavailable::Down) => self.clock.change_gaps(|gaps, now| gaps.end(who, now)),
            Some(Unavailable::SinceLogin(login)) => {
                self.clock.change_gaps(|gaps, now| gaps.add(who, login..now))
            }
            None => {}
        }
        if !is_available {
            unavailable.insert(server, Unavailable::Down);
            self.clock.change_gaps(|gaps, now| gaps.begin(who, now));
        }
    }

    /// A new session will not hear of the end of an outage that the old one was told of.
    pub(super) fn note_ready(&self, shard: &Shard, unavailable: impl Iterator<Item = ServerId>) {
        let mut known = self.unavailable.lock();
        let was_down = known.extract_if(|server, state| {
            let is_on_shard = Unheard::shard_of(Some(*server), shard.of) == Some(shard.id);
            is_on_shard && matches!(state, Unavailable::Down)
        });
        for (server, _) in was_down {
            self.clock.change_gaps(|gaps, now| gaps.end(Unheard::Server(server), now));
        }
        for server in unavailable {
            known.entry(server).or_insert(Unavailable::SinceLogin(self.clock.now()));
        }
    }

    pub(super) fn note_removed(&self, shard: &Shard, server: ServerId) {
        shard.servers.lock().as_mut().map(|servers| servers.remove(&server));
        self.set_available(server, true);
    }

    /// Whether the bot is a member of `server`. `None` while no server at all is known, or that
    /// server's shard has yet to list its own.
    pub(crate) fn has_joined(&self, server: ServerId) -> Option<bool> {
        let joined = self.of(Some(server))?.servers.lock().as_ref()?.contains(&server);
        let has_any = |shard: &Arc<Shard>| shard.servers.lock().iter().any(|it| !it.is_empty());
        (joined || self.all.lock().iter().any(has_any)).then_some(joined)
    }

    /// How many servers the bot is in, or `None` unless every shard hears Discord.
    pub(crate) fn servers(&self) -> Option<usize> {
        let count = |shard: &Arc<Shard>| {
            shard.is_hearing().then(|| shard.servers.lock().as_ref().map_or(0, HashSet::len))
        };
        self.all.lock().iter().map(count).reduce(|sum, count| Some(sum? + count?))?
    }

    /// Replaces the shards with `count` that are all down.
    pub(super) fn reset(&self, count: u32) -> Vec<Arc<Shard>> {
        let shard = |id| {
            let (hearing, probe_wanted, servers) = Default::default();
            Arc::new(Shard { id, of: count, hearing, probe_wanted, servers })
        };
        let shards: Vec<_> = (0..count).map(shard).collect();
        for replaced in std::mem::replace(&mut *self.all.lock(), shards.clone()).iter() {
            self.note_hearing(replaced, false);
            self.clock.change_gaps(|gaps, now| gaps.end(replaced.players(), now));
        }
        self.clock.set(Outage::Gateway, true);
        for shard in &shards {
            self.clock.change_gaps(|gaps, now| gaps.begin(shard.players(), now));
        }
        shards
    }

    /// Notes a sign of life, or that the shard has gone deaf.
    pub(super) fn set_hearing(&self, shard: &Shard, hears: bool) {
        if !self.note_hearing(shard, hears) {
            return;
        }
        let all = self.all.lock();
        let up = all.iter().filter(|shard| shard.is_hearing()).count();
        self.clock.set(Outage::Gateway, up == 0);
        if up == all.len() {
            tracing::info!("every shard is connected");
        }
    }

    /// Returns whether a gap has begun or ended. One counts from the last sign of life before it.
    fn note_hearing(&self, shard: &Shard, hears: bool) -> bool {
        let who = shard.players();
        match (shard.hearing.send_replace(hears.then(|| self.clock.now())), hears) {
            (Some(latest), false) => self.clock.change_gaps(|gaps, _| gaps.begin(who, latest)),
            (None, true) => self.clock.change_gaps(|gaps, now| gaps.end(who, now)),
            _ => return false,
        }
        true
    }

    fn of(&self, server: Option<ServerId>) -> Option<Arc<Shard>> {
        let all = self.all.lock();
        all.get(Unheard::shard_of(server, all.len() as u32)? as usize).cloned()
    }
}

impl Shard {
    pub(super) fn is_hearing(&self) -> bool {
        self.hearing.borrow().is_some()
    }

    fn players(&self) -> Unheard {
        Unheard::Shard { id: self.id, of: self.of }
    }
}

#[cfg(test)]
mod tests;
