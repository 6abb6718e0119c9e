//! Hand cricket: the toss, the innings and the one secret, a pick that waits for the other.

mod board;
mod commentary;
mod computer;
mod description;
mod innings;
mod notation;
mod options;
mod play;
mod scorecard;
mod solver;
#[cfg(test)]
mod tests;

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

pub use self::innings::{Lineup, Side};
pub use self::notation::{Move, Parity, Pick, Role};
pub use self::options::Options;
use self::play::{Match, Stage};
pub use self::solver::Tables;
use crate::board::{Board, Name};
use crate::game::{
    Described, Dice, Game, Level, Outcome, Refusal, Scene, Seat, Seating, Tally, refused,
};

pub const PLAYERS: RangeInclusive<usize> = 2..=Seat::MOST as usize;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cricket {
    public: Match,
    /// The first of the two numbers of a toss or a ball, until the second is in.
    secret: Option<(Seat, Pick)>,
}

/// All that anybody may know. Boards, logs and the computer get this and nothing more.
#[derive(Clone, Copy, Debug)]
struct View<'a> {
    game: &'a Match,
    picked: Option<Seat>,
}

impl Cricket {
    fn view(&self) -> View<'_> {
        View { game: &self.public, picked: self.secret.map(|(seat, _)| seat) }
    }

    /// The seats that have a move to make, the batter before the bowler.
    pub(crate) fn waiting(&self) -> Vec<Seat> {
        self.view().waiting()
    }

    /// Whether the move that is due is a secret number.
    pub fn wants_picks(&self) -> bool {
        self.public.pickers().is_some()
    }

    /// `None` unless the seat has a move.
    pub fn computer_move(
        &self,
        seat: Seat,
        level: Level,
        tables: &Tables,
        dice: &mut Dice,
    ) -> Option<Move> {
        let due = self.view().waiting().contains(&seat);
        due.then(|| computer::choose(self.view().game, seat, level, tables, dice))
    }

    fn pick(&self, seat: Seat, pick: Pick, [first, _]: [Seat; 2]) -> Self {
        let public = match self.secret {
            None => return Self { public: self.public.clone(), secret: Some((seat, pick)) },
            Some((_, other)) if seat == first => self.public.reveal([pick, other]),
            Some((_, other)) => self.public.reveal([other, pick]),
        };
        Self { public, secret: None }
    }
}

impl View<'_> {
    /// The seats that have a move to make.
    fn waiting(self) -> Vec<Seat> {
        match (&self.game.stage, self.game.pickers()) {
            (_, Some(pickers)) => pickers.into_iter().filter(|s| Some(*s) != self.picked).collect(),
            (Stage::Call, _) => vec![Side::A.captain()],
            (Stage::Choice(toss), _) => vec![toss.winner().captain()],
            _ => Vec::new(),
        }
    }
}

impl fmt::Debug for Cricket {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.view().fmt(f)
    }
}

impl Game for Cricket {
    type Options = Options;
    type Move = Move;

    fn start(options: Options, seating: Seating, _seed: u64) -> Self {
        Self { public: Match::new(options, Lineup::of(seating.players)), secret: None }
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        if self.view().waiting().contains(&seat) { self.public.moves() } else { Vec::new() }
    }

    fn play(&self, seat: Seat, chosen: &Move) -> Result<Self, Refusal> {
        if self.outcome(seat).is_some() {
            return Err(Refusal::game_over());
        }
        if self.view().picked == Some(seat) {
            return refused!("cricket-pick-is-final");
        }
        if !self.view().waiting().contains(&seat) {
            return refused!("cricket-not-your-turn");
        }
        let public = match (&self.public.stage, *chosen, self.public.pickers()) {
            (_, Move::Show(pick), Some(pickers)) => return Ok(self.pick(seat, pick, pickers)),
            (Stage::Call, Move::Call(parity), _) => self.public.call(parity),
            (Stage::Choice(toss), Move::Choose(role), _) => self.public.choose(*toss, role),
            (Stage::Call, ..) => return refused!("cricket-call-first"),
            (Stage::Choice(_), ..) => return refused!("cricket-choose-first"),
            _ => return refused!("cricket-pick-now"),
        };
        Ok(Self { public, secret: None })
    }

    fn forfeit(&self, seat: Seat) -> Self {
        match self.public.lineup.side_of(seat) {
            Some(side) if self.outcome(seat).is_none() => {
                Self { public: self.public.forfeit(side), secret: None }
            }
            _ => self.clone(),
        }
    }

    fn outcome(&self, seat: Seat) -> Option<Outcome> {
        let winner = self.public.winner()?;
        Some(match self.public.lineup.side_of(seat) {
            None => Outcome::Neither,
            Some(side) if side == winner => Outcome::Won,
            Some(_) => Outcome::Lost,
        })
    }

    fn prompt(&self) -> u32 {
        self.public.prompt
    }

    fn board(&self, names: &[Name]) -> Board {
        self.draw(&Scene::plain(names))
    }

    fn describe(&self, chosen: &Move, names: &[Name]) -> String {
        self.meaning(chosen, names).english()
    }

    fn teams(&self) -> Option<[Vec<Seat>; 2]> {
        let lineup = self.public.lineup;
        lineup.is_teams().then(|| Side::BOTH.map(|side| lineup.own(side).collect()))
    }

    /// Super overs count for no player's figures, as in cricket.
    fn tally(&self, seat: Seat) -> Tally {
        let mut tally = Tally::default();
        for innings in &self.public.innings {
            if let Some(batting) = innings.batting_of(seat, self.public.lineup) {
                tally.runs += batting.runs;
                tally.balls += batting.balls;
                tally.outs += batting.wickets;
            }
            tally.wickets += innings.bowling_of(seat, self.public.lineup).map_or(0, |b| b.wickets);
        }
        tally
    }
}
