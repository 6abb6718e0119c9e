//! Reads a server's leaderboards a page at a time, and keeps who has been taken off them.
//!
//! That mark is filed under a hash, so that `/forget` erases the id and the name but not the mark.

use rusqlite::{Connection, Row, params};

use super::hashes::Hasher;
use super::{Fault, Store, column, first_row, int, member, ratings, rows, run};
use crate::game::Choice;
use crate::records::{ACTIVE_DAYS, Leaderboard, Rating, Standing, Standings, Tie};
use crate::session::{Day, GameResult, Member, MemberId, ServerId};

const ROWS_A_PAGE: usize = 10;

/// So many members are named, of each of the best so many figures.
const NAMED_IN_A_TIE: usize = 5;
const TIES_NAMED: usize = 6;
/// The members who are off the server's rankings.
const UNRANKED: &str = "(SELECT member FROM unranked WHERE server = ?1 AND member NOT NULL)";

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
        self.read(move |db| Query::new(db, server, leaderboard, season, today)?.page(page, asker))
            .await
    }

    /// Everybody on a leaderboard by their figures, the best first.
    pub(crate) async fn ties(
        &self,
        server: ServerId,
        leaderboard: Leaderboard,
        today: Day,
    ) -> Result<Vec<Tie>, Fault> {
        self.read(move |db| {
            let query = Query::new(db, server, leaderboard, None, today)?;
            let order = query.figures()?;
            let tie = |(place, tied): (usize, &[(i64, MemberId)])| {
                let named = tied.iter().take(if place < TIES_NAMED { NAMED_IN_A_TIE } else { 0 });
                let named = named.map(|row| Ok(query.among(&order, *row)?.member));
                Ok(Tie {
                    figure: tied[0].0,
                    named: named.collect::<Result<_, Fault>>()?,
                    count: tied.len(),
                })
            };
            order.chunk_by(|a, b| a.0 == b.0).enumerate().map(tie).collect()
        })
        .await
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

impl<'a> Query<'a> {
    fn new(
        db: &'a Connection,
        server: ServerId,
        leaderboard: Leaderboard,
        season: Option<u32>,
        today: Day,
    ) -> Result<Self, Fault> {
        let server = int(server.0);
        let season = season.map_or_else(|| ratings::season(db, server), Ok)?;
        let since =
            ratings::last_day_of_season(db, server, season)?.unwrap_or(today).before(ACTIVE_DAYS);
        Ok(Self { db, server, season, since, leaderboard })
    }

    /// Ranks and the count of pages need every figure, so all are read, in one pass over rows
    /// that lie together. Names are read only for the rows that are shown.
    fn page(&self, page: usize, asker: MemberId) -> Result<Standings, Fault> {
        let order = self.figures()?;
        let pages = order.len().div_ceil(ROWS_A_PAGE).max(1);
        let page = page.min(pages - 1);
        let shown = order.iter().skip(page * ROWS_A_PAGE).take(ROWS_A_PAGE);
        let own = order.iter().find(|(_, id)| *id == asker);
        Ok(Standings {
            rows: shown.map(|row| self.among(&order, *row)).collect::<Result<_, _>>()?,
            own: own.map(|row| self.among(&order, *row)).transpose()?,
            page,
            pages,
            count: order.len(),
        })
    }

    /// Each listed member's figure, the best first.
    fn figures(&self) -> Result<Vec<(i64, MemberId)>, Fault> {
        let (source, figure, (day, kind)) = (self.source(), self.figure(), self.scope());
        let sql = format!("SELECT member, {figure} FROM {source} AND member NOT IN {UNRANKED} ");
        let read = |row: &Row<'_>| Ok((row.get(1)?, MemberId(column(row, 0)?)));
        let mut order = rows(self.db, &sql, params![self.server, self.season, kind, day.0], read)?;
        order.sort_unstable_by_key(|&(figure, id)| (self.sort_key(figure), id));
        Ok(order)
    }

    /// The better figure has the smaller key.
    fn sort_key(&self, figure: i64) -> i64 {
        if matches!(self.leaderboard, Leaderboard::Daily(_)) { figure } else { -figure }
    }

    fn among(
        &self,
        order: &[(i64, MemberId)],
        (figure, id): (i64, MemberId),
    ) -> Result<Standing, Fault> {
        let above = order.partition_point(|other| self.sort_key(other.0) < self.sort_key(figure));
        self.standing(id, figure, above as u32)
    }

    /// `above` is how many have a better figure.
    fn standing(&self, id: MemberId, figure: i64, above: u32) -> Result<Standing, Fault> {
        let is_rating = matches!(self.leaderboard, Leaderboard::Rating(_));
        let sql = format!("SELECT * FROM {} AND member = ?5", self.source());
        let found = self.first_row(&sql, int(id.0), |row| {
            Ok(Standing {
                rank: above + 1,
                member: member(row)?,
                figure,
                played: row.get("played")?,
                is_provisional: is_rating && super::ratings::read(row)?.is_provisional(),
            })
        })?;
        found.ok_or_else(|| Fault::Corrupt("a leaderboard has lost a row".to_owned()))
    }

    /// `sql` takes the parameters of [`Self::source`], and one more.
    fn first_row<T>(
        &self,
        sql: &str,
        fifth: i64,
        read: impl FnMut(&Row<'_>) -> Result<T, Fault>,
    ) -> Result<Option<T>, Fault> {
        let (day, kind) = self.scope();
        first_row(self.db, sql, params![self.server, self.season, kind, day.0, fifth], read)
    }

    /// The rows to rank. The parameters are the server, the season, and then [`Self::scope`].
    fn source(&self) -> String {
        let season = "standings WHERE server = ?1 AND season = ?2 AND kind = ?3 AND last_day >= ?4";
        match self.leaderboard {
            Leaderboard::Rating(_) => season.to_owned(),
            Leaderboard::Sum(..) => format!("{season} AND {} > 0", self.figure()),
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
            Leaderboard::Sum(_, name) => format!("figures ->> '{name}'"),
            Leaderboard::Daily(_) => "moves".to_owned(),
        }
    }
}

impl Store {
    /// Their games are still recorded and rated, so putting them back loses nothing.
    pub(crate) async fn take_off_rankings(
        &self,
        server: ServerId,
        member: Member,
    ) -> Result<(), Fault> {
        self.write(move |db| {
            let hash = Hasher::load(db)?.member(member.id);
            let row = params![hash, int(server.0), int(member.id.0), member.name.shown()];
            run(db, "INSERT OR REPLACE INTO unranked VALUES (?, ?, ?, ?)", row).map(drop)
        })
        .await
    }

    /// Returns whether they were off.
    pub(crate) async fn put_back_on_rankings(
        &self,
        server: ServerId,
        member: MemberId,
    ) -> Result<bool, Fault> {
        self.write(move |db| {
            let key = params![Hasher::load(db)?.member(member), int(server.0)];
            Ok(run(db, "DELETE FROM unranked WHERE hash = ? AND server = ?", key)? > 0)
        })
        .await
    }

    /// Leaves out those who were forgotten and have not played since.
    pub(crate) async fn off_rankings(&self, server: ServerId) -> Result<Vec<Member>, Fault> {
        let sql = "SELECT member, name FROM unranked WHERE server = ? AND member IS NOT NULL
                   ORDER BY name";
        self.read(move |db| rows(db, sql, [int(server.0)], member)).await
    }
}

pub(super) fn forget_unranked(db: &Connection, member: MemberId) -> Result<(), Fault> {
    let sql = "UPDATE unranked SET member = NULL, name = NULL WHERE hash = ?";
    run(db, sql, [Hasher::load(db)?.member(member)]).map(drop)
}

/// Every way onto a leaderboard is through a result, so that is when a mark gets its member back.
pub(super) fn recognise_unranked(db: &Connection, result: &GameResult) -> Result<(), Fault> {
    let hasher = Hasher::load(db)?;
    for Member { id, name } in result.players.iter().map(|player| &player.member) {
        let sql = "UPDATE unranked SET member = ?, name = ? WHERE hash = ? AND member IS NULL";
        run(db, sql, params![int(id.0), name.shown(), hasher.member(*id)])?;
    }
    Ok(())
}
