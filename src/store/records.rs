//! Each member's record in a server over all seasons: sums, streaks, head-to-head and titles.

use rusqlite::{Connection, Row, params};

use super::ratings::{self, Rating};
use super::{Fault, Store, first_row, int, kind, member, rows, run, seasons, server_key};
use crate::board::Name;
use crate::game::{Choice, Outcome};
use crate::games::Kind;
use crate::session::{Line, Member, MemberId, Report, ServerId};

const RIVALS: u32 = 5;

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
    /// In the present season.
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

/// All that `/stats` shows but the daily streak.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct MemberStats {
    pub(crate) records: Vec<Record>,
    /// The games at which the member's rating is provisional.
    pub(crate) provisional: Vec<Kind>,
    /// Tournaments won.
    pub(crate) titles: Vec<(Kind, u32)>,
    /// The member's score against the one who asks, and then against those they played most.
    pub(crate) rivals: Vec<(Member, Score)>,
}

impl Store {
    pub async fn stats(
        &self,
        server: Option<ServerId>,
        member: MemberId,
        asker: MemberId,
    ) -> Result<Stats, Fault> {
        let MemberStats { records, rivals, .. } = self.member_stats(server, member, asker).await?;
        Ok(Stats { records, rivals: rivals.into_iter().map(|it| (it.0.name, it.1)).collect() })
    }

    pub(crate) async fn member_stats(
        &self,
        server: Option<ServerId>,
        of: MemberId,
        asker: MemberId,
    ) -> Result<MemberStats, Fault> {
        let server = server_key(server);
        let key = [int(of.0), server];
        self.read(move |db| {
            let (season, mut provisional) = (seasons::current(db, server)?, Vec::new());
            let sql = "SELECT * FROM records WHERE member = ? AND server = ?";
            let records = rows(db, sql, key, |row| {
                let mut record = record(row)?;
                let rating = ratings::of(db, server, season, record.kind, of)?;
                let rating = rating.filter(|_| !record.against_computer);
                provisional.extend(rating.filter(|it| it.is_provisional()).map(|_| record.kind));
                record.rating = rating.map(Rating::shown);
                Ok(record)
            })?;

            let sql = "SELECT kind, won FROM titles WHERE member = ? AND server = ?";
            let titles = rows(db, sql, key, |row| Ok((kind(row)?, row.get("won")?)))?;

            let sql = "SELECT rival member, won, lost, drawn,
                              (SELECT name FROM records WHERE member = rival AND server = ?2
                               ORDER BY played DESC) name
                       FROM (SELECT * FROM rivals WHERE member = ?1 AND server = ?2
                             ORDER BY rival = ?3 DESC, won + lost + drawn DESC LIMIT ?4)";
            let wanted = params![int(of.0), server, int(asker.0), RIVALS];
            let rivals = rows(db, sql, wanted, |row| Ok((member(row)?, score(row)?)))?;
            Ok(MemberStats { records, provisional, titles, rivals })
        })
        .await
    }
}

/// A member's score against a rival, over all games.
pub(super) fn between(
    db: &Connection,
    server: i64,
    member: MemberId,
    rival: MemberId,
) -> Result<Option<Score>, Fault> {
    let sql = "SELECT * FROM rivals WHERE member = ? AND server = ? AND rival = ?";
    first_row(db, sql, [int(member.0), server, int(rival.0)], |row| Ok(score(row)?))
}

fn score(row: &Row<'_>) -> rusqlite::Result<Score> {
    Ok(Score { won: row.get("won")?, lost: row.get("lost")?, drawn: row.get("drawn")? })
}

fn record(row: &Row<'_>) -> Result<Record, Fault> {
    Ok(Record {
        kind: kind(row)?,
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
        rating: None,
    })
}

impl Score {
    pub(super) fn add(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Won => self.won += 1,
            Outcome::Lost => self.lost += 1,
            Outcome::Drawn => self.drawn += 1,
            Outcome::Neither => {}
        }
    }
}

