//! One sounding layer of one note: oscillator, filter, envelope and pan.

use super::block::{ANTI_DENORMAL, BLOCK, BLOCK_SECONDS, Block, Bus, RATE};
use super::noise::Noise;
use crate::game::audio::score::{FilterKind, Layer, Wave};
use std::f32::consts::{FRAC_PI_4, PI, TAU};

/// A voice ends below this level: -76 dB.
const INAUDIBLE: f32 = 0.000_16;
/// Below half the sample rate, with room for the filters.
const HIGHEST_HERTZ: f32 = 19_000.0;
/// A vibrato grows over this long, as a singer's does.
const VIBRATO_ONSET_SECONDS: f32 = 0.3;
const CUT_SECONDS: f32 = 0.04;
/// One cycle of a `u32` phase, which wraps by overflowing.
const TURN: f32 = 4_294_967_296.0;

/// The parameters of one note. Times are in seconds.
#[derive(Clone, Copy)]
pub(super) struct NoteParams {
    /// As a MIDI number, which may have a fraction.
    pub pitch: f32,
    pub delay: f32,
    pub length: f32,
    pub gain: f32,
    pub pan: f32,
}

pub(super) struct Voice {
    layer: Layer,
    hertz: f32,
    length: f32,
    gain: f32,
    /// Gains to the left, the right, the reverb and the echo.
    sends: [f32; 4],
    /// Negative until the voice starts.
    age: f32,
    envelope: f32,
    /// The envelope's factor for one block of decay, and of release.
    decay: f32,
    release: f32,
    /// Whether the attack is over.
    attack_done: bool,
    cut: bool,
    /// The amplitude at the end of the last block.
    amplitude: f32,
    phase: u32,
    modulator: u32,
    noise: Noise,
    filter: [f32; 2],
}

impl Voice {
    pub fn new(layer: &Layer, params: NoteParams, reverb: f32, echo: f32, noise: Noise) -> Self {
        let angle = ((params.pan + layer.pan).clamp(-1.0, 1.0) + 1.0) * FRAC_PI_4;
        Self {
            layer: *layer,
            hertz: 440.0 * libm::exp2f((params.pitch - 69.0) / 12.0) * layer.ratio,
            length: params.length,
            gain: params.gain * layer.gain,
            sends: [libm::cosf(angle), libm::sinf(angle), reverb, echo],
            age: -params.delay - layer.start,
            envelope: 0.0,
            decay: decay_per_block(layer.decay),
            release: decay_per_block(layer.release),
            attack_done: false,
            cut: false,
            amplitude: 0.0,
            phase: 0,
            modulator: 0,
            noise,
            filter: [0.0; 2],
        }
    }

    /// Fades out quickly.
    pub fn cut(&mut self) {
        self.cut = true;
        self.attack_done = true;
        self.release = decay_per_block(CUT_SECONDS);
    }

    /// Its level, or the level that it is still rising to.
    pub fn level(&self) -> f32 {
        if self.attack_done { self.gain * self.envelope } else { self.gain }
    }

    pub fn is_over(&self) -> bool {
        self.level() < INAUDIBLE
    }

    pub fn add_to(&mut self, bus: &mut Bus) {
        if self.age >= 0.0 {
            let mut samples = [0.0; BLOCK];
            self.oscillate(&mut samples);
            self.filter(&mut samples);

            let mut amplitude = self.amplitude;
            self.advance_envelope();
            let slope = (self.amplitude - amplitude) / BLOCK as f32;
            let [left, right, reverb, echo] = self.sends;
            for (i, sample) in samples.iter().enumerate() {
                let sample = sample * amplitude;
                amplitude += slope;
                bus.left[i] += sample * left;
                bus.right[i] += sample * right;
                bus.reverb[i] += sample * reverb;
                bus.echo[i] += sample * echo;
            }
        }
        self.age += BLOCK_SECONDS;
    }

    fn advance_envelope(&mut self) {
        let Layer { attack, sustain, tremolo, .. } = self.layer;
        self.envelope = if self.cut || (sustain > 0.0 && self.age >= self.length) {
            self.attack_done = true;
            self.envelope * self.release
        } else if !self.attack_done {
            self.attack_done = self.age + BLOCK_SECONDS >= attack;
            ((self.age + BLOCK_SECONDS) / attack).min(1.0)
        } else {
            sustain + (self.envelope - sustain) * self.decay
        };
        let dip = tremolo.depth * (0.5 - 0.5 * sine(phase_of(self.age * tremolo.hertz + 0.25)));
        self.amplitude = self.gain * self.envelope * (1.0 - dip);
    }

