//! The released request for a session.

use super::Venue;
use crate::compat::games::Setup;
use crate::game::Level;
use crate::session::{Member, MemberId, NewSession, Participants, Table};

/// A request for a session.
#[derive(Clone, Debug)]
pub struct Opening {
    pub venue: Venue,
    pub setup: Setup,
    pub cast: Cast,
    /// For a rematch: the terms and the score that it carries on.
    sequel: Option<Box<NewSession>>,
}

/// Who is to play.
#[derive(Clone, Debug)]
pub enum Cast {
    Challenge {
        from: Member,
        to: MemberId,
    },
    /// `level` is the computer's, should the opener tire of waiting.
    Lobby {
        opener: Member,
        level: Level,
    },
    Computer(Member, Level),
    Solo(Member),
    /// A map from a given seed: one that the player chose, or the day's.
    Seeded(Member, u64),
    /// The players of the game before.
    Again(Table),
    /// A lobby that remembers the game before, and who reopened it.
    Regroup(Table, Member),
}

impl Cast {
    /// The member who asks for the game, where there is just one.
    pub fn opener(&self) -> Option<MemberId> {
        self.clone().participants().opener()
    }

    fn participants(self) -> Participants {
        match self {
            Self::Challenge { from, to } => Participants::Challenge { from, to },
            Self::Lobby { opener, level } => Participants::Lobby { opener, level },
            Self::Computer(member, level) => Participants::Computer(member, level),
            Self::Solo(member) => Participants::Solo(member),
            Self::Seeded(member, seed) => Participants::Seeded(member, seed),
            Self::Again(table) => Participants::Again(table),
            Self::Regroup(table, opener) => Participants::Regroup(table, opener),
        }
    }
}

impl Opening {
    pub fn new(venue: Venue, setup: Setup, cast: Cast) -> Self {
        Self { venue, setup, cast, sequel: None }
    }

    pub(super) fn of_a_sequel(new: NewSession) -> Option<Self> {
        let cast = match new.participants.clone() {
            Participants::Solo(member) => Cast::Solo(member),
            Participants::Seeded(member, seed) => Cast::Seeded(member, seed),
            Participants::Again(table) => Cast::Again(table),
            Participants::Regroup(table, opener) => Cast::Regroup(table, opener),
            _ => return None,
        };
        Some(Self {
            venue: Venue::of(new.location),
            setup: Setup::of(new.setup)?,
            cast,
            sequel: Some(new.into()),
        })
    }

    pub(in crate::compat) fn inner(self) -> NewSession {
        let (location, setup, participants) =
            (self.venue.location(), self.setup.inner(), self.cast.participants());
        let Some(mut sequel) = self.sequel else {
            return NewSession::new(location, setup, participants);
        };
        sequel.location = location;
        sequel.setup = setup;
        sequel.participants = participants;
        *sequel
    }
}
