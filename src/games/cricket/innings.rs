//! One side's turn to bat: who faces whom, the figures, and when it is over.

use serde::{Deserialize, Serialize};

use super::options::{OVER, Options};
use super::{Number, PLAYERS};
use crate::game::Seat;

/// `A` is the challenger's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Side {
    A,
    B,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::A, Self::B];

    pub fn other(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }

    pub(crate) fn captain(self) -> Seat {
        match self {
            Self::A => Seat::FIRST,
            Self::B => Seat::SECOND,
        }
    }
}

/// Seats go to the two sides in turn, and an odd one out at the end is the common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Lineup(u8);

impl Lineup {
    pub fn of(players: usize) -> Self {
        Self(players.clamp(*PLAYERS.start(), *PLAYERS.end()) as u8)
    }

    pub(crate) fn is_teams(self) -> bool {
        self.0 > 2
    }

    pub(crate) fn common(self) -> Option<Seat> {
        Seat::all(self.0.into()).nth(self.side_size() * 2)
    }

    /// A side's own players, in list order.
    pub fn own(self, side: Side) -> impl Iterator<Item = Seat> {
        Seat::all(self.side_size() * 2).skip(side as usize).step_by(2)
    }

    /// `None` for the common.
    pub(crate) fn side_of(self, seat: Seat) -> Option<Side> {
        (seat.index() < self.side_size() * 2).then(|| Side::BOTH[seat.index() % 2])
    }

    pub(super) fn batters(self, side: Side) -> impl Iterator<Item = Seat> {
        self.own(side).chain(self.common())
    }

    /// A side's own players, and the common.
    fn batter_count(self) -> u32 {
        self.0.div_ceil(2).into()
    }

    fn side_size(self) -> usize {
        usize::from(self.0 / 2)
    }
}

/// The figures of a side, a batter or a bowler.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct ScoreLine {
    pub(super) runs: u32,
    pub(super) balls: u32,
    pub(super) wickets: u32,
}

impl ScoreLine {
    fn add(&mut self, ball: Ball) {
        self.runs += ball.runs().unwrap_or(0);
        self.balls += 1;
        self.wickets += u32::from(ball.runs().is_none());
    }
}

/// The batter's number and the bowler's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Ball(pub(super) Number, pub(super) Number);

impl Ball {
    /// `None` is a wicket. A 0 scores the bowler's number.
    pub(super) fn runs(self) -> Option<u32> {
        (self.0 != self.1).then(|| if self.0.runs() == 0 { self.1.runs() } else { self.0.runs() })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Innings {
    pub(super) side: Side,
    pub(super) limits: Options,
    /// The total that wins, in a chase.
    pub(super) target: Option<u32>,
    /// Of those who have faced a ball, in batting order.
    batting: Vec<ScoreLine>,
    /// Of those who have bowled one, in bowling order.
    bowling: Vec<ScoreLine>,
    /// The over in which the last ball fell. Until the first ball, that is the last over of the
    /// innings before.
    pub(super) over: Vec<Ball>,
}

impl Innings {
    pub(super) fn new(side: Side, limits: Options, target: Option<u32>) -> Self {
        Self { side, limits, target, batting: Vec::new(), bowling: Vec::new(), over: Vec::new() }
    }

    /// The innings that follows this one.
    pub(super) fn followed_by(&self, side: Side, limits: Options, target: Option<u32>) -> Self {
        Self { over: self.over.clone(), ..Self::new(side, limits, target) }
    }

    pub(super) fn total(&self) -> ScoreLine {
        self.batting.iter().fold(ScoreLine::default(), |sum, batter| ScoreLine {
            runs: sum.runs + batter.runs,
            balls: sum.balls + batter.balls,
            wickets: sum.wickets + batter.wickets,
        })
    }

    pub(super) fn balls_left(&self) -> Option<u32> {
        self.limits.balls().map(|balls| balls.saturating_sub(self.total().balls))
    }

    pub(super) fn wickets_left(&self, lineup: Lineup) -> u32 {
        let wickets = lineup.batter_count() * self.limits.wickets();
        wickets.saturating_sub(self.total().wickets)
    }

    pub(super) fn needed(&self) -> Option<u32> {
        self.target.map(|target| target.saturating_sub(self.total().runs))
    }

    /// The batter and the bowler of the next ball, or `None` once the innings is over.
    pub(super) fn facing(&self, lineup: Lineup) -> Option<[Seat; 2]> {
        if self.balls_left() == Some(0) || self.needed() == Some(0) {
            return None;
        }
        let batter = lineup.batters(self.side).nth(self.batter_number(lineup)?)?;
        Some([batter, self.bowlers(lineup).nth(self.bowler_number(lineup))?])
    }

    pub(super) fn bowl(&mut self, ball: Ball, lineup: Lineup) {
        let Some(batter) = self.batter_number(lineup) else { return };
        let bowler = self.bowler_number(lineup);
        if self.total().balls.is_multiple_of(OVER) {
            self.over.clear();
        }
        self.over.push(ball);
        for (figures, number) in [(&mut self.batting, batter), (&mut self.bowling, bowler)] {
            figures.resize(figures.len().max(number + 1), ScoreLine::default());
            figures[number].add(ball);
        }
    }

    pub(super) fn batting_of(&self, seat: Seat, lineup: Lineup) -> Option<ScoreLine> {
        self.batting.get(lineup.batters(self.side).position(|batter| batter == seat)?).copied()
    }

    pub(super) fn bowling_of(&self, seat: Seat, lineup: Lineup) -> Option<ScoreLine> {
        self.bowling.get(self.bowlers(lineup).position(|bowler| bowler == seat)?).copied()
    }

    /// The first in the order who is not out and has not retired, or else the first who retired.
    fn batter_number(&self, lineup: Lineup) -> Option<usize> {
        let figures = |number: &usize| self.batting.get(*number).copied().unwrap_or_default();
        let order = 0..lineup.batter_count() as usize;
        let mut not_out = order.filter(|number| figures(number).wickets < self.limits.wickets());
        let due = |share| not_out.clone().find(|number| figures(number).balls < share);
        self.limits.share(lineup.batter_count()).and_then(due).or_else(|| not_out.next())
    }

    /// Where everybody plays, those who bat last bowl first.
    fn bowlers(&self, lineup: Lineup) -> impl Iterator<Item = Seat> {
        let mut bowlers: Vec<_> = lineup.own(self.side.other()).collect();
        if self.limits.everybody_plays {
            bowlers.reverse();
        }
        bowlers.into_iter()
    }

    /// Where everybody plays the bowler changes with every ball, so that even an innings in which
    /// each batter is out at once goes round them all.
    fn bowler_number(&self, lineup: Lineup) -> usize {
        let spell = if self.limits.everybody_plays { 1 } else { OVER };
        (self.total().balls / spell) as usize % lineup.side_size()
    }
}
