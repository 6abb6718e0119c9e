//! The ground of a yard or a garden, and where a step or a jump on it ends. Knows nothing of the rabbit.

use std::iter::successors;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::text::Argument;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Direction {
    UpLeft,
    Up,
    UpRight,
    Left,
    Right,
    DownLeft,
    Down,
    DownRight,
}

impl Direction {
    /// In reading order.
    pub const ALL: [Self; 8] = [
        Self::UpLeft,
        Self::Up,
        Self::UpRight,
        Self::Left,
        Self::Right,
        Self::DownLeft,
        Self::Down,
        Self::DownRight,
    ];
    pub(crate) const STRAIGHT: [Self; 4] = [Self::Left, Self::Up, Self::Down, Self::Right];

    /// Rows down and columns right.
    pub fn offset(self) -> (i16, i16) {
        [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)][self as usize]
    }

    pub fn keys(self) -> &'static str {
        ["wa", "w", "wd", "a", "d", "sa", "s", "sd"][self as usize]
    }

    /// All are emoji, since phones draw the diagonals that way whatever is asked.
    pub(crate) fn arrow(self) -> &'static str {
        ["↖️", "⬆️", "↗️", "⬅️", "➡️", "↙️", "⬇️", "↘️"][self as usize]
    }

    /// As it is typed, and as the catalogue names it.
    pub(super) fn word(self) -> &'static str {
        ["up-left", "up", "up-right", "left", "right", "down-left", "down", "down-right"]
            [self as usize]
    }

    pub(super) fn opposite(self) -> Self {
        Self::ALL[Self::ALL.len() - 1 - self as usize]
    }

    /// The diagonal between two straight directions at right angles.
    pub fn with(self, other: Self) -> Option<Self> {
        let (first, second) = (self.offset(), other.offset());
        let sum = (first.0 + second.0, first.1 + second.1);
        let both_straight = Self::STRAIGHT.contains(&self) && Self::STRAIGHT.contains(&other);
        Self::ALL.into_iter().find(|way| both_straight && way.offset() == sum)
    }
}

impl From<Direction> for Argument {
    fn from(way: Direction) -> Self {
        way.word().into()
    }
}

/// What keeps a step or a jump from landing.
#[derive(Clone, Copy)]
pub(super) enum Obstacle {
    Edge,
    Carrot,
    Hole,
    Hedge,
    /// Two hedges that touch at their corners.
    Corners,
}

impl From<Obstacle> for Argument {
    fn from(obstacle: Obstacle) -> Self {
        ["edge", "carrot", "hole", "hedge", "corners"][obstacle as usize].into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    Stone,
    Carrot,
    Hole,
    Hedge,
    Ice,
}

impl Cell {
    const ALL: [Self; 5] = [Self::Stone, Self::Carrot, Self::Hole, Self::Hedge, Self::Ice];
    pub(super) fn symbol(self) -> char {
        ['-', 'c', 'O', '#', '.'][self as usize]
    }
}

/// Cells are numbered in reading order, and saved as their symbols, with line breaks unless they
/// make a square. Copies of a yard share their cells until one of them changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(super) struct Yard {
    pub(super) width: u16,
    pub(super) height: u16,
    cells: Arc<[Cell]>,
}

impl Yard {
    pub(super) fn all_of(cell: Cell, size: u16) -> Self {
        Self { width: size, height: size, cells: vec![cell; usize::from(size * size)].into() }
    }

    pub(super) fn all(&self, wanted: Cell) -> impl Iterator<Item = u16> {
        self.cells().filter(move |cell| self.get(*cell) == wanted)
    }

    pub(super) fn has_ice(&self) -> bool {
        self.cells.contains(&Cell::Ice)
    }

    pub(super) fn cells(&self) -> std::ops::Range<u16> {
        0..self.cells.len() as u16
    }

    pub(super) fn get(&self, cell: u16) -> Cell {
        self.cells[usize::from(cell)]
    }

    pub(super) fn set(&mut self, cell: u16, to: Cell) {
        Arc::make_mut(&mut self.cells)[usize::from(cell)] = to;
    }

    /// Its row and its column, from 0.
    pub(super) fn place(&self, cell: u16) -> (u16, u16) {
        (cell / self.width, cell % self.width)
    }

