//! Works out the records of a file of format 1, which has only results. It fills the tables of
//! format 2, and adds up in memory because a million results would be slow to save one at a time.

use std::collections::BTreeMap;

use rusqlite::{Connection, Row, params};

use super::ratings::{self, Rating};
use super::records::{self, Record, Score};
use super::{Fault, column, int, results, rows, run, server_key};
use crate::game::{Choice, Tally};
use crate::games::Kind;
use crate::session::{GameId, Line, Member, MemberId, Report, ServerId};

/// The member, the server, the kind of game and whether it is against the computer.
type RecordKey = (MemberId, i64, &'static str, bool);

/// The keys are those of the tables, so that the rows go in in order.
#[derive(Default)]
struct Sums {
    records: BTreeMap<RecordKey, (Member, Record, Option<Rating>)>,
    rivals: BTreeMap<(MemberId, i64, MemberId), Score>,
}

pub(super) fn add_up_results(db: &Connection) -> Result<(), Fault> {
    let (mut sums, mut pending) = (Sums::default(), None::<Report>);
    rows(db, "SELECT * FROM results ORDER BY game", [], |row| {
        let report = report(row)?;
        if let Some(whole) = pending.take_if(|it| it.game != report.game) {
            sums.add(&whole);
        }
        pending.get_or_insert(report).lines.push(line(row)?);
        Ok(())
    })?;
    pending.iter().for_each(|last| sums.add(last));

    for ((id, server, kind, against_computer), (member, record, rating)) in sums.records {
        records::save(db, server, &member, &record)?;
        let Some(Rating { skill, .. }) = rating else { continue };
        let sql = "UPDATE records SET rating = ?, uncertainty = ?
                   WHERE (member, server, kind, against_computer) = (?, ?, ?, ?)";
        let row =
            params![skill.rating, skill.uncertainty, int(id.0), server, kind, against_computer];
        run(db, sql, row)?;
    }
    for ((member, server, rival), score) in sums.rivals {
        records::add_rivalry(db, server, member, rival, score)?;
    }
    Ok(())
}

impl Sums {
    fn add(&mut self, report: &Report) {
        let server = server_key(report.server);
        let key =
            |line: &Line| (line.member.id, server, report.kind.word(), report.against_computer);
        let mut before = Vec::new();
        for line in &report.lines {
            let empty = || (line.member.clone(), Record::empty(report), None);
            let (member, record, rating) = self.records.entry(key(line)).or_insert_with(empty);
            member.clone_from(&line.member);
            record.add(line);
            before.push(rating.unwrap_or_default());
        }
        if report.against_computer || report.kind.is_solo() {
            return;
        }
        let after = ratings::rate(&report.lines, &before, 0);
        for ((line, before), after) in report.lines.iter().zip(before).zip(after) {
            self.records.entry(key(line)).and_modify(|it| it.2 = after.or(Some(before)));
        }
        for (member, rival, outcome) in records::rivalries(&report.lines) {
            self.rivals.entry((member, server, rival)).or_default().add(outcome);
        }
    }
}

/// With no lines yet. Columns go by position, which is quicker than by name.
fn report(row: &Row<'_>) -> Result<Report, Fault> {
    let kind = Kind::from_word(&row.get::<_, String>(4)?);
    Ok(Report {
        game: GameId(column(row, 0)?),
        server: Some(ServerId(column(row, 3)?)).filter(|server| server.0 != 0),
        kind: kind.map_err(|why| Fault::Corrupt(why.to_string()))?,
        against_computer: row.get(5)?,
        lines: Vec::new(),
    })
}

fn line(row: &Row<'_>) -> Result<Line, Fault> {
    let word: String = row.get(7)?;
    let outcome = results::OUTCOMES.iter().find(|(_, it)| *it == word);
    Ok(Line {
        member: Member { id: MemberId(column(row, 1)?), name: row.get::<_, String>(2)?.into() },
        side: row.get(6)?,
        outcome: outcome.ok_or_else(|| Fault::Corrupt(format!("an outcome of {word}")))?.0,
        tally: Tally {
            runs: row.get(8)?,
            balls: row.get(9)?,
            outs: row.get(10)?,
            wickets: row.get(11)?,
            at_par: row.get(12)?,
        },
    })
}
