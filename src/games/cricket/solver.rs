//! Solves one-against-one cricket for the chance of winning, with a tie as half a win.
//!
//! Each ball is a zero-sum game whose payoffs are the values of the positions that follow. The
//! bowler decides only the wicket, and what a 0 scores, which gives it a closed form.

use std::sync::Arc;

use parking_lot::Mutex;

use super::{Numbers, Options};

/// With no limit on balls, tables end where a chase has less chance than this.
const HOPELESS: f64 = 1e-9;
/// A number that gains less than this over a wicket is treated as gaining nothing.
const NEGLIGIBLE: f64 = 1e-12;
/// The largest table, of 20 overs with 10 wickets and ten numbers, takes about half of this.
const CACHE_BYTES: usize = 24 << 20;

/// The chance of showing each of 0 to 10.
pub(super) type Mix = [f64; 11];

pub(super) fn even_mix(numbers: Numbers) -> Mix {
    let share = 1.0 / numbers.range().len() as f64;
    std::array::from_fn(
        |number| if numbers.range().contains(&(number as u8)) { share } else { 0.0 },
    )
}

pub(super) struct Equilibrium {
    /// The batter's chance of winning.
    pub(super) value: f64,
    pub(super) batter: Mix,
    pub(super) bowler: Mix,
}

/// Solves a ball from the batter's chances after scoring so many runs, and after a wicket.
///
/// The bowler covers the numbers that gain most, each just often enough to make them all worth
/// the same; the batter picks among those in inverse proportion to their gain. With `k` numbers
/// covered, that is worth `(k - 1) / sum(1 / gain)` more than a wicket. Where there is a 0, it
/// gains what the bowler covers, so he must show it too. The ball is then worth `sum(gain) / (k + 1)`,
/// and the batter picks evenly among the 0 and the covered.
fn equilibrium(numbers: Numbers, scored: impl Fn(u32) -> f64, out: f64) -> Equilibrium {
    let (most, has_zero) = (usize::from(*numbers.range().end()), *numbers.range().start() == 0);
    let mut gains = Mix::default();
    (1..=most).for_each(|runs| gains[runs] = scored(runs as u32) - out);
    let (mut lowest, mut sum, mut worth) = (most + 1, 0.0, 0.0);
    while lowest > 1 && gains[lowest - 1] > NEGLIGIBLE.max(worth) {
        lowest -= 1;
        let covered = (most + 1 - lowest) as f64;
        sum += if has_zero { gains[lowest] } else { 1.0 / gains[lowest] };
        worth = if has_zero { sum / (covered + 1.0) } else { (covered - 1.0) / sum };
    }
    if lowest > most {
        return Equilibrium { value: out, batter: even_mix(numbers), bowler: even_mix(numbers) };
    }
    let (mut batter, mut bowler) = (Mix::default(), Mix::default());
    for pick in lowest..=most {
        batter[pick] = if has_zero { worth / sum } else { 1.0 / gains[pick] / sum };
        bowler[pick] = (1.0 - worth / gains[pick]).max(0.0);
    }
    if has_zero {
        (batter[0], bowler[0]) = (worth / sum, (1.0 - bowler.iter().sum::<f64>()).max(0.0));
    }
    Equilibrium { value: out + worth, batter, bowler }
}

/// What the batting side has left.
#[derive(Clone, Copy, Debug)]
pub(super) struct Left {
    pub(super) balls: Option<u32>,
    pub(super) wickets: u32,
}

impl Left {
    fn is_spent(self) -> bool {
        self.wickets == 0 || self.balls == Some(0)
    }

    fn after_ball(self, wickets_lost: u32) -> Self {
        let balls = self.balls.map(|balls| balls.saturating_sub(1));
        Self { balls, wickets: self.wickets.saturating_sub(wickets_lost) }
    }
}

/// The chasing side's chance in every position of a pair of innings. Both halves keep the
/// chaser's, because that is the one that gets small, where `f32` is finest.
pub(super) struct Table {
    limits: Options,
    /// By what is left and the runs needed.
    chase: Vec<Vec<f32>>,
    /// By what is left and the runs made.
    first: Vec<Vec<f32>>,
}

