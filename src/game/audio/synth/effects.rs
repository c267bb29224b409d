//! Plays effects by their recipes, and keeps repeated ones from piling up or wearing on the ear.

use super::super::score::{Recipe, Scale, from_db};
use super::super::{Cue, Effect};
use super::bank::Bank;
use super::voice::Stroke;
use super::{BLOCK_SECONDS, Bus, Noise};

pub(super) const MAX_VOICES: usize = 96;
/// The share of the way to full tiredness that each playing goes.
const TIRING: f32 = 0.08;
/// Tiredness falls to 37% in this long a rest.
const RECOVERY_SECONDS: f32 = 3.0;
/// An effect that varies in pitch also varies in level, by this many dB either way.
const LEVEL_VARIATION_DB: f32 = 1.2;
/// How long a sustained layer of an effect's body is held.
const BODY_SECONDS: f32 = 0.6;
const DUCK_RECOVERY_SECONDS: f32 = 0.7;

pub(super) struct Effects {
    /// Tagged with the effect, and which playing of it they belong to.
    pub voices: Bank<(Effect, u64)>,
    histories: Vec<History>,
    seconds: f64,
    chance: Noise,
    duck: f32,
    duck_until: f64,
}

#[derive(Clone, Copy)]
struct History {
    playings: u64,
    last: f64,
    /// From 0 to 1.
    tiredness: f32,
}

impl Effects {
    pub fn new() -> Self {
        let history = History { playings: 0, last: f64::NEG_INFINITY, tiredness: 0.0 };
        Self {
            voices: Bank::new(MAX_VOICES),
            histories: vec![history; Effect::ALL.len()],
            seconds: 0.0,
            chance: Noise(7),
            duck: 0.0,
            duck_until: 0.0,
        }
    }

    pub fn play(&mut self, cue: Cue, recipe: &Recipe, scale: Scale) {
        let history = &mut self.histories[cue.effect as usize];
        let rest = (self.seconds - history.last) as f32;
        if rest < recipe.gap {
            return;
        }
        let tiredness = history.tiredness * libm::expf(-rest / RECOVERY_SECONDS);
        let playing = history.playings + 1;
        *history = History { playings: playing, last: self.seconds, tiredness: tiredness + (1.0 - tiredness) * TIRING };
        self.voices.cut(|(effect, earlier)| effect == cue.effect && earlier + u64::from(recipe.overlap) <= playing);

        let variation = if recipe.vary > 0.0 { self.chance.next() * LEVEL_VARIATION_DB } else { 0.0 };
        let gain = cue.gain * recipe.gain * from_db(variation - recipe.tire * tiredness);
        let tag = (cue.effect, playing);
        let pitch = 69.0 + self.chance.next() * recipe.vary / 100.0;
        self.voices.play(&recipe.body, Stroke { pitch, delay: 0.0, length: BODY_SECONDS, gain, pan: cue.pan }, tag);
        for note in &recipe.notes {
            let stroke = Stroke {
                pitch: scale.pitch(i32::from(note.rung) + i32::from(cue.rung)) as f32,
                delay: note.start,
                length: note.length,
                gain: gain * note.gain,
                pan: cue.pan + note.pan,
            };
            self.voices.play(&note.instrument, stroke, tag);
        }

        if recipe.duck > 0.0 {
            self.duck = self.duck.max(recipe.duck);
            self.duck_until = self.duck_until.max(self.seconds + f64::from(recipe.duck_seconds));
        }
    }

    pub fn hush(&mut self) {
        self.voices.cut(|_| true);
        self.duck = 0.0;
        self.duck_until = 0.0;
    }

    /// How far the music should give way, from 0 to 1.
    pub fn duck(&self) -> f32 {
        self.duck
    }

    pub fn add_to(&mut self, bus: &mut Bus) {
        self.seconds += f64::from(BLOCK_SECONDS);
        if self.seconds > self.duck_until {
            self.duck = (self.duck - BLOCK_SECONDS / DUCK_RECOVERY_SECONDS).max(0.0);
        }
        self.voices.add_to(bus);
    }
}
