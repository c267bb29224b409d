//! A fixed-size set of voices, with voice stealing.

use super::block::Bus;
use super::noise::Noise;
use super::voice::{NoteParams, Voice};
use crate::game::audio::score::{Instrument, from_db};

/// Each voice carries a tag, by which its owner can cut it short.
pub(super) struct VoiceBank<Tag> {
    voices: Vec<(Tag, Voice)>,
    cap: usize,
    seeds: Noise,
}

impl<Tag: Copy> VoiceBank<Tag> {
    pub fn new(cap: usize) -> Self {
        Self { voices: Vec::with_capacity(cap), cap, seeds: Noise(1) }
    }

    /// Starts a voice for each layer. When the bank is full, a layer steals the quietest voice, unless it is quieter
    /// still.
    pub fn play(&mut self, instrument: &Instrument, mut params: NoteParams, tag: Tag) {
        params.gain *= from_db(instrument.tilt * (params.pitch - 69.0) / 12.0);
        for layer in &instrument.layers {
            // The seed is scrambled, or each voice's noise would be the last one's, a sample later.
            let noise = Noise(self.seeds.next().to_bits().swap_bytes());
            let voice = Voice::new(layer, params, instrument.reverb, instrument.echo, noise);
            if self.voices.len() < self.cap {
                self.voices.push((tag, voice));
            } else if let Some(quietest) = self.voices.iter_mut().min_by(|a, b| a.1.level().total_cmp(&b.1.level()))
                && quietest.1.level() < voice.level()
            {
                *quietest = (tag, voice);
            }
        }
    }

    pub fn cut(&mut self, chosen: impl Fn(Tag) -> bool) {
        self.voices.iter_mut().filter(|(tag, _)| chosen(*tag)).for_each(|(_, voice)| voice.cut());
    }

    pub fn clear(&mut self) {
        self.voices.clear();
    }

    pub fn count(&self) -> usize {
        self.voices.len()
    }

    pub fn add_to(&mut self, bus: &mut Bus) {
        self.voices.retain_mut(|(_, voice)| {
            voice.add_to(bus);
            !voice.is_over()
        });
    }
}
