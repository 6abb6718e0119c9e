//! How a session comes to be.

use super::lobby::Lobby;
use super::table::{Player, Table};
use super::{CallOff, GameId, Member, MemberId, Moment, Session, Stage, Timeouts, Venue};
use crate::game::{Level, Seating};
use crate::games::{AnyGame, Setup};

/// A request for a session.
#[derive(Clone, Debug)]
pub struct Opening {
    pub venue: Venue,
    pub setup: Setup,
    pub cast: Cast,
    /// The series and round of a rematch.
    lineage: Option<(GameId, u32)>,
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
        match self {
            Self::Challenge { from: member, .. }
            | Self::Lobby { opener: member, .. }
            | Self::Computer(member, _)
            | Self::Solo(member)
            | Self::Seeded(member, _)
            | Self::Regroup(_, member) => Some(member.id),
            Self::Again(_) => None,
        }
    }
}

impl Opening {
    pub fn new(venue: Venue, setup: Setup, cast: Cast) -> Self {
        Self { venue, setup, cast, lineage: None }
    }
}

impl Session {
    /// `secret` must be random. Deals the map of a rabbit game, which may take milliseconds.
    pub fn open(
        opening: Opening,
        id: GameId,
        timeouts: Timeouts,
        secret: u64,
        now: Moment,
    ) -> Self {
        let Opening { venue, setup, cast, lineage } = opening;
        let (series, round) = lineage.unwrap_or((id, 0));
        let stage = Stage::CalledOff(CallOff::Withdrawn);
        let blank = Self {
            id,
            series,
            round,
            venue,
            setup,
            timeouts,
            secret,
            revision: 0,
            since: now,
            stage,
        };
        let stage = match cast {
            Cast::Challenge { from, to } => Stage::Challenge { from, to },
            Cast::Lobby { opener, level } => Stage::Lobby(Lobby::new(opener, level, now)),
            Cast::Regroup(table, opener) => Stage::Lobby(Lobby::after(&table, opener, now)),
            Cast::Computer(member, level) => {
                blank.begin(vec![(&member).into(), Player::computer(level)], Vec::new())
            }
            Cast::Solo(member) => blank.begin(vec![(&member).into()], Vec::new()),
            Cast::Again(table) => blank.begin(table.afresh(), Vec::new()),
            Cast::Seeded(member, seed) => {
                let table = |game| Table::new(vec![(&member).into()], game, Vec::new());
                Stage::Playing(match (setup.start(Seating::of(1), seed), venue) {
                    (AnyGame::Rabbit(map), Venue::Daily { .. }) => table(map.without_seed().into()),
                    (game, _) => table(game).on_a_chosen_seed(),
                })
            }
        };
        Self { stage, ..blank }
    }

    pub(super) fn sequel(&self, cast: Cast) -> Opening {
        let lineage = Some((self.series, self.round.wrapping_add(1)));
        Opening { venue: self.venue, setup: self.setup, cast, lineage }
    }
}
