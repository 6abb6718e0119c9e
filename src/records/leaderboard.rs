//! What a server's leaderboards hold.

use crate::games::Kind;
use crate::session::{Day, Member};

/// A leaderboard lists those who have played within this many days.
pub(crate) const ACTIVE_DAYS: u32 = 30;

/// What a leaderboard is ordered by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Leaderboard {
    Rating(Kind),
    /// The season's sum of the game's figure of this name.
    Sum(Kind, &'static str),
    /// The scores on the map of today or yesterday. It has no seasons, and nor has the next.
    Daily(Day),
    /// The daily's points in the week of this Monday, which is this week or the last.
    Week(Day),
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
    /// Of the rows on all pages.
    pub(crate) count: usize,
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

/// Those of a leaderboard who have the same figure.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tie {
    pub(crate) figure: i64,
    /// The first few of them.
    pub(crate) named: Vec<Member>,
    pub(crate) count: usize,
}
