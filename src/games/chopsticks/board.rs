//! Draws a Chopsticks position: hands with fingers, and a button for each legal move.

use super::{Chopsticks, Hand, Hands, Move, REPETITIONS, Side, Turn};
use crate::board::{Board, Button, Name, Style, list};
use crate::game::{Choice, Game, Seat};

pub(super) fn draw(game: &Chopsticks, names: &[Name]) -> Board {
    let players: Vec<_> = Seat::all(names.len()).map(|seat| player(game, seat, names)).collect();
    let mut news: Vec<_> =
        game.recent.iter().flatten().filter_map(|turn| tell(*turn, names)).collect();
    let survivors = || list(game.survivors().map(|seat| &names[seat.index()]));
    let status = match game.mover() {
        Some(mover) => {
            if game.repetitions() == REPETITIONS - 1 {
                news.push("These hands have stood twice: once more is a draw.".to_owned());
            }
            format!("{} to move.", names[mover.index()])
        }
        None if game.survivors().count() == 1 => format!("🏆 {} wins!", survivors()),
        None => format!("🤝 {} draw: the same hands stood three times.", survivors()),
    };
    Board {
        title: format!("Chopsticks · {}", game.rules.word()),
        panel: players.join("\n\n"),
        news,
        status,
        rows: buttons(game, names),
    }
}

fn player(game: &Chopsticks, seat: Seat, names: &[Name]) -> String {
    let hands = game.hands[seat.index()];
    let [left, right] = [Side::Left, Side::Right].map(|side| hand(hands.get(side), side));
    let mut margin = [const { String::new() }; 4];
    if names.len() > 2 {
        margin[3] = format!("no. {}", seat.number());
    }
    if hands.is_out() {
        margin[2] = "out".to_owned();
    } else if game.mover() == Some(seat) {
        margin[2] = "<< go".to_owned();
    }
    let mut lines = vec![format!("{} - {hands}", names[seat.index()])];
    for row in 0..4 {
        lines.push(format!("{}  {}  {}", left[row], right[row], margin[row]).trim_end().to_owned());
    }
    lines.join("\n")
}

/// Fingertips, fingers, knuckles and palm. Fingers go up from the inside of each hand.
fn hand(hand: Hand, side: Side) -> [String; 4] {
    let up = usize::from(hand.fingers());
    let down = usize::from(Hand::MOST) - up;
    let edge = if hand.is_dead() { " " } else { "|" };
    let rows = [
        format!(" {}", "_ ".repeat(up)),
        format!("{edge}{}", " |".repeat(up)),
        format!("{edge}{}{}", " |".repeat(up), "_ ".repeat(down)),
    ];
    let [tips, fingers, knuckles] = rows.map(|row| {
        let row = format!("{row:9}");
        if side == Side::Left { row.chars().rev().collect() } else { row }
    });
    let palm = if hand.is_dead() {
        r"\_x_x_x_/".to_owned()
    } else {
        format!(r"\___{}___/", side.letter())
    };
    [tips, fingers, knuckles, palm]
}

fn tell(turn: Turn, names: &[Name]) -> Option<String> {
    let name = |seat: Seat| &names[seat.index()];
    Some(match turn {
        Turn::Attack { by, with, target, on, before, after } => {
            let result = match after.fingers() {
                0 => "it is dead".to_owned(),
                fingers if after < before => {
                    format!("{} rolls over to {fingers}", before.fingers())
                }
                fingers => format!("{} becomes {fingers}", before.fingers()),
            };
            format!("{}'s {with} hit {}'s {on}: {result}.", name(by), name(target))
        }
        Turn::Split { by, into: Hands(left, right) } => {
            format!("{} split into {} and {}.", name(by), left.fingers(), right.fingers())
        }
        // Only the session knows why they left, and it says so.
        Turn::Out(_) => return None,
    })
}

pub(super) fn label(chosen: &Move, names: &[Name]) -> String {
    match chosen {
        Move::Attack { with, on, target: None } => format!("My {with} hits their {on}"),
        Move::Attack { with, on, target: Some(seat) } => {
            format!("{} hits {}'s {}", with.letter(), names[seat.index()], on.letter())
        }
        Move::Split { into, .. } => format!("Split {into}"),
    }
}

/// A row for each opponent, or for each striking hand when there is only one, then the splits.
fn buttons(game: &Chopsticks, names: &[Name]) -> Vec<Vec<Button>> {
    let row = |chosen: &Move| match *chosen {
        Move::Attack { with, target: None, .. } => (Some(with), None),
        Move::Attack { target, .. } => (None, target),
        Move::Split { .. } => (None, None),
    };
    let button = |chosen: &Move| {
        let style = if matches!(chosen, Move::Split { .. }) { Style::Quiet } else { Style::Main };
        Button::play(label(chosen, names), chosen, style)
    };
    let moves = game.legal_moves(game.mover);
    moves.chunk_by(|a, b| row(a) == row(b)).map(|row| row.iter().map(button).collect()).collect()
}
