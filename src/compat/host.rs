//! The host's released methods.

mod lookout;

use std::sync::Arc;

use tokio::sync::mpsc;

use self::lookout::Lookout;
use super::session::{Event, Opening, Place, Sight};
use crate::game::Refusal;
use crate::host::{Clock, Error, Host, Turn, Update};
use crate::session::{
    ChannelId, GameId, Member, MemberId, PlaceId, Purpose, ServerId, Session, Timeouts,
};
use crate::store::{Fault, Store};
use crate::text::Language;

/// Sent after a change is saved, in the order of the changes.
pub enum News {
    /// The newest session of its place. Any earlier one there has closed.
    Changed(Arc<Session>),
    /// The session broke and was set aside.
    Broken(Place, GameId),
}

impl Host {
    /// Resumes the saved sessions, and the clock from where it stopped.
    pub async fn restore(
        store: Store,
        clock: Clock,
        timeouts: Timeouts,
    ) -> Result<(Arc<Self>, mpsc::UnboundedReceiver<News>), Fault> {
        let host = Self::load(store, clock, timeouts).await?;
        let (sender, inbox) = mpsc::unbounded_channel();
        host.listen(move |update| {
            let news = match update {
                Update::Changed(session) if session.is_released() => {
                    News::Changed(Arc::clone(session))
                }
                Update::Broken(place, game) => News::Broken(Place::of(*place), *game),
                _ => return,
            };
            let _ = sender.send(news);
        });
        Ok((host, inbox))
    }

    /// Waits until it is our turn at `place`. The position in its queue is taken at the first poll.
    pub async fn enter(self: &Arc<Self>, place: Place) -> Turn {
        match place {
            Place::Channel(channel) => self.lock(PlaceId::Channel(channel)).await,
            Place::Daily(member) => self.lock(self.daily_place(member)).await,
        }
    }

    /// Waits for the turn at a member's daily map, and closes the map if its day is over.
    pub async fn enter_daily(self: &Arc<Self>, member: MemberId) -> Result<Turn, Error> {
        let today = PlaceId::Private(member, Purpose::Daily(self.clock().today()));
        let open = self.daily_place(member);
        if open < today {
            self.lock_fresh(open).await?;
        }
        let turn = self.lock(open.max(today)).await;
        if let Some(session) = turn.current() {
            // After a restart, nobody has heard of it yet.
            self.announce(&Update::Changed(Arc::clone(session)));
        }
        Ok(turn)
    }

    /// That of the daily map which the member has open, or else of today's.
    fn daily_place(&self, member: MemberId) -> PlaceId {
        let mut places = self.private_boards(member).into_iter().map(|(place, _)| place);
        let open = places.find(|place| matches!(place, PlaceId::Private(_, Purpose::Daily(_))));
        open.unwrap_or(PlaceId::Private(member, Purpose::Daily(self.clock().today())))
    }

    /// Begins the member's one try at today's map, or returns it as it stands.
    pub async fn daily(
        self: &Arc<Self>,
        member: &Member,
        server: Option<ServerId>,
    ) -> Result<Arc<Session>, Error> {
        self.enter_daily(member.id).await?;
        self.open_daily(Language::default(), member, server).await
    }

    /// Takes the member out of their open games, and erases what is stored about them.
    pub async fn forget(self: &Arc<Self>, member: MemberId) -> Result<(), Error> {
        self.erase(member).await.map(drop)
    }

    /// Visits the session of each place that nobody is using or waiting for.
    pub fn for_each_idle(&self, mut visit: impl FnMut(&Arc<Session>)) {
        self.for_each_session(|session| {
            if session.is_released() {
                visit(session);
            }
        });
    }

    pub fn channels_of(&self, server: ServerId) -> Vec<ChannelId> {
        self.channels_in(server, None)
    }

    /// Whether the members of `opening` may start it, wherever that is.
    pub fn admits(&self, opening: &Opening) -> Result<(), Refusal> {
        self.may_start(&opening.clone().inner())
    }

    /// Rings alarms, notes the time and clears out what is old. `lookout` says what the players of
    /// a place can see now. Never returns.
    pub async fn upkeep(self: Arc<Self>, lookout: Arc<dyn Fn(Place) -> Sight + Send + Sync>) {
        let lookout = Arc::new(Lookout::new(lookout, self.clock().clone()));
        tokio::join!(lookout.watch(&self), self.keep_up(Arc::clone(&lookout)));
    }
}

impl Turn {
    pub fn session(&self) -> Option<&Arc<Session>> {
        self.current().filter(|session| session.is_released())
    }

    /// Starts a session here, in place of one that is over or has stood idle too long.
    pub async fn open(&mut self, opening: Opening) -> Result<Arc<Session>, Error> {
        self.start(opening.inner()).await
    }

    /// Applies `event` and the computer's reply to it. Returns the place's newest session.
    pub async fn apply(&mut self, event: Event) -> Result<Arc<Session>, Error> {
        self.handle(event.input()?).await
    }
}
