//! What a finished game adds to the records, and to its tournament.

use super::finish::Finish;
use super::table::{Notice, Player};
use super::{
    CompetitionId, Fixture, GameId, Member, MemberId, NoResult, Purpose, ServerId, Session, Stage,
    Stake,
};
use crate::game::{Figures, Outcome};
use crate::games::{Kind, Rabbit};

/// Either game can be thrown in fewer moves than this, so ending a longer one early saves no time,
/// and whoever is losing it must not be able to deny the winner their points.
const SHORT_GAME: u32 = 8;

/// The figures of a win and of a draw against the computer. Each holds its level, from 1.
pub(crate) const LEVEL_BEATEN: &str = "level_beaten";
pub(crate) const LEVEL_HELD: &str = "level_held";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameResult {
    pub(crate) game: GameId,
    /// `None` in a DM.
    pub(crate) server: Option<ServerId>,
    pub(crate) kind: Kind,
    pub(crate) against_computer: bool,
    pub(crate) players: Vec<PlayerResult>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlayerResult {
    pub(crate) member: Member,
    /// The same for team-mates and for nobody else.
    pub(crate) side: u8,
    pub(crate) outcome: Outcome,
    pub(crate) figures: Figures,
}

/// How a game between two ended, as a tournament needs to know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict<Who = MemberId> {
    Won(Who),
    /// The other never turned up, or resigned at once.
    Walkover(Who),
    Drawn,
    NoResult,
}

impl Session {
    /// `None` unless the game is over with a result that counts.
    pub(crate) fn result(&self) -> Option<GameResult> {
        let Stage::Over(Finish { table, void: None, .. }) = &self.stage else { return None };
        if table.practice.is_some() || self.location.is_on_the_trail() {
            return None;
        }
        let teams = table.game.teams();
        let players = table.seats().filter_map(|(seat, player)| {
            let team = teams.iter().flatten().find(|team| team.contains(&seat));
            let outcome = table.game.outcome(seat)?;
            // What a stand-in has scored is nobody's.
            let mut figures = player.stands_in_for.as_ref().map_or_else(
                || table.game.figures(seat).less(&player.not_theirs),
                |entered| entered.1.clone(),
            );
            if let Some((_, level)) = table.computer().filter(|_| outcome != Outcome::Lost) {
                let figure = if outcome == Outcome::Won { LEVEL_BEATEN } else { LEVEL_HELD };
                figures.add(&Figures::of([(figure, level as u32 + 1)]));
            }
            Some(PlayerResult {
                member: player.entered().as_member()?,
                side: team.map_or(seat, |team| team[0]).number(),
                outcome,
                figures,
            })
        });
        Some(GameResult {
            game: self.id,
            server: self.location.server(),
            kind: self.setup.kind(),
            against_computer: table.computer().is_some(),
            players: players.collect(),
        })
    }

    /// The player and their puzzle, if they have won it. On the daily they may still have tries left.
    pub(crate) fn solved(&self) -> Option<(Member, &Rabbit)> {
        let table = self.table().filter(|_| self.no_result().is_none())?;
        let puzzle = table.game.puzzle().filter(|puzzle| puzzle.score().is_some())?;
        Some((table.players[0].as_member()?, puzzle))
    }

    /// Whether the game may change the member's rating.
    pub(crate) fn is_rated(&self, member: MemberId) -> bool {
        let Some(table) = self.table().filter(|table| !table.is_solo()) else { return false };
        let mut entered = table.players.iter().map(Player::entered);
        let has_moved = entered.any(|player| player.member() == Some(member) && player.moved);
        has_moved && !self.terms.unrated && self.location.server().is_some()
    }

    pub(crate) fn fixture(&self) -> Option<Fixture> {
        self.terms.fixture
    }

    /// The knockout, arena or race that it is a part of.
    pub(crate) fn competition(&self) -> Option<CompetitionId> {
        match self.location.purpose() {
            Some(Purpose::Race(race)) => Some(race.number),
            _ => Some(self.fixture()?.competition),
        }
    }

    /// Whether it was ended early by a resignation, by the clock or by agreement.
    pub(crate) fn was_cut_short(&self) -> bool {
        self.table().filter(|_| self.length() < SHORT_GAME).is_some_and(|table| {
            matches!(table.notice, Some(Notice::Resigned(_) | Notice::TimedOut(_)))
                || table.game.was_agreed_drawn()
        })
    }

    /// Whether its result brings points in an arena.
    pub(crate) fn scores(&self) -> bool {
        let is_strict =
            matches!(self.terms.stake(), Some(Stake::Points { only_if_played_out: true, .. }));
        self.result().is_some() && !(is_strict && self.was_cut_short())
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
