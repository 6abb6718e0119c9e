//! How a game moves its players' ratings, and which games of a day are rated.

use std::collections::BTreeSet;

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use crate::game::Outcome;
use crate::session::{MemberId, PlayerResult};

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
pub(crate) struct Rating {
    pub(crate) skill: WengLinRating,
    pub(crate) games: u32,
}

impl Rating {
    /// Weng-Lin skill starts at 25, which is shown as 1000.
    pub(crate) const SCALE: f64 = 40.0;

    pub(crate) fn shown(self) -> i32 {
        (self.skill.rating * Self::SCALE).round() as i32
    }

    pub(crate) fn is_provisional(self) -> bool {
        self.games < PROVISIONAL_GAMES
    }
}

/// How one game counts on the leaderboards.
pub(crate) struct Counting {
    /// Those on whose standings it counts.
    pub(crate) ranked: Vec<MemberId>,
    /// Those of them whose rating stays as it is.
    pub(crate) over_limit: Vec<MemberId>,
    /// The sides that the result has no player for, because all their players were forgotten.
    pub(crate) forgotten_sides: usize,
}

/// For each player: what the game did, and the rating to keep if it counts on their standing.
pub(crate) fn rating_changes(
    players: &[PlayerResult],
    before: &[Rating],
    counting: &Counting,
) -> Vec<(RatingChange, Option<Rating>)> {
    let after = rate(players, before, counting.forgotten_sides);
    let change =
        |((player, &before), after): ((&PlayerResult, &Rating), Option<Rating>)| match after {
            _ if !counting.ranked.contains(&player.member.id) => (RatingChange::Unrated, None),
            _ if counting.over_limit.contains(&player.member.id) => {
                (RatingChange::OverDailyLimit, Some(before))
            }
            None => (RatingChange::Unrated, Some(before)),
            Some(after) => {
                let is_provisional = after.is_provisional();
                let change = RatingChange::Rated {
                    before: before.shown(),
                    after: after.shown(),
                    is_provisional,
                };
                (change, Some(after))
            }
        };
    players.iter().zip(before).zip(after).map(change).collect()
}

/// How many sides a result lacks, given how many of its players were forgotten. A game between
/// people has at least two.
pub(crate) fn forgotten_sides(players: &[PlayerResult], forgotten: usize, is_teams: bool) -> usize {
    let mut contenders = players.iter().filter(|player| player.outcome != Outcome::Neither);
    let first = contenders.next();
    let has_one_side =
        first.is_some_and(|first| contenders.all(|player| player.side == first.side));
    usize::from(has_one_side).max(if is_teams { 0 } else { forgotten })
}

/// The new rating for each player, or `None` for one that was on no side. Weng-Lin rates two
/// players, two teams and a table of four alike. A forgotten player counts as a fresh rating.
pub(crate) fn rate(
    players: &[PlayerResult],
    before: &[Rating],
    forgotten_sides: usize,
) -> Vec<Option<Rating>> {
    let mut contenders: Vec<_> =
        (0..players.len()).filter(|index| players[*index].outcome != Outcome::Neither).collect();
    contenders.sort_by_key(|index| players[*index].side);
    let mut sides: Vec<_> = contenders
        .chunk_by(|a, b| players[*a].side == players[*b].side)
        .map(|side| (side, players[side[0]].outcome))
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
        let known = side.iter().map(|index| before[*index].skill);
        known.chain(std::iter::repeat(WengLinRating::new())).take(size).collect::<Vec<_>>()
    };
    let teams: Vec<_> = sides.iter().map(|(side, _)| skills(side)).collect();
    let place = |outcome| MultiTeamOutcome::new(if outcome == Outcome::Lost { 2 } else { 1 });
    let placed: Vec<_> =
        teams.iter().zip(&sides).map(|(team, side)| (team.as_slice(), place(side.1))).collect();

    let mut after = vec![None; players.len()];
    for ((side, _), team) in sides.iter().zip(weng_lin_multi_team(&placed, &WengLinConfig::new())) {
        for (player, skill) in side.iter().zip(team) {
            after[*player] = Some(Rating { skill, games: before[*player].games + 1 });
        }
    }
    after
}

/// Counted over all games and servers together.
pub(crate) const RATED_A_DAY: u32 = 5;

/// Each of `players` comes with a pair for each opponent, and the day's rated games of that pair.
/// Returns the players who are over the limit, and the pairs for which this game counts.
pub(crate) fn count_against_the_limit<Pair: Ord>(
    players: Vec<(MemberId, Vec<(Pair, u32)>)>,
) -> (Vec<MemberId>, BTreeSet<Pair>) {
    let mut over_limit = Vec::new();
    let mut counted = BTreeSet::new();
    for (member, pairs) in players {
        if pairs.iter().any(|(_, games)| *games >= RATED_A_DAY) {
            over_limit.push(member);
        } else {
            counted.extend(pairs.into_iter().map(|(pair, _)| pair));
        }
    }
    (over_limit, counted)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Name;
    use crate::game::Figures;
    use crate::game::Outcome::{Drawn, Lost, Neither, Won};
    use crate::session::Member;

    /// The ratings of newcomers after a game in which each had this side and outcome.
    fn after(players: &[(u8, Outcome)], forgotten_sides: usize) -> Vec<Option<i32>> {
        let member = Member { id: MemberId(1), name: Name::new("Ann") };
        let player = |&(side, outcome): &(u8, Outcome)| PlayerResult {
            member: member.clone(),
            side,
            outcome,
            figures: Figures::default(),
        };
        let players: Vec<_> = players.iter().map(player).collect();
        let ratings = rate(&players, &vec![Rating::default(); players.len()], forgotten_sides);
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
