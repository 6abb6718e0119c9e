//! One row for each member of each game that counts.

use rusqlite::{Connection, Row, params};

use super::{Fault, column, int, records, rows, run};
use crate::game::{Choice, Outcome, Tally};
use crate::games::Kind;
use crate::session::{GameId, Line, Member, MemberId, Report, ServerId};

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
            member.name.shown(),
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
    records::add(db, report)
}

pub(super) fn kind(row: &Row<'_>) -> Result<Kind, Fault> {
    let word: String = row.get("kind")?;
    Kind::from_word(&word).map_err(|why| Fault::Corrupt(why.to_string()))
}

/// Adds up every stored result, oldest game first.
pub(super) fn add_all_to_records(db: &Connection) -> Result<(), Fault> {
    let mut pending: Option<Report> = None;
    rows(db, "SELECT * FROM results ORDER BY game", [], |row| {
        let game = GameId(column(row, 0)?);
        if let Some(whole) = pending.take_if(|report| report.game != game) {
            records::add(db, &whole)?;
        }
        let server = Some(ServerId(column(row, 3)?)).filter(|server| server.0 != 0);
        let (kind, against_computer) = (kind(row)?, row.get("against_computer")?);
        let report = Report { game, server, kind, against_computer, lines: Vec::new() };
        pending.get_or_insert(report).lines.push(line(row)?);
        Ok(())
    })?;
    pending.map_or(Ok(()), |last| records::add(db, &last))
}

fn line(row: &Row<'_>) -> Result<Line, Fault> {
    let word: String = row.get("outcome")?;
    let outcome = OUTCOMES.iter().find(|(_, it)| *it == word);
    Ok(Line {
        member: Member {
            id: MemberId(column(row, 1)?),
            name: row.get::<_, String>("name")?.into(),
        },
        side: row.get("side")?,
        outcome: outcome.ok_or_else(|| Fault::Corrupt(format!("an outcome of {word}")))?.0,
        tally: Tally {
            runs: row.get("runs")?,
            balls: row.get("balls")?,
            outs: row.get("outs")?,
            wickets: row.get("wickets")?,
            at_par: row.get("at_par")?,
        },
    })
}
