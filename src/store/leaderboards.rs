//! Reads a server's leaderboards a page at a time, and keeps who has been taken off them.
//!
//! That mark is filed under a hash, so that `/forget` erases the id and the name but not the mark.

use rusqlite::{Connection, params};

use super::hashes::Hasher;
use super::{Fault, Store, column, first_row, int, member, ratings, rows, run};
use crate::game::Choice;
use crate::records::{ACTIVE_DAYS, Leaderboard, Rating, Standing, Standings, Tie};
use crate::session::{Day, GameResult, Member, MemberId, ServerId};

const ROWS_A_PAGE: usize = 10;

/// So many members are named, of each of the best so many figures.
const NAMED_IN_A_TIE: usize = 5;
const TIES_NAMED: usize = 7;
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
        self.read(move |db| {
            let order = ranked(db, server, leaderboard, season, today)?;
            let (count, pages) = (order.len(), order.len().div_ceil(ROWS_A_PAGE).max(1));
            let page = page.min(pages - 1);
            let standing = |listed: &Listed| Standing {
                rank: order.partition_point(|other| other.figure > listed.figure) as u32 + 1,
                member: listed.member(),
                figure: listed.figure,
                played: listed.played,
                is_provisional: listed.is_provisional,
            };
            let rows =
                order.iter().skip(page * ROWS_A_PAGE).take(ROWS_A_PAGE).map(standing).collect();
            let own = order.iter().find(|listed| listed.id == asker).map(standing);
            Ok(Standings { rows, own, page, pages, count })
        })
        .await
    }

    /// Everybody on a leaderboard by their figures, the best first.
    pub(crate) async fn ties(
        &self,
        server: ServerId,
        leaderboard: Leaderboard,
        today: Day,
    ) -> Result<Vec<Tie>, Fault> {
        let tie = |(place, tied): (usize, &[Listed])| {
            let named = tied.iter().take(if place < TIES_NAMED { NAMED_IN_A_TIE } else { 0 });
            Tie {
                figure: tied[0].figure,
                named: named.map(Listed::member).collect(),
                count: tied.len(),
            }
        };
        self.read(move |db| {
            let order = ranked(db, server, leaderboard, None, today)?;
            Ok(order.chunk_by(|a, b| a.figure == b.figure).enumerate().map(tie).collect())
        })
        .await
    }
}

/// A row of a leaderboard. Making a name costs more than reading it, so that waits until it is shown.
struct Listed {
    id: MemberId,
    name: String,
    figure: i64,
    played: u32,
    is_provisional: bool,
}

impl Listed {
    fn member(&self) -> Member {
        Member { id: self.id, name: self.name.clone().into() }
    }
}

/// The best first. Ranks and the count of pages need every figure, so all are read, in one pass over
/// rows that lie together.
fn ranked(
    db: &Connection,
    server: ServerId,
    leaderboard: Leaderboard,
    season: Option<u32>,
    today: Day,
) -> Result<Vec<Listed>, Fault> {
    let server = int(server.0);
    let season = season.map_or_else(|| ratings::season(db, server), Ok)?;
    let sql = "SELECT last_day FROM seasons WHERE server = ? AND number = ?";
    let ended_on = first_row(db, sql, params![server, season], |row| Ok(Day(row.get(0)?)))?;
    let since = ended_on.unwrap_or(today).before(ACTIVE_DAYS);
    let standings =
        "FROM standings WHERE server = ?1 AND season = ?2 AND kind = ?3 AND last_day >= ?4";
    let (figures, kind, day) = match leaderboard {
        Leaderboard::Rating(kind) => {
            let shown = format!("CAST(round(rating * {}) AS INT)", Rating::SCALE);
            (format!("{shown}, played, rated {standings}"), kind.word(), since)
        }
        Leaderboard::Sum(kind, name) => {
            let sums = format!("figures ->> '{name}' sum, played, NULL {standings} AND sum > 0");
            (sums, kind.word(), since)
        }
        Leaderboard::Daily(day) => {
            let scores = "score, 1, NULL FROM daily_servers CROSS JOIN dailies USING (member, day)
                          WHERE server = ?1 AND day = ?4 AND score NOT NULL";
            (scores.to_owned(), "", day)
        }
        Leaderboard::Week(monday) => {
            let points =
                "points, played, NULL FROM weeks WHERE server = ?1 AND monday = ?4 AND points > 0";
            (points.to_owned(), "", monday)
        }
    };
    let sql = format!("SELECT member, name, {figures} AND member NOT IN {UNRANKED}");
    let mut order = rows(db, &sql, params![server, season, kind, day.0], |row| {
        let rating =
            row.get::<_, Option<u32>>(4)?.map(|games| Rating { games, ..Rating::default() });
        Ok(Listed {
            id: MemberId(column(row, 0)?),
            name: row.get(1)?,
            figure: row.get(2)?,
            played: row.get(3)?,
            is_provisional: rating.is_some_and(Rating::is_provisional),
        })
    })?;
    order.sort_unstable_by_key(|listed| (-listed.figure, listed.id));
    Ok(order)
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
        let sql = "DELETE FROM unranked WHERE hash = ? AND server = ?";
        let key = (self.hash_of(member), int(server.0));
        self.write(move |db| Ok(run(db, sql, key)? > 0)).await
    }

    /// Leaves out those who were forgotten and have not played since.
    pub(crate) async fn off_rankings(&self, server: ServerId) -> Result<Vec<Member>, Fault> {
        let sql = "SELECT member, name FROM unranked WHERE server = ? AND member IS NOT NULL
                   ORDER BY name";
        self.read(move |db| rows(db, sql, [int(server.0)], member)).await
    }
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
