//! Keeps solving and dealing off the async thread, and members' questions from crowding each other.

use std::collections::HashSet;

use parking_lot::Mutex;

use super::Host;
use crate::game::{Refusal, refused};
use crate::session::MemberId;

/// Hints and reviews are worked out one at a time, in the order of asking, and a member may have
/// only one waiting. So they take at most one core, and nobody waits behind many of another's.
#[derive(Default)]
pub(super) struct Solver {
    queue: tokio::sync::Mutex<()>,
    waiting: Mutex<HashSet<MemberId>>,
}

struct Waiting<'a>(&'a Solver, MemberId);

impl Drop for Waiting<'_> {
    fn drop(&mut self) {
        self.0.waiting.lock().remove(&self.1);
    }
}

impl Host {
    pub(crate) async fn solve_for<T>(
        &self,
        member: MemberId,
        work: impl Future<Output = T>,
    ) -> Result<T, Refusal> {
        if !self.solver.waiting.lock().insert(member) {
            return refused!("still-thinking");
        }
        let _waiting = Waiting(&self.solver, member);
        let _queue = self.solver.queue.lock().await;
        Ok(work.await)
    }
}

/// Runs solving and dealing off the async thread. A panic carries over to the caller.
pub async fn think<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    match tokio::task::spawn_blocking(work).await.map_err(|error| error.try_into_panic()) {
        Ok(result) => result,
        Err(Ok(panic)) => std::panic::resume_unwind(panic),
        Err(Err(_shutting_down)) => std::future::pending().await,
    }
}
