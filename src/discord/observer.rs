//! Tells the host what a session's players can see, and whether we hear them.

use super::interaction::Services;
use super::publish::{Asking, Shown, Subject};
use crate::discord::rest::Cause;
use crate::host::{Observer, Visibility};
use crate::session::{Moment, Session};

impl Services {
    fn visibility_given(&self, session: &Session, shown: Shown) -> Visibility {
        match (shown, self.publisher.asking(session)) {
            // Where only a tap lets us write, a board that has asked for the move is still on show.
            (
                Shown::Yes | Shown::Failed(Cause::NoAccess),
                Some(Asking { shown_since, counted_from }),
            ) => Visibility::Shown { since: shown_since, counted_from },
            (Shown::Failed(_), _) => Visibility::Refused,
            _ => Visibility::Pending,
        }
    }
}

impl Observer for Services {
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

    async fn has_heard_after(&self, session: &Session, deadline: Moment) -> bool {
        self.shards.has_heard_after(session.location().server(), deadline).await
    }

    fn show_deadline(&self, session: &Session, counted_from: Moment) {
        self.publisher.count_wait_from(session, counted_from);
    }
}
