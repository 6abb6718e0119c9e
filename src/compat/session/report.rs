//! The released result of a game.

use crate::compat::game::Tally;
use crate::compat::games::Kind;
use crate::game::Outcome;
use crate::session::{GameId, GameResult, Member, PlayerResult, ServerId};

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub game: GameId,
    /// `None` in a DM.
    pub server: Option<ServerId>,
    pub kind: Kind,
    pub against_computer: bool,
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub member: Member,
    /// The same for team-mates and for nobody else.
    pub side: u8,
    pub outcome: Outcome,
    pub tally: Tally,
}

impl Report {
    pub(super) fn of(
        GameResult { game, server, kind, against_computer, players }: GameResult,
    ) -> Option<Self> {
        let line = |PlayerResult { member, side, outcome, figures }| Line {
            member,
            side,
            outcome,
            tally: Tally::of(&figures),
        };
        let lines = players.into_iter().map(line).collect();
        Some(Self { game, server, kind: Kind::of(kind)?, against_computer, lines })
    }

    pub(in crate::compat) fn inner(self) -> GameResult {
        let Self { game, server, kind, against_computer, lines } = self;
        let player = |Line { member, side, outcome, tally }| PlayerResult {
            member,
            side,
            outcome,
            figures: tally.figures(),
        };
        let players = lines.into_iter().map(player).collect();
        GameResult { game, server, kind: kind.inner(), against_computer, players }
    }
}
