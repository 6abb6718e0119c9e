//! Keeps knockouts, arenas and races, and counts titles. The host holds the open ones in memory.

use std::collections::HashMap;
use std::sync::Arc;

use rusqlite::{Connection, Params, params};

use super::{Fault, Store, column, int, json, ratings, rows, run, server_key};
use crate::competition::Competition;
use crate::game::Choice;
use crate::session::{CompetitionId, Day, MemberHash, MemberId};

const MOST_CLOSED_BY_ORGANISER: u32 = 100;
/// How long a competition can be read after it is closed.
pub(super) const KEPT_DAYS: u32 = 30;

pub(crate) struct CompetitionChange {
    pub(crate) competition: Arc<Competition>,
    /// Whether this is the change that ended it, and so brings its champion a title.
    pub(crate) ends_it: bool,
}

impl Store {
    pub(crate) async fn save_competition(&self, change: CompetitionChange) -> Result<(), Fault> {
        self.write(move |db| save(db, &change)).await
    }

    /// An open one, or one that was closed not long ago.
    pub(crate) async fn competition(
        &self,
        id: CompetitionId,
    ) -> Result<Option<Competition>, Fault> {
        Ok(self.read(move |db| select(db, "id = ?", [int(id.0)])).await?.pop())
    }

    /// Those that are not closed, even if they are over.
    pub(crate) async fn open_competitions(&self) -> Result<Vec<Competition>, Fault> {
        self.read(|db| select(db, "closed_on IS NULL", [])).await
    }

    /// The ratings of those of its entrants who have one.
    pub(crate) async fn ratings_in(
        &self,
        competition: Arc<Competition>,
    ) -> Result<HashMap<MemberId, i32>, Fault> {
        self.read(move |db| {
            let server = server_key(competition.server());
            let season = ratings::season(db, server)?;
            let mut known = HashMap::new();
            for entrant in competition.entrants() {
                let rating =
                    ratings::of(db, server, season, competition.setup().kind(), entrant.id)?;
                known.extend(rating.map(|rating| (entrant.id, rating.shown())));
            }
            Ok(known)
        })
        .await
    }

    /// Says that nothing is left to do for a competition that is over.
    pub(crate) async fn close_competition(
        &self,
        id: CompetitionId,
        today: Day,
    ) -> Result<(), Fault> {
        self.write(move |db| {
            let sql = "UPDATE competitions SET closed_on = ? WHERE id = ? AND closed_on IS NULL";
            run(db, sql, params![today.0, int(id.0)])?;
            let sql = "DELETE FROM competitions WHERE id IN (
                           SELECT id FROM competitions WHERE closed_on NOT NULL
                           AND organiser = (SELECT organiser FROM competitions WHERE id = ?)
                           ORDER BY id DESC LIMIT 10 OFFSET ?)";
            run(db, sql, params![int(id.0), MOST_CLOSED_BY_ORGANISER]).map(drop)
        })
        .await
    }

    /// Takes the member out of those that are closed. The open ones are the host's to change.
    pub(super) async fn forget_in_competitions(
        &self,
        member: MemberId,
        hash: MemberHash,
    ) -> Result<(), Fault> {
        let sql = "SELECT id FROM competitions WHERE closed_on NOT NULL AND instr(state, ?)";
        let naming =
            self.read(move |db| rows(db, sql, [member.to_string()], |row| Ok(column(row, 0)?)));
        for id in naming.await? {
            self.write(move |db| {
                let Some(mut competition) = select(db, "id = ?", [int(id)])?.pop() else {
                    return Ok(());
                };
                let _ = competition.forget(member, hash);
                save(db, &CompetitionChange { competition: competition.into(), ends_it: false })
            })
            .await?;
        }
        Ok(())
    }
}

pub(super) fn save(db: &Connection, change: &CompetitionChange) -> Result<(), Fault> {
    let competition = &*change.competition;
    let organiser = competition.organiser().map(|member| int(member.id.0));
    let sql = "INSERT INTO competitions VALUES (?1, ?2, NULL, ?3)
               ON CONFLICT DO UPDATE SET organiser = ?2, state = ?3";
    run(db, sql, params![int(competition.id().0), organiser, serde_json::to_string(competition)?])?;
    if let Some(champion) = competition.champion().filter(|_| change.ends_it) {
        let sql = "INSERT INTO titles VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET won = won + 1";
        let kind = competition.setup().kind().word();
        run(db, sql, params![int(champion.id.0), server_key(competition.server()), kind])?;
    }
    Ok(())
}

/// Passes over one that is unreadable, so that it holds up neither its games nor its channel.
fn select(
    db: &Connection,
    condition: &str,
    params: impl Params,
) -> Result<Vec<Competition>, Fault> {
    let sql = format!("SELECT id, state FROM competitions WHERE {condition}");
    let found = rows(db, &sql, params, |row| {
        let id = column(row, 0)?;
        let log = |fault: &Fault| tracing::error!(id, %fault, "a tournament or race is unreadable");
        Ok(json(row, 1).inspect_err(log).ok())
    })?;
    Ok(found.into_iter().flatten().collect())
}
