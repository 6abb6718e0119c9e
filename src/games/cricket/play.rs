//! The course of a match, from the call to the result. Sees numbers only once both are shown.

use serde::{Deserialize, Serialize};

use super::innings::{Ball, Innings};
use super::{Lineup, Move, Number, Options, Parity, Role, Side};
use crate::game::Seat;

/// How many of each side's numbers are kept, for the computer to find habits in.
const REMEMBERED: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Match {
    pub(super) options: Options,
    pub(super) lineup: Lineup,
    pub(super) stage: Stage,
    pub(super) innings: Vec<Innings>,
    /// The innings of the latest super over only, so that a match stays small however it drags on.
    pub(super) super_over: Vec<Innings>,
    pub(super) super_overs: u32,
    pub(super) last: Option<Last>,
    /// The latest numbers that each side has shown, oldest first.
    pub(super) shown: [Vec<Number>; 2],
    pub(super) prompt: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Stage {
    Call,
    Toss(Parity),
    Choice(Toss),
    Play,
    Won(Side, Margin),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Toss {
    pub(super) call: Parity,
    /// Side A's number, then side B's.
    pub(super) picks: [Number; 2],
}

impl Toss {
    pub(super) fn sum(self) -> u32 {
        self.picks[0].runs() + self.picks[1].runs()
    }

    pub(super) fn winner(self) -> Side {
        if Parity::of(self.sum()) == self.call { Side::A } else { Side::B }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Margin {
    Runs(u32),
    Wickets(u32),
    Forfeit,
}

/// What happened last, once play has begun.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Last {
    Chose(Toss, Role),
    /// `out` says that the batter has no wicket left.
    Ball {
        batter: Seat,
        bowler: Seat,
        ball: Ball,
        out: bool,
    },
}

impl Match {
    pub(super) fn new(options: Options, lineup: Lineup) -> Self {
        Self {
            options,
            lineup,
            stage: Stage::Call,
            innings: Vec::new(),
            super_over: Vec::new(),
            super_overs: 0,
            last: None,
            shown: Default::default(),
            prompt: 0,
        }
    }

    /// The innings being played, or the last one played.
    pub(super) fn current(&self) -> Option<&Innings> {
        self.super_over.last().or(self.innings.last())
    }

    pub(super) fn is_in_super_over(&self) -> bool {
        self.super_overs > 0 && self.stage == Stage::Play
    }

    /// Who must show a number: the captains at the toss, then the batter and the bowler.
    pub(super) fn pickers(&self) -> Option<[Seat; 2]> {
        match self.stage {
            Stage::Toss(_) => Some(Side::BOTH.map(Side::captain)),
            Stage::Play => self.current()?.facing(self.lineup),
            _ => None,
        }
    }

    /// The two numbers that were shown last and who showed them, a batter before a bowler.
    pub(super) fn last_shown(&self) -> Option<([Seat; 2], [Number; 2])> {
        match (&self.stage, self.last) {
            (_, Some(Last::Chose(toss, _))) => {
                let batting = self.innings.first()?.side;
                let sides = [batting, batting.other()];
                Some((sides.map(Side::captain), sides.map(|side| toss.picks[side as usize])))
            }
            (Stage::Choice(toss), _) => Some((Side::BOTH.map(Side::captain), toss.picks)),
            (_, Some(Last::Ball { batter, bowler, ball, .. })) => {
                Some(([batter, bowler], [ball.0, ball.1]))
            }
            (_, None) => None,
        }
    }

    pub(super) fn moves(&self) -> Vec<Move> {
        match self.stage {
            Stage::Call => [Parity::Odd, Parity::Even].map(Move::Call).into(),
            Stage::Choice(_) => [Role::Bat, Role::Bowl].map(Move::Choose).into(),
            Stage::Toss(_) | Stage::Play => {
                self.options.numbers.range().map(Number).map(Move::Show).collect()
            }
            Stage::Won(..) => Vec::new(),
        }
    }

    pub(super) fn winner(&self) -> Option<Side> {
        match self.stage {
            Stage::Won(side, _) => Some(side),
            _ => None,
        }
    }

    pub(super) fn choose(&self, toss: Toss, role: Role) -> Self {
        let batting = if role == Role::Bat { toss.winner() } else { toss.winner().other() };
        let innings = vec![Innings::new(batting, self.options, None)];
        Self { innings, last: Some(Last::Chose(toss, role)), ..self.at(Stage::Play) }
    }

    /// Plays the numbers of the two [`pickers`](Self::pickers), given in their order.
    pub(super) fn reveal(&self, picks: [Number; 2]) -> Self {
        let (mut next, first_side) = match self.stage {
            Stage::Toss(call) => (self.at(Stage::Choice(Toss { call, picks })), Side::A),
            _ => {
                let mut next = self.at(Stage::Play);
                next.bowl(Ball(picks[0], picks[1]));
                (next, self.current().map_or(Side::A, |innings| innings.side))
            }
        };
        for (side, pick) in [first_side, first_side.other()].into_iter().zip(picks) {
            let shown = &mut next.shown[side as usize];
            shown.push(pick);
            shown.drain(..shown.len().saturating_sub(REMEMBERED));
        }
        next
    }

    pub(super) fn at(&self, stage: Stage) -> Self {
        Self { stage, prompt: self.prompt + 1, ..self.clone() }
    }

    fn bowl(&mut self, ball: Ball) {
        let lineup = self.lineup;
        let pair = if self.super_overs > 0 { &mut self.super_over } else { &mut self.innings };
        let Some(innings) = pair.last_mut() else { return };
        let Some([batter, bowler]) = innings.facing(lineup) else { return };
        innings.bowl(ball, lineup);
        let lost = innings.batting_of(batter, lineup).map_or(0, |figures| figures.wickets);
        let out = lost == innings.limits.wickets();
        self.last = Some(Last::Ball { batter, bowler, ball, out });
        if innings.facing(lineup).is_some() {
            return;
        }
        let (side, limits, runs) = (innings.side, innings.limits, innings.total().runs);
        match innings.needed() {
            None => {
                let chase = innings.followed_by(side.other(), limits, Some(runs + 1));
                pair.push(chase);
            }
            Some(0) => self.stage = Stage::Won(side, Margin::Wickets(innings.wickets_left(lineup))),
            Some(1) => {
                self.super_over = vec![innings.followed_by(side, limits.for_super_over(), None)];
                self.super_overs += 1;
            }
            Some(needed) => self.stage = Stage::Won(side.other(), Margin::Runs(needed - 1)),
        }
    }
}
