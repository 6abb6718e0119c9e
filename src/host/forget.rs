//! Forgets a member.

use std::sync::Arc;

use super::{Error, Host, refusal_aside};
use crate::session::{Event, MemberId, NoResult, Session};
use crate::store::Erased;

impl Host {
    /// Takes the member out of their open games, and erases what is stored about them.
    pub(crate) async fn erase(self: &Arc<Self>, member: MemberId) -> Result<Erased, Error> {
        // First, so that no competition begins another game for them meanwhile.
        for open in self.open_competitions().iter().filter(|open| open.still_in(member).is_some()) {
            refusal_aside(self.withdraw(open.id(), member).await)?;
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
            if turn.current().is_some_and(|session| session.has_begun()) {
                refusal_aside(turn.handle(Event::Resign(member)).await)?;
            }
            if turn.current().is_some() {
                turn.handle(Event::Forget(member)).await?;
            }
        }
        let hash = self.store.hash_of(member);
        for open in self.open_competitions().iter().filter(|open| open.names(member)) {
            refusal_aside(
                self.change_competition(open.id(), |open| open.forget(member, hash)).await,
            )?;
        }
        let servers = self.store.daily_servers(member).await?;
        let erased = self.store.erase(member).await?;
        self.preferences.looks.lock().remove(&member);
        for server in servers {
            self.refresh_daily(server).await;
        }
        Ok(erased)
    }
}