impl Record {
    /// Of somebody whose first game of its kind this is.
    pub(super) fn empty(report: &Report) -> Self {
        Self {
            kind: report.kind,
            against_computer: report.against_computer,
            played: 0,
            score: Score::default(),
            streak: 0,
            best_streak: 0,
            runs: 0,
            balls: 0,
            outs: 0,
            wickets: 0,
            best_score: 0,
            at_par: 0,
            rating: None,
        }
    }

    pub(super) fn add(&mut self, Line { outcome, tally, .. }: &Line) {
        self.played += 1;
        self.score.add(*outcome);
        self.streak = match outcome {
            Outcome::Won => self.streak + 1,
            Outcome::Lost | Outcome::Drawn => 0,
            Outcome::Neither => self.streak,
        };
        self.best_streak = self.best_streak.max(self.streak);
        self.runs += tally.runs;
        self.balls += tally.balls;
        self.outs += tally.outs;
        self.wickets += tally.wickets;
        self.best_score = self.best_score.max(tally.runs);
        self.at_par += u32::from(tally.at_par);
    }
}

/// Adds one game to the records of everybody in it.
pub(super) fn add(db: &Connection, report: &Report) -> Result<(), Fault> {
    let server = server_key(report.server);
    for line in &report.lines {
        let sql =
            "SELECT * FROM records WHERE (member, server, kind, against_computer) = (?, ?, ?, ?)";
        let key =
            params![int(line.member.id.0), server, report.kind.word(), report.against_computer];
        let mut record = first_row(db, sql, key, record)?.unwrap_or_else(|| Record::empty(report));
        record.add(line);
        save(db, server, &line.member, &record)?;
    }
    for (member, rival, outcome) in rivalries(&report.lines) {
        let mut score = Score::default();
        score.add(outcome);
        add_rivalry(db, server, member, rival, score)?;
    }
    Ok(())
}

pub(super) fn save(
    db: &Connection,
    server: i64,
    member: &Member,
    record: &Record,
) -> Result<(), Fault> {
    let sql = "INSERT OR REPLACE INTO records (
                   member, server, kind, against_computer, name, played, won, lost, drawn, streak,
                   best_streak, runs, balls, outs, wickets, best_score, at_par
               ) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    let row = params![
        int(member.id.0),
        server,
        record.kind.word(),
        record.against_computer,
        member.name.shown(),
        record.played,
        record.score.won,
        record.score.lost,
        record.score.drawn,
        record.streak,
        record.best_streak,
        record.runs,
        record.balls,
        record.outs,
        record.wickets,
        record.best_score,
        record.at_par,
    ];
    run(db, sql, row).map(drop)
}

/// How each member did against each opponent.
pub(super) fn rivalries(lines: &[Line]) -> impl Iterator<Item = (MemberId, MemberId, Outcome)> {
    let pairs = lines.iter().flat_map(move |own| lines.iter().map(move |other| (own, other)));
    pairs.filter(|(own, other)| own.side != other.side).filter_map(|(own, other)| {
        let outcome = match (own.outcome, other.outcome) {
            (Outcome::Neither, _) | (_, Outcome::Neither) => return None,
            // Two who both lost to a third have settled nothing between them.
            (Outcome::Lost, Outcome::Lost) => return None,
            (_, Outcome::Lost) => Outcome::Won,
            (outcome, _) => outcome,
        };
        Some((own.member.id, other.member.id, outcome))
    })
}

pub(super) fn add_rivalry(
    db: &Connection,
    server: i64,
    member: MemberId,
    rival: MemberId,
    Score { won, lost, drawn }: Score,
) -> Result<(), Fault> {
    let sql = "INSERT INTO rivals VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE
               SET won = won + ?4, lost = lost + ?5, drawn = drawn + ?6";
    run(db, sql, params![int(member.0), server, int(rival.0), won, lost, drawn]).map(drop)
}
