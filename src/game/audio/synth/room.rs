//! The water around the sounds: an echo, a dark reverb, and the muffle of a ducked tune.

use super::{BLOCK, Bus, Fader, HUM, RATE};

/// A delay. What is written in place of the oldest sample comes out one whole length later.
struct Line {
    samples: Vec<f32>,
    at: usize,
}

impl Line {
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

/// Bounces from left to right, duller each time.
pub(super) struct Echo {
    sides: [Line; 2],
    dulled: f32,
}

impl Echo {
    const LONGEST_SECONDS: f32 = 1.0;
    const FEEDBACK: f32 = 0.55;
    /// A one-pole low-pass at about 2.7 kHz.
    const BRIGHTNESS: f32 = 0.3;

    pub fn new() -> Self {
        Self { sides: [(); 2].map(|()| Line::new((Self::LONGEST_SECONDS * RATE) as usize)), dulled: 0.0 }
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
            self.dulled += (bus.echo[i] + from_right * Self::FEEDBACK + HUM - self.dulled) * Self::BRIGHTNESS;
            left.write(self.dulled);
            right.write(from_left * Self::FEEDBACK);
            bus.left[i] += from_left;
            bus.right[i] += from_right;
        }
    }
}

/// Eight delays that feed each other, behind four all-pass filters that smear each attack.
pub(super) struct Reverb {
    diffusers: [Line; 4],
    lines: [Line; 8],
    gains: [f32; 8],
    dulled: [f32; 8],
    rumble: f32,
}

impl Reverb {
    /// In frames. They are primes, so that their echoes don't line up.
    const DIFFUSER_LENGTHS: [usize; 4] = [173, 281, 443, 677];
    const LINE_LENGTHS: [usize; 8] = [1559, 1879, 2203, 2549, 2917, 3331, 3779, 4243];
    const DIFFUSION: f32 = 0.62;
    /// To fall by 60 dB.
    const DECAY_SECONDS: f32 = 2.3;
    /// A one-pole low-pass at about 4.5 kHz, met on every round.
    const BRIGHTNESS: f32 = 0.45;
    /// Keeps out what is below about 200 Hz, which would only be mud.
    const RUMBLE: f32 = 0.026;
    const LEVEL: f32 = 0.2;

    pub fn new() -> Self {
        Self {
            diffusers: Self::DIFFUSER_LENGTHS.map(Line::new),
            lines: Self::LINE_LENGTHS.map(Line::new),
            gains: Self::LINE_LENGTHS.map(|length| libm::exp10f(-3.0 * length as f32 / RATE / Self::DECAY_SECONDS)),
            dulled: [0.0; 8],
            rumble: 0.0,
        }
    }

    pub fn apply(&mut self, bus: &mut Bus) {
        for i in 0..BLOCK {
            self.rumble += (bus.reverb[i] + HUM - self.rumble) * Self::RUMBLE;
            let mut input = bus.reverb[i] - self.rumble;
            for diffuser in &mut self.diffusers {
                let delayed = diffuser.oldest();
                let fed = input + delayed * Self::DIFFUSION;
                diffuser.write(fed);
                input = delayed - fed * Self::DIFFUSION;
            }
            for k in 0..8 {
                self.dulled[k] += (self.lines[k].oldest() * self.gains[k] - self.dulled[k]) * Self::BRIGHTNESS;
            }
            let [a, b, c, d, e, f, g, h] = self.dulled;
            bus.left[i] += (a - c + e - g + b + h) * Self::LEVEL;
            bus.right[i] += (b - d + f - h + c - a) * Self::LEVEL;
            let mixed = hadamard(self.dulled);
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

/// Makes the music sink away under a great event: quieter, and without its treble.
#[derive(Default)]
pub(super) struct Muffle {
    depth: Fader,
    lows: [f32; 2],
}

impl Muffle {
    const ONSET_SECONDS: f32 = 0.03;
    /// A one-pole low-pass at about 300 Hz.
    const BRIGHTNESS: f32 = 0.04;
    /// What is left of the lows at full depth.
    const LOW_GAIN: f32 = 0.35;

    pub fn apply(&mut self, bus: &mut Bus, depth: f32) {
        let (from, to) = self.depth.glide(depth, Self::ONSET_SECONDS);
        let slope = (to - from) / BLOCK as f32;
        for i in 0..BLOCK {
            let depth = from + slope * i as f32;
            self.lows[0] += (bus.left[i] + HUM - self.lows[0]) * Self::BRIGHTNESS;
            self.lows[1] += (bus.right[i] + HUM - self.lows[1]) * Self::BRIGHTNESS;
            bus.left[i] += (self.lows[0] * Self::LOW_GAIN - bus.left[i]) * depth;
            bus.right[i] += (self.lows[1] * Self::LOW_GAIN - bus.right[i]) * depth;
            bus.reverb[i] *= 1.0 - depth;
        }
    }
}
