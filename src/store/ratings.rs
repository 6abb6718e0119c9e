//! Moves the ratings of a game's players, and adds the game to their standings for the season.

use rusqlite::{Connection, Row, params};
use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use super::{Fault, first_row, int, run, seasons, server_key};
use crate::game::{Choice, Outcome, Tally};
use crate::games::Kind;
use crate::session::{Day, Line, MemberId, Report};

/// A rating from fewer rated games than this is provisional.
const PROVISIONAL_GAMES: u32 = 10;

/// What a game did to one member's rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RatingChange {
    Rated {
        before: i32,
        after: i32,
        is_provisional: bool,
    },
    /// They had already had the day's rated games against an opponent in this one.
    OverDailyLimit,
    Unrated,
}

/// A member's rating at one game, in one season of one server.
#[derive(Clone, Copy, Default)]
pub(super) struct Rating {
    pub(super) skill: WengLinRating,
    games: u32,
}

impl Rating {
    /// Weng-Lin skill starts at 25, which is shown as 1000.
    pub(super) const SCALE: f64 = 40.0;

    /// From a row of `standings`.
    pub(super) fn read(row: &Row<'_>) -> Result<Self, Fault> {
        let skill =
            WengLinRating { rating: row.get("rating")?, uncertainty: row.get("uncertainty")? };
        Ok(Self { skill, games: row.get("rated")? })
    }

    pub(super) fn shown(self) -> i32 {
        (self.skill.rating * Self::SCALE).round() as i32
    }

    pub(super) fn is_provisional(self) -> bool {
        self.games < PROVISIONAL_GAMES
    }
}

pub(super) fn of(
    db: &Connection,
    server: i64,
    season: u32,
    kind: Kind,
    member: MemberId,
) -> Result<Option<Rating>, Fault> {
    let sql = "SELECT rating, uncertainty, rated FROM standings
               WHERE server = ? AND season = ? AND kind = ? AND member = ?";
    first_row(db, sql, params![server, season, kind.word(), int(member.0)], Rating::read)
}

/// How one game counts on the leaderboards.
pub(super) struct Counting {
    pub(super) day: Day,
    /// Those on whose standings it counts.
    pub(super) ranked: Vec<MemberId>,
    /// Those of them whose rating stays as it is.
    pub(super) over_limit: Vec<MemberId>,
    /// The sides that the report has no line for, because all their players were forgotten.
    pub(super) forgotten_sides: usize,
}

/// Returns the change for each line of the report.
pub(super) fn add(
    db: &Connection,
    report: &Report,
    counting: &Counting,
) -> Result<Vec<RatingChange>, Fault> {
    if counting.ranked.is_empty() {
        return Ok(vec![RatingChange::Unrated; report.lines.len()]);
    }
    let server = server_key(report.server);
    let season = seasons::current(db, server)?;
    let mut before = Vec::new();
    for line in &report.lines {
        before.push(of(db, server, season, report.kind, line.member.id)?.unwrap_or_default());
    }
    let after = rate(&report.lines, &before, counting.forgotten_sides);

    let mut changes = Vec::new();
    for ((line, before), after) in report.lines.iter().zip(before).zip(after) {
        let (rating, change) = match after {
            _ if !counting.ranked.contains(&line.member.id) => (None, RatingChange::Unrated),
            _ if counting.over_limit.contains(&line.member.id) => {
                (Some(before), RatingChange::OverDailyLimit)
            }
            None => (Some(before), RatingChange::Unrated),
            Some(rating) => {
                let (before, after) = (before.shown(), rating.shown());
                let is_provisional = rating.is_provisional();
                (Some(rating), RatingChange::Rated { before, after, is_provisional })
            }
        };
        if let Some(rating) = rating {
            add_to_standing(db, report, season, counting.day, line, rating)?;
        }
        changes.push(change);
    }
    Ok(changes)
}

