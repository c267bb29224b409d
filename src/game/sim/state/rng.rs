//! Seeded random numbers.

use quad_rand::RandGenerator;
use std::cell::Cell;

/// A stream of random numbers that counts its draws.
///
/// Ranges are built on the generator's raw output, because its own integer ranges are biased.
pub struct Rng {
    generator: RandGenerator,
    draws: Cell<u64>,
}

impl Rng {
    pub fn new(seed: u64) -> Self {
        let generator = RandGenerator::new();
        generator.srand(seed);
        Self { generator, draws: Cell::new(0) }
    }

    pub fn draws(&self) -> u64 {
        self.draws.get()
    }

    fn raw(&self) -> u32 {
        self.draws.update(|draws| draws + 1);
        self.generator.rand()
    }

    /// From `low` up to `high`.
    pub fn between(&self, low: f32, high: f32) -> f32 {
        let unit = (self.raw() >> 8) as f32 / (1 << 24) as f32;
        low + (high - low) * unit
    }

    /// From 0 up to, but not including, `count`.
    pub fn below(&self, count: u32) -> u32 {
        ((u64::from(self.raw()) * u64::from(count)) >> 32) as u32
    }

    /// -1 or 1.
    pub fn sign(&self) -> f32 {
        if self.below(2) == 0 { -1.0 } else { 1.0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_always_gives_the_same_stream() {
        let rng = Rng::new(1);
        assert_eq!([rng.raw(), rng.raw(), rng.raw()], [1_412_771_199, 1_791_099_446, 124_312_908]);
        assert_eq!(rng.draws(), 3);
    }

    #[test]
    fn every_whole_number_is_as_likely() {
        let rng = Rng::new(7);
        let mut counts = [0; 5];
        (0..50_000).for_each(|_| counts[rng.below(5) as usize] += 1);
        assert!(counts.iter().all(|count| (9_700..10_300).contains(count)), "{counts:?}");
    }
}
