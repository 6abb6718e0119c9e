//! What the host does by itself: rings alarms, notes the time, and clears out what is old.
//!
//! One task sleeps towards the earliest alarm of all, so an idle game costs no task of its own.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::sleep;

use super::{Error, Host};
use crate::session::{Event, GameId, Place};
use crate::store::Fault;

/// After a crash, players get back up to this much of the time that they had used.
const CLOCK_SAVED_EVERY: Duration = Duration::from_secs(5);
const HISTORY_KEPT: Duration = Duration::from_secs(30 * 24 * 60 * 60);
const PRUNED_EVERY: Duration = Duration::from_secs(60 * 60);
const RETRY: Duration = Duration::from_secs(1);
/// So that a flood of deadlines leaves room for players' moves.
const RUNG_AT_ONCE: usize = 64;

impl Host {
    /// Never returns.
    pub async fn upkeep(self: Arc<Self>) {
        tokio::join!(self.ring_alarms(), self.keep_time(), self.prune());
    }

    pub async fn save_clock(&self) -> Result<(), Fault> {
        self.note_saved(self.store.save_clock(self.clock.now()).await)
    }

    async fn ring_alarms(self: &Arc<Self>) {
        let ringers = Arc::new(Semaphore::new(RUNG_AT_ONCE));
        while let Ok(ringer) = Arc::clone(&ringers).acquire_owned().await {
            let place = self.next_due().await;
            let host = Arc::clone(self);
            tokio::spawn(async move {
                host.ring(place).await;
                drop(ringer);
            });
        }
    }

    async fn next_due(&self) -> Place {
        loop {
            if let Some(place) = self.index.lock().take_due(self.clock.now()) {
                return place;
            }
            let next = self.index.lock().next_alarm();
            tokio::select! {
                () = self.clock.wait_towards(next.unwrap_or_default()), if next.is_some() => {}
                () = self.earlier_alarm.notified() => {}
            }
        }
    }

    /// A move that got into the line first has set a new alarm, and this one is then refused.
    async fn ring(self: &Arc<Self>, place: Place) {
        loop {
            let rung = self.enter(place).await.apply(Event::Alarm).await;
            let Err(Error::Store(fault)) = rung else { return };
            tracing::warn!(?place, %fault, "a deadline could not be saved, and will be tried again");
            sleep(RETRY).await;
        }
    }

    async fn keep_time(&self) {
        loop {
            sleep(if self.clock.is_running() { CLOCK_SAVED_EVERY } else { RETRY }).await;
            if self.index.lock().next_alarm().is_none() {
                continue;
            }
            if let Err(fault) = self.save_clock().await {
                tracing::error!(%fault, "nothing can be saved, so deadlines are on hold");
            }
        }
    }

    async fn prune(&self) {
        loop {
            let cutoff = GameId(self.clock.wall().saturating_sub(HISTORY_KEPT).as_micros() as u64);
            if let Err(fault) = self.store.prune(cutoff).await {
                tracing::warn!(%fault, "old games could not be erased");
            }
            sleep(PRUNED_EVERY).await;
        }
    }
}
