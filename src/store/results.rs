//! One row for each member of each game that counts.

use rusqlite::{Connection, params};

use super::{Fault, int, run};
use crate::game::{Choice, Outcome, Tally};
use crate::session::{Line, Report, ServerId};

const OUTCOMES: [(Outcome, &str); 4] = [
    (Outcome::Won, "won"),
    (Outcome::Lost, "lost"),
    (Outcome::Drawn, "drawn"),
    (Outcome::Neither, "neither"),
];

/// DMs are filed together, as server 0.
pub(super) fn server_key(server: Option<ServerId>) -> i64 {
    server.map_or(0, |server| int(server.0))
}

/// The primary key refuses a second result for the same game.
pub(super) fn save(db: &Connection, report: &Report) -> Result<(), Fault> {
    for Line { member, side, outcome, tally } in &report.lines {
        let Tally { runs, balls, outs, wickets, at_par } = tally;
        let outcome = OUTCOMES.iter().find(|(it, _)| it == outcome).map(|(_, word)| word);
        let row = params![
            int(report.game.0),
            int(member.id.0),
            member.name.as_str(),
            server_key(report.server),
            report.kind.word(),
            report.against_computer,
            side,
            outcome,
            runs,
            balls,
            outs,
            wickets,
            at_par,
        ];
        run(db, "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)?;
    }
    Ok(())
}
