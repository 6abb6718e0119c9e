//! What the host does by itself: rings alarms, notes the time, and clears out what is old.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;

use super::{Error, Host, Observer};
use crate::session::{Day, GameId, Input, NoResult};
use crate::store::Fault;

/// After a crash, players get back up to this much of the time that they had used.
const CLOCK_SAVED_EVERY: Duration = Duration::from_secs(5);
const HISTORY_KEPT: Duration = Duration::from_secs(30 * 24 * 60 * 60);
/// A date that is further on than this from the last is taken for a wrong clock.
const LONGEST_BREAK_DAYS: u32 = 90;
const RETRY: Duration = Duration::from_secs(1);

impl Host {
    /// Never returns.
    pub(crate) async fn keep_up(self: &Arc<Self>, observer: Arc<impl Observer>) {
        tokio::join!(self.ring_alarms(observer), self.keep_time(), self.clear_out());
    }

    pub async fn save_clock(&self) -> Result<(), Fault> {
        self.note_saved(self.store.save_clock(self.clock.now()).await)
    }

    /// Notes the time, and waits for the disk to have everything.
    pub(crate) async fn shut_down(&self) -> Result<(), Fault> {
        self.save_clock().await.and(self.store.flush().await)
    }

    async fn keep_time(&self) {
        loop {
            sleep(if self.clock.is_running() { CLOCK_SAVED_EVERY } else { RETRY }).await;
            if self.alarms.next().is_none() {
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
            self.clock.until_the_end_of(today).await;
        }
    }

    /// Nothing is erased on a date that may be wrong. If it is right, the next midnight catches up.
    pub(super) async fn clear_before(self: &Arc<Self>, today: Day) -> Result<(), Error> {
        let plausible = today.before(LONGEST_BREAK_DAYS)..=today;
        if let Some(last) = self.store.date().await?.filter(|last| !plausible.contains(last)) {
            tracing::warn!(%last, %today, "the date has jumped, so nothing old is erased today");
            return Ok(self.store.note_date(today).await?);
        }
        let mut stale = Vec::new();
        self.for_each_session(|session| {
            let location = session.location();
            if location.purpose().is_some_and(|purpose| purpose.is_out_of_date(today)) {
                stale.push(location.place());
            }
        });
        for place in stale {
            let mut turn = self.lock(place).await;
            if turn.current().is_some() {
                turn.handle(Input::End(NoResult::Replaced)).await?;
            }
        }
        self.store.clear_dailies(today).await?;
        let cutoff = self.clock.wall().saturating_sub(HISTORY_KEPT);
        Ok(self.store.prune(GameId(cutoff.as_micros() as u64)).await?)
    }
}
