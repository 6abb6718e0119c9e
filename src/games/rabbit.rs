//! The rabbit puzzle: one player takes Mr. Bunny through the yard to bring a carrot home.

mod board;

mod deal;
mod description;
mod drawing;
mod garden;
mod history;
mod levels;
mod map;
mod narration;
mod notation;
mod options;
mod orchard;
mod pad;
mod plant;
mod review;
mod solver;
#[cfg(test)]
mod tests;
mod yard;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::garden::Garden;
use self::history::{History, Made};
pub(crate) use self::levels::TrailLevel;
pub use self::notation::Key;
pub(crate) use self::notation::Move;
pub(crate) use self::options::Map;
pub use self::options::{Difficulty, Goal, Options};
pub(crate) use self::orchard::TRIES;
use self::orchard::{Orchard, Tries};
use self::solver::Paths;
pub(crate) use self::yard::Direction;
use self::yard::{Cell, Obstacle, Yard};
use crate::board::{Board, Name};
use crate::game::{
    Choice, Description, Figures, Game, Given, Look, Outcome, Refusal, SEEDS, Scene, Seat, Seating,
    Stars, refused,
};
use crate::text::{self, Text, text};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rabbit {
    options: Options,
    /// `None` where players must not learn it.
    seed: Option<u64>,
    yard: Yard,
    at: u16,
    holding: bool,
    /// Carrots brought home.
    home: u16,
    moves: u32,
    par: u32,
    last: Last,
    #[serde(default, skip_serializing_if = "History::is_empty")]
    history: History,
    /// On the trail, a hint holds the try to two stars.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    hinted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    orchard: Option<Arc<Orchard>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    tries: Option<Box<Tries>>,
}

/// What the board tells of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Last {
    Dealt,
    Stepped(Direction),
    Jumped(Direction),
    /// Over so many cells.
    Slid(Direction, u16),
    Picked,
    Dropped,
    Undone,
    /// A tap on a step that could not be made.
    Blocked(Direction),
    /// A tap on a jump that could not be made.
    CannotJump(Option<Direction>),
    /// A tap to pick or drop, with nothing in reach.
    CannotReach,
    /// A tap on `Jump` where there are several.
    AskedWhichJump,
    /// A move after which no win is left.
    Stuck,
    GaveUp,
}

impl Rabbit {
    fn on(deal::Deal { yard, at, par }: deal::Deal, options: Options, seed: Option<u64>) -> Self {
        Self {
            options,
            seed,
            orchard: (options.map() == Map::Orchard).then(|| Orchard::new(&yard, at)),
            yard,
            at,
            holding: false,
            home: 0,
            moves: 0,
            par,
            last: Last::Dealt,
            history: History::default(),
            hinted: false,
            tries: None,
        }
    }

    pub(crate) fn chosen_options(&self) -> Options {
        self.options
    }

    /// The same game, with a seed that no board will show.
    pub(crate) fn without_seed(self) -> Self {
        Self { seed: None, ..self }
    }

    pub fn moves(&self) -> u32 {
        self.moves
    }

    pub fn par(&self) -> u32 {
        self.par
    }

    /// Three at par, two within a quarter more, else one.
    fn stars(moves: u32, par: u32) -> Stars {
        let close = u64::from(moves) * 4 <= u64::from(par) * 5;
        Stars(1 + u8::from(close) + u8::from(moves <= par))
    }

    /// A shortest way to win from here. Empty once the game is over, or he is stuck.
    pub fn route(&self) -> Vec<Key> {
        let solve = || match self.options.is_a_garden() {
            true => Some(
                Garden::new(self.options.map(), &self.yard, self.at, self.holding)
                    .solve(u32::MAX)?
                    .route,
            ),
            false => Paths::new(&self.yard).shortest(self.at, self.holding, self.options.goal),
        };
        (!self.is_over()).then(solve).flatten().unwrap_or_default()
    }

    /// `None` where the player must not learn it.
    pub(crate) fn seed(&self) -> Option<u64> {
        self.seed
    }

