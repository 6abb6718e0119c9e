//! What hand cricket says of itself.

use super::{Cricket, CricketMove, Options, PLAYERS, Tables, board};
use crate::board::{BoardView, Name};
use crate::game::{
    Computer, Described, Description, Figure, GameOption, Given, Pending, Refusal, Scene, Seat,
    Table, Teams, Totals, Values,
};
use crate::text::{Text, text};

impl Described for Cricket {
    const DESCRIPTION: &Description = &Description {
        word: "cricket",
        emoji: "🏏",
        title: text!("cricket-title"),
        pitch: text!("cricket-pitch"),
        help: text!("cricket-help"),
        players: PLAYERS,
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
    const COMPUTER: Option<Computer<Self>> = Some(Self::computer_choice);
    const PENDING: Option<Pending<Self>> = Some(|game, seat| {
        game.secret.filter(|(by, _)| *by == seat).map(|(_, pick)| CricketMove::Show(pick))
    });
    const TEAMS: Option<Teams<Self>> =
        Some(Teams { everybody_plays: Options::where_everybody_plays });

    type Memory = Tables;

    fn options(given: &Given<'_>) -> Result<Options, Refusal> {
        Options::new(given.number("overs")?, given.number("wickets")?)
    }

    fn values(options: Options) -> Vec<String> {
        let overs = options.overs().map(|overs| overs.to_string()).unwrap_or_default();
        vec![overs, options.wickets().to_string()]
    }

    fn heading(options: Options) -> Text {
        board::heading(options)
    }

    fn next_seat(&self) -> Option<Seat> {
        self.view().waiting().first().copied()
    }

    fn is_secret(&self) -> bool {
        self.public.pickers().is_some()
    }

    fn draw(&self, scene: &Scene<'_>) -> BoardView {
        board::draw(self.view(), scene)
    }

    fn meaning(&self, chosen: &CricketMove, _names: &[Name]) -> Text {
        match *chosen {
            CricketMove::Call(parity) => text!("cricket-meaning-call", parity = parity),
            CricketMove::Choose(role) => text!("cricket-meaning-choose", role = role),
            CricketMove::Show(pick) => text!("cricket-meaning-show", number = pick.runs()),
        }
    }
}

/// The runs scored for every `count` of the figure `per`.
fn runs_for(count: f64, per: &str, totals: Totals<'_>) -> String {
    match totals.sums.get(per) {
        0 => "-".to_owned(),
        sum => format!("{:.1}", f64::from(totals.sums.get("runs")) * count / f64::from(sum)),
    }
}
