//! The rules by which results become records, ratings and streaks. Knows nothing of how they are
//! stored or shown.

mod leaderboard;
mod rating;
mod streak;
mod trail;

pub(crate) use self::leaderboard::{ACTIVE_DAYS, Leaderboard, Standing, Standings, Tie};
pub(crate) use self::rating::{
    Counting, RATED_A_DAY, Rating, RatingChange, count_against_the_limit, forgotten_sides, rate,
    rating_changes,
};
pub(crate) use self::streak::{Excuses, MOST_OF_A_DAY, Streak, WinningDays};
pub(crate) use self::trail::TrailProgress;
use crate::game::{Figures, Outcome, Totals};
use crate::games::Kind;
use crate::session::{GameResult, Member, MemberId, PlayerResult};

/// In how many channels a member may share one daily result.
pub(crate) const MOST_SHARES_A_DAY: u32 = 3;

/// So many of a member's days count for their week.
pub(crate) const BEST_DAYS: u32 = 5;

/// One member's record at one game, against people or against the computer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameRecord {
    pub(crate) kind: Kind,
    pub(crate) against_computer: bool,
    pub(crate) played: u32,
    pub(crate) score: Score,
    /// Wins running.
    pub(crate) streak: u32,
    pub(crate) best_streak: u32,
    pub(crate) sums: Figures,
    pub(crate) bests: Figures,
    /// In the present season.
    pub(crate) rating: Option<i32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
}

/// All that `/stats` shows but the daily streak.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct MemberStats {
    pub(crate) records: Vec<GameRecord>,
    /// The games at which the member's rating is provisional.
    pub(crate) provisional: Vec<Kind>,
    /// Tournaments and races won, and with no game the weeks of the daily.
    pub(crate) titles: Vec<(Option<Kind>, u32)>,
    /// The member's score against the one who asks, and then against those they played most.
    pub(crate) rivals: Vec<(Member, Score)>,
    pub(crate) more_rivals: usize,
}

/// What a finished board says of the records.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Summary {
    /// By side. Empty if the game had no result.
    pub(crate) ratings: Vec<(Member, RatingChange)>,
    /// If there are two, the first one's score against the second as it now stands.
    pub(crate) head_to_head: Option<Score>,
}

impl Score {
    pub(crate) fn add(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Won => self.won += 1,
            Outcome::Lost => self.lost += 1,
            Outcome::Drawn => self.drawn += 1,
            Outcome::Neither => {}
        }
    }
}

impl GameRecord {
    /// Of somebody whose first game of its kind this is.
    pub(crate) fn empty(result: &GameResult) -> Self {
        Self {
            kind: result.kind,
            against_computer: result.against_computer,
            played: 0,
            score: Score::default(),
            streak: 0,
            best_streak: 0,
            sums: Figures::default(),
            bests: Figures::default(),
            rating: None,
        }
    }

    pub(crate) fn add(&mut self, player: &PlayerResult) {
        self.played += 1;
        self.score.add(player.outcome);
        self.streak = match player.outcome {
            Outcome::Won => self.streak + 1,
            Outcome::Lost | Outcome::Drawn => 0,
            Outcome::Neither => self.streak,
        };
        self.best_streak = self.best_streak.max(self.streak);
        self.sums.add(&player.figures);
        self.bests.keep_highest(&player.figures);
    }

    pub(crate) fn totals(&self) -> Totals<'_> {
        Totals { played: self.played, won: self.score.won, sums: &self.sums, bests: &self.bests }
    }
}

/// How each member did against each opponent.
pub(crate) fn rivalries(
    players: &[PlayerResult],
) -> impl Iterator<Item = (MemberId, MemberId, Outcome)> {
    let pairs = players.iter().flat_map(move |own| players.iter().map(move |other| (own, other)));
    pairs.filter(|(own, other)| own.side != other.side).filter_map(|(own, other)| {
        let outcome = match (own.outcome, other.outcome) {
            (Outcome::Neither, _) | (_, Outcome::Neither) => return None,
            // Two who both lost to a third have settled nothing between them.
            (Outcome::Lost, Outcome::Lost) => return None,
            (_, Outcome::Lost) => Outcome::Won,
            (outcome, _) => outcome,
        };
        Some((own.member.id, other.member.id, outcome))
    })
}
