//! Draws the hands in ASCII. The drawing holds no words, so it is the same in every language.

use std::fmt::Write;

use super::Chopsticks;
use crate::board::Name;
use crate::game::Seat;

/// The rows of a hand from the top down, with a column for each count of fingers.
#[rustfmt::skip]
const LEFT: [[&str; 5]; 4] = [
    [ "         ",  "       _ ",  "     _ _ ",  "   _ _ _ ",  " _ _ _ _ "],
    [ "         ",  "      | |",  "    | | |",  "  | | | |",  "| | | | |"],
    [ " _ _ _ _ ",  " _ _ _| |",  " _ _| | |",  " _| | | |",  "| | | | |"],
    [r"\_x_x_x_/", r"\___L___/", r"\___L___/", r"\___L___/", r"\___L___/"],
];
#[rustfmt::skip]
const RIGHT: [[&str; 5]; 4] = [
    [ "         ",  " _       ",  " _ _     ",  " _ _ _   ",  " _ _ _ _ "],
    [ "         ",  "| |      ",  "| | |    ",  "| | | |  ",  "| | | | |"],
    [ " _ _ _ _ ",  "| |_ _ _ ",  "| | |_ _ ",  "| | | |_ ",  "| | | | |"],
    [r"\_x_x_x_/", r"\___R___/", r"\___R___/", r"\___R___/", r"\___R___/"],
];
/// The row of a large hand that has the mark beside it.
const KNUCKLES: usize = 2;

/// Hands of one row, since more than two pairs of large ones would not fit a phone.
const SMALL_LEFT: [&str; 5] = [r"\xxxx/", r"\___|/", r"\__||/", r"\_|||/", r"\||||/"];
const SMALL_RIGHT: [&str; 5] = [r"\xxxx/", r"\|___/", r"\||__/", r"\|||_/", r"\||||/"];

pub(super) fn panel(game: &Chopsticks, names: &[Name]) -> String {
    let mut panel = String::with_capacity(256);
    let mover = game.mover();
    for (seat, name) in Seat::all(game.hands.len()).zip(names) {
        let hands = game.shown_hands(seat);
        let (left, right) = (usize::from(hands.0.fingers()), usize::from(hands.1.fingers()));
        let mark = match game.is_in(seat) {
            false => "  X",
            true if mover == Some(seat) => "  <<",
            true => "",
        };
        let _ = writeln!(panel, "{} - {hands}", name.as_str());
        if game.hands.len() > 2 {
            let (number, left, right) = (seat.number(), SMALL_LEFT[left], SMALL_RIGHT[right]);
            let _ = writeln!(panel, "  {number}L {left}  {right} {number}R{mark}");
            continue;
        }
        for row in 0..LEFT.len() {
            let mark = if row == KNUCKLES { mark } else { "" };
            panel += [LEFT[row][left], "  ", RIGHT[row][right], mark].concat().trim_end();
            panel.push('\n');
        }
        panel.push('\n');
    }
    panel.truncate(panel.trim_end().len());
    panel
}
