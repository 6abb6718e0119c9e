//! What belongs to a member rather than to a channel: the daily map, and being forgotten.

use std::sync::Arc;

use super::{Error, Host, News, Turn};
use crate::game::refused;
use crate::games::{Setup, rabbit};
use crate::session::{
    Cast, Event, Member, MemberId, Opening, Place, ServerId, Session, Venue, Void,
};
use crate::store::Erased;
use crate::text::Language;

impl Host {
    /// Waits for the turn at a member's daily map, and closes the map if its day is over.
    pub async fn enter_daily(self: &Arc<Self>, member: MemberId) -> Result<Turn, Error> {
        let mut turn = self.enter(Place::Daily(member)).await;
        if turn.session().is_some_and(|session| session.venue().day() < Some(self.clock.today())) {
            turn.apply(Event::End(Void::Replaced)).await?;
        }
        if let Some(session) = turn.session() {
            // After a restart, nobody has heard of it yet.
            self.announce(News::Changed(Arc::clone(session)));
        }
        Ok(turn)
    }

    /// Begins the member's one try at today's map, or returns it as it stands.
    pub async fn daily(
        self: &Arc<Self>,
        member: &Member,
        server: Option<ServerId>,
    ) -> Result<Arc<Session>, Error> {
        self.daily_in(Language::default(), member, server).await
    }

    pub(crate) async fn daily_in(
        self: &Arc<Self>,
        language: Language,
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
            return refused!("daily-tried");
        }
        let cast = Cast::Seeded(member.clone(), self.store.daily_seed(day).await?);
        let venue = Venue::Daily { member: member.id, day, server };
        let mut opening = Opening::new(venue, Setup::Rabbit(rabbit::Options::DAILY), cast);
        opening.terms.language = language;
        turn.open(opening).await
    }

    /// Takes the member out of their open games, and erases what is stored about them.
    pub async fn forget(self: &Arc<Self>, member: MemberId) -> Result<(), Error> {
        self.erase(member).await.map(drop)
    }

    pub(crate) async fn erase(self: &Arc<Self>, member: MemberId) -> Result<Erased, Error> {
        // First, so that no tournament begins another game for them meanwhile.
        for tournament in self.store.tournaments_naming(member).await? {
            let _ = self.store.change_tournament(tournament, move |it| it.leave(member)).await?;
        }
        for named in self.store.sessions_naming(member).await? {
            let mut turn = self.enter(named.venue().place()).await;
            let is_still_named =
                |it: &Arc<Session>| it.id() == named.id() || it.mentioned().contains(&member);
            if !turn.session().is_some_and(is_still_named) {
                continue;
            }
            if named.venue().day().is_some() {
                turn.apply(Event::End(Void::Replaced)).await?;
                continue;
            }
            // Under their own name, so that their opponent gets all that a resignation gives.
            if turn.session().is_some_and(|it| it.has_begun())
                && let Err(fault @ Error::Store(_)) = turn.apply(Event::Resign(member)).await
            {
                return Err(fault);
            }
            if turn.session().is_some() {
                turn.apply(Event::Forget(member)).await?;
            }
        }
        let erased = self.store.erase(member).await?;
        self.preferences.looks.lock().remove(&member);
        Ok(erased)
    }
}
