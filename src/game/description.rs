//! What a game says of itself. Commands, options, help, buttons and records are built from this, so
//! that no code outside the game's folder needs to name it.

use std::ops::RangeInclusive;

use super::{Choice, Dice, GameRules, Level, Look, Refusal, Scene, Seat, Totals};
use crate::board::{BoardView, Name};
use crate::text::{Text, text};

/// A game as the rest of the program needs it. An ability that is `None` is never offered.
pub(crate) trait Described: GameRules {
    const DESCRIPTION: &Description;
    const COMPUTER: Option<Computer<Self>> = None;
    /// The best move and why. Only somebody who plays alone or against the computer gets one.
    const HINT: Option<fn(&Self) -> Option<Text>> = None;
    const REVIEW: Option<Review<Self>> = None;
    /// The game once its two players have agreed to a draw.
    const AGREED_DRAW: Option<fn(&Self) -> Self> = None;
    /// The seat's own secret move, while it waits for another's.
    const PENDING: Option<Pending<Self>> = None;
    const TEAMS: Option<Teams<Self>> = None;
    const PUZZLE: Option<Puzzle<Self>> = None;

    /// What the computer has worked out, shared by all tables of this game. It must stay bounded.
    type Memory: Default;

    fn options(given: &Given<'_>) -> Result<Self::Options, Refusal>;

    /// The values that give these options again, in the order of [`Description::options`]. One
    /// that need not be given is empty, or left off the end.
    fn values(options: Self::Options) -> Vec<String>;

    /// The game's name with its options.
    fn heading(options: Self::Options) -> Text;

    /// For somebody who has not chosen one.
    fn usual_look(_options: Self::Options) -> Look {
        Look::Letters
    }

    /// The most that can be had against the perfect computer, where that is less than a win.
    fn summit(_options: Self::Options) -> Option<Text> {
        None
    }

    /// The options for an event in which games have to turn over.
    fn brisk(options: Self::Options) -> Self::Options {
        options
    }

    /// Whether the game has ended by [`Self::AGREED_DRAW`].
    fn was_agreed_drawn(&self) -> bool {
        false
    }

    /// Asked several times for each click, so worth answering without listing the moves.
    fn has_move(&self, seat: Seat) -> bool {
        !self.legal_moves(seat).is_empty()
    }

    /// Whom to ask next where players share one keyboard, or `None` once the game is over.
    fn next_seat(&self) -> Option<Seat> {
        Seat::all(*Self::DESCRIPTION.players.end()).find(|seat| self.has_move(*seat))
    }

    /// Whether the move that is due must be hidden from the other players.
    fn is_secret(&self) -> bool {
        false
    }

    /// Words that may be typed beside those on today's buttons, each with the notation that it
    /// stands for. A text may list several, with commas.
    fn vocabulary() -> Vec<(Text, String)> {
        Vec::new()
    }

    fn draw(&self, scene: &Scene<'_>) -> BoardView;

    /// What a legal move does, in a few words.
    fn meaning(&self, chosen: &Self::Move, names: &[Name]) -> Text;
}

/// The computer's move, or `None` unless the seat has one. It may take milliseconds at the level
/// `perfect`. At the others it must be quick, since it runs on the thread that answers everybody.
pub(crate) type Computer<G> =
    fn(&G, Seat, Level, &<G as Described>::Memory, &mut Dice) -> Option<<G as GameRules>::Move>;

pub(crate) type Pending<G> = fn(&G, Seat) -> Option<<G as GameRules>::Move>;

/// The pages that review a game, given its first state and then its last ones, in order.
pub(crate) type Review<G> = fn(&[&G], &Scene<'_>) -> Vec<BoardView>;

/// A game for two sides. Seats go to them in turn, and an odd last one plays for both.
pub(crate) struct Teams<G: GameRules> {
    /// The options under which the turns are shared out, so that everybody plays.
    pub(crate) everybody_plays: fn(G::Options) -> G::Options,
    /// What the marks on its full scorecard mean.
    pub(crate) legend: Text,
}

/// A game for one that is dealt from a seed, and whose moves may be typed a line at a time.
pub(crate) struct Puzzle<G: GameRules> {
    /// `None` where the player must not learn it.
    pub(crate) seed: fn(&G) -> Option<u64>,
    pub(crate) hide_seed: fn(G) -> G,
    pub(crate) moves: fn(&G) -> u32,
    pub(crate) summary: fn(&G) -> PuzzleSummary,
    /// The game before its last move, if that can be taken back.
    pub(crate) undo: fn(&G) -> Option<G>,
    /// The game once its player has had a hint.
    pub(crate) with_a_hint: fn(&G) -> G,
    /// The map of a game that has not begun, with these moves on it.
    pub(crate) with_a_route: fn(&G, &[G::Move], &Scene<'_>) -> BoardView,
    /// The next difficulty or level, if there is one.
    pub(crate) harder: fn(G::Options) -> Option<G::Options>,
    /// Another kind of map, to offer after a win.
    pub(crate) other_map: fn(G::Options) -> Option<G::Options>,
}

/// A solved puzzle as it may be shared. It gives away neither the map nor the route.
pub(crate) struct PuzzleSummary {
    pub(crate) moves: u32,
    pub(crate) par: u32,
    pub(crate) stars: String,
    pub(crate) picture: String,
}

pub(crate) struct Description {
    /// Its command, and its name in button ids and in the database.
    pub(crate) word: &'static str,
    pub(crate) emoji: &'static str,
    pub(crate) title: Text,
    /// One line, for its command and for the list in `/help`.
    pub(crate) pitch: Text,
    /// Its page of `/help`, in Markdown.
    pub(crate) help: Text,
    pub(crate) players: RangeInclusive<usize>,
    /// Button ids hold their values in this order, so a new one goes last.
    pub(crate) options: &'static [GameOption],
    /// Its own lines in `/stats`.
    pub(crate) figures: &'static [Figure],
    /// Its leaderboards, beside the ratings.
    pub(crate) tables: &'static [Table],
}

pub(crate) struct GameOption {
    pub(crate) name: &'static str,
    pub(crate) about: Text,
    pub(crate) values: Values,
}

pub(crate) enum Values {
    Numbers(RangeInclusive<i64>),
    /// Each as it is typed, and as a menu shows it.
    Words(&'static [(&'static str, Text)]),
}

pub(crate) struct Figure {
    pub(crate) label: Text,
    pub(crate) value: fn(Totals<'_>) -> String,
}

/// A leaderboard of the sums of one of a game's [`Figures`](super::Figures).
pub(crate) struct Table {
    /// The figure's name.
    pub(crate) word: &'static str,
    pub(crate) title: Text,
}

/// The options that somebody gave, by name and as text, whichever front end they came through.
pub(crate) struct Given<'a>(pub(crate) &'a [(&'a str, String)]);

impl Given<'_> {
    fn get(&self, name: &str) -> Option<&str> {
        let mut given = self.0.iter().filter(|(_, value)| !value.is_empty());
        given.find(|(known, _)| *known == name).map(|(_, value)| value.as_str())
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub(crate) fn number(&self, name: &str) -> Result<Option<i64>, Refusal> {
        let number = self.get(name).map(str::parse).transpose();
        number.map_err(|_| text!("option-not-a-number", option = name).into())
    }

    pub(crate) fn choice<T: Choice + Default>(&self) -> Result<T, Refusal> {
        self.get(T::WHAT).map_or_else(|| Ok(T::default()), T::from_word)
    }
}
