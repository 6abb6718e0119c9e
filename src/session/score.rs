//! The running score of a series, or of a run of rematches.

use serde::{Deserialize, Serialize};

use super::table::Who;
use super::{MemberId, Session, Stage};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Score {
    wins: Vec<(Who, u16)>,
    /// Who won the last game that had a result. It is empty after a draw.
    pub(super) last_winners: Option<Vec<Who>>,
}

impl Score {
    pub(super) fn of(wins: [(MemberId, u16); 2]) -> Self {
        Self { wins: wins.map(|(id, wins)| (Who::Member(id), wins)).into(), last_winners: None }
    }

    pub(super) fn wins_of(&self, who: Who) -> u16 {
        self.wins.iter().find(|(known, _)| *known == who).map_or(0, |(_, wins)| *wins)
    }

    pub(super) fn members(&self) -> impl Iterator<Item = MemberId> {
        let named = self.wins.iter().map(|(who, _)| who).chain(self.last_winners.iter().flatten());
        named.filter_map(|who| who.member())
    }

    pub(super) fn forget(&mut self, member: MemberId) {
        self.wins.retain(|(who, _)| who.member() != Some(member));
        self.last_winners.take_if(|winners| winners.contains(&Who::Member(member)));
    }

    fn add(&mut self, winners: Vec<Who>) {
        for winner in &winners {
            match self.wins.iter_mut().find(|(who, _)| who == winner) {
                Some((_, wins)) => *wins = wins.saturating_add(1),
                None => self.wins.push((*winner, 1)),
            }
        }
        self.last_winners = Some(winners);
    }
}

impl Session {
    /// With this game's result, if it has one yet. A puzzle keeps no score.
    pub(super) fn score_so_far(&self) -> Option<Score> {
        let mut score = self.score.as_deref().cloned();
        if let Stage::Over(finish) = &self.stage
            && let (table, None) = (&finish.table, &finish.void)
            && table.players.len() > 1
        {
            score.get_or_insert_default().add(table.winners().map(|player| player.who).collect());
        }
        score
    }

    /// Who has won more than half of a series' games.
    pub(super) fn series_winner(&self) -> Option<Who> {
        let needed = u16::from(self.terms.best_of?) / 2 + 1;
        self.score_so_far()?.wins.into_iter().find(|(_, wins)| *wins >= needed).map(|(who, _)| who)
    }

    /// Whether a series has a game to come after this one.
    pub(super) fn is_mid_series(&self) -> bool {
        self.terms.best_of.is_some() && self.series_winner().is_none()
    }

    /// For the next game. After a series, another begins level.
    pub(super) fn score_to_carry(&self) -> Option<Score> {
        let mut score = self.score_so_far()?;
        let (is_over, table) = (self.series_winner().is_some(), self.table()?);
        score
            .wins
            .retain(|(who, _)| !is_over && table.players.iter().any(|player| player.who == *who));
        Some(score)
    }
}
