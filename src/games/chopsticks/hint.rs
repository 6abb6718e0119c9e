//! Puts the solver's verdict on the best move into words.

use super::solver::{Judged, Verdict, judge};
use super::{Chopsticks, Options, buttons};
use crate::game::{Game, Seating};
use crate::text::{Text, text};

/// The best move and why, for two players.
pub(super) fn best_move(game: &Chopsticks) -> Option<Text> {
    let Judged { chosen, verdict, .. } = best_button(game)?;
    let why = match verdict {
        Verdict::Win(moves) => text!("chopsticks-hint-win", moves = moves.div_ceil(2)),
        Verdict::Draw => text!("chopsticks-hint-draw"),
        Verdict::Loss(moves) => text!("chopsticks-hint-loss", moves = moves / 2),
    };
    let meaning = buttons::meaning(game, &chosen, &[]);
    Some(text!("chopsticks-hint", typed = chosen.to_string(), meaning, why))
}

/// The best of the moves that have a button.
pub(super) fn best_button(game: &Chopsticks) -> Option<Judged> {
    let offered = buttons::offered(game);
    judge(game).into_iter().find(|judged| offered.iter().any(|(it, _)| *it == judged.chosen))
}

/// The most that can be had against perfect play.
pub(super) fn summit(options: Options) -> Option<Text> {
    match judge(&Chopsticks::start(options, Seating::of(2), 0)).first()?.verdict {
        Verdict::Draw => Some(text!("chopsticks-summit-draw")),
        Verdict::Loss(_) => Some(text!("chopsticks-summit-second")),
        Verdict::Win(_) => None,
    }
}
