//! What the rabbit puzzle says of itself.

use std::ops::RangeInclusive;

use super::{Difficulty, Goal, Map, Options};
use crate::game::{Ability, Choice, Description, Figure, GameOption, Values};
use crate::text::text;

const fn numbers(range: RangeInclusive<u16>) -> Values {
    Values::Numbers(*range.start() as i64..=*range.end() as i64)
}

pub(super) const DESCRIPTION: Description = Description {
    word: "rabbit",
    emoji: "🐇",
    title: text!("rabbit-title"),
    pitch: text!("rabbit-pitch"),
    help: text!("rabbit-help"),
    players: 1..=1,
    abilities: &[Ability::Hints, Ability::Review, Ability::Puzzle],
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
                ("orchard", text!("rabbit-map-orchard")),
            ]),
        },
    ],
    figures: &[
        Figure { label: text!("rabbit-figure-played"), value: |totals| totals.played.to_string() },
        Figure { label: text!("rabbit-figure-won"), value: |totals| totals.won.to_string() },
        Figure {
            label: text!("rabbit-figure-at-par"),
            value: |totals| totals.sums.get("at_par").to_string(),
        },
    ],
    tables: &[],
};
