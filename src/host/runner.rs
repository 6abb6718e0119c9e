//! Carries out what [`next_action`] says of one tournament, until it is closed.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc::UnboundedReceiver;

use super::{Error, Host, Update};
use crate::competition::{Action, Pairing, RunnerState, ThreadFailure, Tournament, next_action};
use crate::game::Refusal;
use crate::session::{
    ChannelId, GameId, Input, NewSession, NoResult, PlaceId, TournamentId, Verdict,
};

const RETRY: Duration = Duration::from_secs(1);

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

    /// Brings the players into their thread.
    fn bring_in(&self, tournament: &Tournament, thread: ChannelId, pairing: &Pairing);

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
}

impl<F: TournamentFrontEnd> Runner<F> {
    pub(super) fn new(host: Arc<Host>, id: TournamentId, front_end: F) -> Self {
        Self { host, id, front_end, state: RunnerState::default(), lost: Vec::new() }
    }

    /// Ends when `woken` is closed.
    pub(super) async fn run(mut self, mut woken: UnboundedReceiver<Option<ChannelId>>) {
        while !woken.is_closed() {
            while let Ok(channel) = woken.try_recv() {
                self.lost.extend(channel);
            }
            let wait = self.step().await.unwrap_or_else(|error| {
                tracing::warn!(tournament = self.id.0, %error, "a tournament is held up");
                RETRY
            });
            tokio::select! {
                channel = woken.recv() => self.lost.extend(channel.flatten()),
                () = self.host.clock.sleep(wait) => {}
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
        let now = host.clock.wall();
        match next_action(&tournament, &self.state, now) {
            Action::Wait(until) => return Ok(until.saturating_sub(now)),
            Action::FindThreads(pairings) => self.find_threads(&tournament, &pairings).await?,
            Action::OpenThread(pairing) => {
                match self.front_end.open_thread(&tournament, &pairing).await {
                    Ok(thread) => self.seat(&tournament, &pairing, thread).await?,
                    Err(failure) => {
                        self.state.note_failure(pairing.number, failure, host.clock.wall())
                    }
                }
            }
            Action::BeginGame(game) => self.begin_game(*game).await?,
            Action::StopGame { game, thread } => self.stop_game(game, thread).await?,
            Action::Cancel(why) => {
                self.change(move |tournament| tournament.cancel(why.clone())).await?
            }
            // The announcement stays wanted until the closing is saved, so that it is made only once.
            Action::Close if !self.front_end.has_announced(&tournament).await => return Ok(RETRY),
            Action::Close => {
                host.store.close_tournament(self.id).await?;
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
            self.state.note_failure(fixture.number, ThreadFailure::Refused, self.host.clock.wall());
        }
        Ok(())
    }

    async fn find_threads(
        &mut self,
        tournament: &Tournament,
        pairings: &[Pairing],
    ) -> Result<(), Error> {
        let Some(threads) = self.front_end.find_threads(tournament, pairings).await else {
            self.state.note_outage(self.host.clock.wall());
            return Ok(());
        };
        self.state.knows_its_threads = true;
        for (pairing, thread) in pairings.iter().zip(threads) {
            if let Some(thread) = thread {
                self.seat(tournament, pairing, thread).await?;
            }
        }
        Ok(())
    }

    async fn seat(
        &mut self,
        tournament: &Tournament,
        pairing: &Pairing,
        thread: ChannelId,
    ) -> Result<(), Error> {
        self.front_end.bring_in(tournament, thread, pairing);
        let number = pairing.number;
        let saved = self.change(move |tournament| tournament.set_thread(number, thread)).await;
        self.state.knows_its_threads &= saved.is_ok();
        saved
    }

    /// The thread is the match's, so any other game in it gives way.
    async fn begin_game(&self, game: NewSession) -> Result<(), Error> {
        let mut turn = self.host.lock(game.location.place()).await;
        if turn.current().is_some_and(|other| other.is_running()) {
            turn.handle(Input::End(NoResult::Stopped)).await?;
        }
        turn.start(game).await.map(drop)
    }

    async fn stop_game(&self, game: GameId, thread: Option<ChannelId>) -> Result<(), Error> {
        if let Some(thread) = thread {
            let mut turn = self.host.lock(PlaceId::Channel(thread)).await;
            if turn.current().is_some_and(|session| session.id() == game) {
                turn.handle(Input::End(NoResult::Stopped)).await?;
            }
        }
        // This changes nothing if the game's own result has arrived meanwhile.
        self.change(move |tournament| tournament.record(game, Verdict::NoResult)).await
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
