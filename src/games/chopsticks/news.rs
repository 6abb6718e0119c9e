//! Tells one turn of Chopsticks, for the board and for a review.

use super::{Hand, Turn};
use crate::game::{Scene, Seat};
use crate::text::{Text, text};

/// `None` for somebody who gave up: only the session knows why they did, and it says so.
pub(super) fn turn(turn: Turn, scene: &Scene<'_>) -> Option<Text> {
    let name = |seat: Seat| &scene.names[seat.index()];
    match turn {
        Turn::Attack { by, target, before, after, .. } if after.is_dead() => Some(text!(
            "chopsticks-knocked-out",
            who = scene.who(by),
            name = name(by),
            target = name(target),
            on = before.fingers()
        )),
        Turn::Attack { by, target, before, after, .. } => Some(text!(
            "chopsticks-hit",
            who = scene.who(by),
            name = name(by),
            with = (after.fingers() + 5 - before.fingers()) % 5,
            target = name(target),
            on = before.fingers(),
            result = result(before, after)
        )),
        Turn::Split { by, into } => {
            let (left, right) = (into.0.fingers(), into.1.fingers());
            Some(text!("chopsticks-split", who = scene.who(by), name = name(by), left, right))
        }
        Turn::Out(_) => None,
    }
}

/// What becomes of a hand that is struck.
pub(super) fn result(before: Hand, after: Hand) -> Text {
    match (before.fingers(), after.fingers()) {
        (_, 0) => text!("chopsticks-result-dead"),
        (from, to) if to < from => text!("chopsticks-result-rolls", sum = to + 5, to),
        (_, to) => text!("chopsticks-result-grows", to),
    }
}
