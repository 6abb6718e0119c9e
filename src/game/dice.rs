//! Chance that repeats on every machine and in every release.

use std::ops::RangeInclusive;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

/// The seeds that a player can be shown and can give. Discord carries integers up to 2^53.
pub(crate) const SEEDS: RangeInclusive<u64> = 0..=(1 << 53) - 1;

/// Draws from ChaCha8's raw output alone, since rand's ranges and shuffles change between
/// versions. Seeded maps and saved games depend on every line of this file.
pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self::on_stream(seed, 0)
    }

    /// One of many independent sequences of the same seed.
    pub(crate) fn on_stream(seed: u64, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self::keyed(key, stream)
    }

    pub(crate) fn keyed(key: [u8; 32], stream: u64) -> Self {
        let mut rng = ChaCha8Rng::from_seed(key);
        rng.set_stream(stream);
        Self(rng)
    }

    pub(crate) fn raw(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number under `bound`. The bias is below `bound` in 2^64.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.raw()) * bound as u128) >> 64) as usize
    }

    /// A number from 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f64 {
        (self.raw() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// An index, each as likely as its weight.
    pub(crate) fn weighted(&mut self, weights: &[f64]) -> usize {
        let mut left = self.fraction() * weights.iter().sum::<f64>();
        let last = weights.iter().rposition(|weight| *weight > 0.0).unwrap_or(0);
        let hit = weights.iter().position(|weight| {
            left -= weight;
            left < 0.0
        });
        hit.unwrap_or(last)
    }

    /// Fills the first `count` places with a random sample of `items`, in random order.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T], count: usize) {
        for place in 0..count.min(items.len()) {
            items.swap(place, place + self.below(items.len() - place));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_zero_is_the_chacha8_keystream_of_the_zero_key() {
        assert_eq!(Dice::new(0).raw().to_le_bytes(), 0x3e00_ef2f_895f_40d6_u64.to_be_bytes());
    }

    #[test]
    fn a_weight_of_zero_is_never_drawn() {
        let mut dice = Dice::new(1);
        assert!((0..1000).all(|_| matches!(dice.weighted(&[0.0, 0.3, 0.0, 0.1, 0.0]), 1 | 3)));
    }
}
