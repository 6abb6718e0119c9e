//! Draws the yard, and a pad whose buttons never move.

use super::{Direction, Goal, Key, Last, Rabbit};
use crate::board::{Board, Button, COLUMNS, Name, Style};
use crate::game::plural;

pub(super) fn draw(game: &Rabbit, name: &Name) -> Board {
    let mut figures = vec![format!("moves {}", game.moves), format!("par {}", game.par)];
    if game.options.goal() == Goal::All {
        figures.push(format!("home {} of {}", game.home, game.options.wanted()));
    }
    figures.extend(game.seed.map(|seed| format!("seed {seed}")));
    Board {
        title: format!("Rabbit · {name}"),
        panel: map(game, &[]),
        news: vec![figures.join(" · ")],
        status: status(game),
        rows: if game.is_over() { Vec::new() } else { pad(game) },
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

fn status(game: &Rabbit) -> String {
    if game.is_won() {
        let stars = Rabbit::stars(game.moves, game.par);
        let against_par = match game.moves.saturating_sub(game.par) {
            0 => "right on par".to_owned(),
            over => format!("{over} over par"),
        };
        return format!("{stars} You win! Home in {}, {against_par}.", plural(game.moves, "move"));
    }
    let happened = match game.last {
        Last::GaveUp => return "Mr. Bunny goes home hungry.".to_owned(),
        Last::Dealt => "You are `r`.".to_owned(),
        Last::Stepped(way) => format!("Stepped {way}."),
        Last::Jumped(way) => format!("Jumped {way}."),
        Last::Picked => "Got a carrot!".to_owned(),
        Last::Dropped => "One is home!".to_owned(),
        Last::Blocked(way) => {
            let obstacle = game.stone(game.at, way).err().unwrap_or_default();
            return format!("🚧 The way {way} is blocked by {obstacle}.");
        }
    };
    let next = if game.holding { "Drop it in a hole `O`." } else { "Fetch a carrot `c`." };
    format!("{happened} {next}")
}

/// Every button stays enabled: quick taps run ahead of the board, so what it shows as blocked
/// may be open by the time that a tap arrives.
fn pad(game: &Rabbit) -> Vec<Vec<Button>> {
    let step = |way: Direction| Button::play(way.arrow(), Key::Step(way), Style::Main);
    let mut keys: Vec<_> = Direction::ALL.map(step).into();
    keys.insert(4, Button::play(if game.holding { "Drop" } else { "Pick" }, Key::Paws, Style::Go));
    let jump = |way: Direction| {
        let style = if game.landing(way).is_ok() { Style::Main } else { Style::Quiet };
        Button::play(format!("Jump {}", way.arrow()), Key::Jump(Some(way)), style)
    };
    let mut rows: Vec<_> = keys.chunks(3).map(<[Button]>::to_vec).collect();
    rows.push(Direction::STRAIGHT.map(jump).into());
    rows
}
