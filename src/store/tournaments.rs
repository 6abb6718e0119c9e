//! Keeps tournaments, brings them the results of their games, and counts titles.

use std::collections::HashMap;
use std::time::Duration;

use rusqlite::{Connection, Params, params};

use super::{Fault, Store, column, int, json, ratings, rows, run, seasons};
use crate::competition::{Stage, Tournament};
use crate::game::{Choice, Refusal, refused};
use crate::session::{Day, GameId, MemberId, Session, TournamentId};

const MOST_CLOSED_BY_ORGANISER: u32 = 100;
/// How long a tournament can be read after it is closed.
pub(super) const KEPT_DAYS: u32 = 30;

/// The state after a change, or why there was no change.
type Changed = Result<Tournament, Refusal>;

impl Store {
    /// Saves a new tournament, if it may open beside those of its channel and its organiser.
    pub(crate) async fn open_tournament(&self, new: Tournament) -> Result<Changed, Fault> {
        let (channel, organiser) = (int(new.channel().0), organiser(&new));
        self.write(move |db| {
            let rivals = select(
                db,
                "closed_on IS NULL AND (channel = ? OR organiser = ?)",
                params![channel, organiser],
            )?;
            if let Err(refusal) = new.may_open_beside(&rivals) {
                return Ok(Err(refusal));
            }
            let row = params![int(new.id().0), channel, organiser, serde_json::to_string(&new)?];
            run(db, "INSERT INTO tournaments VALUES (?, ?, ?, NULL, ?)", row)?;
            Ok(Ok(new.clone()))
        })
        .await
    }

    /// An open one, or one that was closed not long ago.
    pub(crate) async fn tournament(&self, id: TournamentId) -> Result<Option<Tournament>, Fault> {
        self.read(move |db| load(db, id)).await
    }

    /// Those that are not closed, even if they are over.
    pub(crate) async fn open_tournaments(&self) -> Result<Vec<Tournament>, Fault> {
        self.read(|db| select(db, "closed_on IS NULL", [])).await
    }

    /// Those of them that may name the member.
    pub(crate) async fn open_tournaments_naming(
        &self,
        member: MemberId,
    ) -> Result<Vec<Tournament>, Fault> {
        self.read(move |db| {
            select(db, "closed_on IS NULL AND instr(state, ?)", [member.to_string()])
        })
        .await
    }

    /// Those that may name the member, closed ones included.
    pub(crate) async fn tournaments_naming(
        &self,
        member: MemberId,
    ) -> Result<Vec<TournamentId>, Fault> {
        let sql = "SELECT id FROM tournaments WHERE instr(state, ?)";
        let id = |row: &rusqlite::Row<'_>| Ok(TournamentId(column(row, 0)?));
        self.read(move |db| rows(db, sql, [member.to_string()], id)).await
    }

    /// Reads, changes and saves in one transaction. `change` may be called more than once.
    pub(crate) async fn change_tournament(
        &self,
        id: TournamentId,
        change: impl Fn(&mut Tournament) -> Result<(), Refusal> + Send + 'static,
    ) -> Result<Changed, Fault> {
        self.write(move |db| update(db, id, &change)).await
    }

    /// Starts it, seeded by the ratings of the moment. Somebody with none has a fresh one.
    pub(crate) async fn start_tournament(
        &self,
        id: TournamentId,
        now: Duration,
    ) -> Result<Changed, Fault> {
        self.write(move |db| {
            let mut known = HashMap::new();
            if let Some(tournament) = load(db, id)? {
                let server = int(tournament.server().0);
                let season = seasons::current(db, server)?;
                for entrant in tournament.entrants() {
                    let rating =
                        ratings::of(db, server, season, tournament.setup().kind(), entrant.id)?;
                    known.insert(entrant.id, rating.unwrap_or_default().shown());
                }
            }
            update(db, id, |tournament| {
                tournament.start(|member| known.get(&member).copied().unwrap_or_default(), now)
            })
        })
        .await
    }

    /// Says that nothing is left to do for a tournament that was won or cancelled.
    pub(crate) async fn close_tournament(&self, id: TournamentId, today: Day) -> Result<(), Fault> {
        self.write(move |db| {
            let sql = "UPDATE tournaments SET closed_on = ? WHERE id = ? AND closed_on IS NULL";
            run(db, sql, params![today.0, int(id.0)])?;
            let sql = "DELETE FROM tournaments WHERE id IN (
                           SELECT id FROM tournaments WHERE closed_on NOT NULL
                           AND organiser IS (SELECT organiser FROM tournaments WHERE id = ?)
                           ORDER BY id DESC LIMIT 10 OFFSET ?)";
            run(db, sql, params![int(id.0), MOST_CLOSED_BY_ORGANISER]).map(drop)
        })
        .await
    }
}

/// Tells a session's tournament, if it has one, that its game has begun or ended.
pub(super) fn follow(db: &Connection, session: &Session, is_new: bool) -> Result<(), Fault> {
    let Some(fixture) = session.fixture().filter(|_| is_new || !session.is_running()) else {
        return Ok(());
    };
    update(db, fixture.tournament, |tournament| tournament.follow(fixture.number, session))
        .map(drop)
}

/// A game that was set aside may be unreadable, so it cannot say which tournament waits on it.
pub(super) fn replay(db: &Connection, game: GameId) -> Result<(), Fault> {
    for found in select(db, "closed_on IS NULL AND instr(state, ?)", [game.to_string()])? {
        drop(update(db, found.id(), |tournament| tournament.strike_out(game))?);
    }
    Ok(())
}

fn update(
    db: &Connection,
    id: TournamentId,
    change: impl FnOnce(&mut Tournament) -> Result<(), Refusal>,
) -> Result<Changed, Fault> {
    let Some(mut tournament) = load(db, id)? else { return Ok(refused!("tournament-is-over")) };
    let (revision, was_won) = (tournament.revision(), *tournament.stage() == Stage::Won);
    if let Err(refusal) = change(&mut tournament) {
        return Ok(Err(refusal));
    }
    if tournament.revision() != revision {
        let row = params![organiser(&tournament), serde_json::to_string(&tournament)?, int(id.0)];
        run(db, "UPDATE tournaments SET organiser = ?, state = ? WHERE id = ?", row)?;
    }
    if let Some(champion) = tournament.champion().filter(|_| !was_won) {
        let sql = "INSERT INTO titles VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET won = won + 1";
        run(
            db,
            sql,
            params![
                int(champion.id.0),
                int(tournament.server().0),
                tournament.setup().kind().word()
            ],
        )?;
    }
    Ok(Ok(tournament))
}

fn load(db: &Connection, id: TournamentId) -> Result<Option<Tournament>, Fault> {
    Ok(select(db, "id = ?", [int(id.0)])?.pop())
}

/// Passes over one that is unreadable, so that it holds up neither its games nor its channel.
fn select(db: &Connection, condition: &str, params: impl Params) -> Result<Vec<Tournament>, Fault> {
    let sql = format!("SELECT id, state FROM tournaments WHERE {condition}");
    let found = rows(db, &sql, params, |row| {
        let tournament = column(row, 0)?;
        let log = |fault: &Fault| tracing::error!(tournament, %fault, "a tournament is unreadable");
        Ok(json(row, 1).inspect_err(log).ok())
    })?;
    Ok(found.into_iter().flatten().collect())
}

fn organiser(tournament: &Tournament) -> Option<i64> {
    tournament.organiser().map(|member| int(member.id.0))
}
