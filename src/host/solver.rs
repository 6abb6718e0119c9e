//! Keeps solving and dealing off the async thread, and members' questions from crowding each other.

use std::collections::HashSet;

use parking_lot::Mutex;
use tokio::sync::Mutex as Line;

use super::{Error, Host, Turn};
use crate::board::Board;
use crate::game::{Refusal, refused};
use crate::session::{Event, GameId, MemberId};
use crate::store::{History, NoHistory};
use crate::text::{Language, Text, text};

/// Hints are worked out one at a time, in the order of asking, and so are reviews. A member may have
/// only one of either waiting, so nobody waits behind many of another's.
#[derive(Default)]
pub(super) struct Solver {
    hints: Line<()>,
    reviews: Line<()>,
    /// A game's reviews pass one of these first, so that a crowd at one game is a single one in the line.
    gates: [Line<()>; 31],
    waiting: Mutex<HashSet<MemberId>>,
}

struct Waiting<'a>(&'a Solver, MemberId);

impl Drop for Waiting<'_> {
    fn drop(&mut self) {
        self.0.waiting.lock().remove(&self.1);
    }
}

impl Host {
    /// The best move in the game that `turn` leads to, and what that costs the game.
    pub(crate) async fn hint(
        &self,
        member: MemberId,
        turn: impl Future<Output = Result<Turn, Error>>,
    ) -> Result<(Text, Text), Error> {
        let _waiting = self.wait_for_the_solver(member)?;
        let _line = self.solver.hints.lock().await;
        let session = turn.await?.handle(Event::Hint(member)).await?;
        let cost = if session.location().is_on_the_trail() {
            text!("trail-hint-cost")
        } else {
            text!("hint-no-record")
        };
        Ok((think(move || session.state()?.hint()).await.ok_or_else(Refusal::game_over)?, cost))
    }

    /// Works from the stored history, so a game can be reviewed long after its session has closed.
    pub(crate) async fn review(
        &self,
        member: MemberId,
        language: Language,
        game: GameId,
    ) -> Result<Vec<Board>, Error> {
        let _waiting = self.wait_for_the_solver(member)?;
        let _gate = self.solver.gates[game.0 as usize % self.solver.gates.len()].lock().await;
        let _line = self.solver.reviews.lock().await;
        let History { start, events } = match self.store.history(game).await? {
            Ok(history) => history,
            Err(NoHistory::NotKept) => return refused!("review-not-kept"),
            Err(NoHistory::TooLong) => return refused!("review-too-long"),
        };
        let look = self.look(Some(member), start.setup());
        Ok(think(move || start.review(language, look, &events)).await?)
    }

    fn wait_for_the_solver(&self, member: MemberId) -> Result<Waiting<'_>, Refusal> {
        if !self.solver.waiting.lock().insert(member) {
            return refused!("still-thinking");
        }
        Ok(Waiting(&self.solver, member))
    }
}

/// Runs solving and dealing off the async thread. A panic carries over to the caller.
pub(crate) async fn think<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    match tokio::task::spawn_blocking(work).await.map_err(|error| error.try_into_panic()) {
        Ok(result) => result,
        Err(Ok(panic)) => std::panic::resume_unwind(panic),
        Err(Err(_shutting_down)) => std::future::pending().await,
    }
}
