//! Opens the boards that only one member sees: the daily map, the trail, and a try in a race.

use std::sync::Arc;

use super::{Error, Fault, Host, Turn};
use crate::game::refused;
use crate::games::{Map, Setup, TrailLevel};
use crate::session::{
    Event, Location, Member, MemberId, NewSession, Participants, Place, Purpose, RaceId, ServerId,
    Session,
};
use crate::text::{Language, text};

impl Host {
    /// Begins the member's game on today's map, or returns it as it stands.
    pub(crate) async fn open_daily(
        self: &Arc<Self>,
        language: Language,
        member: Member,
        server: Option<ServerId>,
    ) -> Result<Arc<Session>, Error> {
        let (id, day) = (member.id, self.clock.today());
        let mut turn = self.lock(Place::Private(id, Purpose::Daily(day))).await;
        let session = match turn.current() {
            Some(open) => match server.filter(|server| open.location().server() != Some(*server)) {
                Some(server) => turn.handle(Event::OpenedIn(server)).await?,
                None => turn.reopen().await?,
            },
            None if self.store.has_tried(id, day).await? => return refused!("daily-tried"),
            None => {
                let location =
                    Location::Private { member: id, purpose: Purpose::Daily(day), server };
                let knows_the_rules = self.store.has_won_an_orchard(id).await?
                    || self.trail(id).await?.0.keys().any(|level| level.map() == Map::Orchard);
                let map = self.daily_map(day).await?;
                let map = map
                    .puzzle()
                    .map_or(map.clone(), |map| map.clone().with_tries(knows_the_rules).into());
                let participants = Participants::OnAMap(member, map);
                let new = NewSession::new(location, self.daily_setup(day).await?, participants);
                turn.open(new, language).await?
            }
        };
        // A player brings back a post that had paused, and a winner adds to this server's.
        self.announce_dailies_of(id);
        Ok(session)
    }

    /// Begins yesterday's map as practice, or returns a try at it that is under way.
    pub(crate) async fn open_yesterday(
        self: &Arc<Self>,
        language: Language,
        member: Member,
    ) -> Result<Arc<Session>, Error> {
        let day = self.clock.today().before(1);
        let location =
            Location::Private { member: member.id, purpose: Purpose::PastDaily(day), server: None };
        let participants = Participants::Seeded(member, self.store.daily_seed(day).await?);
        let new = NewSession::new(location, self.daily_setup(day).await?, participants);
        self.lock(location.place()).await.open(new, language).await
    }

    /// Opens `level`, or else the first that is not won yet. A try at it that is under way goes on.
    pub(crate) async fn open_trail(
        self: &Arc<Self>,
        language: Language,
        member: Member,
        level: Option<TrailLevel>,
    ) -> Result<Arc<Session>, Error> {
        let location =
            Location::Private { member: member.id, purpose: Purpose::Trail, server: None };
        let turn = self.lock(location.place()).await;
        let progress = self.trail(member.id).await?;
        let level = level.unwrap_or(progress.next());
        if let Some(unsolved) = progress.in_the_way_of(level) {
            return refused!("trail-not-reached", level = unsolved.number());
        }
        let setup = Setup::of_a_level(level);
        turn.open(NewSession::new(location, setup, Participants::Solo(member)), language).await
    }

    /// Begins the member's one try, or returns it as it stands.
    pub(crate) async fn open_race(
        self: &Arc<Self>,
        id: RaceId,
        language: Language,
        member: Member,
    ) -> Result<Arc<Session>, Error> {
        let turn = self.lock(Place::Private(member.id, Purpose::Race(id))).await;
        let new = self.find_open_competition(id.number).and_then(|race| race.new_try(member));
        let new = new.ok_or_else(|| Error::Refused(text!("race-is-over").into()))?;
        if turn.current().is_some() { turn.reopen().await } else { turn.open(new, language).await }
    }

    /// The place of the private board that the member used last, whatever has become of it.
    pub(crate) async fn last_board(&self, member: MemberId) -> Result<Option<Place>, Fault> {
        Ok(self.store.last_board(member).await?.map(Location::place))
    }
}

impl Turn {
    /// Starts `new` on a private board, unless a try at the same map is under way there.
    async fn open(
        mut self,
        mut new: NewSession,
        language: Language,
    ) -> Result<Arc<Session>, Error> {
        if self.current().is_some_and(|open| open.is_running() && open.setup() == new.setup) {
            return self.reopen().await;
        }
        new.terms.language = language;
        self.start(new).await
    }
}
