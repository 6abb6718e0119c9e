//! What the host does by itself: rings alarms, notes the time, and clears out what is old.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::{Error, Host, Observer, Update};
use crate::session::{Day, Event, NoResult, Session};
use crate::store::{Fault, REPORTS_EVERY, Report, machine_time};

/// How often the players' clock is saved, which is the most that a kill gives back to a player. In a
/// race every second counts.
const SAVED_IN_A_RACE: Duration = Duration::from_secs(1);
const SAVED_IN_PLAY: Duration = Duration::from_secs(5);
const SAVED_AT_REST: Duration = Duration::from_secs(5 * 60);
const HISTORY_KEPT_DAYS: u32 = 30;
/// A private board that has not been played for this long is closed at midnight.
const PRIVATE_BOARD_KEPT: Duration = Duration::from_secs(2 * 24 * 60 * 60);
const RETRY: Duration = Duration::from_secs(60);

impl Host {
    /// Never returns.
    pub(crate) async fn keep_up(self: &Arc<Self>, observer: Arc<impl Observer>) {
        tokio::join!(
            self.ring_alarms(observer),
            self.keep_time(),
            self.clear_out(),
            self.sum_up_days()
        );
    }

    pub(super) async fn save_clock(&self) -> Result<(), Fault> {
        self.note_saved(self.store.save_clock(self.clock.now(), self.clock.date()).await)
    }

    /// Keeps the report for `recess status` fresh, and never returns. `servers` gives their number while the
    /// bot is connected.
    pub(crate) async fn keep_reporting(
        &self,
        servers: impl Fn() -> Option<usize>,
        stuck: impl Fn() -> Vec<String>,
    ) {
        let version = env!("CARGO_PKG_VERSION").to_owned();
        let mut report = Report { version, running_since: machine_time(), ..Report::default() };
        loop {
            let (now, servers) = (machine_time(), servers());
            if servers.is_some() != report.connected_since.is_some()
                || now.abs_diff(report.reported_at) >= REPORTS_EVERY
                || servers.is_some_and(|count| count != report.servers)
            {
                report.connected_since = servers.map(|_| report.connected_since.unwrap_or(now));
                report.servers = servers.unwrap_or(report.servers);
                (report.reported_at, report.stuck) = (now, stuck());
                // If this fails, the report grows old, which says so.
                let _ = self.store.save_report(report.clone()).await;
            }
            sleep(SAVED_IN_A_RACE).await;
        }
    }

    /// Saves the clock, and leaves the database whole in its one file.
    pub(crate) async fn shut_down(&self) -> Result<(), Fault> {
        self.save_clock().await.and(self.store.flush().await)
    }

    /// A save that works also starts the clock again, after the store has failed.
    async fn keep_time(&self) {
        let mut saved_at = None::<Instant>;
        loop {
            let has_a_race = self
                .open_competitions()
                .iter()
                .any(|open| open.is_on_the_clock() && open.race().is_some());
            let every = match () {
                () if has_a_race || !self.clock.is_running() && self.has_deadlines() => {
                    SAVED_IN_A_RACE
                }
                () if self.has_deadlines() => SAVED_IN_PLAY,
                () => SAVED_AT_REST,
            };
            if saved_at.is_none_or(|at| at.elapsed() >= every) {
                saved_at = Some(Instant::now());
                if let Err(fault) = self.save_clock().await {
                    tracing::error!(%fault, "nothing can be saved, so deadlines are on hold");
                }
            }
            sleep(SAVED_IN_A_RACE).await;
        }
    }

    async fn sum_up_days(&self) {
        loop {
            let day = self.clock.today();
            self.clock.sleep_until_date(day.end()).await;
            if let Ok(played) = self.store.played_on(day).await {
                tracing::info!(games = played.games, players = played.players, "the day in sum");
            }
        }
    }

    /// Runs at the start and at every midnight.
    async fn clear_out(self: &Arc<Self>) {
        loop {
            let today = self.clock.today();
            match self.begin_day(today).await {
                Ok(()) => self.clock.sleep_until_date(today.end()).await,
                Err(error) => {
                    tracing::warn!(%error, "the day's posts and clearing out failed, and will be tried again");
                    sleep(RETRY).await;
                }
            }
        }
    }

    async fn begin_day(self: &Arc<Self>, today: Day) -> Result<(), Error> {
        self.announce(Update::NewDay(today));
        self.announce_dailies().await?;
        let now = self.clock.now();
        let is_stale = |session: &&Arc<Session>| {
            let is_abandoned = session.since() + PRIVATE_BOARD_KEPT < now;
            session
                .location()
                .purpose()
                .is_some_and(|purpose| purpose.has_expired(today) || is_abandoned)
        };
        for stale in self.sessions().iter().filter(is_stale) {
            let mut turn = self.lock(stale.location().place()).await;
            if turn.current().is_some() {
                turn.handle(Event::End(NoResult::Replaced)).await?;
            }
        }
        self.store.clear_dailies(today).await?;

        Ok(self.store.prune(today.before(HISTORY_KEPT_DAYS)).await?)
    }
}
