//! Lets only the first few games of a day between the same two opponents be rated.

use std::collections::BTreeSet;

use crate::session::MemberId;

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
