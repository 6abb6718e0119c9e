//! Carries out what [`next_action`] says of one tournament, until it is closed.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc::UnboundedReceiver;

use super::{Error, Host, Update};
use crate::competition::{Action, Pairing, RunnerState, ThreadFailure, Tournament, next_action};
use crate::game::Refusal;
use crate::session::{ChannelId, Event, GameId, NewSession, NoResult, Place, TournamentId};

const RETRY: Duration = Duration::from_secs(1);
/// A tournament whose end can't be announced for this long is closed without that.
const ANNOUNCED_WITHIN: Duration = Duration::from_secs(7 * 24 * 60 * 60);

/// Why a runner is woken.
#[derive(Clone, Copy)]
pub(super) enum Wake {
    Changed,
    /// Its channel or one of its threads can no longer be used.
    Lost(ChannelId),
    MayOpenThreads,
}

/// What a runner needs done where the tournament is shown.
pub(crate) trait TournamentFrontEnd: Send + Sync + 'static {
    fn open_thread(
        &mut self,
        tournament: &Tournament,
        pairing: &Pairing,
    ) -> impl Future<Output = Result<ChannelId, ThreadFailure>> + Send;

    /// For each pairing, the thread that was opened for it. `None` if that can't be told just now.
    fn find_threads(
        &mut self,
        tournament: &Tournament,
        pairings: &[Pairing],
    ) -> impl Future<Output = Option<Vec<Option<ChannelId>>>> + Send;

    /// Returns `false` if that is to be tried again later.
    fn archive_thread(&mut self, thread: ChannelId) -> impl Future<Output = bool> + Send;

    /// Whether all that is to be said of its end has been said.
    fn has_announced(&mut self, tournament: &Tournament) -> impl Future<Output = bool> + Send;
}

pub(super) struct Runner<F> {
    host: Arc<Host>,
    id: TournamentId,
    front_end: F,
    state: RunnerState,
    /// The threads and channels that are reported lost, and not dealt with yet.
    lost: Vec<ChannelId>,

    over_since: Option<Duration>,
}

impl<F: TournamentFrontEnd> Runner<F> {
    pub(super) fn new(host: Arc<Host>, tournament: &Tournament, front_end: F) -> Self {
        let (id, state) = (tournament.id(), RunnerState::default());
        Self { host, id, front_end, state, lost: Vec::new(), over_since: None }
    }

    fn now(&self) -> Duration {
        self.host.clock.date()
    }

    fn hear(&mut self, wake: Wake) {
        match wake {
            Wake::Changed => {}
            Wake::Lost(channel) => self.lost.push(channel),
            Wake::MayOpenThreads => self.state.retry_now(),
        }
    }

    /// Ends when `woken` is closed.
    pub(super) async fn run(mut self, mut woken: UnboundedReceiver<Wake>) {
        while !woken.is_closed() {
            while let Ok(wake) = woken.try_recv() {
                self.hear(wake);
            }
            let began = self.host.clock.date();
            let wait = self.step().await.unwrap_or_else(|error| {
                tracing::warn!(tournament = self.id.0, %error, "a tournament is held up");
                RETRY
            });
            tokio::select! {
                wake = woken.recv() => self.hear(wake.unwrap_or(Wake::Changed)),
                () = self.host.clock.sleep_until_date(began.saturating_add(wait)) => {}
            }
        }
    }

