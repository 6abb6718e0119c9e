//! Holds every open session, and changes one only by saving the change first.
//!
//! Commands, clicks and deadlines for one place wait in one queue, each for its [`Turn`]. The host
//! knows no front end: it announces each change to whoever listens.

mod alarms;
mod clock;
mod cool_downs;
mod deadlines;
mod members;
mod preferences;
mod quota;
mod servers;
mod solver;
mod turn;
mod upkeep;

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use dashmap::DashMap;
use parking_lot::Mutex;
use tokio::sync::mpsc;

use self::alarms::Alarms;
pub use self::clock::{Clock, Outage};
use self::cool_downs::CoolDowns;
pub(crate) use self::deadlines::{CheckPlayable, Playable};
use self::preferences::Preferences;
pub use self::quota::MOST_OPEN_GAMES;
use self::quota::Quota;
use self::servers::Servers;
use self::solver::Solver;
pub use self::solver::think;
pub use self::turn::Turn;
use crate::game::Refusal;
use crate::games::Brain;
use crate::session::{ChannelId, GameId, Opening, Place, ServerId, Session, Timeouts};
use crate::store::{Fault, PATIENCE, Store};

/// A place's session, and the queue for it. Tokio's mutex is fair: it is granted in the order of asking.
type Slot = tokio::sync::Mutex<Option<Arc<Session>>>;

type Listener = Box<dyn Fn(&News) + Send + Sync>;

pub struct Host {
    slots: DashMap<Place, Arc<Slot>>,
    alarms: Alarms,
    quota: Mutex<Quota>,
    cool_downs: Mutex<CoolDowns>,
    servers: Mutex<Servers>,
    preferences: Preferences,
    solver: Solver,
    store: Store,
    clock: Clock,
    timeouts: Timeouts,
    brain: Arc<Brain>,
    last_game: AtomicU64,
    news: mpsc::UnboundedSender<News>,
    listener: OnceLock<Listener>,
}

/// Sent after a change is saved, in the order of the changes.
pub enum News {
    /// The newest session of its place. Any earlier one there has closed.
    Changed(Arc<Session>),
    /// The session broke and was set aside.
    Broken(Place, GameId),
}

/// Why nothing changed.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("game {} is running here", .0.id())]
    Occupied(Arc<Session>),
    #[error(transparent)]
    Store(#[from] Fault),
}

impl Host {
    /// Resumes the saved sessions, and the clock from where it stopped.
    pub async fn restore(
        store: Store,
        clock: Clock,
        timeouts: Timeouts,
    ) -> Result<(Arc<Self>, mpsc::UnboundedReceiver<News>), Fault> {
        let mut restored = store.restore().await?;
        let (news, inbox) = mpsc::unbounded_channel();
        let (alarms, quota, cool_downs, servers, solver, brain, listener) = Default::default();
        let host = Self {
            slots: DashMap::with_capacity(restored.sessions.len()),
            preferences: Preferences::restore(&store).await?,
            last_game: AtomicU64::new(restored.last_game.0),
            alarms,
            quota,
            cool_downs,
            servers,
            solver,
            store,
            clock,
            timeouts,
            brain,
            news,
            listener,
        };
        for session in restored.sessions.into_iter().rev() {
            let place = session.venue().place();
            let playable = std::panic::catch_unwind(|| session.alarm()).is_ok();
            if !playable || session.is_closed() || host.slots.contains_key(&place) {
                let fault = Fault::Other("its state contradicts itself".to_owned());
                restored.unreadable.push((session.id(), fault));
                continue;
            }
            restored.clock = restored.clock.max(session.since());
            host.quota.lock().occupy(&session.occupants());
            host.note_replaced(None, Some(&session));
            host.slots.insert(place, Arc::new(Slot::new(Some(session))));
        }
        for (game, fault) in restored.unreadable {
            tracing::error!(%game, %fault, "an unreadable game is set aside");
            if let Err(fault) = host.store.set_aside(game).await {
                tracing::warn!(%game, %fault, "it stays in place until the next start");
            }
        }
        tracing::info!(games = host.slots.len(), "games restored");
        host.clock.resume_from(restored.clock);
        Ok((Arc::new(host), inbox))
    }

    /// Has `listener` told of each change before the turn that made it goes on. It must not wait.
    pub(crate) fn listen(&self, listener: impl Fn(&News) + Send + Sync + 'static) {
        let _ = self.listener.set(Box::new(listener));
    }

    /// Waits until it is our turn at `place`. The position in its queue is taken at the first poll.
    pub async fn enter(self: &Arc<Self>, place: Place) -> Turn {
        let give_up = Instant::now() + PATIENCE;
        let slot = Arc::clone(&self.slots.entry(place).or_default());
        Turn::new(Arc::clone(self), place, slot.lock_owned().await, give_up)
    }

    /// Visits the session of each place that nobody is using or waiting for.
    pub fn for_each_idle(&self, mut visit: impl FnMut(&Arc<Session>)) {
        for slot in &self.slots {
            slot.try_lock().iter().flat_map(|session| &**session).for_each(&mut visit);
        }
    }

    pub fn channels_of(&self, server: ServerId) -> Vec<ChannelId> {
        self.servers.lock().channels_of(server)
    }

    /// Whether the members of `opening` may start it, wherever that is.
    pub fn admits(&self, opening: &Opening) -> Result<(), Refusal> {
        self.cool_downs.lock().allow(opening, self.clock.now())?;
        self.quota.lock().has_room_for(opening.cast.opener().as_slice())
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub(crate) fn timeouts(&self) -> Timeouts {
        self.timeouts
    }

    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    /// The time in microseconds, so that not even a restored backup hands out an id that is
    /// already on some board.
    pub(crate) fn next_game(&self) -> GameId {
        let now = self.clock.wall().as_micros() as u64;
        self.last_game.fetch_max(now, Ordering::Relaxed);
        GameId(self.last_game.fetch_add(1, Ordering::Relaxed) + 1)
    }

    fn announce(&self, news: News) {
        self.listener.get().inspect(|listener| listener(&news));
        let _ = self.news.send(news);
    }

    /// Keeps the alarms and the servers' channels up with a place that now holds `new`.
    fn note_replaced(&self, old: Option<&Session>, new: Option<&Session>) {
        let Some(venue) = new.or(old).map(Session::venue) else { return };
        self.alarms.replace(venue.place(), old, new);
        if old.is_some() != new.is_some() {
            self.servers.lock().note(venue, new.is_some());
        }
    }

    /// While nothing can be saved nobody can move, so the clock stops.
    fn note_saved(&self, saved: Result<(), Fault>) -> Result<(), Fault> {
        self.clock.set(Outage::Store, saved.is_err());
        saved
    }
}
