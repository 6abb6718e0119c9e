//! What hand cricket says of itself.

use super::{Cricket, CricketMove, Numbers, Options, PLAYERS, Parity, Role, Tables, board, review};
use crate::board::{BoardView, Name};
use crate::game::{
    Choice, Computer, Described, Description, Figure, GameOption, Given, Pending, Refusal, Review,
    Scene, Seat, Table, Teams, Totals, Values,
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
    const COMPUTER: Option<Computer<Self>> = Some(Self::computer_choice);
    const REVIEW: Option<Review<Self>> = Some(|states, scene| vec![review::page(states, scene)]);
    const PENDING: Option<Pending<Self>> = Some(|game, seat| {
        game.secret.filter(|(by, _)| *by == seat).map(|(_, pick)| CricketMove::Show(pick))
    });
    const TEAMS: Option<Teams<Self>> = Some(Teams {
        everybody_plays: Options::where_everybody_plays,
        legend: text!("cricket-legend"),
    });

    type Memory = Tables;

    fn options(given: &Given<'_>) -> Result<Options, Refusal> {
        Ok(Options::new(given.number("overs")?, given.number("wickets")?)?
            .with_numbers(given.choice()?))
    }

    fn values(options: Options) -> Vec<String> {
        let overs = options.overs().map(|overs| overs.to_string()).unwrap_or_default();
        let numbers = (!options.numbers.is_usual()).then(|| options.numbers.word().to_owned());
        [overs, options.wickets().to_string()].into_iter().chain(numbers).collect()
    }

    fn heading(options: Options) -> Text {
        board::heading(options)
    }

    fn brisk(options: Options) -> Options {
        options.with_a_limit()
    }

    fn has_move(&self, seat: Seat) -> bool {
        self.view().waiting().contains(&seat)
    }

    fn next_seat(&self) -> Option<Seat> {
        self.view().waiting().first().copied()
    }

    fn is_secret(&self) -> bool {
        self.public.pickers().is_some()
    }

    fn vocabulary() -> Vec<(Text, String)> {
        let calls = [Parity::Odd, Parity::Even]
            .map(|it| (text!("cricket-button-call", parity = it), CricketMove::Call(it)));
        let roles = [Role::Bat, Role::Bowl]
            .map(|it| (text!("cricket-button-choose", role = it), CricketMove::Choose(it)));
        calls.into_iter().chain(roles).map(|(words, chosen)| (words, chosen.to_string())).collect()
    }

    fn draw(&self, scene: &Scene<'_>) -> BoardView {
        board::draw(self.view(), scene)
    }

    fn meaning(&self, chosen: &CricketMove, _names: &[Name]) -> Text {
        match *chosen {
            CricketMove::Call(parity) => text!("cricket-meaning-call", parity),
            CricketMove::Choose(role) => text!("cricket-meaning-choose", role),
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
