//! Draws the hands in ASCII or emoji. The drawing holds no words, so it is the same in every language.

use std::fmt::Write;

use super::{Chopsticks, Side, Turn};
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

/// A line for each hand, or with more than two players for each pair, with its letter as in a move.
pub(super) fn in_colour(game: &Chopsticks, names: &[Name]) -> String {
    let is_a_crowd = game.hands.len() > 2;
    let player = |((seat, name), colour): ((Seat, &Name), &str)| {
        let hands = game.shown_hands(seat);
        let [left, right] = [Side::Left, Side::Right].map(|side| {
let was_hit = |turn: &Turn| matches!(*turn, Turn::Attack { target, on, .. } if (target, on) == (seat, side));
let hit = if game.recent[1].as_ref().is_some_and(was_hit) { " 💥" } else { "" };
let fingers = match hands.get(side).fingers() {
0 => "💀".to_owned(),
count => "👆".repeat(count.into()),
};
let number = if is_a_crowd { seat.number().to_string() } else { String::new() };
format!("{number}{} {fingers}{hit}", side.letter())
});
        let mark = match game.mover() {
            _ if !game.is_in(seat) => "❌",
            Some(mover) if mover == seat => "▶️",
            None if game.survivors().count() == 1 => "🏆",
            _ => colour,
        };
        let between = if is_a_crowd { " ".to_owned() } else { format!("\n{colour} ") };
        format!("{mark} {} - {hands}\n{colour} {left}{between}{right}", name.as_str())
    };
    let players = Seat::all(game.hands.len()).zip(names).zip(["🔵", "🟠", "🟢", "🟣"]);

    players.map(player).collect::<Vec<_>>().join(if is_a_crowd { "\n" } else { "\n\n" })
}
