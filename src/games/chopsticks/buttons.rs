//! The moves that a board offers, and what each is said to do.

use super::{Chopsticks, Hand, Move, Side, Turn, news};
use crate::board::{Button, Name, Style};
use crate::game::{Look, Scene};
use crate::text::{Text, text};

/// One move for each position that the mover can bring about, left and right being alike.
pub(super) fn offered(game: &Chopsticks) -> Vec<(Move, Turn)> {
    let Some(by) = game.mover() else { return Vec::new() };
    let (own, opponents) = (game.hands[by.index()], game.opponents());
    let mut offered = Vec::new();
    for &target in &opponents {
        let (theirs, named) = (game.hands[target.index()], (opponents.len() > 1).then_some(target));
        for on in theirs.live().filter(|on| *on == Side::Right || theirs.0 != theirs.1) {
            let (before, mut last) = (theirs.get(on), None);
            for with in own.live() {
                let after = before.struck(own.get(with), game.rules);
                if last.replace(after) != Some(after) {
                    let turn = Turn::Attack { by, with, target, on, before, after };
                    offered.push((Move::Attack { with, on, target: named }, turn));
                }
            }
        }
    }
    for into in own.splits(game.splits).filter(|into| into.0 <= into.1) {
        offered.push((Move::Split { giver: None, into }, Turn::Split { by, into }));
    }
    offered
}

/// A row for each opponent, or two attacks to a row where there is only one, and then the splits.
pub(super) fn rows(game: &Chopsticks, scene: &Scene<'_>) -> Vec<Vec<Button>> {
    let opponent = |turn: Turn| match turn {
        Turn::Attack { target, .. } => Some(target),
        _ => None,
    };
    let width = if game.survivors().count() > 2 { 4 } else { 2 };
    let offered = offered(game);
    let rows =
        offered.chunk_by(|a, b| opponent(a.1) == opponent(b.1)).flat_map(|it| it.chunks(width));
    rows.map(|row| row.iter().map(|(chosen, turn)| button(game, chosen, *turn, scene)).collect())
        .collect()
}

fn button(game: &Chopsticks, chosen: &Move, turn: Turn, scene: &Scene<'_>) -> Button {
    let in_full = || scene.say(describe(game, turn, scene.names));
    let Turn::Attack { by, with, on, before, after, .. } = turn else {
        return Button::play(in_full(), chosen, Style::Quiet);
    };
    let with = game.hands[by.index()].get(with).fingers();
    let label = match chosen {
        _ if scene.look == Look::Words => in_full(),
        // Four of these share a row. The drawing names each hand in the same way.
        Move::Attack { target: Some(seat), .. } => {
            format!("{with}▸{}{}", seat.number(), on.letter())
        }
        _ => {
            scene.say(text!("chopsticks-button-hit", with, on = before.fingers(), to = sign(after)))
        }
    };
    Button::play(label, chosen, if after.is_dead() { Style::Danger } else { Style::Main })
}

fn sign(hand: Hand) -> &'static str {
    ["💀", "1", "2", "3", "4"][usize::from(hand.fingers())]
}

/// What a move does, or why it can't be played.
pub(super) fn meaning(game: &Chopsticks, chosen: &Move, names: &[Name]) -> Text {
    match game.turn(chosen) {
        Ok(turn) => describe(game, turn, names),
        Err(refusal) => refusal.text().clone(),
    }
}

fn describe(game: &Chopsticks, turn: Turn, names: &[Name]) -> Text {
    match turn {
        Turn::Attack { by, with, target, before, after, .. } => {
            let (with, on) = (game.hands[by.index()].get(with).fingers(), before.fingers());
            let result = news::result(before, after);
            match names.get(target.index()).filter(|_| game.survivors().count() > 2) {
                Some(name) => text!(
                    "chopsticks-meaning-hit-player",
                    with,
                    name = &name.briefest(),
                    on,
                    result
                ),
                None => text!("chopsticks-meaning-hit", with, on, result),
            }
        }
        Turn::Split { into, .. } => {
            text!("chopsticks-button-split", left = into.0.fingers(), right = into.1.fingers())
        }
        Turn::Out(_) => text!("chopsticks-you-are-out"),
    }
}
