//! What hand cricket says of itself.

use super::{Cricket, Move, Options, PLAYERS, Tables, board};
use crate::board::{Board, Name};
use crate::game::{
    Computer, Described, Description, Figure, GameOption, Given, Pending, Refusal, Scene, Table,
    Teams, Values,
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
            Figure { label: text!("cricket-figure-runs"), value: |it| it.runs.to_string() },
            Figure {
                label: text!("cricket-figure-best-score"),
                value: |it| it.best_score.to_string(),
            },
            Figure {
                label: text!("cricket-figure-average"),
                value: |it| ratio(it.runs.into(), it.outs),
            },
            Figure {
                label: text!("cricket-figure-strike-rate"),
                value: |it| ratio(f64::from(it.runs) * 100.0, it.balls),
            },
            Figure { label: text!("cricket-figure-wickets"), value: |it| it.wickets.to_string() },
        ],
        tables: &[
            Table { word: "runs", title: text!("cricket-table-runs") },
            Table { word: "wickets", title: text!("cricket-table-wickets") },
        ],
    };
    const COMPUTER: Option<Computer<Self>> = Some(Self::computer_move);
    const PENDING: Option<Pending<Self>> = Some(|game, seat| {
        game.secret.filter(|(by, _)| *by == seat).map(|(_, pick)| Move::Show(pick))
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

    fn draw(&self, scene: &Scene<'_>) -> Board {
        board::draw(self.view(), scene)
    }

    fn meaning(&self, chosen: &Move, _names: &[Name]) -> Text {
        match *chosen {
            Move::Call(parity) => text!("cricket-meaning-call", parity = parity),
            Move::Choose(role) => text!("cricket-meaning-choose", role = role),
            Move::Show(pick) => text!("cricket-meaning-show", number = pick.runs()),
        }
    }
}

fn ratio(amount: f64, per: u32) -> String {
    if per == 0 { "-".to_owned() } else { format!("{:.1}", amount / f64::from(per)) }
}
