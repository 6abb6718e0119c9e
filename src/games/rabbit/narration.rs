//! Tells the yard in words, for somebody who can't see a drawing.

use super::yard::Cell;
use super::{Direction, Rabbit};
use crate::text::{self, Argument, Text, text};

/// Of carrots, and of holes: all the carrots of `goal: all`, and all that can be within reach.
const MOST_TOLD: usize = 8;

/// Where he stands, what lies where, and what he can do from here.
pub(super) fn yard(game: &Rabbit) -> Vec<Text> {
    let (row, column) = game.yard.place(game.at);
    let (row, column, rows, columns) = (row + 1, column + 1, game.yard.height, game.yard.width);
    let mut lines = vec![text!("rabbit-words-you", row, column, rows, columns)];
    lines.extend(
        nearest(game, Cell::Carrot)
            .map(|(count, places)| text!("rabbit-words-carrots", count, places)),
    );
    lines.extend(
        nearest(game, Cell::Hole).map(|(count, places)| text!("rabbit-words-holes", count, places)),
    );
    let blocked = Direction::ALL.into_iter().filter(|way| game.yard.step(game.at, *way).is_err());
    let (blocked, jumps) = (named(blocked), named(game.jumps()));
    if !blocked.is_empty() {
        lines.push(text!("rabbit-words-blocked", ways = text::or(blocked)));
    }
    if !jumps.is_empty() {
        lines.push(text!("rabbit-words-jumps", ways = text::or(jumps)));
    }
    lines.extend(Direction::ALL.into_iter().filter_map(|way| slide(game, way)));
    lines.extend(runs(game, Cell::Hedge).map(|rows| text!("garden-words-hedges", rows)));
    lines.extend(runs(game, Cell::Ice).map(|rows| text!("garden-words-ice", rows)));
    lines
}

/// Where a step ends, if it slides.
fn slide(game: &Rabbit, way: Direction) -> Option<Text> {
    let to = game.yard.step(game.at, way).ok().filter(|to| game.yard.distance(game.at, *to) > 1)?;
    let (row, column) = game.yard.place(to);
    Some(text!(
        "garden-words-slide",
        way = text!("rabbit-button-step", way),
        row = row + 1,
        column = column + 1
    ))
}

/// Each row's runs of `wanted`, by their columns. `None` if there are none.
fn runs(game: &Rabbit, wanted: Cell) -> Option<Argument> {
    let places: Vec<_> = game.yard.all(wanted).map(|cell| game.yard.place(cell)).collect();
    let run = |run: &[(u16, u16)]| match run.len() {
        1 => (run[0].1 + 1).to_string(),
        length => format!("{}–{}", run[0].1 + 1, usize::from(run[0].1) + length),
    };
    let row = |row: &[(u16, u16)]| {
        let runs: Vec<_> = row.chunk_by(|a, b| a.1 + 1 == b.1).map(run).collect();
        text!("garden-words-row", row = row[0].0 + 1, columns = text::and(runs))
    };
    text::commas(places.chunk_by(|a, b| a.0 == b.0).map(row)).map(Argument::from)
}

pub(super) fn named(ways: impl Iterator<Item = Direction>) -> Vec<Text> {
    ways.map(|way| text!("rabbit-words-way", way)).collect()
}

/// How many cells hold `wanted`, and where the nearest are. `None` if there are none.
fn nearest(game: &Rabbit, wanted: Cell) -> Option<(usize, Argument)> {
    let from = game.yard.place(game.at);
    let mut cells: Vec<_> = game.yard.all(wanted).collect();
    cells.sort_by_key(|to| game.yard.distance(game.at, *to));
    let told = cells.iter().take(MOST_TOLD).map(|to| place(from, game.yard.place(*to)));
    (!cells.is_empty()).then(|| (cells.len(), text::and(told)))
}

/// A cell by its row and column, and by how far it lies in each direction.
fn place(from: (u16, u16), to: (u16, u16)) -> Text {
    let leg = |from: u16, to: u16, back, forth| {
        let way: Direction = if to < from { back } else { forth };
        (to != from).then(|| text!("rabbit-words-leg", cells = to.abs_diff(from), way))
    };
    let rows = leg(from.0, to.0, Direction::Up, Direction::Down);
    let columns = leg(from.1, to.1, Direction::Left, Direction::Right);
    let offset =
        text::commas(rows.into_iter().chain(columns)).map_or_else(|| "".into(), Argument::from);
    text!("rabbit-words-place", row = to.0 + 1, column = to.1 + 1, offset)
}
