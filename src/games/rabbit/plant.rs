//! Deals a garden or an orchard. A seed and a difficulty must give the same one in every release, so neither the
//! order of the draws nor the tests that it has to pass may change.

use super::deal::Deal;
use super::garden::{Garden, Solution};
use super::yard::{Cell, Yard};
use super::{Difficulty, Key, Map, Options};
use crate::game::Dice;

const HEDGES: usize = 7;
const PONDS: usize = 2;
/// The yards have the streams before this.
const FIRST_STREAM: u64 = 16;

const FIRST_ORCHARD_STREAM: u64 = 32;
const MOST_SHORTEST_ROUTES: u32 = 4;

pub(super) fn garden(options: Options, seed: u64) -> Deal {
    let difficulty = options.difficulty;
    let mut dice = Dice::on_stream(seed, FIRST_STREAM + difficulty as u64);
    let pars = match difficulty {
        Difficulty::Easy => 8..=12,
        Difficulty::Normal => 12..=18,
        Difficulty::Hard => 18..=26,
    };
    loop {
        let (yard, at) = plant(options, &mut dice);
        let garden = Garden::new(Map::Garden, &yard, at, false);
        let Some(par) = garden.solve(*pars.end()).map(|solution| solution.route.len() as u32)
        else {
            continue;
        };
        let too_good = if difficulty == Difficulty::Easy { par } else { par * 3 / 2 };
        if pars.contains(&par)
            && !garden.haste_wins_within(too_good)
            && !garden.distances().has_a_dead_end()
        {
            return Deal { yard, at, par };
        }
    }
}

/// Ponds of ice and runs of hedge, which read better than scatter, and then the rest on stones.
fn plant(options: Options, dice: &mut Dice) -> (Yard, u16) {
    let size = usize::from(options.size);
    let mut yard = Yard::all_of(Cell::Stone, options.size);
    let mut cover = |dice: &mut Dice, cell, (height, width): (usize, usize)| {
        let (top, left) = (dice.below(size - height + 1), dice.below(size - width + 1));
        for row in top..top + height {
            (left..left + width).for_each(|column| yard.set((row * size + column) as u16, cell));
        }
    };
    for _ in 0..PONDS {
        let shape = (3 + dice.below(2), 3 + dice.below(3));
        cover(dice, Cell::Ice, shape);
    }
    for _ in 0..HEDGES {
        let length = 3 + dice.below(3);
        let shape = [(1, length), (length, 1)][dice.below(2)];
        cover(dice, Cell::Hedge, shape);
    }
    scatter(options, yard, Cell::Stone, dice)
}

/// Puts the rabbit, the carrots and the holes on cells of `ground`.
pub(super) fn scatter(
    options: Options,
    mut yard: Yard,
    ground: Cell,
    dice: &mut Dice,
) -> (Yard, u16) {
    let carrots = std::iter::repeat_n(Cell::Carrot, options.carrots.into());
    let holes = std::iter::repeat_n(Cell::Hole, options.holes.into());
    let mut cells: Vec<u16> = yard.all(ground).collect();
    dice.shuffle(&mut cells, 1 + carrots.len() + holes.len());
    for (cell, thing) in cells[1..].iter().zip(carrots.chain(holes)) {
        yard.set(*cell, thing);
    }
    yard.set(cells[0], Cell::Stone);
    (yard, cells[0])
}

pub(super) fn orchard(options: Options, seed: u64) -> Deal {
    let difficulty = options.difficulty;
    let mut dice = Dice::on_stream(seed, FIRST_ORCHARD_STREAM + difficulty as u64);
    // Beside par, by how much the nearsighted player has to miss it.
    let (pars, missed_by) = match difficulty {
        Difficulty::Easy => (9..=13, 1),
        Difficulty::Normal => (14..=19, 2),
        Difficulty::Hard => (19..=25, 3),
    };
    loop {
        let (yard, at) = plant_an_orchard(options, &mut dice);
        let orchard = Garden::new(Map::Orchard, &yard, at, false);
        // This is the quicker search, and most deals fail it.
        let nearsighted = orchard.nearsighted_moves().unwrap_or(u32::MAX);
        let most = nearsighted.saturating_sub(missed_by).min(*pars.end());
        let Some(solution) = pars.contains(&most).then(|| orchard.solve(most)).flatten() else {
            continue;
        };
        let par = solution.route.len() as u32;
        if pars.contains(&par)
            && solution.routes <= MOST_SHORTEST_ROUTES
            && is_a_tour(&yard, at, &solution)
        {
            return Deal { yard, at, par };
        }
    }
}

/// Ice, with hedges and patches of grass that look the same upside down, as if somebody had laid
/// them out. The rabbit, the carrots and the holes break that symmetry.
fn plant_an_orchard(options: Options, dice: &mut Dice) -> (Yard, u16) {
    let size = usize::from(options.size);
    let mut yard = Yard::all_of(Cell::Ice, options.size);
    let hedges = std::iter::repeat_n((Cell::Hedge, 2), size / 2);
    for (cell, shortest) in [(Cell::Stone, 1)].into_iter().chain(hedges) {
        let length = shortest + dice.below(2);
        let (height, width) = [(1, length), (length, 1)][dice.below(2)];
        let first = dice.below(size - height + 1) * size + dice.below(size - width + 1);
        for index in (0..length).map(|along| first + along * if width > 1 { 1 } else { size }) {
            yard.set(index as u16, cell);
            yard.set((size * size - 1 - index) as u16, cell);
        }
    }
    scatter(options, yard, Cell::Ice, dice)
}

/// Whether half of the route's hops go further than the next cell, and it passes by so much of the map
/// that little is mere decoration.
fn is_a_tour(yard: &Yard, start: u16, Solution { route, stops, .. }: &Solution) -> bool {
    let (mut hops, mut long_hops, mut crossed) = (0, 0, Vec::new());
    for ((key, to), from) in route.iter().zip(stops).zip([start].iter().chain(stops)) {
        if let Key::Step(way) | Key::Jump(Some(way)) = key {
            hops += 1;
            long_hops += usize::from(yard.distance(*from, *to) > 1);
            crossed.extend(yard.crossed(*from, *way, *to).chain([*to]));
        }
    }
    let is_passed = |cell: &u16| crossed.iter().any(|other| yard.distance(*cell, *other) <= 1);
    long_hops * 2 >= hops && yard.cells().filter(is_passed).count() * 5 >= yard.cells().len() * 4
}
