//! What the host does by itself: rings alarms, notes the time, and clears out what is old.
//!
//! One task sleeps towards the earliest alarm of all, so an idle game costs no task of its own.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::sleep;

use super::{Error, Host};
use crate::session::{Day, GameId, Place, Sight, Venue};
use crate::store::Fault;

/// After a crash, players get back up to this much of the time that they had used.
const CLOCK_SAVED_EVERY: Duration = Duration::from_secs(5);
const HISTORY_KEPT: Duration = Duration::from_secs(30 * 24 * 60 * 60);
const RETRY: Duration = Duration::from_secs(1);
/// So that a flood of deadlines leaves room for players' moves.
const RUNG_AT_ONCE: usize = 64;

/// Asks the front end what the players of a place can see.
type Lookout = Arc<dyn Fn(Place) -> Sight + Send + Sync>;

impl Host {
    /// Never returns.
    pub async fn upkeep(self: Arc<Self>, lookout: Lookout) {
        tokio::join!(self.ring_alarms(lookout), self.keep_time(), self.clear_out());
    }

    pub async fn save_clock(&self) -> Result<(), Fault> {
        self.note_saved(self.store.save_clock(self.clock.now()).await)
    }

    async fn ring_alarms(self: &Arc<Self>, lookout: Lookout) {
        let ringers = Arc::new(Semaphore::new(RUNG_AT_ONCE));
        while let Ok(ringer) = Arc::clone(&ringers).acquire_owned().await {
            let place = self.next_due().await;
            let (host, lookout) = (Arc::clone(self), Arc::clone(&lookout));
            tokio::spawn(async move {
                host.ring(place, &lookout).await;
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
    async fn ring(self: &Arc<Self>, place: Place, lookout: &Lookout) {
        loop {
            let mut turn = self.enter(place).await;
            let Some(session) = turn.session() else { return };
            let event = session.ring(lookout(place), self.clock.now());
            let Err(Error::Store(fault)) = turn.apply(event).await else { return };
            drop(turn);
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

    /// Runs at the start and at every midnight UTC.
    async fn clear_out(self: &Arc<Self>) {
        loop {
            let today = self.clock.today();
            if let Err(error) = self.clear_before(today).await {
                tracing::warn!(%error, "old games could not be erased, and will be tried again");
                sleep(RETRY * 60).await;
                continue;
            }
            while self.clock.today() == today {
                self.clock.wait_for(today.end().saturating_sub(self.clock.wall())).await;
            }
        }
    }

    async fn clear_before(self: &Arc<Self>, today: Day) -> Result<(), Error> {
        let mut stale = Vec::new();
        self.for_each_idle(|session| match session.venue() {
            Venue::Daily { member, day, .. } if day < today => stale.push(member),
            _ => {}
        });
        for member in stale {
            self.enter_daily(member).await?;
        }
        self.store.clear_dailies(today).await?;
        let cutoff = self.clock.wall().saturating_sub(HISTORY_KEPT);
        Ok(self.store.prune(GameId(cutoff.as_micros() as u64)).await?)
    }
}
