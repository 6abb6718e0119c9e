//! Opens races, lets members into them, and ends them when their time is up.

use std::sync::Arc;
use std::time::Duration;

use super::{Error, Fault, Host, Turn, Update};
use crate::competition::{MOST_RACERS, Race, RaceStandings};
use crate::game::refused;
use crate::session::{
    Event, Location, Member, MemberId, NewSession, NoResult, Participants, Place, Purpose, RaceId,
    Session,
};
use crate::text::Language;

const RETRY: Duration = Duration::from_secs(1);

impl Host {
    /// An open one, or one that ended not long ago.
    pub(crate) async fn race(&self, id: RaceId) -> Result<Option<RaceStandings>, Fault> {
        self.store.race(id).await
    }

    pub(super) fn has_a_race(&self) -> bool {
        true
    }

    /// Each needs [`Self::end_in_time`].
    pub(crate) async fn open_races(&self) -> Result<Vec<Race>, Fault> {
        self.store.open_races().await
    }

    pub(crate) async fn open_race(self: &Arc<Self>, race: Race) -> Result<(), Fault> {
        self.store.save_race(race.clone()).await?;
        self.end_in_time(&race);
        self.announce(&Update::Race(race));
        Ok(())
    }

    /// Begins the member's one try, or returns it as it stands.
    pub(crate) async fn join_race(
        self: &Arc<Self>,
        id: RaceId,
        language: Language,
        member: Member,
    ) -> Result<Arc<Session>, Error> {
        let _gate = self.gate_of(id).await;
        let Some(RaceStandings { race, .. }) = self.race(id).await?.filter(|it| !it.race.is_over())
        else {
            return refused!("race-is-over");
        };
        let location = Location::Private {
            member: member.id,
            purpose: Purpose::Race(id),
            server: race.server,
        };
        let mut turn = self.lock(location.place()).await;
        if let Some(open) = turn.current() {
            return Ok(Arc::clone(open));
        }
        match self.store.racers(id).await? {
            racers if racers.contains(&member.id) => refused!("race-one-try"),
            racers if racers.len() >= MOST_RACERS as usize => {
                refused!("race-is-full", most = MOST_RACERS)
            }
            _ => {
                let mut new =
                    NewSession::new(location, race.setup, Participants::Seeded(member, race.seed));
                new.terms.language = language;
                turn.start(new).await
            }
        }
    }

    pub(crate) fn end_in_time(self: &Arc<Self>, race: &Race) {
        let (host, clock, id) = (Arc::downgrade(self), self.clock.clone(), race.id);
        let end = race.ends_at();
        tokio::spawn(async move {
            clock.sleep_until_date(end).await;
            while let Some(host) = host.upgrade()
                && let Err(error) = host.end_race(id).await
            {
                tracing::warn!(race = id.number, %error, "a race could not be ended yet");
                tokio::time::sleep(RETRY).await;
            }
        });
    }

    /// Held from counting the racers until the next is saved, and while the race is ended. It is
    /// the turn at a board of that race which no member has.
    async fn gate_of(self: &Arc<Self>, id: RaceId) -> Turn {
        self.lock(Place::Private(MemberId(0), Purpose::Race(id))).await
    }

    /// The boards close first, so that the standings are final when the winner is read.
    async fn end_race(self: &Arc<Self>, id: RaceId) -> Result<(), Error> {
        let _gate = self.gate_of(id).await;
        for racer in self.store.racers(id).await? {
            let mut turn = self.lock(Place::Private(racer, Purpose::Race(id))).await;
            // A try that is under way ends first, and then closes.
            while turn.current().is_some() {
                turn.handle(Event::End(NoResult::Idle)).await?;
            }
        }
        let Some(RaceStandings { mut race, finishers, .. }) = self.race(id).await? else {
            return Ok(());
        };
        let history = match finishers.first() {
            Some(winner) => self.store.history(winner.game).await?.ok(),
            None => None,
        };
        race.winning_route =
            Some(history.map(|it| it.start.moves_made(&it.events)).unwrap_or_default());
        self.store.save_race(race.clone()).await?;
        self.announce(&Update::Race(race));
        Ok(())
    }
}
