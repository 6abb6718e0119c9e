//! The released trait of a game, and the helpers that came with it.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::board::Board;
use crate::board::Name;
use crate::game::{Figures, Outcome, Refusal, Seat, Seating};
use crate::text::text;

/// The rules of one game. Every change returns the next state and leaves this one untouched.
pub trait Game: Clone {
    type Options;
    /// A move, whose one text form serves `/move`, button ids and the terminal.
    type Move: Display + FromStr<Err = Refusal>;

    fn start(options: Self::Options, seating: Seating, seed: u64) -> Self;

    /// Empty while the seat waits, so turns and simultaneous play are one idea.
    fn legal_moves(&self, seat: Seat) -> Vec<Self::Move>;

    fn play(&self, seat: Seat, chosen: &Self::Move) -> Result<Self, Refusal>;

    /// The seat gives up, and its side with it.
    fn forfeit(&self, seat: Seat) -> Self;

    /// `None` until the whole game is over.
    fn outcome(&self, seat: Seat) -> Option<Outcome>;

    /// Changes whenever the buttons drawn so far lose their meaning.
    fn prompt(&self) -> u32;

    /// `names` holds one name for each seat.
    fn board(&self, names: &[Name]) -> Board;

    /// What a legal move does, in a few words.
    fn describe(&self, chosen: &Self::Move, names: &[Name]) -> String;

    /// The state that tells of a refused button on the board, where a private reply would be noise.
    fn stumble(&self, _chosen: &Self::Move) -> Option<Self> {
        None
    }

    /// The seats of each side, where sides have players who stand in for each other.
    fn teams(&self) -> Option<[Vec<Seat>; 2]> {
        None
    }

    fn tally(&self, _seat: Seat) -> Tally {
        Tally::default()
    }
}

/// What a seat did in a game, beside winning or losing it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub runs: u32,
    pub balls: u32,
    pub outs: u32,
    pub wickets: u32,
    pub at_par: bool,
}

impl Tally {
    pub(super) fn of(figures: &Figures) -> Self {
        Self {
            runs: figures.get("runs"),
            balls: figures.get("balls"),
            outs: figures.get("outs"),
            wickets: figures.get("wickets"),
            at_par: figures.get("at_par") > 0,
        }
    }

    pub(super) fn figures(self) -> Figures {
        let Self { runs, balls, outs, wickets, at_par } = self;
        Figures::of([
            ("runs", runs),
            ("balls", balls),
            ("outs", outs),
            ("wickets", wickets),
            ("at_par", at_par.into()),
        ])
    }
}

impl Refusal {
    pub fn new(reason: impl Into<String>) -> Self {
        text!("verbatim", text = reason.into()).into()
    }
}

/// Shorthand for turning something down.
pub fn refuse<T>(reason: impl Into<String>) -> Result<T, Refusal> {
    Err(Refusal::new(reason))
}

/// `1 run`, `2 runs`. English only, so not for players.
pub fn plural(count: impl Into<u64>, noun: &str) -> impl Display {
    let count = count.into();
    fmt::from_fn(move |f| write!(f, "{count} {noun}{}", if count == 1 { "" } else { "s" }))
}
