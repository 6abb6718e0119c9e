//! The buttons, which keep their places and their widths from the first move to the last.

use super::{Direction, Key, Last, Rabbit};
use crate::board::{Button, Style};
use crate::game::{Look, Scene};
use crate::text::text;

/// Three rows of three, and `Jump` below them. Every button stays enabled, so that a tap which
/// can't be played is answered with the reason.
pub(super) fn rows(game: &Rabbit, scene: &Scene<'_>) -> Vec<Vec<Button>> {
    let mut keys: Vec<_> = Direction::ALL.map(|way| arrow(game, way, scene)).into();
    keys.insert(4, Button::play(paws(game, scene), Key::Paws, lit(game.can_reach())));
    let label = scene.say(text!("rabbit-button-jump"));
    let jump = Button::play(label, Key::Jump(None), lit(game.jumps().next().is_some()));
    let mut keys = keys.into_iter().chain([jump]);
    (0..4).map(|_| keys.by_ref().take(3).collect()).collect()
}

/// While the board asks which jump, the arrows that point at one make it. No step is lost by that,
/// since each of them points at a hole.
fn arrow(game: &Rabbit, way: Direction, scene: &Scene<'_>) -> Button {
    let label = match scene.look {
        Look::Words => scene.say(text!("rabbit-button-step", way)),
        Look::Letters | Look::Emoji => way.arrow().to_owned(),
    };
    let (key, style) = match game.last {
        Last::AskedWhichJump if game.jumps().any(|it| it == way) => {
            (Key::Jump(Some(way)), Style::Go)
        }
        Last::AskedWhichJump => (Key::Step(way), Style::Quiet),
        _ => (Key::Step(way), Style::Main),
    };
    Button::play(label, key, style)
}

/// An emoji is as wide as an arrow in every language.
fn paws(game: &Rabbit, scene: &Scene<'_>) -> String {
    match (scene.look, game.holding) {
        (Look::Words, false) => scene.say(text!("rabbit-button-pick")),
        (Look::Words, true) => scene.say(text!("rabbit-button-drop")),
        (_, false) => "🥕".to_owned(),
        (_, true) => "🕳️".to_owned(),
    }
}

fn lit(would_work: bool) -> Style {
    if would_work { Style::Go } else { Style::Quiet }
}
