//! Carries out what [`next_action`] says of one competition, until it is closed.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc::UnboundedReceiver;

use super::gaps::Connection;
use super::{Error, Host, refusal_aside, think};
use crate::competition::{Action, Competition, Pairing, RunnerState, ThreadFailure, next_action};
use crate::game::Refusal;
use crate::games::Rabbit;
use crate::session::{
    ChannelId, CompetitionId, Event, GameId, Moment, NewSession, NoResult, Place,
};

const RETRY: Duration = Duration::from_secs(1);
/// A competition whose end can't be announced for this long is closed without that.
const ANNOUNCED_WITHIN: Duration = Duration::from_secs(7 * 24 * 60 * 60);

/// Why a runner is woken.
#[derive(Clone, Copy)]
pub(super) enum Wake {
    Changed,
    /// Its channel or one of its threads can no longer be used.
    Lost(ChannelId),
    MayOpenThreads,
}

/// What a runner needs done where the competition is shown.
pub(crate) trait CompetitionFrontEnd: Clone + Send + Sync + 'static {
    fn open_thread(
        &mut self,
        competition: &Competition,
        pairing: &Pairing,
    ) -> impl Future<Output = Result<ChannelId, ThreadFailure>> + Send;

    /// For each pairing, the thread that was opened for it. `None` if that can't be told just now.
    fn find_threads(
        &mut self,
        competition: &Competition,
        pairings: &[Pairing],
    ) -> impl Future<Output = Option<Vec<Option<ChannelId>>>> + Send;

    /// Returns `false` if that is to be tried again later.
    fn archive_thread(&mut self, thread: ChannelId) -> impl Future<Output = bool> + Send;

    /// Whether all that is to be said of its end has been said.
    fn has_announced(&mut self, competition: &Competition) -> impl Future<Output = bool> + Send;
}

pub(super) struct Runner<F> {
    host: Arc<Host>,
    id: CompetitionId,
    front_end: F,
    state: RunnerState,
    /// The threads and channels that are reported lost, and not dealt with yet.
    lost: Vec<ChannelId>,

    /// Up to when the gaps of its server have been given back to it.
    gaps_counted_to: Moment,
    /// Whether the last thread that it asked for was refused.
    is_refused: bool,
    over_since: Option<Moment>,
}

impl<F: CompetitionFrontEnd> Runner<F> {
    pub(super) fn new(host: Arc<Host>, id: CompetitionId, front_end: F) -> Self {
        let gaps_counted_to = host.clock.now();
        let (state, lost) = Default::default();
        Self {
            host,
            id,
            front_end,
            state,
            lost,
            gaps_counted_to,
            is_refused: false,
            over_since: None,
        }
    }

    fn now(&self) -> Moment {
        self.host.clock.now()
    }

    fn hear(&mut self, wake: Wake) {
        match wake {
            Wake::Lost(channel) => self.lost.push(channel),
            Wake::MayOpenThreads if std::mem::take(&mut self.is_refused) => self.state.retry_now(),
            Wake::Changed | Wake::MayOpenThreads => {}
        }
    }

    /// Ends when `woken` is closed.
    pub(super) async fn run(mut self, mut woken: UnboundedReceiver<Wake>) {
        while !woken.is_closed() {
            while let Ok(wake) = woken.try_recv() {
                self.hear(wake);
            }
            let until = self.step().await.unwrap_or_else(|error| {
                tracing::warn!(id = self.id.0, %error, "a tournament or race is held up");
                Some(self.now() + RETRY)
            });
            let Some(until) = until else { continue };
            tokio::select! {
            wake = woken.recv() => self.hear(wake.unwrap_or(Wake::Changed)),
            () = self.host.clock.wait_towards(until) => {}
            }
        }
    }

