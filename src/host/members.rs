//! What belongs to a member rather than to a channel: the daily map, and being forgotten.

use std::sync::Arc;

use super::{Error, Host, Turn};
use crate::game::refuse;
use crate::games::{Setup, rabbit};
use crate::session::{
    Cast, Event, Member, MemberId, Opening, Place, ServerId, Session, Venue, Void,
};

impl Host {
    /// Joins the line for a member's daily map, and closes the map if its day is over.
    pub async fn enter_daily(self: &Arc<Self>, member: MemberId) -> Result<Turn, Error> {
        let mut turn = self.enter(Place::Daily(member)).await;
        if turn.session().is_some_and(|session| session.venue().day() < Some(self.clock.today())) {
            turn.apply(Event::End(Void::Replaced)).await?;
        }
        Ok(turn)
    }

    /// Begins the member's one try at today's map, or returns it as it stands.
    pub async fn daily(
        self: &Arc<Self>,
        member: &Member,
        server: Option<ServerId>,
    ) -> Result<Arc<Session>, Error> {
        let mut turn = self.enter_daily(member.id).await?;
        let day = self.clock.today();
        if let Some(session) = turn.session() {
            if let Some(server) = server {
                self.store.enter_daily(member.id, day, server).await?;
            }
            return Ok(Arc::clone(session));
        }
        if self.store.has_tried(member.id, day).await? {
            return Ok(refuse("You have had today's try. A new map comes at midnight UTC.")?);
        }
        let cast = Cast::Seeded(member.clone(), self.store.daily_seed(day).await?);
        let venue = Venue::Daily { member: member.id, day, server };
        turn.open(Opening::new(venue, Setup::Rabbit(rabbit::Options::DAILY), cast)).await
    }

    /// Takes the member out of their open games, and erases what is stored about them.
    pub async fn forget(self: &Arc<Self>, member: MemberId) -> Result<(), Error> {
        for named in self.store.sessions_naming(member).await? {
            let mut turn = self.enter(named.venue().place()).await;
            let is_still_named =
                |it: &Arc<Session>| it.id() == named.id() || it.mentioned().contains(&member);
            if turn.session().is_some_and(is_still_named) {
                let event = match named.venue() {
                    Venue::Daily { .. } => Event::End(Void::Replaced),
                    Venue::Channel { .. } => Event::Forget(member),
                };
                turn.apply(event).await?;
            }
        }
        Ok(self.store.forget(member).await?)
    }
}
