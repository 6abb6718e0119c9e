//! What a finished game adds to the records, and to its tournament.

use super::finish::Finish;
use super::{Fixture, GameId, Member, MemberId, NoResult, ServerId, Session, Stage};
use crate::game::{Outcome, Tally};
use crate::games::Kind;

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

/// How a game between two ended, as a tournament needs to know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Won(MemberId),
    /// The other never turned up, or resigned at once.
    Walkover(MemberId),
    Drawn,
    NoResult,
}

impl Session {
    /// `None` unless the game is over with a result that counts.
    pub fn report(&self) -> Option<Report> {
        let Stage::Over(Finish { table, void: None, .. }) = &self.stage else { return None };
        if table.practice.is_some() {
            return None;
        }
        let teams = table.game.teams();
        let lines = table.seats().filter_map(|(seat, player)| {
            let team = teams.iter().flatten().find(|team| team.contains(&seat));
            Some(Line {
                member: player.as_member()?,
                side: team.map_or(seat, |team| team[0]).number(),
                outcome: table.game.outcome(seat)?,
                tally: table.game.tally(seat),
            })
        });
        Some(Report {
            game: self.id,
            server: self.venue.server(),
            kind: self.setup.kind(),
            against_computer: table.computer().is_some(),
            lines: lines.collect(),
        })
    }

    /// Whether the game may change the member's rating.
    pub(crate) fn is_rated(&self, member: MemberId) -> bool {
        let Some(table) = self.table().filter(|table| !table.is_solo()) else { return false };
        let has_moved = table.players.iter().any(|it| it.member() == Some(member) && it.moved);
        has_moved && !self.terms.unrated && self.venue.server().is_some()
    }

    /// The moves made on a daily map.
    pub(crate) fn daily_moves(&self) -> Option<u32> {
        self.venue.day().and(self.game()?.puzzle_moves())
    }

    pub(crate) fn fixture(&self) -> Option<Fixture> {
        self.terms.fixture
    }

    /// `None` while the session is running.
    pub(crate) fn verdict(&self) -> Option<Verdict> {
        let Stage::Over(Finish { table, void, .. }) = &self.stage else {
            return (!self.is_running()).then_some(Verdict::NoResult);
        };
        let winner = table.winners().next();
        let movers: Vec<_> = table.players.iter().filter(|player| player.moved).collect();
        let verdict = match (void, winner, &movers[..]) {
            (None, None, _) => Some(Verdict::Drawn),
            (None, Some(winner), _) => winner.member().map(Verdict::Won),
            (Some(NoResult::Idle | NoResult::Unplayed), Some(present), _)
            | (Some(NoResult::Idle), None, &[present]) => present.member().map(Verdict::Walkover),
            _ => None,
        };
        Some(verdict.unwrap_or(Verdict::NoResult))
    }
}
