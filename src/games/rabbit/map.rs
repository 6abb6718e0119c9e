//! Draws the yard, in letters or in emoji.

use super::yard::Cell;
use super::{Direction, Rabbit};
use crate::board::COLUMNS;
use crate::game::Look;

/// What stands for each thing on a map.
#[derive(PartialEq)]
pub(super) struct Symbols {
    pub(super) rabbit: &'static str,
    holding: &'static str,
    pub(super) carrot: &'static str,
    pub(super) hole: &'static str,
    stone: &'static str,
    pub(super) hedge: &'static str,
    pub(super) ice: &'static str,
    /// For each direction, in reading order.
    arrows: [&'static str; 8],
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
};

impl Symbols {
    /// `None` where nothing is drawn. A map too wide for a phone in emoji is drawn in letters.
    pub(super) fn of(game: &Rabbit, look: Look) -> Option<&'static Self> {
        match look {
            Look::Words => None,
            Look::Emoji if usize::from(game.yard.width()) * 2 <= COLUMNS => Some(&EMOJI),
            Look::Emoji | Look::Letters => Some(&LETTERS),
        }
    }

    /// The yard, with an arrow on each cell that `trail` leaves, for the first time that it does.
    pub(super) fn draw(&self, game: &Rabbit, trail: &[(u16, Direction)]) -> String {
        let size = game.yard.width();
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
                    if let Some((_, way)) = trail.iter().find(|(at, _)| *at == cell) =>
                {
                    self.arrows[*way as usize]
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

impl Rabbit {
    /// A won game for sharing: the carrots brought home, and a track that is green as far as par
    /// would have gone. It says nothing of the map or the route.
    pub(super) fn picture(&self) -> String {
        const TRACK: usize = 8;
        let green = (self.par as usize * TRACK / self.moves.max(1) as usize).clamp(1, TRACK);
        let Symbols { rabbit, carrot, hole, stone, .. } = EMOJI;
        let track = stone.repeat(green) + &"🟨".repeat(TRACK - green);
        format!("{rabbit}{track}{hole}\n{}", carrot.repeat(self.home.into()))
    }
}

/// A symbol as a sentence names it.
pub(super) fn named(symbol: &str) -> String {
    if symbol.is_ascii() { format!("`{symbol}`") } else { symbol.to_owned() }
}