impl Table {
    pub(super) fn solve(limits: Options) -> Self {
        let balls: Vec<_> = match limits.balls() {
            Some(most) => (1..=most).map(Some).collect(),
            None => vec![None],
        };
        let rows = vec![Vec::new(); balls.len() * limits.wickets() as usize];
        let mut table = Self { limits, chase: rows.clone(), first: rows };
        let positions = || {
            let wickets = 1..=limits.wickets();
            balls
                .iter()
                .flat_map(move |&balls| wickets.clone().map(move |wickets| Left { balls, wickets }))
        };
        for left in positions() {
            let row = table.row(left);
            table.chase[row].push(1.0);
            for needed in 1.. {
                let chance = table.chase_ball(left, needed).value;
                if chance < HOPELESS {
                    break;
                }
                table.chase[row].push(chance as f32);
            }
        }
        let safe_total = table.chase[table.row(table.whole())].len();
        for left in positions() {
            let row = table.row(left);
            table.first[row] = vec![0.0; safe_total];
            for runs in (0..safe_total).rev() {
                table.first[row][runs] = (1.0 - table.first_ball(left, runs as u32).value) as f32;
            }
        }
        table
    }

    /// What a side has at the start of its innings.
    pub(super) fn whole(&self) -> Left {
        Left { balls: self.limits.balls(), wickets: self.limits.wickets() }
    }

    pub(super) fn chase_ball(&self, left: Left, needed: u32) -> Equilibrium {
        let scored = |runs| self.chasing(left.after_ball(0), needed.saturating_sub(runs));
        equilibrium(self.limits.numbers, scored, self.chasing(left.after_ball(1), needed))
    }

    pub(super) fn first_ball(&self, left: Left, runs: u32) -> Equilibrium {
        let scored = |more| self.setting(left.after_ball(0), runs.saturating_add(more));
        equilibrium(self.limits.numbers, scored, self.setting(left.after_ball(1), runs))
    }

    /// The chance of the side that bats second.
    fn chasing(&self, left: Left, needed: u32) -> f64 {
        match needed {
            0 => 1.0,
            1 if left.is_spent() => 0.5,
            _ if left.is_spent() => 0.0,
            _ => self.chase[self.row(left)].get(needed as usize).map_or(0.0, |c| f64::from(*c)),
        }
    }

    /// The chance of the side that bats first.
    fn setting(&self, left: Left, runs: u32) -> f64 {
        if left.is_spent() {
            return 1.0 - self.chasing(self.whole(), runs.saturating_add(1));
        }
        1.0 - self.first[self.row(left)].get(runs as usize).map_or(0.0, |c| f64::from(*c))
    }

    fn row(&self, left: Left) -> usize {
        ((left.balls.unwrap_or(1) - 1) * self.limits.wickets() + left.wickets - 1) as usize
    }

    fn bytes(&self) -> usize {
        self.chase.iter().chain(&self.first).map(|row| row.capacity() * size_of::<f32>()).sum()
    }
}

/// The tables used last, within a fixed amount of memory.
#[derive(Default)]
pub struct Tables(Mutex<Vec<Arc<Table>>>);

impl Tables {
    /// Solves outside the lock, so that a large table holds up no other match.
    pub(super) fn get(&self, limits: Options) -> Arc<Table> {
        let cached = self.0.lock().iter().find(|table| table.limits == limits).cloned();
        let table = cached.unwrap_or_else(|| Arc::new(Table::solve(limits)));
        let mut tables = self.0.lock();
        tables.retain(|table| table.limits != limits);
        tables.insert(0, Arc::clone(&table));
        let mut bytes = 0;
        tables.retain(|table| {
            bytes += table.bytes();
            bytes <= CACHE_BYTES
        });
        table
    }

    #[cfg(test)]
    pub(super) fn bytes(&self) -> usize {
        self.0.lock().iter().map(|table| table.bytes()).sum()
    }
}