    pub(crate) fn stars_won(&self) -> Stars {
        let most = if self.hinted { 2 } else { 3 };
        Self::stars(self.moves, self.par).min(Stars(most))
    }

    pub(crate) fn with_a_hint(&self) -> Self {
        Self { hinted: self.options.level.is_some(), ..self.clone() }
    }

    /// The daily at the end of its day, if a try has won it.
    pub(crate) fn called_a_day(&self) -> Option<Self> {
        self.score().map(|_| self.forfeit(Seat::FIRST))
    }

    pub(crate) fn is_won(&self) -> bool {
        self.home >= self.options.wanted()
    }

    fn is_over(&self) -> bool {
        let is_played_out = match self.tries() {
            Some(tries) => tries.rows.len() >= TRIES || self.par_at_try().is_some(),
            None => self.is_won(),
        };
        is_played_out || self.last == Last::GaveUp
    }

    /// Whether a carrot is near enough to pick or, if he holds one, a hole to drop it in.
    fn can_reach(&self) -> bool {
        let wanted = if self.holding { Cell::Hole } else { Cell::Carrot };
        self.yard.first_around(self.at, wanted).is_some()
    }

    /// The ways that he can jump from here.
    pub(crate) fn jumps(&self) -> impl Iterator<Item = Direction> {
        let lands = |way: &Direction| matches!(self.yard.jump(self.at, *way), Some(Ok(_)));
        Direction::STRAIGHT.into_iter().filter(lands)
    }

    fn only_jump(&self) -> Result<Direction, Text> {
        match *self.jumps().collect::<Vec<_>>() {
            [way] => Ok(way),
            [] => Err(text!("rabbit-no-jump")),
            ref several => {
                let choice = |way: &Direction| text!("rabbit-jump-choice", way = *way);
                Err(text!("rabbit-which-jump", jumps = text::or(several.iter().map(choice))))
            }
        }
    }

    /// Plays one key, or leaves everything as it was and says why not.
    fn make(&mut self, key: Key) -> Result<(), Text> {
        let (last, made) = match key {
            Key::Step(way) => {
                let to = self.yard.step(self.at, way).map_err(|by| match by {
                    Obstacle::Hedge => text!("rabbit-blocked-by-hedge"),
                    Obstacle::Corners => text!("rabbit-blocked-by-corners"),
                    _ => text!("rabbit-blocked", way, by),
                })?;
                self.go(to, way, 1, (Last::Stepped(way), Made::Step(way)))
            }
            Key::Jump(way) => {
                let way = way.map_or_else(|| self.only_jump(), Ok)?;
                let to = self.yard.jump(self.at, way);
                let to = to.ok_or_else(|| text!("rabbit-no-hole-to-jump", way))?;
                let to = to.map_err(|by| match by {
                    Obstacle::Hedge => text!("rabbit-hedge-behind-hole"),
                    _ => text!("rabbit-no-landing", by),
                })?;
                self.go(to, way, 2, (Last::Jumped(way), Made::Jump(way)))
            }
            Key::Pick if self.holding => return Err(text!("rabbit-paws-full")),
            Key::Drop if !self.holding => return Err(text!("rabbit-paws-empty")),
            Key::Paws | Key::Pick | Key::Drop if self.holding => {
                let hole = self.yard.first_around(self.at, Cell::Hole);
                let (way, hole) = hole.ok_or(text!("rabbit-no-hole"))?;
                self.holding = false;
                self.home += 1;
                if self.orchard.is_some() {
                    self.yard.set(hole, Cell::Hedge);
                }
                (Last::Dropped, if self.orchard.is_some() { Made::Fill(way) } else { Made::Drop })
            }
            Key::Paws | Key::Pick | Key::Drop => {
                let carrot = self.yard.first_around(self.at, Cell::Carrot);
                let (way, carrot) = carrot.ok_or(text!("rabbit-no-carrot"))?;
                self.yard.set(carrot, Cell::Stone);
                self.holding = true;
                (Last::Picked, Made::Pick(way))
            }
        };
        self.last = last;
        self.history.push(made);
        self.moves = self.moves.saturating_add(1);

        Ok(())
    }

