//! Deals a garden. A seed and a difficulty must give the same one in every release, so neither the
//! order of the draws nor the tests that it has to pass may change.

use super::deal::Deal;
use super::garden::Garden;
use super::yard::{Cell, Yard};
use super::{Difficulty, Options};
use crate::game::Dice;

const HEDGES: usize = 7;
const PONDS: usize = 2;
/// The yards have the streams before this.
const FIRST_STREAM: u64 = 16;

pub(super) fn deal(options: Options, seed: u64) -> Deal {
    let difficulty = options.difficulty();
    let mut dice = Dice::on_stream(seed, FIRST_STREAM + difficulty as u64);
    let pars = match difficulty {
        Difficulty::Easy => 8..=12,
        Difficulty::Normal => 12..=18,
        Difficulty::Hard => 18..=26,
    };
    loop {
        let (yard, at) = plant(options, &mut dice);
        let garden = Garden::new(&yard, at, false);
        let Some(par) = garden.shortest().map(|route| route.len() as u32) else { continue };
        let too_good = if difficulty == Difficulty::Easy { par } else { par * 3 / 2 };
        if pars.contains(&par) && !garden.haste_wins_within(too_good) && garden.has_no_dead_end() {
            return Deal { yard, at, par };
        }
    }
}

/// Ponds of ice and runs of hedge, which read better than scatter, and then the rest on stones.
fn plant(options: Options, dice: &mut Dice) -> (Yard, u16) {
    let size = usize::from(options.size());
    let mut yard = Yard::of_stones(options.size());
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
    let carrots = std::iter::repeat_n(Cell::Carrot, options.carrots().into());
    let holes = std::iter::repeat_n(Cell::Hole, options.holes().into());
    let mut stones: Vec<u16> = yard.all(Cell::Stone).collect();
    dice.shuffle(&mut stones, 1 + carrots.len() + holes.len());
    for (cell, thing) in stones[1..].iter().zip(carrots.chain(holes)) {
        yard.set(*cell, thing);
    }
    (yard, stones[0])
}
