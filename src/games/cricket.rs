//! Hand cricket: the toss, the innings and the one secret, a pick that waits for the other.

mod board;
mod commentary;
mod computer;
mod description;
mod innings;
mod notation;
mod options;
mod play;
mod review;
mod scorecard;
mod solver;
#[cfg(test)]
mod tests;

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

pub(crate) use self::innings::{Lineup, Side};
pub(crate) use self::notation::{Move, Number, Parity, Role};
pub(crate) use self::options::Numbers;
pub use self::options::Options;
use self::play::{Margin, Match, Stage};
pub(crate) use self::solver::Tables;
use crate::board::{Board, Name};
use crate::game::{
    Choice, Description, Dice, Figures, Game, Given, Level, Outcome, Refusal, Scene, Seat, Seating,
    refused,
};
use crate::text::{Text, text};

pub const PLAYERS: RangeInclusive<usize> = 2..=Seat::MOST as usize;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cricket {
    public: Match,
    /// The first of the two numbers of a toss or a ball, until the second is in.
    secret: Option<(Seat, Number)>,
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

    fn pick(&self, seat: Seat, pick: Number, [first, _]: [Seat; 2]) -> Self {
        let public = match self.secret {
            None => return Self { public: self.public.clone(), secret: Some((seat, pick)) },
            Some((_, other)) if seat == first => self.public.reveal([pick, other]),
            Some((_, other)) => self.public.reveal([other, pick]),
        };
        Self { public, secret: None }
    }
}

impl View<'_> {
    /// The seats that have a move to make, the batter before the bowler.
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
    const DESCRIPTION: &Description = &description::DESCRIPTION;

    type Options = Options;
    type Move = Move;
    type Memory = Tables;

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
        let numbers = self.public.options.numbers;
        let public = match (&self.public.stage, *chosen, self.public.pickers()) {
            (_, Move::Show(pick), Some(pickers)) if numbers.range().contains(&pick.0) => {
                return Ok(self.pick(seat, pick, pickers));
            }
            (Stage::Call, Move::Call(parity), _) => self.public.at(Stage::Toss(parity)),
            (Stage::Choice(toss), Move::Choose(role), _) => self.public.choose(*toss, role),
            (Stage::Call, ..) => return refused!("cricket-call-first"),
            (Stage::Choice(_), ..) => return refused!("cricket-choose-first"),
            _ if !numbers.is_usual() => {
                let (least, most) = numbers.range().into_inner();
                return refused!("cricket-pick-from", least, most);
            }
            (_, Move::Show(pick), _) => {
                return refused!("cricket-no-such-pick", number = pick.0);
            }
            _ => return refused!("cricket-pick-now"),
        };
        Ok(Self { public, secret: None })
    }

    fn forfeit(&self, seat: Seat) -> Self {
        match self.public.lineup.side_of(seat) {
            Some(side) if self.outcome(seat).is_none() => {
                let public = self.public.at(Stage::Won(side.other(), Margin::Forfeit));
                Self { public, secret: None }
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

    fn teams(&self) -> Option<[Vec<Seat>; 2]> {
        let lineup = self.public.lineup;
        lineup.is_teams().then(|| Side::BOTH.map(|side| lineup.own(side).collect()))
    }

    /// Super overs count for no player's figures, as in cricket.
    fn figures(&self, seat: Seat) -> Figures {
        let lineup = self.public.lineup;
        Figures::of(self.public.innings.iter().flat_map(|innings| {
            let batting = innings.batting_of(seat, lineup).unwrap_or_default();
            let bowling = innings.bowling_of(seat, lineup).unwrap_or_default();
            [
                ("runs", batting.runs),
                ("balls", batting.balls),
                ("outs", batting.wickets),
                ("wickets", bowling.wickets),
            ]
        }))
    }

    fn options(given: &Given<'_>) -> Result<Options, Refusal> {
        Ok(Options::new(given.number("overs")?, given.number("wickets")?)?
            .with_numbers(given.choice()?))
    }

    fn values(options: Options) -> Vec<String> {
        let overs = options.overs().map(|overs| overs.to_string()).unwrap_or_default();
        let numbers = (!options.numbers.is_usual()).then(|| options.numbers.word().to_owned());
        [overs, options.wickets().to_string()].into_iter().chain(numbers).collect()
    }

    fn heading(options: Options) -> Text {
        board::heading(options)
    }

    fn brisk(options: Options) -> Options {
        options.with_a_limit()
    }

    fn has_move(&self, seat: Seat) -> bool {
        self.view().waiting().contains(&seat)
    }

    fn next_seat(&self) -> Option<Seat> {
        self.view().waiting().first().copied()
    }

    fn is_secret(&self) -> bool {
        self.public.pickers().is_some()
    }

    fn vocabulary() -> Vec<(Text, String)> {
        let calls = [Parity::Odd, Parity::Even]
            .map(|it| (text!("cricket-button-call", parity = it), Move::Call(it)));
        let roles = [Role::Bat, Role::Bowl]
            .map(|it| (text!("cricket-button-choose", role = it), Move::Choose(it)));
        calls.into_iter().chain(roles).map(|(words, chosen)| (words, chosen.to_string())).collect()
    }

    fn draw(&self, scene: &Scene<'_>) -> Board {
        board::draw(self.view(), scene)
    }

    fn meaning(&self, chosen: &Move, _names: &[Name]) -> Text {
        match *chosen {
            Move::Call(parity) => text!("cricket-meaning-call", parity),
            Move::Choose(role) => text!("cricket-meaning-choose", role),
            Move::Show(pick) => text!("cricket-meaning-show", number = pick.runs()),
        }
    }

    fn computer_move(
        &self,
        seat: Seat,
        level: Level,
        tables: &Tables,
        dice: &mut Dice,
    ) -> Option<Move> {
        self.has_move(seat).then(|| computer::choose(self.view().game, seat, level, tables, dice))
    }

    fn is_worth_a_review(&self) -> bool {
        self.public.shown[0].len() > review::FEWEST_BALLS
    }

    fn review(states: &[&Self], scene: &Scene<'_>) -> Vec<Board> {
        vec![review::page(states, scene)]
    }

    fn pending_move(&self, seat: Seat) -> Option<Move> {
        self.secret.filter(|(by, _)| *by == seat).map(|(_, pick)| Move::Show(pick))
    }

    fn where_everybody_plays(options: Options) -> Options {
        options.where_everybody_plays()
    }
}
