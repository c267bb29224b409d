//! Keeps the output from clipping, by looking one block ahead.

use super::block::{BLOCK, BLOCK_SECONDS, Bus};

/// No sample is larger: -1 dB, which leaves room for a device that resamples.
pub const CEILING: f32 = 0.891;
/// The time in which the gain recovers 63% of its loss.
const RECOVERY_SECONDS: f32 = 0.15;

pub(super) struct Limiter {
    held: Bus,
    held_peak: f32,
    gain: f32,
}

impl Limiter {
    pub fn new() -> Self {
        Self { held: Bus::SILENT, held_peak: 0.0, gain: 1.0 }
    }

    /// The peak of the newest block, before limiting.
    pub fn peak(&self) -> f32 {
        self.held_peak
    }

    /// Takes in `next`, and writes the previous block as interleaved stereo.
    pub fn process(&mut self, next: Bus, output: &mut [f32; 2 * BLOCK]) {
        let mut next_peak: f32 = 0.0;
        for i in 0..BLOCK {
            next_peak = next_peak.max(next.left[i].abs()).max(next.right[i].abs());
        }
        // Both ends of the gain ramp are safe for the held block, so all of it is. The margin covers rounding.
        let safe = CEILING * 0.9999 / self.held_peak.max(next_peak).max(f32::MIN_POSITIVE);
        let target = safe.min(self.gain + (1.0 - self.gain) * BLOCK_SECONDS / RECOVERY_SECONDS);
        let slope = (target - self.gain) / BLOCK as f32;
        for i in 0..BLOCK {
            let gain = self.gain + slope * i as f32;
            output[2 * i] = self.held.left[i] * gain;
            output[2 * i + 1] = self.held.right[i] * gain;
        }
        *self = Self { held: next, held_peak: next_peak, gain: target };
    }
}
