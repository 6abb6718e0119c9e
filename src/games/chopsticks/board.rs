//! Draws a Chopsticks position: hands with fingers, and a button for each legal move.

use super::{Chopsticks, Hand, Move, REPETITIONS, Rules, Side, Turn};
use crate::board::{Board, Button, Name, Style};
use crate::game::{Choice, Game, Scene, Seat};
use crate::text::{self, Text, text};

pub(super) fn heading(rules: Rules) -> Text {
    text!("chopsticks-heading", rules = rules.word())
}

pub(super) fn draw(game: &Chopsticks, scene: &Scene<'_>) -> Board {
    let names = scene.names;
    let players: Vec<_> = Seat::all(names.len()).map(|seat| player(game, seat, scene)).collect();
    let mut news: Vec<_> =
        game.recent.iter().flatten().filter_map(|turn| tell(*turn, names)).collect();
    let survivors = || text::and(game.survivors().map(|seat| &names[seat.index()]));
    let status = match game.mover() {
        Some(mover) => {
            if game.repetitions() == REPETITIONS - 1 {
                news.push(text!("chopsticks-stood-twice"));
            }
            text!("chopsticks-to-move", name = &names[mover.index()])
        }
        None if game.survivors().count() == 1 => text!("chopsticks-wins", name = survivors()),
        None => text!("chopsticks-drawn", names = survivors()),
    };
    Board {
        title: scene.say(heading(game.rules)),
        panel: players.join("\n\n"),
        news: news.into_iter().map(|line| scene.say(line)).collect(),
        status: scene.say(status),
        rows: buttons(game, scene),
    }
}

fn player(game: &Chopsticks, seat: Seat, scene: &Scene<'_>) -> String {
    let names = scene.names;
    let hands = game.hands[seat.index()];
    let [left, right] = [Side::Left, Side::Right].map(|side| hand(hands.get(side), side));
    let mut margin = [const { String::new() }; 4];
    if names.len() > 2 {
        margin[3] = scene.say(text!("chopsticks-mark-number", number = seat.number()));
    }
    if hands.is_out() {
        margin[2] = scene.say(text!("chopsticks-mark-out"));
    } else if game.mover() == Some(seat) {
        margin[2] = scene.say(text!("chopsticks-mark-go"));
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

fn tell(turn: Turn, names: &[Name]) -> Option<Text> {
    let name = |seat: Seat| &names[seat.index()];
    Some(match turn {
        Turn::Attack { by, with, target, on, before, after } => {
            let (name, target) = (name(by), name(target));
            let result = match (before.fingers(), after.fingers()) {
                (_, 0) => text!("chopsticks-result-dead"),
                (from, to) if to < from => text!("chopsticks-result-rolls", from = from, to = to),
                (from, to) => text!("chopsticks-result-grows", from = from, to = to),
            };
            text!(
                "chopsticks-hit",
                name = name,
                with = with,
                target = target,
                on = on,
                result = result
            )
        }
        Turn::Split { by, into } => {
            text!(
                "chopsticks-split",
                name = name(by),
                left = into.0.fingers(),
                right = into.1.fingers()
            )
        }
        // Only the session knows why they left, and it says so.
        Turn::Out(_) => return None,
    })
}

pub(super) fn label(chosen: &Move, names: &[Name]) -> Text {
    match *chosen {
        Move::Attack { with, on, target: None } => {
            text!("chopsticks-button-hit", with = with, on = on)
        }
        Move::Attack { with, on, target: Some(seat) } => {
            text!("chopsticks-button-hit-player", with = with, on = on, name = &names[seat.index()])
        }
        Move::Split { into, .. } => text!("chopsticks-button-split", hands = into),
    }
}

/// A row for each opponent, or for each striking hand when there is only one, then the splits.
fn buttons(game: &Chopsticks, scene: &Scene<'_>) -> Vec<Vec<Button>> {
    let row = |chosen: &Move| match *chosen {
        Move::Attack { with, target: None, .. } => (Some(with), None),
        Move::Attack { target, .. } => (None, target),
        Move::Split { .. } => (None, None),
    };
    let button = |chosen: &Move| {
        let style = if matches!(chosen, Move::Split { .. }) { Style::Quiet } else { Style::Main };
        Button::play(scene.say(label(chosen, scene.names)), chosen, style)
    };
    let moves = game.legal_moves(game.mover);
    moves.chunk_by(|a, b| row(a) == row(b)).map(|row| row.iter().map(button).collect()).collect()
}
