//! The computer's Chopsticks: a full solution, seen only as far ahead as the level allows.

use super::solver::{Verdict, judge};
use super::{Chopsticks, Move};
use crate::game::{Dice, Level};

/// `normal` sees a win or a loss this many moves away, its own and the player's together.
const NORMAL_SIGHT: u16 = 3;
/// How often `normal` moves without looking.
const NORMAL_LAPSES: f64 = 0.15;

impl Chopsticks {
    /// `None` unless two players have a game under way.
    pub fn choose(&self, level: Level, dice: &mut Dice) -> Option<Move> {
        let sight = match level {
            Level::Easy => 0,
            Level::Normal if dice.fraction() < NORMAL_LAPSES => 1,
            Level::Normal => NORMAL_SIGHT,
            Level::Perfect => u16::MAX,
        };
        let merit = |verdict| match verdict {
            Verdict::Win(moves) | Verdict::Loss(moves) if moves > sight => Verdict::Draw.merit(),
            verdict => verdict.merit(),
        };
        let mut judged = judge(self);
        let best = judged.iter().map(|judged| merit(judged.verdict)).max()?;
        judged.retain(|judged| merit(judged.verdict) == best);
        dice.choose(&judged).map(|judged| judged.chosen)
    }
}
