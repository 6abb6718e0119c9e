//! Works out the records of a file of format 1, which has only results. It fills the tables of
//! format 2, and adds up in memory because a million results would be slow to save one at a time.

use std::collections::BTreeMap;

use rusqlite::{Connection, Row, params};

use super::{Fault, column, int, records, results, rows, run, server_key};
use crate::game::{Choice, Figures};
use crate::games::Kind;
use crate::records::{GameRecord, Rating, Score, rate, rivalries};
use crate::session::{GameId, GameResult, Member, MemberId, PlayerResult, ServerId};

/// The last columns of a result, in their order.
const FIGURES: [&str; 5] = ["runs", "balls", "outs", "wickets", "at_par"];

/// The member, the server, the kind of game and whether it is against the computer.
type RecordKey = (MemberId, i64, &'static str, bool);

/// The keys are those of the tables, so that the rows go in in order.
#[derive(Default)]
struct Sums {
    records: BTreeMap<RecordKey, (Member, GameRecord, Option<Rating>)>,
    rivals: BTreeMap<(MemberId, i64, MemberId), Score>,
}

pub(super) fn add_up_results(db: &Connection) -> Result<(), Fault> {
    let (mut sums, mut pending) = (Sums::default(), None::<GameResult>);
    rows(db, "SELECT * FROM results ORDER BY game", [], |row| {
        let result = result(row)?;
        if let Some(whole) = pending.take_if(|earlier| earlier.game != result.game) {
            sums.add(&whole);
        }
        pending.get_or_insert(result).players.push(player(row)?);
        Ok(())
    })?;
    pending.iter().for_each(|last| sums.add(last));

    for ((id, server, kind, against_computer), (member, record, rating)) in sums.records {
        let GameRecord { played, score, streak, best_streak, sums, bests, .. } = record;
        let skill = rating.map(|rating| rating.skill);
        let sql =
            "INSERT INTO records VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let key = params![int(id.0), server, kind, against_computer];
        let Score { won, lost, drawn } = score;
        let games = params![member.name.shown(), played, won, lost, drawn, streak, best_streak];
        let [runs, balls, outs, wickets, at_par] = FIGURES.map(|name| sums.get(name));
        let figures = params![runs, balls, outs, wickets, bests.get("runs"), at_par];
        let rating = params![skill.map(|skill| skill.rating), skill.map(|skill| skill.uncertainty)];
        run(db, sql, &*[key, games, figures, rating].concat())?;
    }
    for ((member, server, rival), score) in sums.rivals {
        records::add_rivalry(db, server, member, rival, score)?;
    }
    Ok(())
}

impl Sums {
    fn add(&mut self, result: &GameResult) {
        let server = server_key(result.server);
        let key = |player: &PlayerResult| {
            (player.member.id, server, result.kind.word(), result.against_computer)
        };
        let mut before = Vec::new();
        for player in &result.players {
            let empty = || (player.member.clone(), GameRecord::empty(result), None);
            let (member, record, rating) = self.records.entry(key(player)).or_insert_with(empty);
            member.clone_from(&player.member);
            record.add(player);
            before.push(rating.unwrap_or_default());
        }
        if result.against_computer || result.kind.is_solo() {
            return;
        }
        let after = rate(&result.players, &before, 0);
        for ((player, before), after) in result.players.iter().zip(before).zip(after) {
            self.records.entry(key(player)).and_modify(|entry| entry.2 = after.or(Some(before)));
        }
        for (member, rival, outcome) in rivalries(&result.players) {
            self.rivals.entry((member, server, rival)).or_default().add(outcome);
        }
    }
}

/// With no players yet. Columns go by position, which is quicker than by name.
fn result(row: &Row<'_>) -> Result<GameResult, Fault> {
    let kind = Kind::from_word(&row.get::<_, String>(4)?);
    Ok(GameResult {
        game: GameId(column(row, 0)?),
        server: Some(ServerId(column(row, 3)?)).filter(|server| server.0 != 0),
        kind: kind.map_err(|why| Fault::Corrupt(why.to_string()))?,
        against_computer: row.get(5)?,
        players: Vec::new(),
    })
}

fn player(row: &Row<'_>) -> Result<PlayerResult, Fault> {
    let figures = (8..).zip(FIGURES).map(|(column, name)| Ok((name, row.get(column)?)));
    let word: String = row.get(7)?;
    let outcome = results::OUTCOMES.iter().find(|(_, known)| *known == word);
    Ok(PlayerResult {
        member: Member { id: MemberId(column(row, 1)?), name: row.get::<_, String>(2)?.into() },
        side: row.get(6)?,
        outcome: outcome.ok_or_else(|| Fault::Corrupt(format!("an outcome of {word}")))?.0,
        figures: Figures::of(figures.collect::<rusqlite::Result<Vec<_>>>()?),
    })
}
