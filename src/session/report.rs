//! What a finished game adds to the records.

use super::finish::Finish;
use super::{GameId, Member, ServerId, Session, Stage};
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
                member: Member { id: player.member()?, name: player.name.clone() },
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
}
