//! Holds every open session, and changes one only by saving the change first.
//!
//! Commands, clicks and deadlines for one place wait in one line, as [`Turn`]s. The host knows no
//! front end: it announces each change on a channel.

mod clock;
mod index;
mod members;
mod turn;
mod upkeep;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use dashmap::DashMap;
use parking_lot::Mutex;
use tokio::sync::{Notify, mpsc};

pub use self::clock::{Clock, Outage};
use self::index::Index;
pub use self::index::MOST_OPEN_GAMES;
pub use self::turn::Turn;
use crate::game::Refusal;
use crate::games::Brain;
use crate::session::{ChannelId, GameId, Opening, Place, ServerId, Session, Timeouts};
use crate::store::{Fault, PATIENCE, Store};

/// A place's line and its session. Tokio's mutex is fair: it is granted in the order of asking.
type Slot = tokio::sync::Mutex<Option<Arc<Session>>>;

pub struct Host {
    slots: DashMap<Place, Arc<Slot>>,
    index: Mutex<Index>,
    store: Store,
    clock: Clock,
    timeouts: Timeouts,
    brain: Arc<Brain>,
    last_game: AtomicU64,
    news: mpsc::UnboundedSender<News>,
    /// Rung when an alarm is set for earlier than the one that upkeep sleeps towards.
    earlier_alarm: Notify,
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
        let slots = DashMap::with_capacity(restored.sessions.len());
        let mut index = Index::default();
        for session in restored.sessions.into_iter().rev() {
            let place = session.venue().place();
            let playable = std::panic::catch_unwind(|| session.alarm()).is_ok();
            if !playable || session.is_closed() || slots.contains_key(&place) {
                let fault = Fault::Other("its state contradicts itself".to_owned());
                restored.unreadable.push((session.id(), fault));
                continue;
            }
            restored.clock = restored.clock.max(session.since());
            index.occupy(&session.occupants());
            index.replace(None, Some(&session));
            slots.insert(place, Arc::new(Slot::new(Some(session))));
        }
        for (game, fault) in restored.unreadable {
            tracing::error!(%game, %fault, "an unreadable game is set aside");
            if let Err(fault) = store.set_aside(game).await {
                tracing::warn!(%game, %fault, "it stays in place until the next start");
            }
        }
        tracing::info!(games = slots.len(), "games restored");
        clock.resume_from(restored.clock);
        let (news, inbox) = mpsc::unbounded_channel();
        let host = Self {
            slots,
            index: Mutex::new(index),
            store,
            clock,
            timeouts,
            brain: Arc::default(),
            last_game: AtomicU64::new(restored.last_game.0),
            news,
            earlier_alarm: Notify::new(),
        };
        Ok((Arc::new(host), inbox))
    }

    /// Joins the line for `place`. The position in it is taken when this is first polled.
    pub async fn enter(self: &Arc<Self>, place: Place) -> Turn {
        let give_up = Instant::now() + PATIENCE;
        let slot = Arc::clone(&self.slots.entry(place).or_default());
        Turn::new(Arc::clone(self), place, slot.lock_owned().await, give_up)
    }

    /// Visits the session of each place that nobody is in line for.
    pub fn for_each_idle(&self, mut visit: impl FnMut(&Arc<Session>)) {
        for slot in &self.slots {
            slot.try_lock().iter().flat_map(|session| &**session).for_each(&mut visit);
        }
    }

    pub fn channels_of(&self, server: ServerId) -> Vec<ChannelId> {
        self.index.lock().channels_of(server)
    }

    /// Whether the members of `opening` may start it, wherever that is.
    pub fn admits(&self, opening: &Opening) -> Result<(), Refusal> {
        self.index.lock().admits(opening, self.clock.now())
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    /// The time in microseconds, so that not even a restored backup hands out an id that is
    /// already on some board.
    fn next_game(&self) -> GameId {
        let now = self.clock.wall().as_micros() as u64;
        self.last_game.fetch_max(now, Ordering::Relaxed);
        GameId(self.last_game.fetch_add(1, Ordering::Relaxed) + 1)
    }

    /// While nothing can be saved nobody can move, so the clock stops.
    fn note_saved(&self, saved: Result<(), Fault>) -> Result<(), Fault> {
        self.clock.set(Outage::Store, saved.is_err());
        saved
    }
}

/// Runs solving and dealing off the async thread. A panic carries over to the caller.
pub async fn think<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    match tokio::task::spawn_blocking(work).await.map_err(|error| error.try_into_panic()) {
        Ok(result) => result,
        Err(Ok(panic)) => std::panic::resume_unwind(panic),
        Err(Err(_shutting_down)) => std::future::pending().await,
    }
}
