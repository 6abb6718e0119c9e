//! Forgets a member.

use std::sync::Arc;

use super::{Error, Host};
use crate::session::{Event, MemberId, NoResult, Session};
use crate::store::Erased;

impl Host {
    /// Takes the member out of their open games, and erases what is stored about them.
    pub(crate) async fn erase(self: &Arc<Self>, member: MemberId) -> Result<Erased, Error> {
        // First, so that no tournament begins another game for them meanwhile.
        for tournament in self.store.tournaments_naming(member).await? {
            if let Err(fault @ Error::Store(_)) = self.withdraw(tournament, member).await {
                return Err(fault);
            }
        }
        for named in self.store.open_sessions_naming(member).await? {
            let mut turn = self.lock(named.location().place()).await;
            let is_still_named =
                |now: &Arc<Session>| now.id() == named.id() || now.mentioned().contains(&member);
            if !turn.current().is_some_and(is_still_named) {
                continue;
            }
            if named.location().is_private() {
                turn.handle(Event::End(NoResult::Replaced)).await?;
                continue;
            }
            // Under their own name, so that their opponent gets all that a resignation gives.
            if turn.current().is_some_and(|session| session.has_begun())
                && let Err(fault @ Error::Store(_)) = turn.handle(Event::Resign(member)).await
            {
                return Err(fault);
            }
            if turn.current().is_some() {
                turn.handle(Event::Forget(member)).await?;
            }
        }
        let erased = self.store.erase(member).await?;
        self.preferences.looks.lock().remove(&member);
        self.runners.wake_all();
        Ok(erased)
    }
}
