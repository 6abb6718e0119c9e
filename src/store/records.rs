//! Each member's record in a server: sums, streaks, head-to-head and ratings.

use rusqlite::{Connection, Row, params};
use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use super::results::server_key;
use super::{Fault, Store, column, first_row, int, rows, run};
use crate::board::Name;
use crate::game::{Choice, Outcome, Tally};
use crate::games::Kind;
use crate::session::{Line, MemberId, Report, ServerId};

/// One member's record at one game, against people or against the computer.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub kind: Kind,
    pub against_computer: bool,
    pub played: u32,
    pub score: Score,
    /// Wins running.
    pub streak: u32,
    pub best_streak: u32,
    pub runs: u32,
    pub balls: u32,
    pub outs: u32,
    pub wickets: u32,
    pub best_score: u32,
    pub at_par: u32,
    pub rating: Option<i32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
}

pub struct Stats {
    pub records: Vec<Record>,
    /// The member's score against the one who asks, and then against those they played most.
    pub rivals: Vec<(Name, Score)>,
}

/// A line of a leaderboard. Equal figures share a rank.
#[derive(Clone, Debug, PartialEq)]
pub struct Ranked {
    pub rank: u32,
    pub member: MemberId,
    pub name: Name,
    /// A rating, or the moves of a daily map.
    pub figure: i32,
}

/// The lines that a leaderboard shows, the asker's own aside.
pub(super) const LEADERS: usize = 10;
const RIVALS: u32 = 5;

/// Weng-Lin skill starts at 25, which is shown as 1000.
fn shown(rating: f64) -> i32 {
    (rating * 40.0).round() as i32
}

impl Store {
    pub async fn stats(
        &self,
        server: Option<ServerId>,
        member: MemberId,
        asker: MemberId,
    ) -> Result<Stats, Fault> {
        let (member, server, asker) = (int(member.0), server_key(server), int(asker.0));
        self.read(move |db| {
            let sql = "SELECT * FROM records WHERE member = ? AND server = ?";
            let records = rows(db, sql, [member, server], record)?;
            let sql =
                "SELECT (SELECT name FROM records WHERE member = rival AND server = ?2) name, *
                       FROM (SELECT * FROM rivals WHERE member = ?1 AND server = ?2
                             ORDER BY rival = ?3 DESC, won + lost + drawn DESC LIMIT ?4)";
            let rival = |row: &Row<'_>| Ok((row.get::<_, String>("name")?.into(), score(row)?));
            Ok(Stats {
                records,
                rivals: rows(db, sql, params![member, server, asker, RIVALS], rival)?,
            })
        })
        .await
    }

    /// The best ratings, and after them the asker's if it is not among them.
    pub async fn ratings(
        &self,
        server: ServerId,
        kind: Kind,
        asker: MemberId,
    ) -> Result<Vec<Ranked>, Fault> {
        let (server, kind) = (int(server.0), kind.word());
        self.read(move |db| {
            let ranked = |row: &Row<'_>| {
                let rating: f64 = row.get(2)?;
                let sql =
                    "SELECT count(*) + 1 FROM records WHERE server = ? AND kind = ? AND rating > ?";
                let rank = first_row(db, sql, params![server, kind, rating], |it| Ok(it.get(0)?))?;
                let (member, name) = (MemberId(column(row, 0)?), row.get::<_, String>(1)?.into());
                Ok(Ranked { rank: rank.unwrap_or(1), member, name, figure: shown(rating) })
            };
            let sql = "SELECT member, name, rating FROM records
                       WHERE server = ? AND kind = ? AND rating IS NOT NULL
                       ORDER BY rating DESC LIMIT ?";
            let mut lines = rows(db, sql, params![server, kind, LEADERS as i64], ranked)?;
            if lines.iter().all(|line| line.member != asker) {
                let sql = "SELECT member, name, rating FROM records
                           WHERE member = ? AND server = ? AND kind = ? AND NOT against_computer";
                lines.extend(first_row(db, sql, params![int(asker.0), server, kind], ranked)?);
            }
            Ok(lines)
        })
        .await
    }
}

fn score(row: &Row<'_>) -> rusqlite::Result<Score> {
    Ok(Score { won: row.get("won")?, lost: row.get("lost")?, drawn: row.get("drawn")? })
}

fn record(row: &Row<'_>) -> Result<Record, Fault> {
    Ok(Record {
        kind: super::results::kind(row)?,
        against_computer: row.get("against_computer")?,
        played: row.get("played")?,
        score: score(row)?,
        streak: row.get("streak")?,
        best_streak: row.get("best_streak")?,
        runs: row.get("runs")?,
        balls: row.get("balls")?,
        outs: row.get("outs")?,
        wickets: row.get("wickets")?,
        best_score: row.get("best_score")?,
        at_par: row.get("at_par")?,
        rating: row.get::<_, Option<f64>>("rating")?.map(shown),
    })
}

