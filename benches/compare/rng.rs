//! The random numbers that both sides of a comparison draw.

/// A linear congruential generator: so cheap that it hides neither side's cost.
pub struct Rng(pub u64);

impl Rng {
    #[inline]
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * limit as u64) >> 32) as usize
    }
}
