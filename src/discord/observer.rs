//! Tells the host what a session's players can see, and whether we hear them.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio::time::Instant;

use super::gateway::Shards;
use super::interaction::Services;
use super::publish::{Asking, Publisher, Shown, Subject};
use super::rest::Rest;
use crate::host::{Connection, Host, Observer, Visibility};
use crate::session::{Moment, Session};

pub(super) struct DiscordObserver {
    host: Arc<Host>,
    rest: Arc<Rest>,
    publisher: Arc<Publisher>,
    shards: Shards,
    /// The end of the last ban of our address, by the system's clock and by the deadlines'.
    last_ban: Mutex<Option<(Instant, Moment)>>,
}

impl DiscordObserver {
    pub(super) fn new(bot: &Services) -> Self {
        Self {
            host: Arc::clone(&bot.host),
            rest: Arc::clone(&bot.rest),
            publisher: Arc::clone(&bot.publisher),
            shards: bot.shards.clone(),
            last_ban: Mutex::default(),
        }
    }

    /// No tap can be answered during a ban, so none counts. `None` while one lasts.
    fn answering_since(&self) -> Option<Moment> {
        let Some(end) = self.rest.last_ban_ends() else { return Some(Moment::default()) };
        let ago = Instant::now().checked_duration_since(end)?;
        let mut last_ban = self.last_ban.lock();
        last_ban.take_if(|(known, _)| *known != end);
        let since_zero = self.host.clock().now().since(Moment::default() + ago);
        Some(last_ban.get_or_insert((end, Moment::default() + since_zero)).1)
    }

    fn visibility_given(&self, session: &Session, shown: Shown) -> Visibility {
        match (shown, self.publisher.asking(session)) {
            (Shown::Yes, Some(Asking { shown_since, counted_from })) => {
                Visibility::Shown { since: shown_since, counted_from }
            }
            (Shown::Failed(_), _) => Visibility::Refused,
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
        let unbroken_since =
            self.shards.connected_past(server, deadline).await?.max(self.answering_since()?);
        Some(Connection { unbroken_since, downtime: self.shards.unheard_since(server, from) })
    }

    fn show_deadline(&self, session: &Session, counted_from: Moment) {
        self.publisher.count_wait_from(session, counted_from);
    }
}
