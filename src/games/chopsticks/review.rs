//! Tells the few moments that decided a game of Chopsticks, on one page.

use super::solver::{Verdict, judge};
use super::{Chopsticks, Hands, Turn, board, buttons, hint, news};
use crate::board::Board;
use crate::game::{Choice, Scene, Seat};
use crate::text::{self, Text, text};

/// As many as fit a phone. Of more, the last ones are told, since they decided the game.
const MOMENTS: usize = 3;
/// How many turns back from the end moments are looked for.
const TURNS_SEARCHED: usize = 200;

pub(super) fn page(states: &[&Chopsticks], scene: &Scene<'_>) -> Board {
    // The states may skip the middle of a long game, and an agreed draw is no turn.
    let turns = states.windows(2).filter(|pair| pair[1].seen.len() == pair[0].seen.len() + 1);
    let moments =
        turns.rev().take(TURNS_SEARCHED).filter_map(|pair| moment(pair[0], pair[1], scene));
    let mut moments: Vec<_> = moments.take(MOMENTS).collect();
    moments.reverse();
    let has_mistake = moments.iter().any(|moment| moment.mistake.is_some());
    let mut lines = Vec::new();
    for Moment { hands, turn, mistake } in moments {
        lines.extend([hands, turn].into_iter().chain(mistake));
    }
    match states.last() {
        Some(end) if end.seen.len() > 1 => {
            lines.extend((!has_mistake).then(|| without_mistakes(end, scene)));
        }
        _ => lines.push(text!("chopsticks-review-empty")),
    }
    let end = states.last().filter(|end| end.mover().is_none());
    Board {
        title: scene.say(text!("chopsticks-review-title")),
        news: lines.into_iter().map(|line| scene.say(line)).collect(),
        status: end.map(|end| scene.say(board::status(end, scene))).unwrap_or_default(),
        ..Board::default()
    }
}

/// A turn that threw away a win or a draw, or that put somebody out.
struct Moment {
    /// The number of the move, and the hands before it.
    hands: Text,
    turn: Text,
    mistake: Option<Text>,
}

fn moment(before: &Chopsticks, after: &Chopsticks, scene: &Scene<'_>) -> Option<Moment> {
    let (turn, names) = (after.recent[1]?, scene.names);
    // The computer needs no coaching.
    let mistake = (scene.computer != Some(before.mover)).then(|| mistake(before, after)).flatten();
    if mistake.is_none() && after.survivors().count() == before.survivors().count() {
        return None;
    }
    let held = |seat: Seat| {
        let (name, Hands(left, right)) = (&names[seat.index()], before.hands[seat.index()]);
        text!("chopsticks-review-held", name, left = left.fingers(), right = right.fingers())
    };
    let players = text::and(before.survivors().map(held));
    Some(Moment {
        hands: text!("chopsticks-review-move", number = before.turns + 1, players),
        turn: match turn {
            Turn::Out(seat) => text!("chopsticks-review-gave-up", name = &names[seat.index()]),
            played => news::turn(played, scene)?,
        },
        mistake,
    })
}

/// What the move between two states threw away, and the move that would have kept it.
fn mistake(before: &Chopsticks, after: &Chopsticks) -> Option<Text> {
    let played = judge(before).into_iter().find(|judged| judged.next == *after)?;
    let best = hint::best_button(before)?;
    let lost = match (best.verdict, played.verdict) {
        (Verdict::Win(_), Verdict::Draw | Verdict::Loss(_)) => "win",
        (Verdict::Draw, Verdict::Loss(_)) => "draw",
        _ => return None,
    };
    let better = buttons::meaning(before, &best.chosen, &[]);
    Some(text!("chopsticks-review-mistake", lost, better))
}

fn without_mistakes(end: &Chopsticks, scene: &Scene<'_>) -> Text {
    match end.hands.len() {
        2 if scene.computer.is_some() => text!(
            "chopsticks-review-you-were-flawless",
            moves = (end.seen.len() - 1).min(TURNS_SEARCHED)
        ),
        2 if end.seen.len() > TURNS_SEARCHED + 1 => {
            text!("chopsticks-review-flawless-end", moves = TURNS_SEARCHED)
        }
        2 => text!(
            "chopsticks-review-flawless",
            rules = if end.splits.is_free() { end.rules.word() } else { "" }
        ),
        _ => text!("chopsticks-review-unjudged"),
    }
}
