//! The one rule for the clock: a player's time runs only while the board that asks for their move
//! has been shown to them, and their answer can reach us and be saved.
//!
//! The [`Clock`](super::Clock) stands still while nothing can be saved. For the rest, the front end
//! says, when a deadline comes, since when the game has been [`Playable`], and the whole wait is
//! counted from then.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use tokio::sync::Semaphore;

use super::{Error, Host};
use crate::session::{ChannelId, Event, Moment, Place, Session, Void};

const RETRY: Duration = Duration::from_secs(1);
/// So that a flood of deadlines leaves room for players' moves.
const RUNG_AT_ONCE: usize = 256;

/// Whether the players of a session can see its board and be heard.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Playable {
    Since(Moment),
    NotNow,
    /// Its board cannot be shown, and nothing will change that.
    Never,
}

pub(crate) type CheckPlayable =
    Arc<dyn Fn(Arc<Session>) -> BoxFuture<'static, Playable> + Send + Sync>;

impl Host {
    /// One task sleeps towards the earliest alarm of all, so an idle game costs no task of its own.
    pub(super) async fn ring_alarms(self: &Arc<Self>, check: CheckPlayable) {
        let ringers = Arc::new(Semaphore::new(RUNG_AT_ONCE));
        while let Ok(ringer) = Arc::clone(&ringers).acquire_owned().await {
            let channel = self.alarms.next_due(&self.clock).await;
            let (host, check) = (Arc::clone(self), Arc::clone(&check));
            tokio::spawn(async move {
                if let Some(again) = host.ring(channel, &check).await {
                    host.alarms.ring_again(channel, again);
                }
                drop(ringer);
            });
        }
    }

    /// Returns when to ring again, if the alarm is put off.
    async fn ring(self: &Arc<Self>, channel: ChannelId, check: &CheckPlayable) -> Option<Moment> {
        let place = Place::Channel(channel);
        let session = self.enter(place).await.session().cloned()?;
        let is_deadline = session.is_late(self.clock.now());
        let mut event = Event::Alarm;
        if is_deadline {
            match check(Arc::clone(&session)).await {
                Playable::Since(since) => {
                    let due = since + session.time_allowed()?;
                    if self.clock.now() < due {
                        return Some(due);
                    }
                }
                Playable::NotNow => return Some(self.clock.now() + RETRY),
                Playable::Never => event = Event::End(Void::Unreachable),
            }
        }
        let mut turn = self.enter(place).await;
        // A move that came first has begun another wait, with an alarm of its own.
        let latest =
            turn.session().filter(|it| (it.id(), it.since()) == (session.id(), session.since()))?;
        if latest.is_late(self.clock.now()) != is_deadline {
            return Some(self.clock.now());
        }
        let Err(Error::Store(fault)) = turn.apply(event).await else { return None };
        tracing::warn!(?place, %fault, "a deadline could not be saved, and will be tried again");
        // The clock now stands still, so this comes once the store is back.
        Some(self.clock.now() + RETRY)
    }
}
