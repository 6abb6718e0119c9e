//! Puts the solver's verdicts into words: a hint for now, a review afterwards.

use super::solver::{Verdict, judge};
use super::{Chopsticks, Move, Turn};
use crate::board::{Board, Name, spread};
use crate::game::plural;

/// Lines of a review that one message holds with room to spare.
const PAGE_LINES: usize = 56;
/// Of a game longer than this, a review shows the end.
const MOST_TURNS: usize = 200;

impl Chopsticks {
    /// The best move and why, for two players.
    pub fn hint(&self) -> Option<String> {
        let best = judge(self).into_iter().next()?;
        let why = match best.verdict {
            Verdict::Win(1) => "It wins at once.".to_owned(),
            Verdict::Win(moves) => format!(
                "It wins against any defence, in at most {} of yours.",
                plural(moves.div_ceil(2), "move")
            ),
            Verdict::Draw => "With best play on both sides the game is a draw.".to_owned(),
            Verdict::Loss(moves) => format!(
                "Against best play you lose, but this holds out longest: {} of theirs.",
                plural(moves / 2, "move")
            ),
        };
        let what = super::board::label(&best.chosen, &[]).to_lowercase();
        Some(format!("Play `{}` ({what}). {why}", best.chosen))
    }
}

/// Replays `states`, the game after each of its turns, marking moves that threw something away.
pub fn review(states: &[&Chopsticks], names: &[Name]) -> Vec<Board> {
    let mut lines = Vec::new();
    let mut slips = 0u32;
    let skipped = states.len().saturating_sub(MOST_TURNS + 1);
    for (number, pair) in (1..).zip(states.windows(2)).skip(skipped) {
        let [before, after] = *pair else { continue };
        let (by, played) = match after.recent[1] {
            Some(Turn::Attack { by, with, target, on, .. }) => {
                let target = (names.len() > 2).then_some(target);
                (by, Move::Attack { with, on, target }.to_string())
            }
            Some(Turn::Split { by, into }) => (by, Move::Split { giver: None, into }.to_string()),
            Some(Turn::Out(by)) => (by, "out".to_owned()),
            None => continue,
        };
        let hands: Vec<_> = after.hands.iter().map(|h| h.to_string().replace(' ', "")).collect();
        let result = format!("{played} {}", hands.join(":"));
        lines.push(spread(&format!("{number:>2} {}", names[by.index()]), &result));
        if let Some((lost, better)) = slip(before, after) {
            slips += 1;
            lines.push(format!("   ?? threw away a {lost}"));
            lines.push(format!("      better: {better}"));
        }
    }
    let verdict = match slips {
        _ if lines.is_empty() => "No move was played.".to_owned(),
        _ if names.len() > 2 => "Moves are judged in two-player games only.".to_owned(),
        0 => "Nobody threw away a win or a draw.".to_owned(),
        _ => format!("{} threw away a win or a draw.", plural(slips, "move")),
    };
    let mut pages: Vec<_> = lines
        .chunks(PAGE_LINES)
        .map(|lines| Board { panel: lines.join("\n"), ..Board::default() })
        .collect();
    pages.resize_with(pages.len().max(1), Board::default);
    if let Some(first) = pages.first_mut() {
        first.title = "Review · each move, then the hands after it".to_owned();
    }
    if let Some(last) = pages.last_mut() {
        last.status = verdict;
    }
    pages
}

/// What the move between two states gave up, and the move that would have kept it.
fn slip(before: &Chopsticks, after: &Chopsticks) -> Option<(&'static str, Move)> {
    let judged = judge(before);
    let played = judged.iter().find(|judged| judged.next == *after)?;
    let best = judged.first()?;
    match (best.verdict, played.verdict) {
        (Verdict::Win(_), Verdict::Draw | Verdict::Loss(_)) => Some(("win", best.chosen)),
        (Verdict::Draw, Verdict::Loss(_)) => Some(("draw", best.chosen)),
        _ => None,
    }
}
