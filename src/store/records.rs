//! Each member's record in a server over all seasons: sums, streaks, head-to-head and titles.

use rusqlite::{Connection, Row, params};

use super::{Fault, Store, first_row, int, json, kind, member, ratings, rows, run, server_key};
use crate::game::Choice;
use crate::records::{GameRecord, MemberStats, Rating, Score, rivalries};
use crate::session::{GameResult, MemberId, ServerId};

const RIVALS: u32 = 5;

impl Store {
    pub(crate) async fn member_stats(
        &self,
        server: Option<ServerId>,
        of: MemberId,
        asker: MemberId,
    ) -> Result<MemberStats, Fault> {
        let server = server_key(server);
        let key = [int(of.0), server];
        self.read(move |db| {
            let season = ratings::season(db, server)?;
            let mut provisional = Vec::new();
            let sql = "SELECT * FROM records WHERE member = ? AND server = ?";
            let records = rows(db, sql, key, |row| {
                let mut record = record(row)?;
                let rating = ratings::of(db, server, season, record.kind, of)?;
                let rating = rating.filter(|_| !record.against_computer);
                provisional
                    .extend(rating.filter(|rating| rating.is_provisional()).map(|_| record.kind));
                record.rating = rating.map(Rating::shown);
                Ok(record)
            })?;

            let sql = "SELECT kind, won FROM titles WHERE member = ? AND server = ?";
            let titles = rows(db, sql, key, |row| Ok((kind(row).ok(), row.get("won")?)))?;

            let sql = "SELECT rival member, won, lost, drawn,
                              (SELECT name FROM records WHERE member = rival AND server = ?2
                               ORDER BY played DESC) name
                       FROM (SELECT * FROM rivals WHERE member = ?1 AND server = ?2
                             ORDER BY rival = ?3 DESC, won + lost + drawn DESC LIMIT ?4)";
            let wanted = params![int(of.0), server, int(asker.0), RIVALS];
            let rivals = rows(db, sql, wanted, |row| Ok((member(row)?, score(row)?)))?;
            let sql = "SELECT count(*) FROM rivals WHERE member = ? AND server = ?";
            let all: u32 = first_row(db, sql, key, |row| Ok(row.get(0)?))?.unwrap_or(0);
            let more_rivals = all as usize - rivals.len();
            Ok(MemberStats { records, provisional, titles, rivals, more_rivals })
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

fn record(row: &Row<'_>) -> Result<GameRecord, Fault> {
    Ok(GameRecord {
        kind: kind(row)?,
        against_computer: row.get("against_computer")?,
        played: row.get("played")?,
        score: score(row)?,
        streak: row.get("streak")?,
        best_streak: row.get("best_streak")?,
        sums: json(row, "sums")?,
        bests: json(row, "bests")?,
        rating: None,
    })
}

/// Adds one game to the records of everybody in it.
pub(super) fn add(db: &Connection, result: &GameResult) -> Result<(), Fault> {
    let server = server_key(result.server);
    for player in &result.players {
        let sql =
            "SELECT * FROM records WHERE (member, server, kind, against_computer) = (?, ?, ?, ?)";
        let key =
            params![int(player.member.id.0), server, result.kind.word(), result.against_computer];
        let mut record =
            first_row(db, sql, key, record)?.unwrap_or_else(|| GameRecord::empty(result));
        record.add(player);
        let GameRecord { played, score: Score { won, lost, drawn }, streak, best_streak, .. } =
            record;
        let (sums, bests) =
            (serde_json::to_string(&record.sums)?, serde_json::to_string(&record.bests)?);
        let name = player.member.name.shown();
        let values = params![name, played, won, lost, drawn, streak, best_streak, sums, bests];
        let sql = "INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        run(db, sql, &*[key, values].concat())?;
    }
    for (member, rival, outcome) in rivalries(&result.players) {
        let mut score = Score::default();
        score.add(outcome);
        add_rivalry(db, server, member, rival, score)?;
    }
    Ok(())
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
