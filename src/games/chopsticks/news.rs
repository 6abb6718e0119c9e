//! Tells one turn of Chopsticks, for the board and for a review.

use super::{Hand, Turn};
use crate::board::Name;
use crate::game::Seat;
use crate::text::{Text, text};

/// `None` for somebody who gave up: only the session knows why they did, and it says so.
pub(super) fn turn(turn: Turn, names: &[Name]) -> Option<Text> {
    let name = |seat: Seat| &names[seat.index()];
    match turn {
        Turn::Attack { by, with, target, on, before, after } => {
            let (name, target, result) = (name(by), name(target), result(before, after));
            Some(text!(
                "chopsticks-hit",
                name = name,
                with = with,
                target = target,
                on = on,
                result = result
            ))
        }
        Turn::Split { by, into } => {
            let (left, right) = (into.0.fingers(), into.1.fingers());
            Some(text!("chopsticks-split", name = name(by), left = left, right = right))
        }
        Turn::Out(_) => None,
    }
}

/// What becomes of a hand that is struck.
pub(super) fn result(before: Hand, after: Hand) -> Text {
    match (before.fingers(), after.fingers()) {
        (_, 0) => text!("chopsticks-result-dead"),
        (from, to) if to < from => text!("chopsticks-result-rolls", from = from, to = to),
        (from, to) => text!("chopsticks-result-grows", from = from, to = to),
    }
}