    fn oscillate(&mut self, samples: &mut Block) {
        let layer = &self.layer;
        let vibrato = layer.vibrato.depth / 100.0 * (self.age / VIBRATO_ONSET_SECONDS).min(1.0);
        let semitones =
            layer.bend.at(self.age) + layer.slide * self.age + vibrato * sine(phase_of(self.age * layer.vibrato.hertz));
        let turns = (self.hertz * libm::exp2f(semitones / 12.0)).clamp(1.0, HIGHEST_HERTZ) / RATE;
        let (mut phase, step) = (self.phase, phase_of(turns));
        self.phase = phase.wrapping_add(step.wrapping_mul(BLOCK as u32));
        macro_rules! fill {
            ($sample:expr) => {
                for sample in samples {
                    *sample = $sample;
                    phase = phase.wrapping_add(step);
                }
            };
        }

        let mut depth = layer.fm_depth.at(self.age) / TAU;
        match layer.wave {
            Wave::Sine if depth > 0.0 => {
                let slope = (layer.fm_depth.at(self.age + BLOCK_SECONDS) / TAU - depth) / BLOCK as f32;
                let modulator_step = phase_of(turns * layer.fm_ratio);
                fill!({
                    let shift = phase_of(depth * sine(self.modulator));
                    self.modulator = self.modulator.wrapping_add(modulator_step);
                    depth += slope;
                    sine(phase.wrapping_add(shift))
                })
            }
            Wave::Sine => fill!(sine(phase)),
            Wave::Triangle => fill!(2.0 * signed(phase.wrapping_add(1 << 30)).abs() - 1.0),
            Wave::Saw => fill!(saw(phase, turns)),
            Wave::Square => fill!(saw(phase, turns) - saw(phase.wrapping_add(1 << 31), turns)),
            Wave::Noise => samples.fill_with(|| self.noise.next()),
        }
    }

    /// A state-variable filter with trapezoidal integrators, which stays stable while it is swept.
    fn filter(&mut self, samples: &mut Block) {
        let Some(filter) = self.layer.filter else { return };
        let hertz = (filter.hertz * libm::exp2f(self.layer.sweep.at(self.age))).min(HIGHEST_HERTZ);
        let (tuning, damping) = (libm::tanf(PI * hertz / RATE), 1.0 / filter.q);
        let scale = 1.0 / (1.0 + tuning * (tuning + damping));
        let [of_input, of_band, of_low] = match filter.kind {
            FilterKind::Lowpass => [0.0, 0.0, 1.0],
            FilterKind::Bandpass => [0.0, damping, 0.0],
            FilterKind::Highpass => [1.0, -damping, -1.0],
        };
        let [mut first, mut second] = self.filter;
        for sample in samples {
            let band = scale * (first + tuning * (*sample + ANTI_DENORMAL - second));
            let low = second + tuning * band;
            (first, second) = (2.0 * band - first, 2.0 * low - second);
            *sample = of_input * *sample + of_band * band + of_low * low;
        }
        self.filter = [first, second];
    }
}

/// The factor per block that gives a fall of 60 dB in `seconds`.
fn decay_per_block(seconds: f32) -> f32 {
    libm::exp10f(-3.0 * BLOCK_SECONDS / seconds)
}

#[inline(always)]
fn phase_of(turns: f32) -> u32 {
    (turns * TURN) as i64 as u32
}

/// From -1 to 1, passing 0 at phase 0.
#[inline(always)]
fn signed(phase: u32) -> f32 {
    phase as i32 as f32 * (2.0 / TURN)
}

/// A least-squares polynomial, within 0.001 of the true value.
#[inline(always)]
fn sine(phase: u32) -> f32 {
    let x = signed(phase);
    let square = x * x;
    x * (1.0 - square) * (3.1395 + square * (-1.9985 + square * 0.4388))
}

/// A ramp with its jump rounded over two samples, which removes most of the aliasing.
#[inline(always)]
fn saw(phase: u32, turns_per_sample: f32) -> f32 {
    let ramp = signed(phase);
    let to_jump = 1.0 - ramp.abs();
    if to_jump >= 2.0 * turns_per_sample {
        return ramp;
    }
    let nearness = 1.0 - to_jump / (2.0 * turns_per_sample);
    ramp - (nearness * nearness).copysign(ramp)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::audio::Effect;
    use crate::game::audio::score::Score;

    #[test]
    fn a_layer_is_as_loud_wherever_in_a_block_it_starts() {
        let score = Score::embedded().unwrap();
        let layer = Layer { attack: 0.0005, ..score.patch(Effect::Shot).body.layers[0] };
        for tenths in 0..30 {
            let delay = tenths as f32 * 0.1 * BLOCK_SECONDS;
            let params = NoteParams { pitch: 69.0, delay, length: 1.0, gain: 1.0, pan: 0.0 };
            let mut voice = Voice::new(&layer, params, 0.0, 0.0, Noise(1));
            let (mut bus, mut loudest) = (Bus::SILENT, 0.0_f32);
            while !voice.is_over() {
                voice.add_to(&mut bus);
                loudest = loudest.max(voice.amplitude);
            }
            assert_eq!(loudest, layer.gain, "after {delay} s");
        }
    }

    #[test]
    fn the_sine_is_close_to_a_true_one() {
        for step in 0..1000 {
            let turns = step as f32 / 1000.0;
            assert!((sine(phase_of(turns)) - libm::sinf(turns * TAU)).abs() < 0.001, "at {turns} of a turn");
        }
    }
}
