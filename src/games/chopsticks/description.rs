//! What Chopsticks says of itself.

use super::{PLAYERS, Rules, Splits};
use crate::game::{Ability, Choice, Description, GameOption, Values};
use crate::text::text;

pub(super) const DESCRIPTION: Description = Description {
    word: "chopsticks",
    emoji: "✋",
    title: text!("chopsticks-title"),
    pitch: text!("chopsticks-pitch"),
    help: text!("chopsticks-help"),
    players: PLAYERS,
    abilities: &[Ability::Computer, Ability::Hints, Ability::Review, Ability::DrawOffers],
    options: &[
        GameOption {
            name: Rules::WHAT,
            about: text!("chopsticks-option-rules"),
            values: Values::Words(&[
                ("rollover", text!("chopsticks-rollover")),
                ("cutoff", text!("chopsticks-cutoff")),
            ]),
        },
        GameOption {
            name: Splits::WHAT,
            about: text!("chopsticks-option-splits"),
            values: Values::Words(&[
                ("free", text!("chopsticks-splits-free")),
                ("no-empty", text!("chopsticks-splits-no-empty")),
                ("even", text!("chopsticks-splits-even")),
                ("no-revive", text!("chopsticks-splits-no-revive")),
                ("none", text!("chopsticks-splits-none")),
            ]),
        },
    ],
    figures: &[],
    tables: &[],
};
