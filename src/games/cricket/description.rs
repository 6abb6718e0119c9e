//! What hand cricket says of itself.

use super::{Numbers, Options, PLAYERS};
use crate::game::{Ability, Choice, Description, Figure, GameOption, Table, Totals, Values};
use crate::text::text;

pub(super) const DESCRIPTION: Description = Description {
    word: "cricket",
    emoji: "🏏",
    title: text!("cricket-title"),
    pitch: text!("cricket-pitch"),
    help: text!("cricket-help"),
    players: PLAYERS,
    abilities: &[Ability::Computer, Ability::Review, Ability::Teams],
    options: &[
        GameOption {
            name: "overs",
            about: text!("cricket-option-overs"),
            values: Values::Numbers(1..=*Options::OVERS.end() as i64),
        },
        GameOption {
            name: "wickets",
            about: text!("cricket-option-wickets"),
            values: Values::Numbers(1..=*Options::WICKETS.end() as i64),
        },
        GameOption {
            name: Numbers::WHAT,
            about: text!("cricket-option-numbers"),
            values: Values::Words(&[
                ("1-6", text!("cricket-numbers-to-six")),
                ("1-10", text!("cricket-numbers-to-ten")),
                ("0-6", text!("cricket-numbers-from-zero")),
            ]),
        },
    ],
    figures: &[
        Figure {
            label: text!("cricket-figure-runs"),
            value: |totals| totals.sums.get("runs").to_string(),
        },
        Figure {
            label: text!("cricket-figure-best-score"),
            value: |totals| totals.bests.get("runs").to_string(),
        },
        Figure {
            label: text!("cricket-figure-average"),
            value: |totals| runs_for(1.0, "outs", totals),
        },
        Figure {
            label: text!("cricket-figure-strike-rate"),
            value: |totals| runs_for(100.0, "balls", totals),
        },
        Figure {
            label: text!("cricket-figure-wickets"),
            value: |totals| totals.sums.get("wickets").to_string(),
        },
    ],
    tables: &[
        Table { word: "runs", title: text!("cricket-table-runs") },
        Table { word: "wickets", title: text!("cricket-table-wickets") },
    ],
};

/// The runs scored for every `count` of the figure `per`.
fn runs_for(count: f64, per: &str, totals: Totals<'_>) -> String {
    match totals.sums.get(per) {
        0 => "-".to_owned(),
        sum => format!("{:.1}", f64::from(totals.sums.get("runs")) * count / f64::from(sum)),
    }
}
