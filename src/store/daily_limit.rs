//! Lets only the first few games of a day between the same two opponents be rated.

use rusqlite::{Connection, params};

use super::hashes::{Hash, Hasher};
use super::{Fault, first_row, int, rows, run};
use crate::game::Outcome;
use crate::session::{Day, GameId, Line, MemberId, Report};

/// Counted over all games and servers together.
pub(crate) const RATED_A_DAY: u32 = 5;

/// Without this, using `/forget` in the middle of each game would get round the limit.
pub(super) fn note_forgotten(db: &Connection, game: GameId, member: MemberId) -> Result<(), Fault> {
    let row = params![int(game.0), Hasher::load(db)?.member(member)];
    run(db, "INSERT OR IGNORE INTO forgotten_players VALUES (?, ?)", row).map(drop)
}

/// Those who were forgotten while the game ran. Call it when the game ends, since it erases them.
pub(super) fn take_forgotten(db: &Connection, game: GameId) -> Result<Vec<Hash>, Fault> {
    let sql = "DELETE FROM forgotten_players WHERE game = ? RETURNING hash";
    rows(db, sql, [int(game.0)], |row| Ok(row.get(0)?))
}

/// Returns those of `ranked` who have used up the day's games against an opponent in this one,
/// and counts this game between each of the others and their opponents.
pub(super) fn count(
    db: &Connection,
    report: &Report,
    ranked: &[MemberId],
    forgotten: &[Hash],
    day: Day,
) -> Result<Vec<MemberId>, Fault> {
    let hasher = Hasher::load(db)?;
    let contenders = report.lines.iter().filter(|line| line.outcome != Outcome::Neither);
    let contenders: Vec<(&Line, Hash)> =
        contenders.map(|line| (line, hasher.member(line.member.id))).collect();
    let (mut over_limit, mut counted) = (Vec::new(), Vec::new());
    for (line, own) in contenders.iter().filter(|(line, _)| ranked.contains(&line.member.id)) {
        let opponents = contenders.iter().filter(|(other, _)| other.side != line.side);
        let opponents = opponents.map(|(_, hash)| hash).chain(forgotten);
        let pairs: Vec<_> = opponents.map(|other| hasher.pair(*own, *other, day)).collect();
        if most_games(db, &pairs, day)? >= RATED_A_DAY {
            over_limit.push(line.member.id);
        } else {
            counted.extend(pairs);
        }
    }
    counted.sort_unstable();
    counted.dedup();
    for pair in counted {
        let sql = "INSERT INTO pairs VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET games = games + 1";
        run(db, sql, params![day.0, pair])?;
    }
    Ok(over_limit)
}

fn most_games(db: &Connection, pairs: &[Hash], day: Day) -> Result<u32, Fault> {
    pairs.iter().try_fold(0, |most, pair| {
        let sql = "SELECT games FROM pairs WHERE day = ? AND hash = ?";
        let games = first_row(db, sql, params![day.0, pair], |row| Ok(row.get(0)?))?;
        Ok(games.unwrap_or(0).max(most))
    })
}
