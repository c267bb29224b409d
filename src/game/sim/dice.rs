//! Seeded random numbers.

use quad_rand::RandGenerator;

/// A stream of random numbers that counts its draws.
///
/// Ranges are built on the generator's raw output, because its own integer ranges are biased.
pub struct Dice {
    generator: RandGenerator,
    draws: u64,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        let generator = RandGenerator::new();
        generator.srand(seed);
        Self { generator, draws: 0 }
    }

    pub fn draws(&self) -> u64 {
        self.draws
    }

    fn raw(&mut self) -> u32 {
        self.draws += 1;
        self.generator.rand()
    }

    /// From `low` up to `high`.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        let unit = (self.raw() >> 8) as f32 / (1 << 24) as f32;
        low + (high - low) * unit
    }

    /// From 0 up to, but not including, `count`.
    pub fn below(&mut self, count: u32) -> u32 {
        ((u64::from(self.raw()) * u64::from(count)) >> 32) as u32
    }

    /// -1 or 1.
    pub fn sign(&mut self) -> f32 {
        if self.below(2) == 0 { -1.0 } else { 1.0 }
    }
}
