//! A server's seasons, and each member's rating and figures in one. A new season is only a new number.

use rusqlite::{Connection, params};
use skillratings::weng_lin::WengLinRating;

use super::{Fault, Store, first_row, int, json, run, server_key};
use crate::game::{Choice, Figures};
use crate::games::Kind;
use crate::records::{Counting, Rating, RatingChange, rating_changes};
use crate::session::{Day, GameResult, MemberId, ServerId};

pub(super) fn of(
    db: &Connection,
    server: i64,
    season: u32,
    kind: Kind,
    member: MemberId,
) -> Result<Option<Rating>, Fault> {
    let sql = "SELECT rating, uncertainty, rated FROM standings
               WHERE server = ? AND season = ? AND kind = ? AND member = ?";
    first_row(db, sql, params![server, season, kind.word(), int(member.0)], |row| {
        let skill = WengLinRating { rating: row.get(0)?, uncertainty: row.get(1)? };
        Ok(Rating { skill, games: row.get(2)? })
    })
}

/// Adds a game that ended on `day` to its players' standings. Returns the change for each.
pub(super) fn add(
    db: &Connection,
    result: &GameResult,
    day: Day,
    counting: &Counting,
) -> Result<Vec<RatingChange>, Fault> {
    if counting.ranked.is_empty() {
        return Ok(vec![RatingChange::Unrated; result.players.len()]);
    }
    let server = server_key(result.server);
    let season = season(db, server)?;
    let mut before = Vec::new();
    for player in &result.players {
        before.push(of(db, server, season, result.kind, player.member.id)?.unwrap_or_default());
    }

    let changes = rating_changes(&result.players, &before, counting);
    for (player, (_, rating)) in result.players.iter().zip(&changes) {
        let Some(Rating { skill, games }) = rating else { continue };
        let key = params![server, season, result.kind.word(), int(player.member.id.0)];
        let sql =
            "SELECT figures FROM standings WHERE (server, season, kind, member) = (?, ?, ?, ?)";
        let mut figures: Figures = first_row(db, sql, key, |row| json(row, 0))?.unwrap_or_default();
        figures.add(&player.figures);

        let sql = "INSERT INTO standings VALUES (?1, ?2, ?3, ?4, ?5, ?6, 1, ?7, ?8, ?9, ?10)
                   ON CONFLICT DO UPDATE SET name = ?5, last_day = ?6, played = played + 1,
                       rated = ?7, rating = ?8, uncertainty = ?9, figures = ?10";
        let (name, figures) = (player.member.name.shown(), serde_json::to_string(&figures)?);
        let standing = params![name, day.0, games, skill.rating, skill.uncertainty, figures];
        run(db, sql, &*[key, standing].concat())?;
    }
    Ok(changes.into_iter().map(|(change, _)| change).collect())
}

impl Store {
    /// The number of the present season. The first is 1.
    pub(crate) async fn season(&self, server: ServerId) -> Result<u32, Fault> {
        self.read(move |db| season(db, int(server.0))).await
    }

    /// Ends the season numbered `ending`. Returns false, and changes nothing, unless that is the
    /// present one, so that a double click ends one season only.
    pub(crate) async fn new_season(
        &self,
        server: ServerId,
        ending: u32,
        today: Day,
    ) -> Result<bool, Fault> {
        let server = int(server.0);
        self.write(move |db| {
            let is_current = season(db, server)? == ending;
            if is_current {
                run(db, "INSERT INTO seasons VALUES (?, ?, ?)", params![server, ending, today.0])?;
            }
            Ok(is_current)
        })
        .await
    }
}

pub(super) fn season(db: &Connection, server: i64) -> Result<u32, Fault> {
    let sql = "SELECT number + 1 FROM seasons WHERE server = ? ORDER BY number DESC";
    Ok(first_row(db, sql, [server], |row| Ok(row.get(0)?))?.unwrap_or(1))
}
