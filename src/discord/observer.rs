//! Tells the host what a session's players can see, and whether we hear them.

use std::sync::Arc;

use super::gateway::Shards;
use super::publish::{Asking, Publisher, Shown, Subject};
use super::rest::Cause;
use crate::host::{Connection, Observer, Visibility};
use crate::session::{Moment, Session};

pub(super) struct DiscordObserver {
    pub(super) publisher: Arc<Publisher>,
    pub(super) shards: Shards,
}

impl DiscordObserver {
    fn visibility_given(&self, session: &Session, shown: Shown) -> Visibility {
        match (shown, self.publisher.asking(session)) {
            // Where a board's tokens have run out, it is taken to be as it was last seen.
            (
                Shown::Yes | Shown::Failed(Cause::NoAccess | Cause::Forbidden),
                Some(Asking { shown_since, counted_from }),
            ) => Visibility::Shown { since: shown_since, counted_from },
            (Shown::Failed(_), _) => Visibility::Impossible,
            _ => Visibility::Pending,
        }
    }
}

impl Observer for DiscordObserver {
    fn visibility(&self, session: &Session) -> Visibility {
        let shown = self.publisher.shown(session.location().place(), Subject::Game(session.id()));
        self.visibility_given(session, shown)
    }

    async fn verify(&self, session: &Session) -> Visibility {
        let place = session.location().place();
        let board = Subject::Game(session.id());
        self.publisher.redraw(place, board);
        self.visibility_given(session, self.publisher.until_shown(place, board).await)
    }

    async fn connection(
        &self,
        session: &Session,
        from: Moment,
        deadline: Moment,
    ) -> Option<Connection> {
        let server = session.location().server();
        let unbroken_since = self.shards.connected_past(server, deadline).await?;
        Some(Connection { unbroken_since, downtime: self.shards.unheard_since(server, from) })
    }

    fn show_deadline(&self, session: &Session, counted_from: Moment) {
        self.publisher.count_wait_from(session, counted_from);
    }
}