    /// Takes one action, and returns how long to wait before the next.
    async fn step(&mut self) -> Result<Duration, Error> {
        let host = Arc::clone(&self.host);
        let Some(tournament) = host.tournament(self.id).await? else { return Ok(Duration::MAX) };
        if let Some(&channel) = self.lost.last() {
            self.lose(&tournament, channel).await?;
            self.lost.pop();
            return Ok(Duration::ZERO);
        }
        host.announce(&Update::Tournament(tournament.clone()));

        let threads = tournament.matches().iter().filter_map(|fixture| fixture.thread);
        self.state.live_games =
            threads.filter_map(|thread| host.game_in(tournament.server(), thread)).collect();

        let now = self.now();
        match next_action(&tournament, &self.state, now) {
            Action::Wait(until) => return Ok(until.saturating_sub(now)),
            Action::FindThreads(pairings) => self.find_threads(&tournament, &pairings).await?,
            Action::OpenThread(pairing) => {
                let opened = self.front_end.open_thread(&tournament, &pairing).await;
                host.runners.note_refused(self.id, matches!(opened, Err(ThreadFailure::Refused)));
                match opened {
                    Ok(thread) => self.seat(&pairing, thread).await?,
                    Err(failure) => self.state.note_failure(pairing.number, failure, self.now()),
                }
            }
            Action::BeginGame(game) => self.begin_game(*game).await?,
            Action::StopGame { game, thread, why } => self.stop_game(game, thread, why).await?,
            Action::Advance => self.change(move |tournament| tournament.advance(now)).await?,
            Action::ArchiveThread(number, thread) => {
                // Members may have begun a game of their own there.
                let is_done = host.game_in(tournament.server(), thread).is_some()
                    || self.front_end.archive_thread(thread).await;
                if is_done || !self.state.note_not_archived(number, self.now()) {
                    self.change(move |tournament| tournament.set_thread(number, None)).await?;
                }
            }
            Action::Cancel(why) => {
                self.change(move |tournament| tournament.cancel(why.clone())).await?
            }
            // The announcement stays wanted until the closing is saved, so that it is made only once.
            Action::Close => {
                let waited = now - *self.over_since.get_or_insert(now);
                let is_worth_it = !self.state.channel_is_gone && waited < ANNOUNCED_WITHIN;
                if is_worth_it && !self.front_end.has_announced(&tournament).await {
                    return Ok(waited.clamp(RETRY, RETRY * 60));
                }
                host.store.close_tournament(self.id, host.clock.today()).await?;
                host.announce(&Update::TournamentClosed(tournament));
            }
        }
        Ok(Duration::ZERO)
    }

    async fn lose(&mut self, tournament: &Tournament, channel: ChannelId) -> Result<(), Error> {
        self.state.channel_is_gone |= channel == tournament.channel();
        if let Some(fixture) =
            tournament.matches().iter().find(|fixture| fixture.thread == Some(channel))
        {
            self.change(move |tournament| tournament.thread_lost(channel)).await?;
            self.state.note_failure(fixture.number, ThreadFailure::Lost, self.now());
        }
        Ok(())
    }

    async fn find_threads(
        &mut self,
        tournament: &Tournament,
        pairings: &[Pairing],
    ) -> Result<(), Error> {
        let Some(threads) = self.front_end.find_threads(tournament, pairings).await else {
            self.state.note_outage(self.now());
            return Ok(());
        };
        self.state.knows_its_threads = true;
        for (pairing, thread) in pairings.iter().zip(threads) {
            if let Some(thread) = thread {
                self.seat(pairing, thread).await?;
            }
        }
        Ok(())
    }

    async fn seat(&mut self, pairing: &Pairing, thread: ChannelId) -> Result<(), Error> {
        self.state.note_opened();
        let number = pairing.number;
        let saved =
            self.change(move |tournament| tournament.set_thread(number, Some(thread))).await;
        self.state.knows_its_threads &= saved.is_ok();
        saved
    }

    /// The thread is the match's, so any other game in it gives way.
    async fn begin_game(&self, game: NewSession) -> Result<(), Error> {
        let mut turn = self.host.lock(game.location.place()).await;
        if turn.current().is_some_and(|other| other.is_running()) {
            turn.handle(Event::End(NoResult::Stopped)).await?;
        }
        turn.start(game).await.map(drop)
    }

    async fn stop_game(
        &self,
        game: GameId,
        thread: Option<ChannelId>,
        why: NoResult,
    ) -> Result<(), Error> {
        if let Some(thread) = thread {
            let mut turn = self.host.lock(Place::Channel(thread)).await;
            if turn.current().is_some_and(|session| session.id() == game) {
                turn.handle(Event::End(why)).await?;
            }
        }
        // This changes nothing if the game's own result has arrived meanwhile.
        self.change(move |tournament| tournament.strike_out(game)).await
    }

    /// A refusal means that the tournament has moved on, which the next look will show.
    async fn change(
        &self,
        change: impl Fn(&mut Tournament) -> Result<(), Refusal> + Send + 'static,
    ) -> Result<(), Error> {
        let _ = self.host.store.change_tournament(self.id, change).await?;
        Ok(())
    }
}
