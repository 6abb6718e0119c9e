//! Chopsticks for two to four: whose turn it is, what is allowed, and who has won.

mod board;
mod buttons;
mod computer;
mod description;
mod drawing;
mod hands;
mod hint;
mod news;
mod notation;
mod review;
mod solver;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

pub(crate) use self::hands::{Hand, Hands, Rules, Side, Splits};
pub(crate) use self::notation::Move;
use crate::board::{Board, Name};
use crate::game::{
    Choice, Description, Dice, Game, Given, Level, Outcome, Refusal, Scene, Seat, Seating, refused,
};
use crate::text::{self, Text, text};

pub const PLAYERS: RangeInclusive<usize> = 2..=4;

/// The same position this many times is a draw.
const REPETITIONS: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]

pub struct Options {
    pub(crate) rules: Rules,
    #[serde(default, skip_serializing_if = "Splits::is_free")]
    pub(crate) splits: Splits,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chopsticks {
    rules: Rules,
    #[serde(default, skip_serializing_if = "Splits::is_free")]
    splits: Splits,
    hands: Vec<Hands>,
    mover: Seat,
    turns: u32,
    /// Every position so far, the present one last, each packed by [`position`].
    seen: Vec<u32>,
    /// The last two turns, so that a board can tell a move and the computer's reply.
    recent: [Option<Turn>; 2],
    /// The hands of those who resigned or ran out of time. The rules count them as dead.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    given_up: Vec<(Seat, Hands)>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    draw_agreed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Turn {
    Attack { by: Seat, with: Side, target: Seat, on: Side, before: Hand, after: Hand },
    Split { by: Seat, into: Hands },
    Out(Seat),
}

/// Five bits for each player's hands, whichever way round they are, and then the mover.
fn position(hands: impl IntoIterator<Item = Hands>, mover: Seat) -> u32 {
    let packed = hands.into_iter().fold(0, |packed, hands| packed << 5 | u32::from(hands.shape()));
    packed << 2 | mover.index() as u32
}

impl Chopsticks {
    pub fn hands(&self) -> &[Hands] {
        &self.hands
    }

    /// `None` once the game is over.
    pub fn mover(&self) -> Option<Seat> {
        let is_drawn = self.draw_agreed || self.repetitions() >= REPETITIONS;
        (self.survivors().count() > 1 && !is_drawn).then_some(self.mover)
    }

    fn chosen_options(&self) -> Options {
        Options { rules: self.rules, splits: self.splits }
    }

    /// The seat's hands, as they stood when it gave up if it has.
    fn shown_hands(&self, seat: Seat) -> Hands {
        let given_up = self.given_up.iter().find(|(by, _)| *by == seat);
        given_up.map_or(self.hands[seat.index()], |(_, hands)| *hands)
    }

    fn survivors(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.hands.len()).filter(|seat| self.is_in(*seat))
    }

    fn is_in(&self, seat: Seat) -> bool {
        self.hands.get(seat.index()).is_some_and(|hands| !hands.is_out())
    }

    fn opponents(&self) -> Vec<Seat> {
        self.survivors().filter(|seat| *seat != self.mover).collect()
    }

    /// How often the present position has stood, this time included.
    fn repetitions(&self) -> usize {
        self.seen.iter().filter(|position| Some(*position) == self.seen.last()).count()
    }

    /// What the move would do if the mover played it.
    fn turn(&self, chosen: &Move) -> Result<Turn, Refusal> {
        match *chosen {
            Move::Attack { with, on, target } => {
                self.attack(with, on, self.target(target, chosen)?)
            }
            Move::Split { giver, into } => self.split(giver, into),
        }
    }

    fn target(&self, named: Option<Seat>, example: &Move) -> Result<Seat, Refusal> {
        let opponents = self.opponents();
        let why = match (named, opponents.as_slice()) {
            (None, [only]) => return Ok(*only),
            (Some(seat), _) if opponents.contains(&seat) => return Ok(seat),
            (Some(seat), _) if seat == self.mover => "you",
            (Some(seat), _) if seat.index() < self.hands.len() => "out",
            _ => "absent",
        };
        let choices = text::or(opponents.iter().map(|seat| seat.number()));
        match named {
            Some(seat) => refused!("chopsticks-wrong-target", why, player = seat.number(), choices),
            None => refused!("chopsticks-name-a-target", choices, typed = example.to_string()),
        }
    }

    fn attack(&self, with: Side, on: Side, target: Seat) -> Result<Turn, Refusal> {
        let striker = self.hands[self.mover.index()].get(with);
        let before = self.hands[target.index()].get(on);
        if striker.is_dead() {
            return refused!("chopsticks-your-hand-is-dead", side = with);
        }
        if before.is_dead() {
            return refused!("chopsticks-their-hand-is-dead", side = on);
        }
        let after = before.struck(striker, self.rules);
        Ok(Turn::Attack { by: self.mover, with, target, on, before, after })
    }

    fn split(&self, giver: Option<Side>, into: Hands) -> Result<Turn, Refusal> {
        let now = self.hands[self.mover.index()];
        let typed = |into| format!("`{}`", Move::Split { giver: None, into });
        let house_rule = || text!("chopsticks-split-house-rule", splits = self.splits.word());
        let why = if self.splits == Splits::None {
            return Err(house_rule().into());
        } else if into.total() != now.total() {
            text!("chopsticks-split-total", total = now.total(), hands = into, sum = into.total())
        } else if into == now {
            text!("chopsticks-split-same", hands = now)
        } else if into.shape() == now.shape() {
            text!("chopsticks-split-swap")
        } else if !self.splits.allows(now, into) {
            house_rule()
        } else if let Some(side) = giver.filter(|side| into.get(*side) > now.get(*side)) {
            let (side, typed) = (side.other(), typed(into));
            return refused!("chopsticks-split-giver", side, from = now, into, typed);
        } else {
            return Ok(Turn::Split { by: self.mover, into });
        };
        match now.splits(self.splits).map(typed).collect::<Vec<_>>() {
            splits if splits.is_empty() => refused!("chopsticks-split-none", why, hands = now),
            splits => refused!("chopsticks-split-try", why, splits = text::or(splits)),
        }
    }