    /// Takes one action. Returns until when to wait before the next, if at all.
    async fn step(&mut self) -> Result<Option<Moment>, Error> {
        let (host, now) = (Arc::clone(&self.host), self.now());
        let Some(competition) = host.find_open_competition(self.id) else {
            return Ok(Some(now + RETRY));
        };
        if let Some(&channel) = self.lost.last() {
            self.lose(&competition, channel).await?;
            self.lost.pop();
            return Ok(None);
        }
        // Nothing happens while its players can't move, and afterwards they get that time back.
        let Some(Connection { downtime, .. }) =
            host.clock.connection(competition.server(), self.gaps_counted_to)
        else {
            return Ok(Some(now + RETRY));
        };
        if !downtime.is_zero() || competition.new_end(now, host.clock.date()).is_some() {
            self.change(|competition| competition.postpone(downtime)).await?;
            self.gaps_counted_to = now;
            return Ok(None);
        }
        let is_live = |(game, place): &(GameId, Place)| {
            host.session(*place).is_some_and(|open| open.id() == *game)
        };
        self.state.live_games = competition.games().filter(is_live).map(|(game, _)| game).collect();

        self.state.date = host.clock.date();
        match next_action(&competition, &self.state, now) {
            Action::Approach => self.change(|competition| competition.approach(now)).await?,
            Action::Start => refusal_aside(host.start_competition(self.id, None).await)?,
            Action::Repeat(next) => {
                if host.competition(next).await?.is_none()
                    && let map = host.deal(competition.plan()).await
                    && let after_that = CompetitionId(host.next_game().0)
                    && let Some(new) = competition.following(map, after_that, now, self.state.date)
                {
                    host.hold_competition(new, self.front_end.clone()).await?;
                }
                self.state.has_repeated = true;
            }
            Action::Wait(until) => return Ok(Some(until)),
            Action::FindThreads(pairings) => self.find_threads(&competition, &pairings).await?,
            Action::OpenThread(pairing) => {
                let opened = self.front_end.open_thread(&competition, &pairing).await;
                self.is_refused = matches!(opened, Err(ThreadFailure::Refused));
                match opened {
                    Ok(thread) => self.save_thread(&pairing, thread).await?,
                    Err(failure) => self.state.note_failure(pairing.number, failure, self.now()),
                }
            }
            Action::BeginGame(game) => self.begin_game(*game).await?,
            Action::StopGame { game, place, why } => self.stop_game(game, place, why).await?,
            Action::EndRace(winner) => self.end_race(&competition, winner).await?,
            Action::Advance => self.change(|competition| competition.advance(now)).await?,
            Action::ArchiveThread(number, thread) => {
                // Members may have begun a game of their own there.
                let is_done = host.session(Place::Channel(thread)).is_some()
                    || self.front_end.archive_thread(thread).await;
                if is_done || !self.state.note_not_archived(number, self.now()) {
                    self.change(|competition| competition.set_thread(number, None)).await?;
                }
            }
            Action::Cancel(why) => self.change(|competition| competition.cancel(why)).await?,
            // The announcement stays wanted until the closing is saved, so that it is made only once.
            Action::Close => {
                let waited = now.since(*self.over_since.get_or_insert(now));
                let is_worth_it = !self.state.channel_is_gone && waited < ANNOUNCED_WITHIN;
                if is_worth_it && !self.front_end.has_announced(&competition).await {
                    return Ok(Some(now + waited.clamp(RETRY, RETRY * 60)));
                }
                host.close_competition(self.id).await?;
            }
        }
        Ok(None)
    }

    async fn lose(&mut self, competition: &Competition, channel: ChannelId) -> Result<(), Error> {
        self.state.channel_is_gone |= channel == competition.channel();
        if let Some(fixture) =
            competition.matches().iter().find(|fixture| fixture.thread == Some(channel))
        {
            self.change(|competition| competition.thread_lost(channel)).await?;
            self.state.note_failure(fixture.number, ThreadFailure::Lost, self.now());
        }
        Ok(())
    }

    async fn find_threads(
        &mut self,
        competition: &Competition,
        pairings: &[Pairing],
    ) -> Result<(), Error> {
        let Some(threads) = self.front_end.find_threads(competition, pairings).await else {
            self.state.note_outage(self.now());
            return Ok(());
        };
        self.state.knows_its_threads = true;
        for (pairing, thread) in pairings.iter().zip(threads) {
            // A scheduled tournament may share its channel, and the names of its threads, with another.
            if let Some(thread) = thread.filter(|thread| !self.host.is_a_match_thread(*thread)) {
                self.save_thread(pairing, thread).await?;
            }
        }
        Ok(())
    }

    async fn save_thread(&mut self, pairing: &Pairing, thread: ChannelId) -> Result<(), Error> {
        self.state.note_opened();
        let number = pairing.number;
        let saved = self.change(|competition| competition.set_thread(number, Some(thread))).await;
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
        place: Option<Place>,
        why: NoResult,
    ) -> Result<(), Error> {
        if let Some(place) = place {
            let mut turn = self.host.lock(place).await;
            if turn.current().is_some_and(|session| session.id() == game) {
                turn.handle(Event::End(why)).await?;
            }
        }
        // This changes nothing if the game's own result has arrived meanwhile.
        self.change(|competition| competition.strike_out(game)).await
    }

    async fn end_race(&self, race: &Competition, winner: Option<GameId>) -> Result<(), Error> {
        let (history, map) = match winner {
            Some(game) => (self.host.store.history(game).await?.ok(), None),
            None => (None, race.race().and_then(|race| race.map.puzzle()).cloned()),
        };
        let route = think(move || match (history, map) {
            (Some(history), _) => history.start.moves_made(&history.events),
            // Nobody solved it, so it ends with the answer.
            (None, map) => map.iter().flat_map(Rabbit::route).map(|key| key.to_string()).collect(),
        })
        .await;
        self.change(|race| race.end_race(winner, route)).await
    }

    /// A refusal means that the competition has moved on, which the next look will show.
    async fn change(
        &self,
        change: impl FnOnce(&mut Competition) -> Result<(), Refusal>,
    ) -> Result<(), Error> {
        refusal_aside(self.host.change_competition(self.id, change).await)
    }
}
