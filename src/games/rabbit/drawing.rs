//! Reads a map that somebody has drawn, in letters or in the board's emoji.

use super::deal::Deal;
use super::garden::{Garden, MOST_CARROTS};
use super::yard::{Cell, Yard};
use super::{Map, Options, Rabbit};
use crate::board::is_invisible;
use crate::game::{Refusal, quote, refused};
use crate::text::text;

const MOST_SQUARES: usize = 10;

/// What is written for each letter beside itself. A phone joins dots and dashes as they are typed, and
/// Discord copies an emoji as its name.
const SPELLINGS: [(&str, &[&str]); 8] = [
    ("r", &[":rabbit2:", ":rabbit:", "🐇", "🐰", "R"]),
    ("c", &[":carrot:", "🥕", "C"]),
    ("-", &[":green_square:", "🟩", "–"]),
    ("#", &[":deciduous_tree:", "🌳", "🌲"]),
    (".", &[":blue_square:", "🟦", "🧊"]),
    ("O", &[":hole:", "🕳", "o", "0"]),
    ("--", &["—"]),
    ("...", &["…"]),
];

impl Rabbit {
    /// A game on a member's own map. Checking that may take milliseconds.
    pub(crate) fn drawn(drawing: &str, map: Map) -> Result<Self, Refusal> {
        let deal = read(drawing, map)?;
        if map == Map::Garden
            && Garden::new(map, &deal.yard, deal.at, false).distances().has_a_dead_end()
        {
            return refused!("drawing-dead-end");
        }
        let carrots = deal.yard.all(Cell::Carrot).count() as u16;
        Ok(Self::on(deal, Options::drawn(map, carrots), None))
    }

    /// What stands in the code block of a drawing, if it has one.
    pub(crate) fn unfenced(drawing: &str) -> &str {
        let Some(inside) = drawing.split("```").nth(1).filter(|inside| !inside.trim().is_empty())
        else {
            return drawing;
        };
        ["text", "txt"].iter().find_map(|language| inside.strip_prefix(language)).unwrap_or(inside)
    }
}

/// A map that can be won.
pub(super) fn read(drawing: &str, map: Map) -> Result<Deal, Refusal> {
    let rows = rows(drawing)?;
    let cells = rows.concat();
    let [rabbits, carrots, holes] = ['r', 'c', 'O'].map(|letter| cells.matches(letter).count());
    let Some(at) = cells.find('r').filter(|_| rabbits == 1) else {
        return refused!("drawing-rabbits", rabbits);
    };
    if !(1..=MOST_CARROTS).contains(&carrots) {
        return refused!("drawing-carrots", carrots, most = MOST_CARROTS);
    } else if map == Map::Orchard && holes != carrots {
        return refused!("drawing-holes", carrots, holes);
    } else if holes == 0 {
        return refused!("drawing-no-hole");
    }
    let impossible = || text!("drawing-impossible");
    let yard =
        Yard::try_from((rows.join("\n") + "\n").replace('r', "-")).map_err(|_| impossible())?;
    let solution =
        Garden::new(map, &yard, at as u16, false).solve(u32::MAX).ok_or_else(impossible)?;
    Ok(Deal { yard, at: at as u16, par: solution.route.len() as u32 })
}

/// The rows of a rectangle, in letters and with no spaces.
fn rows(drawing: &str) -> Result<Vec<String>, Refusal> {
    let mut rows: Vec<String> = Vec::new();
    for line in Rabbit::unfenced(drawing).lines() {
        let typed = line.replace(|c: char| c.is_whitespace() || is_invisible(c) || c == '`', "");
        let spellings =
            SPELLINGS.iter().flat_map(|(letter, all)| all.iter().map(move |one| (one, letter)));
        let letters =
            spellings.fold(typed, |line, (spelling, letter)| line.replace(spelling, letter));
        let (row, squares) = (rows.len() + 1, letters.chars().count());
        match (letters.chars().find(|letter| !"rcO-#.".contains(*letter)), rows.first()) {
            _ if letters.is_empty() => {}
            (Some(other), _) => {
                return refused!("drawing-unknown", row, typed = quote(&other.to_string()));
            }
            _ if squares > MOST_SQUARES => {
                return refused!("drawing-too-wide", row, squares, most = MOST_SQUARES);
            }
            _ if row > MOST_SQUARES => return refused!("drawing-too-tall", most = MOST_SQUARES),
            (_, Some(first)) if first.len() != squares => {
                return refused!("drawing-ragged", row, squares, first = first.len());
            }
            _ => rows.push(letters),
        }
    }
    Ok(rows)
}
