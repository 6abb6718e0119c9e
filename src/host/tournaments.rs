//! Opens and changes tournaments, and wakes their runners.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::runner::{Runner, TournamentFrontEnd, Wake};
use super::{Error, Fault, Host, Update};
use crate::competition::Tournament;
use crate::game::Refusal;
use crate::session::{ChannelId, Event, MemberId, NoResult, Place, ServerId, TournamentId};

#[derive(Default)]
pub(super) struct Runners(Mutex<HashMap<TournamentId, Running>>);

/// The means to wake a runner, and what concerns it.
struct Running {
    wake: UnboundedSender<Wake>,
    server: ServerId,
    channel: ChannelId,
    /// Those of the matches that are on.
    threads: Vec<ChannelId>,
    /// Whether the last thread that it asked for was refused.
    is_refused: bool,
}

impl Runners {
    pub(super) fn hear(&self, update: &Update) {
        match update {
            Update::Changed(session) if !session.is_running() => {
                let (Some(fixture), Place::Channel(thread)) =
                    (session.fixture(), session.location().place())
                else {
                    return;
                };
                let is_lost = session.no_result() == Some(&NoResult::Unreachable);
                self.wake(
                    fixture.tournament,
                    if is_lost { Wake::Lost(thread) } else { Wake::Changed },
                );
            }
            Update::Broken(..) => self.wake_all(),
            Update::Tournament(tournament) => {
                if let Some(running) = self.0.lock().get_mut(&tournament.id()) {
                    running.threads = tournament.due().filter_map(|(it, _)| it.thread).collect();
                }
            }
            Update::TournamentClosed(tournament) => drop(self.0.lock().remove(&tournament.id())),
            Update::Changed(_) | Update::Race(_) => {}
        }
    }

    pub(super) fn note_refused(&self, id: TournamentId, is_refused: bool) {
        self.0.lock().entry(id).and_modify(|running| running.is_refused = is_refused);
    }

    fn wake(&self, id: TournamentId, why: Wake) {
        self.0.lock().get(&id).map(|running| running.wake.send(why));
    }

    pub(super) fn wake_all(&self) {
        self.wake_each(|_| Some(Wake::Changed));
    }

    fn wake_each(&self, why: impl Fn(&mut Running) -> Option<Wake>) {
        for running in self.0.lock().values_mut() {
            why(running).map(|why| running.wake.send(why));
        }
    }
}

impl Host {
    /// An open one, or one that was closed not long ago.
    pub(crate) async fn tournament(&self, id: TournamentId) -> Result<Option<Tournament>, Fault> {
        self.store.tournament(id).await
    }

    /// Those that are not closed, even if they are over. Each needs a runner.
    pub(crate) async fn open_tournaments(&self) -> Result<Vec<Tournament>, Fault> {
        self.store.open_tournaments().await
    }

    pub(crate) async fn open_tournament(
        self: &Arc<Self>,
        new: Tournament,
        front_end: impl TournamentFrontEnd,
    ) -> Result<(), Error> {
        let tournament = self.store.open_tournament(new).await??;
        self.run_tournament(&tournament, front_end);
        self.note_changed(tournament);
        Ok(())
    }

    pub(crate) fn run_tournament(
        self: &Arc<Self>,
        tournament: &Tournament,
        front_end: impl TournamentFrontEnd,
    ) {
        let (wake, woken) = unbounded_channel();
        let (server, channel) = (tournament.server(), tournament.channel());
        let running = Running { wake, server, channel, threads: Vec::new(), is_refused: false };
        self.runners.0.lock().insert(tournament.id(), running);
        tokio::spawn(Runner::new(Arc::clone(self), tournament, front_end).run(woken));
    }

    /// Ends every runner.
    pub(crate) fn stop_tournaments(&self) {
        self.runners.0.lock().clear();
    }

    /// `change` may be called more than once.
    pub(crate) async fn change_tournament(
        &self,
        id: TournamentId,
        change: impl Fn(&mut Tournament) -> Result<(), Refusal> + Send + 'static,
    ) -> Result<(), Error> {
        self.note_changed(self.store.change_tournament(id, change).await??);
        Ok(())
    }

    pub(crate) async fn start_tournament(&self, id: TournamentId) -> Result<(), Error> {
        self.note_changed(self.store.start_tournament(id, self.clock.date()).await??);
        Ok(())
    }

    /// A game that is under way is resigned, so that walking out of it saves nobody's rating.
    pub(crate) async fn withdraw(
        self: &Arc<Self>,
        id: TournamentId,
        member: MemberId,
    ) -> Result<(), Error> {
        let tournament = self.tournament(id).await?;
        let thread = tournament.and_then(|tournament| tournament.match_of(member)?.thread);
        // Held from here on, or the runner could stop the game first.
        let turn = match thread {
            Some(thread) => Some(self.lock(Place::Channel(thread)).await),
            None => None,
        };
        let left =
            self.store.change_tournament(id, move |tournament| tournament.leave(member)).await??;
        if let Some(mut turn) = turn {
            // If this fails, the runner stops the game.
            let _ = turn.handle(Event::Resign(member)).await;
        }
        self.note_changed(left);
        Ok(())
    }

    /// One channel is `deleted`, or else the bot has been removed from the server. A tournament is
    /// cancelled with its channel, and a match needs another thread.
    pub(crate) fn report_lost(&self, server: ServerId, deleted: Option<ChannelId>) {
        self.runners.wake_each(|running| {
            let lost = deleted.unwrap_or(running.channel);
            let is_its_own = lost == running.channel || running.threads.contains(&lost);
            (running.server == server && is_its_own).then_some(Wake::Lost(lost))
        });
    }

    pub(crate) fn report_may_open_threads(&self, channel: ChannelId) {
        self.runners.wake_each(|running| {
            let was_refused = running.channel == channel && std::mem::take(&mut running.is_refused);
            was_refused.then_some(Wake::MayOpenThreads)
        });
    }

    /// The threads of the matches that are on in this channel's tournament.
    pub(crate) fn match_threads(&self, channel: ChannelId) -> Vec<ChannelId> {
        let runners = self.runners.0.lock();
        let here = runners.values().filter(|running| running.channel == channel);
        here.flat_map(|running| running.threads.iter().copied()).collect()
    }

    fn note_changed(&self, tournament: Tournament) {
        self.runners.wake(tournament.id(), Wake::Changed);
        self.announce(&Update::Tournament(tournament));
    }
}
