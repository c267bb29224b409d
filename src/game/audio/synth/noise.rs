//! The synthesiser's random numbers.

/// A linear congruential generator, for white noise and random variation.
#[derive(Clone, Copy)]
pub(super) struct Noise(pub u32);

impl Noise {
    /// From -1 to 1.
    #[inline(always)]
    pub fn next(&mut self) -> f32 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.0 as i32 as f32 / 2_147_483_648.0
    }
}
