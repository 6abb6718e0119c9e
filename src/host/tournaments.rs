//! Opens and changes tournaments, and wakes their runners.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::runner::{Runner, TournamentFrontEnd};
use super::{Error, Fault, Host, Update};
use crate::competition::Tournament;
use crate::game::Refusal;
use crate::session::{ChannelId, Input, MemberId, NoResult, PlaceId, TournamentId};

/// Each wakes a runner, and may name a thread or channel that is lost.
#[derive(Default)]
pub(super) struct Runners(Mutex<HashMap<TournamentId, UnboundedSender<Option<ChannelId>>>>);

impl Runners {
    pub(super) fn hear(&self, update: &Update) {
        match update {
            Update::Changed(session) if !session.is_running() => {
                let (Some(fixture), PlaceId::Channel(thread)) =
                    (session.fixture(), session.location().place())
                else {
                    return;
                };
                let is_lost = session.no_result() == Some(&NoResult::Unreachable);
                self.wake(fixture.tournament, is_lost.then_some(thread));
            }
            Update::Broken(..) => self.wake_all(None),
            Update::TournamentClosed(tournament) => drop(self.0.lock().remove(&tournament.id())),
            Update::Changed(_) | Update::Tournament(_) => {}
        }
    }

    fn wake(&self, id: TournamentId, lost: Option<ChannelId>) {
        self.0.lock().get(&id).map(|runner| runner.send(lost));
    }

    pub(super) fn wake_all(&self, lost: Option<ChannelId>) {
        for runner in self.0.lock().values() {
            let _ = runner.send(lost);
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
        self.run_tournament(tournament.id(), front_end);
        self.note_changed(tournament);
        Ok(())
    }

    pub(crate) fn run_tournament(
        self: &Arc<Self>,
        id: TournamentId,
        front_end: impl TournamentFrontEnd,
    ) {
        let (wake, woken) = unbounded_channel();
        self.runners.0.lock().insert(id, wake);
        tokio::spawn(Runner::new(Arc::clone(self), id, front_end).run(woken));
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
        self.note_changed(self.store.start_tournament(id).await??);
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
            Some(thread) => Some(self.lock(PlaceId::Channel(thread)).await),
            None => None,
        };
        let left =
            self.store.change_tournament(id, move |tournament| tournament.leave(member)).await??;
        if let Some(mut turn) = turn {
            // If this fails, the runner stops the game.
            let _ = turn.handle(Input::Resign(member)).await;
        }
        self.note_changed(left);
        Ok(())
    }

    /// A tournament is cancelled with its channel, and a match needs another thread.
    pub(crate) fn report_deleted(&self, channel: ChannelId) {
        self.runners.wake_all(Some(channel));
    }

    fn note_changed(&self, tournament: Tournament) {
        self.runners.wake(tournament.id(), None);
        self.announce(&Update::Tournament(tournament));
    }
}