    /// Ends a step or a jump, which would be `plain` and cover `reach` cells if there were no ice.
    fn go(&mut self, to: u16, way: Direction, reach: u16, plain: (Last, Made)) -> (Last, Made) {
        let from = std::mem::replace(&mut self.at, to);
        let cells = self.yard.distance(from, to);
        match self.options.is_a_garden() {
            false => plain,
            true if cells > reach => (Last::Slid(way, cells), Made::From(from)),
            true => (plain.0, Made::From(from)),
        }
    }

    /// The game before its last move. `None` once it is over, or when no more moves are remembered.
    pub(crate) fn undo(&self) -> Option<Self> {
        self.step_back().filter(|_| !self.is_over())
    }

    fn step_back(&self) -> Option<Self> {
        let mut earlier =
            Self { last: Last::Undone, moves: self.moves.checked_sub(1)?, ..self.clone() };
        match earlier.history.pop()? {
            Made::Step(way) => earlier.at = self.yard.step(self.at, way.opposite()).ok()?,
            Made::Jump(way) => earlier.at = self.yard.jump(self.at, way.opposite())?.ok()?,
            Made::From(cell) => earlier.at = cell,
            Made::Pick(way) => {
                earlier.yard.set(self.yard.beside(self.at, way)?, Cell::Carrot);
                earlier.holding = false;
            }
            drop @ (Made::Drop | Made::Fill(_)) => {
                if let Made::Fill(way) = drop {
                    earlier.yard.set(self.yard.beside(self.at, way)?, Cell::Hole);
                }
                (earlier.holding, earlier.home) = (true, self.home.checked_sub(1)?);
            }
        }
        Some(earlier)
    }
}

impl Game for Rabbit {
    const DESCRIPTION: &Description = &description::DESCRIPTION;

    type Options = Options;
    type Move = Move;
    type Memory = ();

    fn start(options: Options, _seating: Seating, seed: u64) -> Self {
        let seed = seed & SEEDS.end();
        Self::on(deal::deal(options, seed), options, Some(seed))
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        if !self.has_move(seat) {
            return Vec::new();
        }
        let paws = self.can_reach().then_some(Key::Paws);
        let steps = Direction::ALL.into_iter().filter(|way| self.yard.step(self.at, *way).is_ok());
        let jumps = self.jumps().map(|way| Key::Jump(Some(way)));
        paws.into_iter().chain(steps.map(Key::Step)).chain(jumps).map(Move::from).collect()
    }

    fn play(&self, seat: Seat, line: &Move) -> Result<Self, Refusal> {
        if self.is_over() {
            return Err(Refusal::game_over());
        }
        if seat != Seat::FIRST {
            return refused!("rabbit-for-one");
        }
        if self.has_ended_a_try() {
            return refused!("orchard-try-has-ended");
        }
        let mut next = self.clone();
        for (number, key) in (1u32..).zip(line.keys()) {
            next.make(*key).map_err(|why| match line.keys().len() {
                1 => why,
                _ => text!("rabbit-line-fails", number, key = key.to_string(), why),
            })?;
            next.judge();
            if next.has_ended_a_try() {
                break;
            }
        }
        Ok(next)
    }

    fn forfeit(&self, _seat: Seat) -> Self {
        Self { last: Last::GaveUp, ..self.clone() }
    }

    fn outcome(&self, _seat: Seat) -> Option<Outcome> {
        self.is_over().then(|| if self.score().is_some() { Outcome::Won } else { Outcome::Lost })
    }

    /// A new map is a new game, so the pad keeps its meaning from the first step to the last.
    fn prompt(&self) -> u32 {
        0
    }

    fn stumble(&self, line: &Move) -> Option<Self> {
        let last = match *line.keys() {
            [Key::Step(way)] => Last::Blocked(way),
            [Key::Jump(None)] if self.jumps().count() > 1 => Last::AskedWhichJump,
            [Key::Jump(way)] => Last::CannotJump(way),
            [Key::Paws] => Last::CannotReach,
            _ => return None,
        };
        self.has_move(Seat::FIRST).then(|| Self { last, ..self.clone() })
    }

