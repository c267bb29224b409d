//! The synthesiser. It works in short blocks, and allocates nothing once it is built.

mod bank;
mod deck;
mod effects;
mod limiter;
mod mixer;
mod room;
mod voice;

pub use limiter::CEILING;
pub use mixer::Mixer;

/// Frames a second. Every output is opened at this rate.
pub const SAMPLE_RATE: u32 = 48_000;
const RATE: f32 = SAMPLE_RATE as f32;
/// Notes start, and envelopes move, once in this many frames: every 1.3 ms.
const BLOCK: usize = 64;
const BLOCK_SECONDS: f32 = BLOCK as f32 / RATE;
/// Added in feedback loops, to keep their tails out of the subnormal range, where arithmetic is slow.
const HUM: f32 = 1e-18;

type Block = [f32; BLOCK];

/// A block of sound, with the shares that are bound for the reverb and the echo.
struct Bus {
    left: Block,
    right: Block,
    reverb: Block,
    echo: Block,
}

impl Bus {
    const SILENT: Self = Self { left: [0.0; BLOCK], right: [0.0; BLOCK], reverb: [0.0; BLOCK], echo: [0.0; BLOCK] };

    /// Adds `other`, with a gain that glides between two values across the block.
    fn add(&mut self, other: &Self, (from, to): (f32, f32)) {
        let slope = (to - from) / BLOCK as f32;
        for i in 0..BLOCK {
            let gain = from + slope * i as f32;
            self.left[i] += other.left[i] * gain;
            self.right[i] += other.right[i] * gain;
            self.reverb[i] += other.reverb[i] * gain;
        }
    }
}

/// A gain that never jumps, since a jump clicks.
#[derive(Clone, Copy, Default)]
struct Fader {
    level: f32,
}

impl Fader {
    /// Moves one block towards `target`, at a pace that covers 0 to 1 in `seconds`. Gives both ends.
    fn glide(&mut self, target: f32, seconds: f32) -> (f32, f32) {
        let (from, pace) = (self.level, BLOCK_SECONDS / seconds);
        self.level = target.clamp(from - pace, from + pace);
        (from, self.level)
    }
}

/// White noise, and the chance in the effects.
#[derive(Clone, Copy)]
struct Noise(u32);

impl Noise {
    /// From -1 to 1.
    #[inline(always)]
    fn next(&mut self) -> f32 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.0 as i32 as f32 / 2_147_483_648.0
    }
}
