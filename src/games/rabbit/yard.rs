//! The square of stones, carrots and holes. Knows nothing of the rabbit.

use std::fmt::{self, Display};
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
    pub const STRAIGHT: [Self; 4] = [Self::Left, Self::Up, Self::Down, Self::Right];

    /// Rows down and columns right.
    pub fn offset(self) -> (i16, i16) {
        [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)][self as usize]
    }

    pub fn keys(self) -> &'static str {
        ["wa", "w", "wd", "a", "d", "sa", "s", "sd"][self as usize]
    }

    /// All are emoji, since phones draw the diagonals that way whatever is asked.
    pub fn arrow(self) -> &'static str {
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

impl Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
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
}

impl From<Obstacle> for Argument {
    fn from(obstacle: Obstacle) -> Self {
        ["edge", "carrot", "hole"][obstacle as usize].into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    Stone,
    Carrot,
    Hole,
}

impl Cell {
    pub(super) fn symbol(self) -> char {
        match self {
            Self::Stone => '-',
            Self::Carrot => 'c',
            Self::Hole => 'O',
        }
    }
}

/// Cells are numbered in reading order, and saved as their symbols. Copies of a yard share their
/// cells until one of them changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(super) struct Yard {
    size: u16,
    cells: Arc<[Cell]>,
}

impl Yard {
    pub(super) fn of_stones(size: u16) -> Self {
        Self { size, cells: vec![Cell::Stone; usize::from(size * size)].into() }
    }

    pub(super) fn size(&self) -> u16 {
        self.size
    }

    pub(super) fn cells(&self) -> std::ops::Range<u16> {
        0..self.size * self.size
    }

    pub(super) fn get(&self, cell: u16) -> Cell {
        self.cells[usize::from(cell)]
    }

    pub(super) fn set(&mut self, cell: u16, to: Cell) {
        Arc::make_mut(&mut self.cells)[usize::from(cell)] = to;
    }

    /// Its row and its column, from 0.
    pub(super) fn place(&self, cell: u16) -> (u16, u16) {
        (cell / self.size, cell % self.size)
    }

    pub(super) fn beside(&self, cell: u16, way: Direction) -> Option<u16> {
        let ((row, column), (down, right)) = (self.place(cell), way.offset());
        let (row, column) = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
        (row < self.size && column < self.size).then(|| row * self.size + column)
    }

    /// The stone one step from `cell`, or what is in the way.
    pub(super) fn step(&self, cell: u16, way: Direction) -> Result<u16, Obstacle> {
        let next = self.beside(cell, way).ok_or(Obstacle::Edge)?;
        match self.get(next) {
            Cell::Stone => Ok(next),
            Cell::Carrot => Err(Obstacle::Carrot),
            Cell::Hole => Err(Obstacle::Hole),
        }
    }

    /// The step beyond the hole that lies next to `cell`. `None` if no hole lies that way.
    pub(super) fn jump(&self, cell: u16, way: Direction) -> Option<Result<u16, Obstacle>> {
        let hole = self.beside(cell, way).filter(|next| self.get(*next) == Cell::Hole)?;
        Some(self.step(hole, way))
    }

    /// Of the eight cells around `cell`, the first in reading order that holds `wanted`.
    pub(super) fn first_around(&self, cell: u16, wanted: Cell) -> Option<(Direction, u16)> {
        let mut around =
            Direction::ALL.into_iter().filter_map(|way| Some((way, self.beside(cell, way)?)));
        around.find(|(_, cell)| self.get(*cell) == wanted)
    }
}

impl From<Yard> for String {
    fn from(yard: Yard) -> Self {
        yard.cells.iter().map(|cell| cell.symbol()).collect()
    }
}

impl TryFrom<String> for Yard {
    type Error = &'static str;

    fn try_from(symbols: String) -> Result<Self, Self::Error> {
        let cell =
            |c| [Cell::Stone, Cell::Carrot, Cell::Hole].into_iter().find(|k| k.symbol() == c);
        let cells: Option<Arc<[_]>> = symbols.chars().map(cell).collect();
        let cells = cells.ok_or("a yard holds stones, carrots and holes")?;
        let size = u8::try_from(cells.len().isqrt()).ok();
        let size = size.filter(|size| usize::from(*size).pow(2) == cells.len());
        Ok(Self { size: size.ok_or("a yard is square")?.into(), cells })
    }
}
