//! Deals a map that can be won. A seed and options must give the same map in every release, so
//! neither the order of the draws nor the tests that a deal has to pass may change.

use super::solver::Paths;
use super::yard::{Cell, Yard};
use super::{Difficulty, Goal, Key, Map, Options, TrailLevel, plant};
use crate::game::Dice;

const DEALS: usize = 20;
/// A first carrot that takes this many moves to bring home makes a map worth playing.
const LONG_ENOUGH: u32 = 6;

pub(super) struct Deal {
    pub(super) yard: Yard,
    pub(super) at: u16,
    pub(super) par: u32,
}

pub(super) fn deal(options: Options, seed: u64) -> Deal {
    match (options.level.and_then(TrailLevel::deal), options.map()) {
        (Some(level), _) => return level,
        (None, Map::Garden) => return plant::garden(options, seed),
        (None, Map::Orchard) => return plant::orchard(options, seed),
        (None, Map::Yard) => {}
    }
    let mut dice = Dice::on_stream(seed, options.difficulty as u64);
    match options.difficulty {
        Difficulty::Easy => easy(options, &mut dice),
        Difficulty::Normal | Difficulty::Hard => puzzling(options, &mut dice),
    }
}

fn easy(options: Options, dice: &mut Dice) -> Deal {
    let mut best = winnable(options, dice);
    for _ in 1..DEALS {
        if best.par >= LONG_ENOUGH {
            break;
        }
        let next = winnable(options, dice);
        if next.par > best.par {
            best = next;
        }
    }
    if options.goal == Goal::All {
        let route = Paths::new(&best.yard).shortest(best.at, false, Goal::All);
        best.par = route.map_or(best.par, |route| route.len() as u32);
    }
    best
}

/// The next deal that is all that its difficulty promises. [`Options`] allows only maps of which
/// a good share are.
fn puzzling(options: Options, dice: &mut Dice) -> Deal {
    let (goal, needs_a_jump) = (options.goal, options.difficulty == Difficulty::Hard);
    loop {
        let (yard, at) =
            plant::scatter(options, Yard::all_of(Cell::Stone, options.size), Cell::Stone, dice);
        let paths = Paths::new(&yard);
        let route = is_sound(&paths, at, goal).then(|| paths.shortest(at, false, goal));
        let Some(route) = route.flatten() else { continue };
        let par = route.len() as u32;
        let is_worse = |moves: Option<u32>| moves.is_none_or(|moves| moves > par);
        // The route's own jumps are looked at first, which spares most maps a second search.
        let jumps = || {
            route.iter().any(|key| matches!(key, Key::Jump(_)))
                && is_worse(paths.fewest_on_foot(at, goal))
        };
        if par >= LONG_ENOUGH
            && (!needs_a_jump || jumps())
            && is_worse(paths.fewest_from_the_nearest(at, goal))
        {
            return Deal { yard, at, par };
        }
    }
}

/// The next deal with no dead end, with the par of its first carrot. Half of any map is stone,
/// so most deals qualify.
fn winnable(options: Options, dice: &mut Dice) -> Deal {
    loop {
        let (yard, at) =
            plant::scatter(options, Yard::all_of(Cell::Stone, options.size), Cell::Stone, dice);
        let paths = Paths::new(&yard);
        let sound = is_sound(&paths, at, options.goal);
        if let Some(route) = sound.then(|| paths.shortest(at, false, Goal::First)).flatten() {
            return Deal { yard, at, par: route.len() as u32 };
        }
    }
}

fn is_sound(paths: &Paths, at: u16, goal: Goal) -> bool {
    paths.reaches_a_hole(at) && (goal == Goal::First || paths.reaches_every_carrot(at))
}
