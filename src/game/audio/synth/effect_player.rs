//! Plays sound effects, and keeps repeated ones from piling up or tiring the ear.

use super::block::{BLOCK_SECONDS, Bus};
use super::noise::Noise;
use super::voice::NoteParams;
use super::voice_bank::VoiceBank;
use crate::game::audio::score::{Patch, Scale, from_db};
use crate::game::audio::{Cue, Effect};

pub(super) const MAX_VOICES: usize = 96;
/// Each play moves an effect's fatigue this fraction of the way to 1.
const FATIGUE_PER_PLAY: f32 = 0.08;
/// The time constant with which fatigue decays between plays.
const RECOVERY_SECONDS: f32 = 3.0;
/// An effect that varies in pitch also varies in level, by this many dB either way.
const LEVEL_VARIATION_DB: f32 = 1.2;
/// How long a sustained layer of an effect's body is held.
const BODY_SECONDS: f32 = 0.6;
const DUCK_RECOVERY_SECONDS: f32 = 0.7;

pub(super) struct EffectPlayer {
    /// Each voice is tagged with its effect and the number of the play that started it.
    pub voices: VoiceBank<(Effect, u64)>,
    histories: Vec<History>,
    seconds: f64,
    rng: Noise,
    duck: f32,
    duck_until: f64,
}

#[derive(Clone, Copy)]
struct History {
    plays: u64,
    last: f64,
    /// Rises from 0 towards 1 as the effect repeats, and makes it quieter.
    fatigue: f32,
}

impl EffectPlayer {
    pub fn new() -> Self {
        let history = History { plays: 0, last: f64::NEG_INFINITY, fatigue: 0.0 };
        Self {
            voices: VoiceBank::new(MAX_VOICES),
            histories: vec![history; Effect::ALL.len()],
            seconds: 0.0,
            rng: Noise(7),
            duck: 0.0,
            duck_until: 0.0,
        }
    }

    pub fn play(&mut self, cue: Cue, patch: &Patch, scale: Scale) {
        let history = &mut self.histories[cue.effect as usize];
        let since_last = (self.seconds - history.last) as f32;
        if since_last < patch.gap {
            return;
        }
        let fatigue = history.fatigue * libm::expf(-since_last / RECOVERY_SECONDS);
        let play_number = history.plays + 1;
        *history =
            History { plays: play_number, last: self.seconds, fatigue: fatigue + (1.0 - fatigue) * FATIGUE_PER_PLAY };
        self.voices.cut(|(effect, earlier)| effect == cue.effect && earlier + u64::from(patch.overlap) <= play_number);

        let variation = if patch.vary_cents > 0.0 { self.rng.next() * LEVEL_VARIATION_DB } else { 0.0 };
        let gain = cue.gain * patch.gain * from_db(variation - patch.fatigue_db * fatigue);
        let tag = (cue.effect, play_number);
        let pitch = 69.0 + self.rng.next() * patch.vary_cents / 100.0;
        self.voices.play(&patch.body, NoteParams { pitch, delay: 0.0, length: BODY_SECONDS, gain, pan: cue.pan }, tag);
        for note in &patch.notes {
            let params = NoteParams {
                pitch: scale.pitch(i32::from(note.degree) + i32::from(cue.degree)) as f32,
                delay: note.start,
                length: note.length,
                gain: gain * note.gain,
                pan: cue.pan + note.pan,
            };
            self.voices.play(&note.instrument, params, tag);
        }

        if patch.duck > 0.0 {
            self.duck = self.duck.max(patch.duck);
            self.duck_until = self.duck_until.max(self.seconds + f64::from(patch.duck_seconds));
        }
    }

    pub fn stop_all(&mut self) {
        self.voices.cut(|_| true);
        self.duck = 0.0;
        self.duck_until = 0.0;
    }

    /// How deeply to duck the music, from 0 to 1.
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
