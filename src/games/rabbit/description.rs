//! What the rabbit puzzle says of itself.

use std::ops::RangeInclusive;

use super::{Difficulty, Direction, Goal, Key, Map, Move, Options, Rabbit, board, review};
use crate::board::{BoardView, Name};
use crate::game::{
    Choice, Described, Description, Figure, GameOption, Given, Look, Puzzle, PuzzleSummary,
    Refusal, Review, Scene, Seat, Values, refused,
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
            GameOption {
                name: Map::WHAT,
                about: text!("rabbit-option-map"),
                values: Values::Words(&[
                    ("yard", text!("rabbit-map-yard")),
                    ("garden", text!("rabbit-map-garden")),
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
    const REVIEW: Option<Review<Self>> = Some(review::pages);
    const PUZZLE: Option<Puzzle<Self>> = Some(Puzzle {
        seed: |game| game.seed,
        hide_seed: Self::without_seed,
        moves: Self::moves,
        summary: |game| PuzzleSummary {
            moves: game.moves,
            par: game.par,
            stars: game.stars_won(),
            picture: game.picture(),
        },
        undo: Self::undo,
        with_a_hint: Self::with_a_hint,
        with_a_route: review::with_a_route,
        harder: Options::harder,
        other_map: |options| {
            (!options.is_a_garden()).then(|| Options::garden(options.difficulty()))
        },
    });

    type Memory = ();

    fn options(given: &Given<'_>) -> Result<Options, Refusal> {
        let difficulty = given.choice()?;
        if given.choice::<Map>()? == Map::Garden {
            return match ["size", "carrots", "holes"].into_iter().find(|name| given.has(name)) {
                Some(option) => refused!("garden-has-its-own", option),
                None if given.has(Goal::WHAT) && given.choice::<Goal>()? == Goal::First => {
                    refused!("garden-takes-all")
                }
                None => Ok(Options::garden(difficulty)),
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
            let values = ["", "", "", "", options.difficulty().word(), Map::Garden.word()];
            return values.map(str::to_owned).into();
        }
        let numbers = [options.size(), options.carrots(), options.holes()];
        let difficulty = Some(options.difficulty()).filter(|it| *it != Difficulty::Easy);
        let words = [options.goal().word()].into_iter().chain(difficulty.map(Choice::word));
        numbers.iter().map(u16::to_string).chain(words.map(str::to_owned)).collect()
    }

    fn heading(options: Options) -> Text {
        let difficulty = options.difficulty().word();
        match options.level() {
            Some(level) => level.title(),
            None if options.is_a_garden() => text!("garden-heading", difficulty),
            None => text!("rabbit-heading", size = options.size(), difficulty),
        }
    }

    fn usual_look(options: Options) -> Look {
        if options.is_a_garden() { Look::Emoji } else { Look::Letters }
    }

    /// No map has a dead end.
    fn has_move(&self, seat: Seat) -> bool {
        seat == Seat::FIRST && !self.is_over()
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

    fn draw(&self, scene: &Scene<'_>) -> BoardView {
        board::draw(self, scene)
    }

    fn meaning(&self, chosen: &Move, _names: &[Name]) -> Text {
        chosen.meaning(self.holding)
    }
}
