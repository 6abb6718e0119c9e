//! All that one member has going on.

use super::{Fault, Host};
use crate::competition::{Race, Tournament};
use crate::session::{MemberId, Purpose, Session};

pub(crate) enum Engagement {
    Game(Box<Session>),
    Tournament(Box<Tournament>),
    Race(Race),
}

impl Host {
    /// Each with whether it waits for the member. Those that do come first.
    pub(crate) async fn agenda(&self, member: MemberId) -> Result<Vec<(Engagement, bool)>, Fault> {
        let (mut agenda, mut racing) = (Vec::new(), Vec::new());
        for session in self.store.open_sessions_naming(member).await? {
            let is_awaited = session.waits_for(member);
            match session.location().purpose() {
                Some(Purpose::Race(id)) => racing.push((id, is_awaited)),
                // The others have no place to link to, and their commands open them.
                Some(_) => {}
                None if session.goes_on() && session.members().contains(&member) => {
                    agenda.push((Engagement::Game(session.into()), is_awaited));
                }
                None => {}
            }
        }
        for tournament in self.store.open_tournaments_naming(member).await? {
            let seed = tournament.still_in(member);
            let is_organiser = tournament.organiser().is_some_and(|it| it.id == member);
            let is_awaited = seed.is_some_and(|seed| tournament.is_paused(seed))
                || is_organiser && tournament.may_start_with(0).is_ok();
            if !tournament.is_over() && (seed.is_some() || is_organiser) {
                agenda.push((Engagement::Tournament(tournament.into()), is_awaited));
            }
        }
        for (id, is_awaited) in racing {
            agenda.extend(self.race(id).await?.map(|it| (Engagement::Race(it.race), is_awaited)));
        }
        agenda.sort_by_key(|(_, is_awaited)| !is_awaited);
        Ok(agenda)
    }
}
