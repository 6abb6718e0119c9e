//! Draws a route in arrows, and finds where a player first left the shortest ones.

use std::mem::take;

use super::map::Symbols;
use super::{Direction, Key, Last, Move, Rabbit};
use crate::board::Board;
use crate::game::{Game, Scene, Seat};
use crate::text::{Text, text};

/// As UTF-16 counts, with room to spare in one message.
const PAGE_UNITS: usize = 1500;
/// A route is spelled out in no more pages than this.
const MOST_PAGES: usize = 8;

/// `states` are a game's first, and then its last ones. The route that is drawn is the player's own
/// for as long as that was a shortest one.
pub(super) fn pages(states: &[&Rabbit], scene: &Scene<'_>) -> Vec<Board> {
    let ([start, .., end] | [start @ end]) = states else { return Vec::new() };
    let start = Rabbit { tries: None, ..Rabbit::clone(start) };
    let (route, slip) = first_slip(&start, &path(states));
    let mut pages = route_pages(&start, &route, start.yard.has_ice(), scene);
    let key = (!pages[0].panel.is_empty() && start.yard.has_ice())
        .then(|| text!("garden-review-numbers"));
    let lines = [text!("rabbit-words-review", par = route.len(), moves = end.moves), slip];
    pages[0].title = scene.say(text!("rabbit-review-title"));
    pages[0].news = lines.into_iter().chain(key).map(|line| scene.say(line)).collect();
    pages
}

impl Rabbit {
    /// The map of a game that has not begun, with the way that `moves` take over it.
    pub(crate) fn with_a_route(&self, moves: &[String], scene: &Scene<'_>) -> Board {
        let lines = moves.iter().filter_map(|text| text.parse::<Move>().ok());
        let keys: Vec<_> = lines.flat_map(|line| line.keys().to_vec()).collect();

        route_pages(self, &keys, false, scene).swap_remove(0)
    }
}

/// Maps, each with its moves below it and a line for each carrot. There is always a first page.
///
/// Arrows on ice would cross too often. So there each carrot gets a map if `by_carrot`, with a number
/// where each hop ends, and otherwise the one map is left bare.
fn route_pages(start: &Rabbit, keys: &[Key], by_carrot: bool, scene: &Scene<'_>) -> Vec<Board> {
    let (symbols, has_ice) = (Symbols::of(start, scene.look), start.yard.has_ice());
    let (mut walker, mut pages) = (start.clone(), Vec::new());
    let (mut pictured, mut marks, mut spelled) = (start.clone(), Vec::new(), Vec::new());
    for (index, key) in keys.iter().enumerate() {
        let (from, was_holding) = (walker.at, walker.holding);
        if walker.is_won() || walker.make(*key).is_err() {
            break;
        }
        let (way, has_dropped) = (way_of(&walker), walker.last == Last::Dropped);
        let name = match (way, key) {
            _ if symbols.is_none() => scene.say(key.meaning(was_holding)) + ".",
            (Some(way), Key::Jump(_)) => format!("🦘{}", way.arrow()),
            (Some(way), _) => way.arrow().to_owned(),
            (None, _) => if was_holding { "🕳️" } else { "🥕" }.to_owned(),
        };
        spelled.push(name + if has_dropped { "\n" } else { " " });
        let Some(symbols) = symbols else { continue };
        match way {
            Some(_) if by_carrot => marks.push((walker.at, symbols.numbers[marks.len()])),
            Some(way) if !has_ice => marks.extend(
                start
                    .yard
                    .crossed(from, way, walker.at)
                    .map(|cell| (cell, symbols.arrows[way as usize])),
            ),
            _ => {}
        }
        let is_full =
            marks.len() == symbols.numbers.len() && keys.get(index + 1) != Some(&Key::Paws);
        if by_carrot && (has_dropped || is_full) && !walker.is_won() {
            add_pages(&mut pages, symbols.draw(&pictured, &take(&mut marks)), take(&mut spelled));
            pictured = walker.clone();
        }
    }
    add_pages(
        &mut pages,
        symbols.map(|symbols| symbols.draw(&pictured, &marks)).unwrap_or_default(),
        spelled,
    );
    pages.truncate(MOST_PAGES);
    pages.iter_mut().for_each(|page| page.status.truncate(page.status.trim_end().len()));
    pages
}

/// One map, and its moves on as many pages as they take.
fn add_pages(pages: &mut Vec<Board>, panel: String, spelled: Vec<String>) {
    let mut used = panel.encode_utf16().count();
    pages.push(Board { panel, ..Board::default() });
    for name in spelled {
        used += name.encode_utf16().count();
        if used > PAGE_UNITS {
            pages.push(Board::default());
            used = 0;
        }
        pages.last_mut().into_iter().for_each(|page| page.status += &name);
    }
}

fn way_of(game: &Rabbit) -> Option<Direction> {
    match game.last {
        Last::Stepped(way) | Last::Jumped(way) | Last::Slid(way, _) => Some(way),
        _ => None,
    }
}

/// The last try, a move at a time as far as that is known, without the moves that were taken back.
fn path(states: &[&Rabbit]) -> Vec<Rabbit> {
    let mut path: Vec<Rabbit> = Vec::new();
    for state in states.iter().filter(|state| state.last != Last::GaveUp) {
        path.truncate(path.partition_point(|earlier| earlier.moves < state.moves));
        // A typed line is many moves.
        let (known, at) = (path.last().map(|last| last.moves), path.len());
        let back = std::iter::successors(
            Some(Rabbit { tries: None, ..Rabbit::clone(state) }),
            Rabbit::step_back,
        );
        path.extend(back.take_while(|earlier| Some(earlier.moves) > known));
        path[at..].reverse();
    }
    path
}

/// A shortest route that follows `path` for as long as it can, and what to say of where the two part.
fn first_slip(start: &Rabbit, path: &[Rabbit]) -> (Vec<Key>, Text) {
    // A move that is lost is never made up, so a few searches find the first.
    let is_on_par = |game: &Rabbit| match game.route().len() as u32 {
        0 => game.is_won() && game.moves == game.par,
        left => game.moves + left == game.par,
    };
    let on_par = path.partition_point(is_on_par);
    let (mut walker, mut route) = (start.clone(), Vec::new());
    for next in path[..on_par].iter().skip(1) {
        let mut keys = walker.legal_moves(Seat::FIRST).into_iter().map(|line| line.keys()[0]);
        let made = |key| walker.play(Seat::FIRST, &Move::from(key)).ok().map(|after| (key, after));
        let is_next = |after: &Rabbit| {
            (after.moves, after.at, after.holding) == (next.moves, next.at, next.holding)
        };
        let Some((key, after)) = keys.find_map(|key| made(key).filter(|(_, after)| is_next(after)))
        else {
            break;
        };
        route.push(key);
        walker = after;
    }
    let rest = walker.route();
    let slip = match (path.get(on_par), rest.first()) {
        (None, _) => text!("rabbit-review-no-slip"),
        (Some(slip), Some(better)) if slip.moves == walker.moves + 1 => {
            let better = better.meaning(walker.holding);
            text!("rabbit-review-slip", number = slip.moves, better)
        }
        (Some(slip), _) => text!("rabbit-review-slip-by", number = slip.moves),
    };
    ([route, rest].concat(), slip)
}
