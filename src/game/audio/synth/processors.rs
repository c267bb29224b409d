//! The processors that act on a whole bus: echo, reverb and ducking.

use super::block::{ANTI_DENORMAL, BLOCK, Bus, RATE};
use super::fader::Fader;

/// A ring buffer: a sample that is written comes out one whole length later.
struct DelayLine {
    samples: Vec<f32>,
    at: usize,
}

impl DelayLine {
    fn new(length: usize) -> Self {
        Self { samples: vec![0.0; length], at: 0 }
    }

    #[inline(always)]
    fn oldest(&self) -> f32 {
        self.samples[self.at]
    }

    #[inline(always)]
    fn write(&mut self, sample: f32) {
        self.samples[self.at] = sample;
        self.at = if self.at + 1 == self.samples.len() { 0 } else { self.at + 1 };
    }
}

/// A ping-pong delay that loses treble on each repeat.
pub(super) struct Echo {
    sides: [DelayLine; 2],
    lowpassed: f32,
}

impl Echo {
    const LONGEST_SECONDS: f32 = 1.0;
    const FEEDBACK: f32 = 0.55;
    /// A one-pole low-pass at about 2.7 kHz.
    const LOWPASS: f32 = 0.3;

    pub fn new() -> Self {
        Self { sides: [(); 2].map(|()| DelayLine::new((Self::LONGEST_SECONDS * RATE) as usize)), lowpassed: 0.0 }
    }

    pub fn restart(&mut self, seconds: f32) {
        for side in &mut self.sides {
            side.samples.clear();
            side.samples.resize((seconds.min(Self::LONGEST_SECONDS) * RATE) as usize, 0.0);
            side.at = 0;
        }
    }

    pub fn apply(&mut self, bus: &mut Bus) {
        let [left, right] = &mut self.sides;
        for i in 0..BLOCK {
            let (from_left, from_right) = (left.oldest(), right.oldest());
            self.lowpassed +=
                (bus.echo[i] + from_right * Self::FEEDBACK + ANTI_DENORMAL - self.lowpassed) * Self::LOWPASS;
            left.write(self.lowpassed);
            right.write(from_left * Self::FEEDBACK);
            bus.left[i] += from_left;
            bus.right[i] += from_right;
        }
    }
}

/// A feedback delay network of eight lines, after four all-pass diffusers.
pub(super) struct Reverb {
    diffusers: [DelayLine; 4],
    lines: [DelayLine; 8],
    gains: [f32; 8],
    lowpassed: [f32; 8],
    lows: f32,
}

impl Reverb {
    /// In frames. They are primes, so that their echoes don't line up.
    const DIFFUSER_LENGTHS: [usize; 4] = [173, 281, 443, 677];
    const LINE_LENGTHS: [usize; 8] = [1559, 1879, 2203, 2549, 2917, 3331, 3779, 4243];
    const DIFFUSION: f32 = 0.62;
    /// The time to fall by 60 dB.
    const DECAY_SECONDS: f32 = 2.3;
    /// A one-pole low-pass at about 4.5 kHz, inside the feedback loop.
    const LOWPASS: f32 = 0.45;
    /// A one-pole high-pass at about 200 Hz, which keeps the reverb from sounding muddy.
    const HIGHPASS: f32 = 0.026;
    const LEVEL: f32 = 0.2;

    pub fn new() -> Self {
        Self {
            diffusers: Self::DIFFUSER_LENGTHS.map(DelayLine::new),
            lines: Self::LINE_LENGTHS.map(DelayLine::new),
            gains: Self::LINE_LENGTHS.map(|length| libm::exp10f(-3.0 * length as f32 / RATE / Self::DECAY_SECONDS)),
            lowpassed: [0.0; 8],
            lows: 0.0,
        }
    }

    pub fn apply(&mut self, bus: &mut Bus) {
        for i in 0..BLOCK {
            self.lows += (bus.reverb[i] + ANTI_DENORMAL - self.lows) * Self::HIGHPASS;
            let mut input = bus.reverb[i] - self.lows;
            for diffuser in &mut self.diffusers {
                let delayed = diffuser.oldest();
                let fed = input + delayed * Self::DIFFUSION;
                diffuser.write(fed);
                input = delayed - fed * Self::DIFFUSION;
            }
            for k in 0..8 {
                self.lowpassed[k] += (self.lines[k].oldest() * self.gains[k] - self.lowpassed[k]) * Self::LOWPASS;
            }
            let [a, b, c, d, e, f, g, h] = self.lowpassed;
            bus.left[i] += (a - c + e - g + b + h) * Self::LEVEL;
            bus.right[i] += (b - d + f - h + c - a) * Self::LEVEL;
            let mixed = hadamard(self.lowpassed);
            for (line, sample) in self.lines.iter_mut().zip(&mixed) {
                line.write(sample + input);
            }
        }
    }
}

/// Spreads each input over all eight outputs, and keeps the energy.
#[inline(always)]
fn hadamard([a, b, c, d, e, f, g, h]: [f32; 8]) -> [f32; 8] {
    const K: f32 = 0.353_553_38;
    let [a, b, c, d, e, f, g, h] = [a + b, a - b, c + d, c - d, e + f, e - f, g + h, g - h];
    let [a, b, c, d, e, f, g, h] = [a + c, b + d, a - c, b - d, e + g, f + h, e - g, f - h];
    [(a + e) * K, (b + f) * K, (c + g) * K, (d + h) * K, (a - e) * K, (b - f) * K, (c - g) * K, (d - h) * K]
}

/// Ducks the music under a big effect: quieter, and low-passed.
#[derive(Default)]
pub(super) struct Ducker {
    depth: Fader,
    lows: [f32; 2],
}

impl Ducker {
    const ONSET_SECONDS: f32 = 0.03;
    /// A one-pole low-pass at about 300 Hz.
    const LOWPASS: f32 = 0.04;
    /// What is left of the lows at full depth.
    const LOW_GAIN: f32 = 0.35;

    pub fn apply(&mut self, bus: &mut Bus, depth: f32) {
        let (from, to) = self.depth.ramp(depth, Self::ONSET_SECONDS);
        let slope = (to - from) / BLOCK as f32;
        for i in 0..BLOCK {
            let depth = from + slope * i as f32;
            self.lows[0] += (bus.left[i] + ANTI_DENORMAL - self.lows[0]) * Self::LOWPASS;
            self.lows[1] += (bus.right[i] + ANTI_DENORMAL - self.lows[1]) * Self::LOWPASS;
            bus.left[i] += (self.lows[0] * Self::LOW_GAIN - bus.left[i]) * depth;
            bus.right[i] += (self.lows[1] * Self::LOW_GAIN - bus.right[i]) * depth;
            bus.reverb[i] *= 1.0 - depth;
        }
    }
}
