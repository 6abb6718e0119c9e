//! Draws a route in arrows, and finds where a player first left the shortest ones.

use super::map::Symbols;
use super::{Direction, Key, Last, Move, Rabbit};
use crate::board::Board;
use crate::game::Scene;
use crate::text::{Text, text};

/// As UTF-16 counts, with room to spare in one message.
const PAGE_UNITS: usize = 1500;
/// A route is spelled out in no more pages than this.
const MOST_PAGES: usize = 4;

/// `states` are a game's first, and then its last ones.
pub(super) fn pages(states: &[&Rabbit], scene: &Scene<'_>) -> Vec<Board> {
    let ([start, .., end] | [start @ end]) = states else { return Vec::new() };
    let route = start.route();
    let mut pages = route_pages(start, &route, scene);
    let lines =
        [text!("rabbit-words-review", par = route.len(), moves = end.moves), first_slip(states)];
    pages[0].title = scene.say(text!("rabbit-review-title"));
    pages[0].news = lines.map(|line| scene.say(line)).into();
    pages
}

impl Rabbit {
    /// The map of a game that has not begun, with the way that `moves` take over it.
    pub(crate) fn with_a_route(&self, moves: &[String], scene: &Scene<'_>) -> Board {
        let lines = moves.iter().filter_map(|text| text.parse::<Move>().ok());
        let keys: Vec<_> = lines.flat_map(|line| line.keys().to_vec()).collect();
        route_pages(self, &keys, scene).swap_remove(0)
    }
}

/// The map with the route on it, and then its moves, with a line for each carrot. There is always
/// a first page.
fn route_pages(start: &Rabbit, keys: &[Key], scene: &Scene<'_>) -> Vec<Board> {
    let symbols = Symbols::of(start, scene.look);
    let (mut walker, mut trail, mut spelled) = (start.clone(), Vec::new(), Vec::new());
    for key in keys {
        let before = walker.clone();
        if walker.is_won() || walker.press(*key).is_err() {
            break;
        }
        let way = way_of(&walker);
        if let Some(way) = way {
            let cells =
                std::iter::successors(Some(before.at), |cell| start.yard.beside(*cell, way));
            trail.extend(cells.take_while(|cell| *cell != walker.at).map(|cell| (cell, way)));
        }
        let name = match (way, key) {
            _ if symbols.is_none() => scene.say(key.meaning(before.holding)) + ".",
            (Some(way), Key::Jump(_)) => format!("🦘{}", way.arrow()),
            (Some(way), _) => way.arrow().to_owned(),
            (None, _) => if before.holding { "🕳️" } else { "🥕" }.to_owned(),
        };
        spelled.push(name + if walker.last == Last::Dropped { "\n" } else { " " });
    }

    let panel = symbols.map(|symbols| symbols.draw(start, &trail)).unwrap_or_default();
    let mut used = panel.encode_utf16().count();
    let mut pages = vec![Board { panel, ..Board::default() }];
    for name in spelled {
        used += name.encode_utf16().count();
        if used > PAGE_UNITS {
            pages.push(Board::default());
            used = 0;
        }
        pages.last_mut().into_iter().for_each(|page| page.status += &name);
    }
    pages.truncate(MOST_PAGES);
    pages.iter_mut().for_each(|page| page.status.truncate(page.status.trim_end().len()));
    pages
}

fn way_of(game: &Rabbit) -> Option<Direction> {
    match game.last {
        Last::Stepped(way) | Last::Jumped(way) | Last::Slid(way, _) => Some(way),
        _ => None,
    }
}

/// A move that is lost is never made up, so a few searches find the first.
fn first_slip(states: &[&Rabbit]) -> Text {
    let mut path: Vec<Rabbit> = Vec::new();
    for state in states.iter().filter(|state| state.last != Last::GaveUp) {
        path.truncate(path.partition_point(|earlier| earlier.moves < state.moves));
        // A typed line is many moves.
        let (known, at) = (path.last().map(|it| it.moves), path.len());
        let back = std::iter::successors(Some(Rabbit::clone(state)), Rabbit::step_back);
        path.extend(back.take_while(|it| Some(it.moves) > known));
        path[at..].reverse();
    }
    let on_par = path.partition_point(|it| it.moves as usize + it.route().len() <= it.par as usize);
    let (Some(before), Some(slip)) = (path[..on_par].last(), path.get(on_par)) else {
        return text!("rabbit-review-no-slip");
    };
    match before.route().first().filter(|_| before.moves + 1 == slip.moves) {
        Some(better) => text!(
            "rabbit-review-slip",
            number = slip.moves,
            better = better.meaning(before.holding)
        ),
        None => text!("rabbit-review-slip-by", number = slip.moves),
    }
}