/// The new rating for each line, or `None` for one that was on no side. Weng-Lin rates two
/// players, two teams and a table of four alike. A forgotten player counts as a fresh rating.
pub(super) fn rate(
    lines: &[Line],
    before: &[Rating],
    forgotten_sides: usize,
) -> Vec<Option<Rating>> {
    let mut contenders: Vec<_> =
        (0..lines.len()).filter(|it| lines[*it].outcome != Outcome::Neither).collect();
    contenders.sort_by_key(|it| lines[*it].side);
    let mut sides: Vec<_> = contenders
        .chunk_by(|a, b| lines[*a].side == lines[*b].side)
        .map(|side| (side, lines[side[0]].outcome))
        .collect();
    // If the only side that is left did not win, then a forgotten one won or drew.
    let forgotten = match sides[..] {
        [(_, Outcome::Lost)] => Outcome::Won,
        [(_, Outcome::Drawn)] => Outcome::Drawn,
        _ => Outcome::Lost,
    };
    let outcomes = [forgotten].into_iter().chain(std::iter::repeat(Outcome::Lost));
    sides.extend(outcomes.take(forgotten_sides).map(|outcome| (&[][..], outcome)));

    let size = sides.iter().map(|(side, _)| side.len()).max().unwrap_or(0);
    let skills = |side: &[usize]| {
        let known = side.iter().map(|it| before[*it].skill);
        known.chain(std::iter::repeat(WengLinRating::new())).take(size).collect::<Vec<_>>()
    };
    let teams: Vec<_> = sides.iter().map(|(side, _)| skills(side)).collect();
    let place = |outcome| MultiTeamOutcome::new(if outcome == Outcome::Lost { 2 } else { 1 });
    let placed: Vec<_> =
        teams.iter().zip(&sides).map(|(team, side)| (team.as_slice(), place(side.1))).collect();

    let mut after = vec![None; lines.len()];
    for ((side, _), team) in sides.iter().zip(weng_lin_multi_team(&placed, &WengLinConfig::new())) {
        for (line, skill) in side.iter().zip(team) {
            after[*line] = Some(Rating { skill, games: before[*line].games + 1 });
        }
    }
    after
}

fn add_to_standing(
    db: &Connection,
    report: &Report,
    season: u32,
    day: Day,
    line: &Line,
    rating: Rating,
) -> Result<(), Fault> {
    let Tally { runs, balls, outs, wickets, at_par } = line.tally;
    let sql = "
        INSERT INTO standings VALUES (?1, ?2, ?3, ?4, ?5, ?6, 1, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14)
        ON CONFLICT DO UPDATE SET
            name = ?5, last_day = ?6, played = played + 1, rated = ?7, rating = ?8,
            uncertainty = ?9, runs = runs + ?10, balls = balls + ?11, outs = outs + ?12,
            wickets = wickets + ?13, at_par = at_par + ?14";
    let row = params![
        server_key(report.server),
        season,
        report.kind.word(),
        int(line.member.id.0),
        line.member.name.shown(),
        day.0,
        rating.games,
        rating.skill.rating,
        rating.skill.uncertainty,
        runs,
        balls,
        outs,
        wickets,
        at_par,
    ];
    run(db, sql, row).map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Name;
    use crate::game::Outcome::{Drawn, Lost, Neither, Won};
    use crate::session::Member;

    /// The ratings of newcomers after a game in which each had this side and outcome.
    fn after(players: &[(u8, Outcome)], forgotten_sides: usize) -> Vec<Option<i32>> {
        let member = Member { id: MemberId(1), name: Name::new("Ann") };
        let line = |&(side, outcome): &(u8, Outcome)| Line {
            member: member.clone(),
            side,
            outcome,
            tally: Tally::default(),
        };
        let lines: Vec<_> = players.iter().map(line).collect();
        let ratings = rate(&lines, &vec![Rating::default(); lines.len()], forgotten_sides);
        ratings.into_iter().map(|rating| rating.map(Rating::shown)).collect()
    }

    #[test]
    fn teams_are_rated_together_and_somebody_on_no_side_not_at_all() {
        let ratings = after(&[(1, Won), (2, Lost), (1, Won), (2, Lost), (5, Neither)], 0);
        assert!(ratings[0] > Some(1000) && ratings[1] < Some(1000));
        assert_eq!(ratings[2..], [ratings[0], ratings[1], None]);
    }

    #[test]
    fn a_forgotten_player_or_side_counts_as_newcomers_would() {
        for (players, left, forgotten_sides) in [
            (&[(1, Won), (1, Won), (2, Lost), (2, Lost)][..], 3, 0),
            (&[(1, Won), (1, Won), (2, Lost), (2, Lost)], 2, 1),
            (&[(1, Won), (2, Lost), (3, Lost), (4, Lost)], 2, 2),
            (&[(1, Lost), (2, Won)], 1, 1),
            (&[(1, Drawn), (2, Drawn)], 1, 1),
        ] {
            assert_eq!(after(&players[..left], forgotten_sides), after(players, 0)[..left]);
        }
    }
}