    /// The row and column next to these, unless that is off the map.
    fn towards(&self, (row, column): (u16, u16), way: Direction) -> Option<(u16, u16)> {
        let (down, right) = way.offset();
        let next = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
        (next.0 < self.height && next.1 < self.width).then_some(next)
    }

    fn cell_at(&self, (row, column): (u16, u16)) -> u16 {
        row * self.width + column
    }

    pub(super) fn beside(&self, cell: u16, way: Direction) -> Option<u16> {
        Some(self.cell_at(self.towards(self.place(cell), way)?))
    }

    /// The row and column next to `from`, or what keeps him from entering that cell.
    pub(super) fn enter(&self, from: (u16, u16), way: Direction) -> Result<(u16, u16), Obstacle> {
        let to = self.towards(from, way).ok_or(Obstacle::Edge)?;
        let is_a_hedge = |place| self.get(self.cell_at(place)) == Cell::Hedge;
        match self.get(self.cell_at(to)) {
            Cell::Carrot => Err(Obstacle::Carrot),
            Cell::Hole => Err(Obstacle::Hole),
            Cell::Hedge => Err(Obstacle::Hedge),
            // In a straight step these two are the cells themselves.
            _ if is_a_hedge((from.0, to.1)) && is_a_hedge((to.0, from.1)) => Err(Obstacle::Corners),
            Cell::Stone | Cell::Ice => Ok(to),
        }
    }

    /// Where a step from `cell` ends, after any slide.
    pub(super) fn step(&self, cell: u16, way: Direction) -> Result<u16, Obstacle> {
        let mut at = self.enter(self.place(cell), way)?;
        while self.get(self.cell_at(at)) == Cell::Ice
            && let Ok(next) = self.enter(at, way)
        {
            at = next;
        }
        Ok(self.cell_at(at))
    }

    /// The cells that a straight line leaves on its way from one to another.
    pub(super) fn crossed(&self, from: u16, way: Direction, to: u16) -> impl Iterator<Item = u16> {
        successors(Some(from), move |cell| self.beside(*cell, way))
            .take_while(move |cell| *cell != to)
    }

    /// How many steps apart two cells are on open ground.
    pub(super) fn distance(&self, from: u16, to: u16) -> u16 {
        let (from, to) = (self.place(from), self.place(to));
        from.0.abs_diff(to.0).max(from.1.abs_diff(to.1))
    }

    /// The step beyond the hole that lies next to `cell`. `None` if no hole lies that way.
    pub(super) fn jump(&self, cell: u16, way: Direction) -> Option<Result<u16, Obstacle>> {
        let hole = self.beside(cell, way).filter(|next| self.get(*next) == Cell::Hole)?;
        Some(self.step(hole, way))
    }

    /// Of the eight cells around `cell`, the first in reading order that holds `wanted`.
    pub(super) fn first_around(&self, cell: u16, wanted: Cell) -> Option<(Direction, u16)> {
        let place = self.place(cell);
        let mut around = Direction::ALL
            .into_iter()
            .filter_map(|way| Some((way, self.cell_at(self.towards(place, way)?))));
        around.find(|(_, cell)| self.get(*cell) == wanted)
    }
}

impl From<Yard> for String {
    fn from(yard: Yard) -> Self {
        let rows = yard.cells.chunks(yard.width.into());
        let line_break = (yard.width != yard.height).then_some('\n');
        rows.flat_map(|row| row.iter().map(|cell| cell.symbol()).chain(line_break)).collect()
    }
}

impl TryFrom<String> for Yard {
    type Error = &'static str;

    fn try_from(symbols: String) -> Result<Self, Self::Error> {
        let cell = |symbol| Cell::ALL.into_iter().find(|cell| cell.symbol() == symbol);
        let cells: Option<Arc<[_]>> = symbols.lines().flat_map(str::chars).map(cell).collect();
        let cells = cells.ok_or("a yard holds stones, carrots, holes, hedges and ice")?;
        let height =
            if symbols.contains('\n') { symbols.lines().count() } else { cells.len().isqrt() };
        let width = symbols.find('\n').unwrap_or(height);
        let is_whole =
            width * height == cells.len() && (1..=255).contains(&width.max(height)) && width > 0;
        is_whole
            .then_some(Self { width: width as u16, height: height as u16, cells })
            .ok_or("a yard is a rectangle")
    }
}
