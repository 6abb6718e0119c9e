//! Reads a server's leaderboards, a page at a time.

use rusqlite::{Connection, Row, params};

use super::ratings::Rating;
use super::{Fault, Store, column, first_row, int, member, rows, seasons};
use crate::board::Name;
use crate::game::Choice;
use crate::games::Kind;
use crate::session::{Day, Member, MemberId, ServerId};

const ROWS_A_PAGE: usize = 10;
/// A leaderboard lists those who have played within this many days.
const ACTIVE_DAYS: u32 = 30;

/// What a leaderboard is ordered by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Leaderboard {
    Rating(Kind),
    /// The season's sum of the field of `Tally` with this name, as a game's description gives it.
    Sum(Kind, &'static str),
    /// The fewest moves on the map of today or yesterday. It has no seasons.
    Daily(Day),
}

/// One page of a leaderboard.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Standings {
    pub(crate) rows: Vec<Standing>,
    /// The asker's row, on whichever page it is.
    pub(crate) own: Option<Standing>,
    /// From 0. A page past the end is taken to mean the last.
    pub(crate) page: usize,
    /// At least 1.
    pub(crate) pages: usize,
}

/// Equal figures share a rank.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Standing {
    pub(crate) rank: u32,
    pub(crate) member: Member,
    pub(crate) figure: i64,
    pub(crate) played: u32,
    /// Only ever true of a rating.
    pub(crate) is_provisional: bool,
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

impl Store {
    /// `season` is `None` for the present one. A past one is as it stood on its last day.
    pub(crate) async fn standings(
        &self,
        server: ServerId,
        leaderboard: Leaderboard,
        season: Option<u32>,
        page: usize,
        asker: MemberId,
        today: Day,
    ) -> Result<Standings, Fault> {
        let server = int(server.0);
        self.read(move |db| {
            let season = season.map_or_else(|| seasons::current(db, server), Ok)?;
            let since = seasons::last_day(db, server, season)?.unwrap_or(today).before(ACTIVE_DAYS);
            Query { db, server, season, since, leaderboard }.page(page, asker)
        })
        .await
    }

    /// The season's best ratings, and after them the asker's if it is not among them.
    pub async fn ratings(
        &self,
        server: ServerId,
        kind: Kind,
        asker: MemberId,
    ) -> Result<Vec<Ranked>, Fault> {
        self.leaders(server, Leaderboard::Rating(kind), asker).await
    }

    /// The fewest moves, and after them the asker's if they are not among them.
    pub async fn daily_leaders(
        &self,
        server: ServerId,
        day: Day,
        asker: MemberId,
    ) -> Result<Vec<Ranked>, Fault> {
        self.leaders(server, Leaderboard::Daily(day), asker).await
    }

    /// However long ago they played.
    async fn leaders(
        &self,
        server: ServerId,
        leaderboard: Leaderboard,
        asker: MemberId,
    ) -> Result<Vec<Ranked>, Fault> {
        let Standings { mut rows, own, .. } =
            self.standings(server, leaderboard, None, 0, asker, Day(0)).await?;
        rows.extend(own.filter(|own| !rows.contains(own)));
        let ranked = |Standing { rank, member: Member { id, name }, figure, .. }| Ranked {
            rank,
            member: id,
            name,
            figure: figure as i32,
        };
        Ok(rows.into_iter().map(ranked).collect())
    }
}

/// One leaderboard of one server.
struct Query<'a> {
    db: &'a Connection,
    server: i64,
    season: u32,
    since: Day,
    leaderboard: Leaderboard,
}

impl Query<'_> {
    /// Ranks and the count of pages need every figure, so all are read, in one pass over rows
    /// that lie together. Names are read only for the rows that are shown.
    fn page(&self, page: usize, asker: MemberId) -> Result<Standings, Fault> {
        let (source, figure) = (self.source(), self.figure());
        let sql = format!(
            "SELECT member, {figure} FROM {source}
             AND member NOT IN (SELECT member FROM unranked WHERE server = ?1 AND member NOT NULL)"
        );
        let (scope, kind) = self.scope();
        let sign = if matches!(self.leaderboard, Leaderboard::Daily(_)) { 1 } else { -1 };
        let wanted = params![self.server, self.season, kind, scope.0];
        let read = |row: &Row<'_>| Ok((sign * row.get::<_, i64>(1)?, MemberId(column(row, 0)?)));
        let mut order = rows(self.db, &sql, wanted, read)?;
        order.sort_unstable();

        let sql = format!("SELECT * FROM {source} AND member = ?5");
        let standing = |&(key, id): &(i64, MemberId)| {
            let wanted = params![self.server, self.season, kind, scope.0, int(id.0)];
            first_row(self.db, &sql, wanted, |row| {
                let is_rating = matches!(self.leaderboard, Leaderboard::Rating(_));
                Ok(Standing {
                    rank: order.partition_point(|other| other.0 < key) as u32 + 1,
                    member: member(row)?,
                    figure: sign * key,
                    played: row.get("played")?,
                    is_provisional: is_rating && Rating::read(row)?.is_provisional(),
                })
            })
            .transpose()
        };
        let pages = order.len().div_ceil(ROWS_A_PAGE).max(1);
        let page = page.min(pages - 1);
        let shown = order.iter().skip(page * ROWS_A_PAGE).take(ROWS_A_PAGE);
        Ok(Standings {
            rows: shown.filter_map(standing).collect::<Result<_, _>>()?,
            own: order.iter().find(|(_, id)| *id == asker).and_then(standing).transpose()?,
            page,
            pages,
        })
    }

    /// The rows to rank. The parameters are the server, the season, and then [`Self::scope`].
    fn source(&self) -> String {
        let season = "standings WHERE server = ?1 AND season = ?2 AND kind = ?3 AND last_day >= ?4";
        match self.leaderboard {
            Leaderboard::Rating(_) => season.to_owned(),
            Leaderboard::Sum(_, field) => format!("{season} AND {field} > 0"),
            Leaderboard::Daily(_) => "(
                SELECT server, day, member, name, moves, 1 played
                FROM daily_servers CROSS JOIN dailies USING (member, day)
                UNION ALL SELECT *, 1 FROM past_dailies
            ) WHERE server = ?1 AND day = ?4 AND moves NOT NULL"
                .to_owned(),
        }
    }

    fn scope(&self) -> (Day, &'static str) {
        match self.leaderboard {
            Leaderboard::Rating(kind) | Leaderboard::Sum(kind, _) => (self.since, kind.word()),
            Leaderboard::Daily(day) => (day, ""),
        }
    }

    fn figure(&self) -> String {
        match self.leaderboard {
            Leaderboard::Rating(_) => format!("CAST(round(rating * {}) AS INT)", Rating::SCALE),
            Leaderboard::Sum(_, field) => field.to_owned(),
            Leaderboard::Daily(_) => "moves".to_owned(),
        }
    }
}