    fn after(&self, turn: Turn) -> Self {
        let mut next = self.clone();
        match turn {
            Turn::Attack { target, on, after, .. } => {
                next.hands[target.index()] = self.hands[target.index()].with(on, after);
            }
            Turn::Split { by, into } => next.hands[by.index()] = into,
            Turn::Out(seat) => {
                next.given_up.push((seat, self.hands[seat.index()]));
                next.hands[seat.index()] = Hands::OUT;
            }
        }
        // Somebody who leaves out of turn takes neither the mover's turn nor their buttons.
        if !matches!(turn, Turn::Out(seat) if seat != self.mover) {
            let players = self.hands.len();
            let following = |places| Seat::round(self.mover.index() + places, players);
            // After the winning move the turn still passes, so the position is a lost one.
            let opponent = (1..players).map(following).find(|seat| next.is_in(*seat));
            next.mover = opponent.unwrap_or(following(1));
            next.turns += 1;
        }
        next.seen.push(position(next.hands.iter().copied(), next.mover));
        next.recent = [self.recent[1], Some(turn)];
        next
    }
}

impl Game for Chopsticks {
    const DESCRIPTION: &Description = &description::DESCRIPTION;

    type Options = Options;
    type Move = Move;
    type Memory = ();

    fn start(Options { rules, splits }: Options, seating: Seating, _seed: u64) -> Self {
        let hands = vec![Hands::START; seating.players.clamp(*PLAYERS.start(), *PLAYERS.end())];
        let mover = Seat::round(seating.round as usize, hands.len());
        let seen = vec![position(hands.iter().copied(), mover)];
        Self {
            rules,
            splits,
            hands,
            mover,
            turns: 0,
            seen,
            recent: [None; 2],
            given_up: Vec::new(),
            draw_agreed: false,
        }
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        if self.mover() != Some(seat) {
            return Vec::new();
        }
        let own = self.hands[seat.index()];
        let opponents = self.opponents();
        let mut moves = Vec::new();
        for &opponent in &opponents {
            let target = (opponents.len() > 1).then_some(opponent);
            for with in own.live() {
                let live = self.hands[opponent.index()].live();
                moves.extend(live.map(|on| Move::Attack { with, on, target }));
            }
        }
        moves.extend(own.splits(self.splits).map(|into| Move::Split { giver: None, into }));
        moves
    }

    fn play(&self, seat: Seat, chosen: &Move) -> Result<Self, Refusal> {
        match self.mover() {
            None => return Err(Refusal::game_over()),
            Some(mover) if mover == seat => {}
            Some(_) if !self.is_in(seat) => return refused!("chopsticks-you-are-out"),
            Some(_) => return refused!("chopsticks-not-your-turn"),
        }
        Ok(self.after(self.turn(chosen)?))
    }

    fn forfeit(&self, seat: Seat) -> Self {
        if self.is_in(seat) && self.mover().is_some() {
            self.after(Turn::Out(seat))
        } else {
            self.clone()
        }
    }

    fn outcome(&self, seat: Seat) -> Option<Outcome> {
        self.mover().is_none().then(|| match self.survivors().count() {
            _ if !self.is_in(seat) => Outcome::Lost,
            1 => Outcome::Won,
            _ => Outcome::Drawn,
        })
    }

    fn prompt(&self) -> u32 {
        self.turns
    }

    fn options(given: &Given<'_>) -> Result<Options, Refusal> {
        Ok(Options { rules: given.choice()?, splits: given.choice()? })
    }

    fn values(Options { rules, splits }: Options) -> Vec<String> {
        let splits = (!splits.is_free()).then(|| splits.word());
        [rules.word()].into_iter().chain(splits).map(str::to_owned).collect()
    }

    fn heading(options: Options) -> Text {
        board::heading(options)
    }

    fn summit(options: Options) -> Option<Text> {
        hint::summit(options)
    }

    fn has_move(&self, seat: Seat) -> bool {
        self.mover() == Some(seat)
    }

    fn was_agreed_drawn(&self) -> bool {
        self.draw_agreed
    }

    fn draw(&self, scene: &Scene<'_>) -> Board {
        board::draw(self, scene)
    }

    fn meaning(&self, chosen: &Move, names: &[Name]) -> Text {
        buttons::meaning(self, chosen, names)
    }

    fn vocabulary() -> Vec<(Text, String)> {
        ["a", "s", "l", "r"]
            .map(|it| (text!("chopsticks-typed", letter = it), it.to_owned()))
            .into()
    }

    fn computer_move(&self, seat: Seat, level: Level, (): &(), dice: &mut Dice) -> Option<Move> {
        self.choose(level, dice).filter(|_| self.has_move(seat))
    }

    fn hint(&self) -> Option<Text> {
        hint::best_move(self)
    }

    fn review(states: &[&Self], scene: &Scene<'_>) -> Vec<Board> {
        vec![review::page(states, scene)]
    }

    fn drawn_by_agreement(&self) -> Option<Self> {
        self.mover().map(|_| Self { draw_agreed: true, turns: self.turns + 1, ..self.clone() })
    }
}
