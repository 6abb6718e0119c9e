//! Deals a map that can be won. A seed and options must give the same map in every release, so
//! neither the order of the draws nor the tests that a deal has to pass may change.

use super::solver::Paths;
use super::yard::{Cell, Yard};
use super::{Goal, Options};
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
    let mut dice = Dice::new(seed);
    let mut best = winnable(options, &mut dice);
    for _ in 1..DEALS {
        if best.par >= LONG_ENOUGH {
            break;
        }
        let next = winnable(options, &mut dice);
        if next.par > best.par {
            best = next;
        }
    }
    if options.goal() == Goal::All {
        let route = Paths::new(&best.yard).shortest(best.at, false, Goal::All);
        best.par = route.map_or(best.par, |route| route.len() as u32);
    }
    best
}

/// The next deal with no dead end, with the par of its first carrot. Half of any map is stone,
/// so most deals qualify.
fn winnable(options: Options, dice: &mut Dice) -> Deal {
    loop {
        let (yard, at) = scatter(options, dice);
        let paths = Paths::new(&yard);
        let sound = paths.reaches_a_hole(at)
            && (options.goal() == Goal::First || paths.reaches_every_carrot(at));
        if let Some(route) = sound.then(|| paths.shortest(at, false, Goal::First)).flatten() {
            return Deal { yard, at, par: route.len() as u32 };
        }
    }
}

fn scatter(options: Options, dice: &mut Dice) -> (Yard, u16) {
    let mut yard = Yard::of_stones(options.size());
    let carrots = std::iter::repeat_n(Cell::Carrot, options.carrots().into());
    let holes = std::iter::repeat_n(Cell::Hole, options.holes().into());
    let mut cells: Vec<u16> = yard.cells().collect();
    dice.shuffle(&mut cells, 1 + carrots.len() + holes.len());
    for (cell, thing) in cells[1..].iter().zip(carrots.chain(holes)) {
        yard.set(*cell, thing);
    }
    (yard, cells[0])
}
