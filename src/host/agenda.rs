//! All that one member has going on.

use std::sync::Arc;

use super::{Fault, Host};
use crate::competition::Competition;
use crate::session::{MemberId, Place, Purpose, Session};

pub(crate) enum Engagement {
    Game(Box<Session>),
    Competition(Arc<Competition>),
}

impl Host {
    /// Each with whether it waits for the member. Those that do come first.
    pub(crate) async fn agenda(&self, member: MemberId) -> Result<Vec<(Engagement, bool)>, Fault> {
        let mut agenda = Vec::new();
        for session in self.store.open_sessions_naming(member).await? {
            // A private board has no place to link to, and its command opens it.
            if !session.location().is_private()
                && session.goes_on()
                && session.members().contains(&member)
            {
                let is_awaited = session.waits_for(member);
                agenda.push((Engagement::Game(session.into()), is_awaited));
            }
        }
        let mut competitions = self.open_competitions();
        competitions.sort_by_key(|competition| competition.id());
        for competition in competitions.into_iter().filter(|open| !open.is_over()) {
            let seed = competition.still_in(member);
            let is_organiser = !(competition.race().is_some() && competition.is_on_the_clock())
                && competition.organiser().is_some_and(|organiser| organiser.id == member);
            let own_try =
                self.session(Place::Private(member, Purpose::Race(competition.race_id())));
            let is_awaited = seed.is_some_and(|seed| competition.is_paused(seed))
                || is_organiser
                    && !competition.was_scheduled()
                    && competition.may_start_with(0).is_ok()
                || own_try.is_some_and(|own| own.is_running());
            if seed.is_some() || is_organiser {
                agenda.push((Engagement::Competition(competition), is_awaited));
            }
        }
        agenda.sort_by_key(|(_, is_awaited)| !is_awaited);
        Ok(agenda)
    }
}
