//! Puts the solver's verdicts into words: a hint for now, a review afterwards.

use super::solver::{Verdict, judge};
use super::{Chopsticks, Move, Turn};
use crate::board::{Board, Name, spread};
use crate::game::Scene;
use crate::text::{Text, text};

/// Lines of a review that one message holds with room to spare.
const PAGE_LINES: usize = 56;
/// Of a game longer than this, a review shows the end.
const MOST_TURNS: usize = 200;

impl Chopsticks {
    /// The best move and why, for two players.
    pub fn hint(&self) -> Option<String> {
        hint(self).map(|hint| hint.english())
    }
}

pub(super) fn hint(game: &Chopsticks) -> Option<Text> {
    let best = judge(game).into_iter().next()?;
    let why = match best.verdict {
        Verdict::Win(moves) => text!("chopsticks-hint-win", moves = moves.div_ceil(2)),
        Verdict::Draw => text!("chopsticks-hint-draw"),
        Verdict::Loss(moves) => text!("chopsticks-hint-loss", moves = moves / 2),
    };
    let meaning = super::board::label(&best.chosen, &[]);
    Some(text!("chopsticks-hint", typed = best.chosen.to_string(), meaning = meaning, why = why))
}

/// Reviews `states`, the game after each of its turns, in English.
pub fn review(states: &[&Chopsticks], names: &[Name]) -> Vec<Board> {
    pages(states, &Scene::plain(names))
}

/// Replays the game, marking moves that threw something away.
pub(super) fn pages(states: &[&Chopsticks], scene: &Scene<'_>) -> Vec<Board> {
    let names = scene.names;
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
            Some(Turn::Out(by)) => (by, scene.say(text!("chopsticks-mark-out"))),
            None => continue,
        };
        let hands: Vec<_> = after.hands.iter().map(|h| h.to_string().replace(' ', "")).collect();
        let result = format!("{played} {}", hands.join(":"));
        lines.push(spread(&format!("{number:>2} {}", names[by.index()]), &result));
        if let Some((lost, better)) = slip(before, after) {
            slips += 1;
            lines
                .push(format!("   ?? {}", scene.say(text!("chopsticks-review-slip", lost = lost))));
            let better = text!("chopsticks-review-better", typed = better.to_string());
            lines.push(format!("      {}", scene.say(better)));
        }
    }
    let verdict = match slips {
        _ if lines.is_empty() => text!("chopsticks-review-empty"),
        _ if names.len() > 2 => text!("chopsticks-review-unjudged"),
        _ => text!("chopsticks-review-slips", slips = slips),
    };
    let mut pages: Vec<_> = lines
        .chunks(PAGE_LINES)
        .map(|lines| Board { panel: lines.join("\n"), ..Board::default() })
        .collect();
    pages.resize_with(pages.len().max(1), Board::default);
    if let Some(first) = pages.first_mut() {
        first.title = scene.say(text!("chopsticks-review-title"));
    }
    if let Some(last) = pages.last_mut() {
        last.status = scene.say(verdict);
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
