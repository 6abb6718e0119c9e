//! The one trait that every game implements.

use std::fmt::Display;
use std::str::FromStr;

use super::{
    Description, Dice, Figures, Given, Level, Look, Outcome, Refusal, Scene, Seat, Seating,
};
use crate::board::{Board, Name};
use crate::text::Text;

/// A game's rules and its board. Every change returns the next state and leaves this one untouched.
///
/// The methods from `computer_move` on are called only for a game whose description lists the
/// [`Ability`](super::Ability) that they serve.
pub trait Game: Clone {
    const DESCRIPTION: &Description;

    type Options;
    /// A move, whose one text form serves `/move`, button ids and the terminal.
    type Move: Display + FromStr<Err = Refusal>;
    /// What the computer has worked out, shared by all tables of this game. It must stay bounded.
    type Memory: Default;

    fn options(given: &Given<'_>) -> Result<Self::Options, Refusal>;

    /// The values that give these options again, in the order of [`Description::options`]. One
    /// that need not be given is empty, or left off the end.
    fn values(options: Self::Options) -> Vec<String>;

    /// The game's name with its options.
    fn heading(options: Self::Options) -> Text;

    fn start(options: Self::Options, seating: Seating, seed: u64) -> Self;

    /// Empty while the seat waits, so turns and simultaneous play are one idea.
    fn legal_moves(&self, seat: Seat) -> Vec<Self::Move>;

    /// Asked several times for each click, so it is answered without listing the moves.
    fn has_move(&self, seat: Seat) -> bool;

    fn play(&self, seat: Seat, chosen: &Self::Move) -> Result<Self, Refusal>;

    /// The seat gives up, and its side with it.
    fn forfeit(&self, seat: Seat) -> Self;

    /// `None` until the whole game is over.
    fn outcome(&self, seat: Seat) -> Option<Outcome>;

    /// Changes whenever the buttons drawn so far lose their meaning.
    fn prompt(&self) -> u32;

    fn draw(&self, scene: &Scene<'_>) -> Board;

    /// What a legal move does, in a few words.
    fn meaning(&self, chosen: &Self::Move, names: &[Name]) -> Text;

    /// Words that may be typed beside those on today's buttons, each with the notation that it
    /// stands for. A text may list several, with commas.
    fn vocabulary() -> Vec<(Text, String)>;

    /// Whether enough has been played for a review to find anything.
    fn is_worth_a_review(&self) -> bool {
        true
    }

    /// The pages that review a game, given its first state and then its last ones, in order.
    fn review(states: &[&Self], scene: &Scene<'_>) -> Vec<Board>;

    /// The look for somebody who has not chosen one.
    fn usual_look(_options: Self::Options) -> Look {
        Look::Emoji
    }

    /// The options for an arena, in which games have to be short.
    fn brisk(options: Self::Options) -> Self::Options {
        options
    }

    /// The state that tells of a refused button on the board, where a private reply would be noise.
    fn stumble(&self, _chosen: &Self::Move) -> Option<Self> {
        None
    }

    /// What the seat did in the game, beside winning or losing it.
    fn figures(&self, _seat: Seat) -> Figures {
        Figures::default()
    }

    /// Whom to ask next where players share one keyboard, or `None` once the game is over.
    fn next_seat(&self) -> Option<Seat> {
        Seat::all(*Self::DESCRIPTION.players.end()).find(|seat| self.has_move(*seat))
    }

    /// Whether the move that is due must be hidden from the other players.
    fn is_secret(&self) -> bool {
        false
    }

    /// The seat's own secret move, while it waits for another's.
    fn pending_move(&self, _seat: Seat) -> Option<Self::Move> {
        None
    }

    /// `None` unless the seat has a move. It may take milliseconds at the level `perfect`. At the
    /// others it must be quick, since it runs on the thread that answers everybody.
    fn computer_move(
        &self,
        _seat: Seat,
        _level: Level,
        _memory: &Self::Memory,
        _dice: &mut Dice,
    ) -> Option<Self::Move> {
        None
    }

    /// The most that can be had against the perfect computer, where that is less than a win.
    fn summit(_options: Self::Options) -> Option<Text> {
        None
    }

    /// The best move and why. Only somebody who plays alone or against the computer gets one.
    fn hint(&self) -> Option<Text> {
        None
    }

    /// The game once its two players have agreed to a draw.
    fn drawn_by_agreement(&self) -> Option<Self> {
        None
    }

    fn was_agreed_drawn(&self) -> bool {
        false
    }

    /// The seats of each side, where sides have players who stand in for each other.
    fn teams(&self) -> Option<[Vec<Seat>; 2]> {
        None
    }

    /// The options under which a team's turns are shared out, so that everybody plays.
    fn where_everybody_plays(options: Self::Options) -> Self::Options {
        options
    }
}
