//! What the rabbit puzzle says of itself.

use std::ops::RangeInclusive;

use super::{Difficulty, Goal, Move, Options, Rabbit, board};
use crate::board::{BoardView, Name};
use crate::game::{
    Choice, Described, Description, Figure, GameOption, Given, Puzzle, PuzzleSummary, Refusal,
    Review, Scene, Seat, Values,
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
            GameOption {
                name: Difficulty::WHAT,
                about: text!("rabbit-option-difficulty"),
                values: Values::Words(&[
                    ("easy", text!("rabbit-difficulty-easy")),
                    ("normal", text!("rabbit-difficulty-normal")),
                    ("hard", text!("rabbit-difficulty-hard")),
                ]),
            },
        ],
        figures: &[
            Figure {
                label: text!("rabbit-figure-played"),
                value: |totals| totals.played.to_string(),
            },
            Figure { label: text!("rabbit-figure-won"), value: |totals| totals.won.to_string() },
            Figure {
                label: text!("rabbit-figure-at-par"),
                value: |totals| totals.sums.get("at_par").to_string(),
            },
        ],
        tables: &[],
    };
    const HINT: Option<fn(&Self) -> Option<Text>> = Some(Self::best_move);
    const REVIEW: Option<Review<Self>> = Some(|states, scene| match states {
        [start, .., end] | [start @ end] => start.review_pages(end, scene),
        [] => Vec::new(),
    });
    const PUZZLE: Option<Puzzle<Self>> = Some(Puzzle {
        seed: |game| game.seed,
        hide_seed: Self::without_seed,
        moves: Self::moves,
        summary: |game| PuzzleSummary {
            moves: game.moves,
            par: game.par,
            stars: Self::stars(game.moves, game.par),
            picture: game.picture(),
        },
        undo: Self::undo,
        harder: Options::harder,
    });

    type Memory = ();

    fn options(given: &Given<'_>) -> Result<Options, Refusal> {
        // Each difficulty has its own defaults, which count where nothing before them has the name.
        let difficulty = given.choice()?;
        let names = Self::DESCRIPTION.options.iter().map(|option| option.name);
        let defaults = names.zip(Self::values(Options::default_for(difficulty)));
        let given = Given(&given.0.iter().cloned().chain(defaults).collect::<Vec<_>>());
        let [size, carrots, holes] = ["size", "carrots", "holes"].map(|name| given.number(name));
        Options::new(size?, carrots?, holes?, given.choice()?)?.with_difficulty(difficulty)
    }

    fn values(options: Options) -> Vec<String> {
        let numbers = [options.size(), options.carrots(), options.holes()];
        let difficulty = Some(options.difficulty()).filter(|it| *it != Difficulty::Easy);
        let words = [options.goal().word()].into_iter().chain(difficulty.map(Choice::word));
        numbers.iter().map(u16::to_string).chain(words.map(str::to_owned)).collect()
    }

    fn heading(options: Options) -> Text {
        text!("rabbit-heading", size = options.size(), difficulty = options.difficulty().word())
    }

    /// No map has a dead end.
    fn has_move(&self, seat: Seat) -> bool {
        seat == Seat::FIRST && !self.is_over()
    }

    fn draw(&self, scene: &Scene<'_>) -> BoardView {
        board::draw(self, scene)
    }

    fn meaning(&self, chosen: &Move, _names: &[Name]) -> Text {
        chosen.meaning(self.holding)
    }
}
