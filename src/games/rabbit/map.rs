//! Draws the yard, in letters or in emoji.

use super::Rabbit;
use super::yard::Cell;
use crate::board::COLUMNS;
use crate::game::Look;

/// What stands for each thing on a map.
#[derive(PartialEq)]
pub(super) struct Symbols {
    pub(super) rabbit: &'static str,
    holding: &'static str,
    pub(super) carrot: &'static str,
    pub(super) hole: &'static str,
    pub(super) stone: &'static str,
    pub(super) hedge: &'static str,
    pub(super) ice: &'static str,
    /// For each direction, in reading order.
    pub(super) arrows: [&'static str; 8],
    pub(super) numbers: [&'static str; 9],
}

pub(super) const LETTERS: Symbols = Symbols {
    rabbit: "r",
    holding: "R",
    carrot: "c",
    hole: "O",
    stone: "-",
    hedge: "#",
    ice: ".",
    arrows: ["\\", "^", "/", "<", ">", "/", "v", "\\"],
    numbers: ["1", "2", "3", "4", "5", "6", "7", "8", "9"],
};
const EMOJI: Symbols = Symbols {
    rabbit: "🐇",
    holding: "🐰",
    carrot: "🥕",
    hole: "🕳️",
    stone: "🟩",
    hedge: "🌳",
    ice: "🟦",
    arrows: ["↖️", "⬆️", "↗️", "⬅️", "➡️", "↙️", "⬇️", "↘️"],
    numbers: ["1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣", "7️⃣", "8️⃣", "9️⃣"],
};

impl Symbols {
    /// `None` where nothing is drawn. A map too wide for a phone in emoji is drawn in letters.
    pub(super) fn of(game: &Rabbit, look: Look) -> Option<&'static Self> {
        match look {
            Look::Words => None,
            Look::Emoji if usize::from(game.yard.width) * 2 <= COLUMNS => Some(&EMOJI),
            Look::Emoji | Look::Letters => Some(&LETTERS),
        }
    }

    /// The yard, with the first of `marks` that each open cell has.
    pub(super) fn draw(&self, game: &Rabbit, marks: &[(u16, &str)]) -> String {
        let size = game.yard.width;
        let spaced = *self == LETTERS && usize::from(size) * 2 - 1 <= COLUMNS;
        let mut map = String::with_capacity(game.yard.cells().len() * (self.stone.len() + 1));
        for cell in game.yard.cells() {
            match cell % size {
                0 if cell > 0 => map.push('\n'),
                1.. if spaced => map.push(' '),
                _ => {}
            }
            map += match game.yard.get(cell) {
                _ if cell == game.at && game.holding => self.holding,
                _ if cell == game.at => self.rabbit,
                Cell::Stone | Cell::Ice
                    if let Some((_, mark)) = marks.iter().find(|(at, _)| *at == cell) =>
                {
                    mark
                }
                Cell::Stone => self.stone,
                Cell::Carrot => self.carrot,
                Cell::Hole => self.hole,
                Cell::Hedge => self.hedge,
                Cell::Ice => self.ice,
            };
        }
        map
    }
}

/// A symbol as a sentence names it.
pub(super) fn named(symbol: &str) -> String {
    if symbol.is_ascii() { format!("`{symbol}`") } else { symbol.to_owned() }
}
