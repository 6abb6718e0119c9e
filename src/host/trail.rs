//! Opens the levels of the trail.

use std::sync::Arc;

use super::{Error, Fault, Host};
use crate::game::refused;
use crate::games::{Setup, TrailLevel};
use crate::records::TrailProgress;
use crate::session::{Location, Member, MemberId, NewSession, Participants, Purpose, Session};
use crate::text::Language;

impl Host {
    pub(crate) async fn trail(&self, member: MemberId) -> Result<TrailProgress, Fault> {
        self.store.trail(member).await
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
        let mut turn = self.lock(location.place()).await;
        let reached = self.trail(member.id).await?.reached();
        if level > Some(reached) {
            return refused!("trail-not-reached", level = reached.number());
        }
        let setup = Setup::of_a_level(level.unwrap_or(reached));
        if let Some(open) = turn.current().filter(|it| it.is_running() && it.setup() == setup) {
            return Ok(Arc::clone(open));
        }
        let mut new = NewSession::new(location, setup, Participants::Solo(member));
        new.terms.language = language;
        turn.start(new).await
    }
}