    fn figures(&self, _seat: Seat) -> Figures {
        Figures::of([("at_par", u32::from(self.is_won() && self.moves <= self.par))])
    }

    fn options(given: &Given<'_>) -> Result<Options, Refusal> {
        let difficulty = given.choice()?;
        let map = given.choice()?;
        if map != Map::Yard {
            return match ["size", "carrots", "holes"].into_iter().find(|name| given.has(name)) {
                Some(option) => refused!("garden-has-its-own", option),
                None if given.has(Goal::WHAT) && given.choice::<Goal>()? == Goal::First => {
                    refused!("garden-takes-all")
                }
                None => Ok(Options::planted(map, difficulty)),
            };
        }
        // Each difficulty has its own defaults, which count where nothing before them has the name.
        let names = Self::DESCRIPTION.options.iter().map(|option| option.name);
        let defaults = names.zip(Self::values(Options::default_for(difficulty)));
        let given = Given(&given.0.iter().cloned().chain(defaults).collect::<Vec<_>>());
        let [size, carrots, holes] = ["size", "carrots", "holes"].map(|name| given.number(name));
        Options::new(size?, carrots?, holes?, given.choice()?)?.with_difficulty(difficulty)
    }

    fn values(options: Options) -> Vec<String> {
        if options.is_a_garden() {
            let values = ["", "", "", "", options.difficulty.word(), options.map().word()];
            return values.map(str::to_owned).into();
        }
        let numbers = [options.size, options.carrots, options.holes];
        let difficulty = Some(options.difficulty).filter(|it| *it != Difficulty::Easy);
        let words = [options.goal.word()].into_iter().chain(difficulty.map(Choice::word));
        numbers.iter().map(u16::to_string).chain(words.map(str::to_owned)).collect()
    }

    fn heading(options: Options) -> Text {
        let difficulty = options.difficulty.word();
        match options.level {
            Some(level) => level.title(),
            None if options.is_drawn => text!("drawn-heading", map = options.map().word()),
            None if options.map() == Map::Orchard => text!("orchard-heading", difficulty),
            None if options.is_a_garden() => text!("garden-heading", difficulty),
            None => text!("rabbit-heading", size = options.size, difficulty),
        }
    }

    fn usual_look(options: Options) -> Look {
        if options.is_a_garden() { Look::Emoji } else { Look::Letters }
    }

    fn has_move(&self, seat: Seat) -> bool {
        seat == Seat::FIRST && !self.is_over() && !self.has_ended_a_try()
    }

    fn vocabulary() -> Vec<(Text, String)> {
        let steps = Direction::ALL.map(|way| (text!("rabbit-button-step", way), Key::Step(way)));
        let ways = Direction::ALL.map(|way| (text!("rabbit-words-way", way), Key::Step(way)));
        let others = [
            (text!("rabbit-button-jump"), Key::Jump(None)),
            (text!("rabbit-button-pick"), Key::Pick),
            (text!("rabbit-button-drop"), Key::Drop),
            (text!("verbatim", text = "🥕"), Key::Pick),
            (text!("verbatim", text = "🕳️"), Key::Drop),
        ];
        let all = steps.into_iter().chain(ways).chain(others);
        all.map(|(words, key)| (words, key.to_string())).collect()
    }

    fn draw(&self, scene: &Scene<'_>) -> Board {
        board::draw(self, scene)
    }

    fn meaning(&self, chosen: &Move, _names: &[Name]) -> Text {
        match chosen.keys() {
            [key] => key.meaning(self.holding),
            keys => text!("rabbit-meaning-line", moves = keys.len()),
        }
    }

    fn hint(&self) -> Option<Text> {
        if self.is_stuck() {
            return Some(text!("orchard-stuck"));
        }
        let route = self.route();
        let next = route.first()?;
        let (meaning, key) = (next.meaning(self.holding), next.to_string());
        Some(text!("rabbit-hint", meaning, key, moves = route.len()))
    }

    fn review(states: &[&Self], scene: &Scene<'_>) -> Vec<Board> {
        review::pages(states, scene)
    }
}
