//! Draws the yard, and a pad whose buttons never move.

use super::{Direction, Goal, Key, Last, Rabbit};
use crate::board::{Board, Button, COLUMNS, Style};
use crate::game::Scene;
use crate::text::text;

pub(super) fn draw(game: &Rabbit, scene: &Scene<'_>) -> Board {
    let mut figures =
        vec![scene.say(text!("rabbit-moves-and-par", moves = game.moves, par = game.par))];
    if game.options.goal() == Goal::All {
        figures.push(scene.say(text!(
            "rabbit-home",
            home = game.home,
            all = game.options.wanted()
        )));
    }
    figures.extend(game.seed.map(|seed| scene.say(text!("rabbit-seed", seed = seed.to_string()))));
    Board {
        title: scene.say(text!("rabbit-board-title", name = &scene.names[0])),
        panel: map(game, &[]),
        news: vec![figures.join(" · ")],
        status: status(game, scene),
        rows: if game.is_over() { Vec::new() } else { pad(game, scene) },
    }
}

/// The yard, with a `*` on each stone of `trail`.
pub(super) fn map(game: &Rabbit, trail: &[u16]) -> String {
    let size = game.yard.size();
    let spaced = usize::from(size) * 2 - 1 <= COLUMNS;
    let mut map = String::with_capacity(game.yard.cells().len() * 2);
    for cell in game.yard.cells() {
        match cell % size {
            0 if cell > 0 => map.push('\n'),
            1.. if spaced => map.push(' '),
            _ => {}
        }
        map.push(match game.yard.get(cell).symbol() {
            _ if cell == game.at && game.holding => 'R',
            _ if cell == game.at => 'r',
            '-' if trail.contains(&cell) => '*',
            symbol => symbol,
        });
    }
    map
}

fn status(game: &Rabbit, scene: &Scene<'_>) -> String {
    if game.is_won() {
        let stars = Rabbit::stars(game.moves, game.par);
        let over = game.moves.saturating_sub(game.par);
        return format!(
            "{stars} {}",
            scene.say(text!("rabbit-won", moves = game.moves, over = over))
        );
    }
    let happened = match game.last {
        Last::GaveUp => return scene.say(text!("rabbit-gave-up")),
        Last::Dealt => text!("rabbit-dealt", rabbit = "`r`"),
        Last::Stepped(way) => text!("rabbit-stepped", way = way),
        Last::Jumped(way) => text!("rabbit-jumped", way = way),
        Last::Picked => text!("rabbit-picked"),
        Last::Dropped => text!("rabbit-dropped"),
        Last::Blocked(way) => {
            let why = game.clone().press(Key::Step(way)).err();
            return why.map(|why| format!("🚧 {}", scene.say(why))).unwrap_or_default();
        }
    };
    let next = match game.holding {
        true => text!("rabbit-next-drop", hole = "`O`"),
        false => text!("rabbit-next-fetch", carrot = "`c`"),
    };
    format!("{} {}", scene.say(happened), scene.say(next))
}

/// Every button stays enabled: quick taps run ahead of the board, so what it shows as blocked
/// may be open by the time that a tap arrives.
fn pad(game: &Rabbit, scene: &Scene<'_>) -> Vec<Vec<Button>> {
    let step = |way: Direction| Button::play(way.arrow(), Key::Step(way), Style::Main);
    let mut keys: Vec<_> = Direction::ALL.map(step).into();
    let paws = if game.holding { text!("rabbit-button-drop") } else { text!("rabbit-button-pick") };
    keys.insert(4, Button::play(scene.say(paws), Key::Paws, Style::Go));
    let jump = |way: Direction| {
        let style = if game.jumps().any(|it| it == way) { Style::Main } else { Style::Quiet };
        let label = format!("{} {}", scene.say(text!("rabbit-button-jump")), way.arrow());
        Button::play(label, Key::Jump(Some(way)), style)
    };
    let mut rows: Vec<_> = keys.chunks(3).map(<[Button]>::to_vec).collect();
    rows.push(Direction::STRAIGHT.map(jump).into());
    rows
}
