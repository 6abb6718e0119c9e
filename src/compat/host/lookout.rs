//! The released `upkeep` is told only what is in sight now. This works out since when.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use crate::compat::session::{Place, Sight};
use crate::host::{Clock, Connection, Host, Observer, Visibility};
use crate::session::{GameId, Moment, Session};

const BETWEEN_LOOKS: Duration = Duration::from_secs(1);
/// A game that has not been looked at for this long has ended.
const REMEMBERED: Duration = Duration::from_secs(24 * 60 * 60);

pub(super) struct Lookout {
    sight_of: Arc<dyn Fn(Place) -> Sight + Send + Sync>,
    clock: Clock,
    /// For each game whose board has been out of sight: until when that is remembered, and when
    /// the board came back, if it has.
    returned: Mutex<HashMap<GameId, (Moment, Option<Moment>)>>,
}

impl Lookout {
    pub(super) fn new(sight_of: Arc<dyn Fn(Place) -> Sight + Send + Sync>, clock: Clock) -> Self {
        Self { sight_of, clock, returned: Mutex::default() }
    }

    /// Looks at every board again and again, to notice one that is hidden before its deadline.
    pub(super) async fn watch(&self, host: &Host) {
        loop {
            let mut sessions = Vec::new();
            host.for_each_idle(|session| sessions.push(Arc::clone(session)));
            for session in sessions.iter().filter(|session| session.deadline().is_some()) {
                self.visibility(session);
            }
            let now = self.clock.now();
            self.returned.lock().retain(|_, (until, _)| now <= *until);
            self.clock.sleep(BETWEEN_LOOKS).await;
        }
    }
}

impl Observer for Lookout {
    fn visibility(&self, session: &Session) -> Visibility {
        if !session.is_released() {
            return Visibility::Pending;
        }
        let sight = (self.sight_of)(Place::of(session.location().place()));
        let now = self.clock.now();
        let until = now + REMEMBERED;
        let mut returned = self.returned.lock();
        if sight != Sight::Clear {
            returned.insert(session.id(), (until, None));
            return if sight == Sight::Blocked { Visibility::Refused } else { Visibility::Pending };
        }
        let back = returned.get_mut(&session.id()).map(|(kept, at)| {
            *kept = until;
            *at.get_or_insert(now)
        });
        let since = session.since().max(back.unwrap_or_default());
        Visibility::Shown { since, counted_from: since }
    }

    async fn verify(&self, session: &Session) -> Visibility {
        self.visibility(session)
    }

    /// The caller stops the clock while it is cut off.
    async fn connection(&self, _: &Session, _: Moment, _: Moment) -> Option<Connection> {
        Some(Connection::default())
    }

    fn show_deadline(&self, _: &Session, _: Moment) {}
}
