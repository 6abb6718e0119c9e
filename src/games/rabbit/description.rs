//! What the rabbit puzzle says of itself.

use std::ops::RangeInclusive;

use super::{Goal, Move, Options, Rabbit, board};
use crate::board::{Board, Name};
use crate::game::{
    Choice, Described, Description, Figure, GameOption, Given, Puzzle, Refusal, Review, Scene,
    Seat, Values,
};
use crate::text::{Text, text};

const fn numbers(range: RangeInclusive<u16>) -> Values {
    Values::Numbers(*range.start() as i64..=*range.end() as i64)
}

impl Described for Rabbit {
    const DESCRIPTION: &Description = &Description {
        word: "rabbit",
        emoji: "🐇",
        title: text!("rabbit-title"),
        pitch: text!("rabbit-pitch"),
        help: text!("rabbit-help"),
        players: 1..=1,
        options: &[
            GameOption {
                name: "size",
                about: text!("rabbit-option-size"),
                values: numbers(Options::SIZES),
            },
            GameOption {
                name: "carrots",
                about: text!("rabbit-option-carrots"),
                values: numbers(Options::COUNTS),
            },
            GameOption {
                name: "holes",
                about: text!("rabbit-option-holes"),
                values: numbers(Options::COUNTS),
            },
            GameOption {
                name: Goal::WHAT,
                about: text!("rabbit-option-goal"),
                values: Values::Words(&[
                    ("first", text!("rabbit-goal-first")),
                    ("all", text!("rabbit-goal-all")),
                ]),
            },
        ],
        figures: &[
            Figure { label: text!("rabbit-figure-played"), value: |it| it.played.to_string() },
            Figure { label: text!("rabbit-figure-won"), value: |it| it.won.to_string() },
            Figure { label: text!("rabbit-figure-at-par"), value: |it| it.at_par.to_string() },
        ],
        tables: &[],
    };
    const HINT: Option<fn(&Self) -> Option<Text>> = Some(Self::advice);
    const REVIEW: Option<Review<Self>> = Some(|states, scene| match states {
        [start, .., end] | [start @ end] => start.review_in(end, scene),
        [] => Vec::new(),
    });
    const PUZZLE: Option<Puzzle<Self>> = Some(Puzzle {
        seed: |game| game.seed,
        moves: Self::moves,
        undo: Self::undo,
        harder: |_| None,
    });

    type Memory = ();

    fn options(given: &Given<'_>) -> Result<Options, Refusal> {
        let [size, carrots, holes] = ["size", "carrots", "holes"].map(|name| given.number(name));
        Options::new(size?, carrots?, holes?, given.choice()?)
    }

    fn values(options: Options) -> Vec<String> {
        let numbers = [options.size(), options.carrots(), options.holes()];
        numbers.iter().map(u16::to_string).chain([options.goal().word().to_owned()]).collect()
    }

    fn heading(options: Options) -> Text {
        text!("rabbit-heading", size = options.size())
    }

    /// No map has a dead end.
    fn has_move(&self, seat: Seat) -> bool {
        seat == Seat::FIRST && !self.is_over()
    }

    fn draw(&self, scene: &Scene<'_>) -> Board {
        board::draw(self, scene)
    }

    fn meaning(&self, chosen: &Move, _names: &[Name]) -> Text {
        chosen.meaning(self.holding)
    }
}