fn flags(outcome: Outcome) -> [bool; 3] {
    [Outcome::Won, Outcome::Lost, Outcome::Drawn].map(|it| it == outcome)
}

/// Adds one game to the records of everybody in it.
pub(super) fn add(db: &Connection, report: &Report) -> Result<(), Fault> {
    let (server, kind) = (server_key(report.server), report.kind.word());
    let is_rated = !report.against_computer && !report.kind.is_solo();
    let fresh = is_rated.then(WengLinRating::new);
    for Line { member, outcome, tally, .. } in &report.lines {
        let (Tally { runs, balls, outs, wickets, at_par }, [won, lost, drawn]) =
            (tally, flags(*outcome));
        let sql = "
            INSERT INTO records
            VALUES (?1, ?2, ?3, ?4, ?5, 1, ?6, ?7, ?8, ?6, ?6, ?9, ?10, ?11, ?12, ?9, ?13, ?14, ?15)
            ON CONFLICT DO UPDATE SET
                name = ?5, played = played + 1, won = won + ?6, lost = lost + ?7, drawn = drawn + ?8,
                streak = iif(?7 OR ?8, 0, streak + ?6), best_streak = max(best_streak, streak + ?6),
                runs = runs + ?9, balls = balls + ?10, outs = outs + ?11, wickets = wickets + ?12,
                best_score = max(best_score, ?9), at_par = at_par + ?13";
        let row = params![
            int(member.id.0),
            server,
            kind,
            report.against_computer,
            member.name.shown(),
            won,
            lost,
            drawn,
            runs,
            balls,
            outs,
            wickets,
            at_par,
            fresh.map(|it| it.rating),
            fresh.map(|it| it.uncertainty),
        ];
        run(db, sql, row)?;
    }
    if is_rated {
        let mut contenders: Vec<_> =
            report.lines.iter().filter(|it| it.outcome != Outcome::Neither).collect();
        contenders.sort_by_key(|line| line.side);
        add_rivalries(db, server, &contenders)?;
        rate(db, server, kind, &contenders)?;
    }
    Ok(())
}

/// Two who both lost to a third have settled nothing between them.
fn add_rivalries(db: &Connection, server: i64, contenders: &[&Line]) -> Result<(), Fault> {
    for own in contenders {
        for other in contenders.iter().filter(|other| other.side != own.side) {
            let [won, lost, drawn] = flags(match (own.outcome, other.outcome) {
                (Outcome::Lost, Outcome::Lost) => continue,
                (_, Outcome::Lost) => Outcome::Won,
                (outcome, _) => outcome,
            });
            let sql = "INSERT INTO rivals VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE
                       SET won = won + ?4, lost = lost + ?5, drawn = drawn + ?6";
            let (member, rival) = (int(own.member.id.0), int(other.member.id.0));
            run(db, sql, params![member, server, rival, won, lost, drawn])?;
        }
    }
    Ok(())
}

/// Weng-Lin rates two players, two teams and a table of four alike.
fn rate(db: &Connection, server: i64, kind: &str, by_side: &[&Line]) -> Result<(), Fault> {
    let rating = |line: &&Line| {
        let sql = "SELECT rating, uncertainty FROM records
                   WHERE member = ? AND server = ? AND kind = ? AND NOT against_computer";
        let read =
            |row: &Row<'_>| Ok(WengLinRating { rating: row.get(0)?, uncertainty: row.get(1)? });
        Ok(first_row(db, sql, params![int(line.member.id.0), server, kind], read)?
            .unwrap_or_default())
    };
    let mut sides = Vec::new();
    for side in by_side.chunk_by(|a, b| a.side == b.side) {
        let ratings: Vec<_> = side.iter().map(rating).collect::<Result<_, Fault>>()?;
        sides.push((
            ratings,
            MultiTeamOutcome::new(1 + usize::from(side[0].outcome == Outcome::Lost)),
        ));
    }
    let sides: Vec<_> = sides.iter().map(|(ratings, place)| (ratings.as_slice(), *place)).collect();
    let updated = weng_lin_multi_team(&sides, &WengLinConfig::new()).concat();
    for (line, WengLinRating { rating, uncertainty }) in by_side.iter().zip(updated) {
        let sql = "UPDATE records SET rating = ?, uncertainty = ?
                   WHERE member = ? AND server = ? AND kind = ? AND NOT against_computer";
        run(db, sql, params![rating, uncertainty, int(line.member.id.0), server, kind])?;
    }
    Ok(())
}
