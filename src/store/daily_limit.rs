//! Counts the day's rated games of each two opponents.

use rusqlite::{Connection, params};

use super::hashes::Hasher;
use super::{Fault, first_row, int, rows, run};
use crate::game::Outcome;
use crate::records::count_against_the_limit;
use crate::session::{Day, GameId, GameResult, MemberHash, MemberId};

/// Without this, using `/forget` in the middle of each game would get round the limit.
pub(super) fn note_forgotten(db: &Connection, game: GameId, member: MemberId) -> Result<(), Fault> {
    let row = params![int(game.0), Hasher::load(db)?.member(member)];
    run(db, "INSERT OR IGNORE INTO forgotten_players VALUES (?, ?)", row).map(drop)
}

/// Those who were forgotten while the game ran. Call it when the game ends, since it erases them.
pub(super) fn take_forgotten(db: &Connection, game: GameId) -> Result<Vec<MemberHash>, Fault> {
    // `RETURNING` would build a temporary table for every game that ends.
    let sql = "SELECT hash FROM forgotten_players WHERE game = ?";
    let forgotten = rows(db, sql, [int(game.0)], |row| Ok(row.get(0)?))?;
    run(db, "DELETE FROM forgotten_players WHERE game = ?", [int(game.0)])?;
    Ok(forgotten)
}

/// Returns those of `ranked` who have used up the day's games against an opponent in this one,
/// and counts this game between each of the others and their opponents.
pub(super) fn count(
    db: &Connection,
    result: &GameResult,
    ranked: &[MemberId],
    forgotten: &[MemberHash],
    day: Day,
) -> Result<Vec<MemberId>, Fault> {
    if ranked.is_empty() {
        return Ok(Vec::new());
    }
    let hasher = Hasher::load(db)?;
    let contenders = || result.players.iter().filter(|player| player.outcome != Outcome::Neither);
    let games_of = |pair| {
        let sql = "SELECT games FROM pairs WHERE day = ? AND hash = ?";
        let games = first_row(db, sql, params![day.0, pair], |row| Ok(row.get(0)?))?;
        Ok((pair, games.unwrap_or(0)))
    };
    let mut players = Vec::new();
    for player in contenders().filter(|player| ranked.contains(&player.member.id)) {
        let own = hasher.member(player.member.id);
        let opponents = contenders().filter(|other| other.side != player.side);
        let opponents =
            opponents.map(|other| hasher.member(other.member.id)).chain(forgotten.iter().copied());
        let pairs = opponents.map(|other| games_of(hasher.pair(own, other, day)));
        players.push((player.member.id, pairs.collect::<Result<_, Fault>>()?));
    }

    let (over_limit, counted) = count_against_the_limit(players);
    for pair in counted {
        let sql = "INSERT INTO pairs VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET games = games + 1";
        run(db, sql, params![day.0, pair])?;
    }
    Ok(over_limit)
}
