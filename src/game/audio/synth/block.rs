//! The sample rate, and the blocks of samples that the synthesiser works in.

/// Frames a second. Every output is opened at this rate.
pub const SAMPLE_RATE: u32 = 48_000;
pub(super) const RATE: f32 = SAMPLE_RATE as f32;
/// Notes start, and envelopes move, once in this many frames: every 1.3 ms.
pub(super) const BLOCK: usize = 64;
pub(super) const BLOCK_SECONDS: f32 = BLOCK as f32 / RATE;
/// Added in feedback loops, to keep their tails out of the subnormal range, where arithmetic is slow.
pub(super) const ANTI_DENORMAL: f32 = 1e-18;

pub(super) type Block = [f32; BLOCK];

/// One block of stereo sound, with its sends to the reverb and the echo.
pub(super) struct Bus {
    pub left: Block,
    pub right: Block,
    pub reverb: Block,
    pub echo: Block,
}

impl Bus {
    pub const SILENT: Self = Self { left: [0.0; BLOCK], right: [0.0; BLOCK], reverb: [0.0; BLOCK], echo: [0.0; BLOCK] };

    /// Adds `other`, with a gain that ramps between two values across the block.
    pub fn add(&mut self, other: &Self, (from, to): (f32, f32)) {
        let slope = (to - from) / BLOCK as f32;
        for i in 0..BLOCK {
            let gain = from + slope * i as f32;
            self.left[i] += other.left[i] * gain;
            self.right[i] += other.right[i] * gain;
            self.reverb[i] += other.reverb[i] * gain;
        }
    }
}
