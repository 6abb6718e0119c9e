//! What the host does by itself: rings alarms, notes the time, and clears out what is old.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;

use super::{Error, Host, Observer};
use crate::session::{Day, Event, GameId, NoResult};
use crate::store::Fault;

/// After a crash, players get back up to this much of the time that they had used.
const CLOCK_SAVED_EVERY: Duration = Duration::from_secs(5);
const HISTORY_KEPT: Duration = Duration::from_secs(30 * 24 * 60 * 60);
/// A date that is further on than this from the last is taken for a wrong clock.
const LONGEST_BREAK_DAYS: u32 = 90;
/// A private board that was begun longer ago than this is closed at midnight.
const PRIVATE_BOARD_KEPT: Duration = Duration::from_secs(2 * 24 * 60 * 60);
const UPTIME_NOTED_EVERY: Duration = Duration::from_secs(5 * 60);
const RETRY: Duration = Duration::from_secs(1);

impl Host {
    /// Never returns.
    pub(crate) async fn keep_up(self: &Arc<Self>, observer: Arc<impl Observer>) {
        tokio::join!(
            self.ring_alarms(observer),
            self.keep_time(),
            self.clear_out(),
            self.keep_uptime()
        );
    }

    pub async fn save_clock(&self) -> Result<(), Fault> {
        self.note_saved(self.store.save_clock(self.clock.now()).await)
    }

    /// Notes the time, and waits for the disk to have everything.
    pub(crate) async fn shut_down(&self) -> Result<(), Fault> {
        self.save_clock().await.and(self.note_uptime().await).and(self.store.flush().await)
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

    async fn keep_uptime(&self) {
        loop {
            let next = self.clock.steady() + UPTIME_NOTED_EVERY;
            // What can't be noted now is noted the next time.
            let _ = self.note_uptime().await;
            self.clock.sleep_until(next).await;
        }
    }

    /// The deadlines' clock has run for just as long as players could play.
    async fn note_uptime(&self) -> Result<(), Fault> {
        let mut noted = self.uptime_noted.lock().await;
        let now = self.clock.now();
        self.store.note_uptime(self.clock.wall(), now.since(*noted)).await?;
        *noted = now;
        Ok(())
    }

    /// Runs at the start and whenever the date changes.
    async fn clear_out(self: &Arc<Self>) {
        let mut day_before = None;
        loop {
            let today = self.clock.today();
            if let Err(error) = self.clear_before(today, day_before == Some(today.before(1))).await
            {
                tracing::warn!(%error, "old games could not be erased, and will be tried again");
                sleep(RETRY * 60).await;
                continue;
            }
            day_before = Some(today);
            self.clock.until_the_end_of(today).await;
        }
    }

    /// Nothing is erased on a date that may be wrong. If it is right, the next midnight catches up.
    async fn clear_before(self: &Arc<Self>, today: Day, saw_midnight: bool) -> Result<(), Error> {
        let is_suspect = |last: &Day| !(today.before(LONGEST_BREAK_DAYS)..=today).contains(last);
        if let Some(last) = self.store.date().await?.filter(is_suspect).filter(|_| !saw_midnight) {
            tracing::warn!(%last, %today, "the date has jumped, so nothing old is erased today");
            return Ok(());
        }
        let ago = |age| GameId(self.clock.wall().saturating_sub(age).as_micros() as u64);
        let mut stale = Vec::new();
        self.for_each_session(|session| {
            let location = session.location();
            if location.purpose().is_some_and(|purpose| {
                purpose.is_out_of_date(today) || session.id() < ago(PRIVATE_BOARD_KEPT)
            }) {
                stale.push(location.place());
            }
        });
        for place in stale {
            let mut turn = self.lock(place).await;
            if turn.current().is_some() {
                turn.handle(Event::End(NoResult::Replaced)).await?;
            }
        }
        self.store.clear_dailies(today).await?;
        self.store.prune_races(ago(HISTORY_KEPT).0).await?;
        Ok(self.store.prune(ago(HISTORY_KEPT)).await?)
    }
}
