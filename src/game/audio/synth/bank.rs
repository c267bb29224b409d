//! A capped set of voices.

use super::super::score::{Instrument, from_db};
use super::voice::{Stroke, Voice};
use super::{Bus, Noise};

/// Each voice carries a tag, by which its owner can cut it short.
pub(super) struct Bank<Tag> {
    voices: Vec<(Tag, Voice)>,
    cap: usize,
    seeds: Noise,
}

impl<Tag: Copy> Bank<Tag> {
    pub fn new(cap: usize) -> Self {
        Self { voices: Vec::with_capacity(cap), cap, seeds: Noise(1) }
    }

    /// When the bank is full, a layer takes the place of the weakest voice, unless it is weaker still.
    pub fn play(&mut self, instrument: &Instrument, mut stroke: Stroke, tag: Tag) {
        stroke.gain *= from_db(instrument.tilt * (stroke.pitch - 69.0) / 12.0);
        for layer in &instrument.layers {
            // The seed is scrambled, or each voice's noise would be the last one's, a sample later.
            let noise = Noise(self.seeds.next().to_bits().swap_bytes());
            let voice = Voice::new(layer, stroke, instrument.reverb, instrument.echo, noise);
            if self.voices.len() < self.cap {
                self.voices.push((tag, voice));
            } else if let Some(weakest) =
                self.voices.iter_mut().min_by(|a, b| a.1.strength().total_cmp(&b.1.strength()))
                && weakest.1.strength() < voice.strength()
            {
                *weakest = (tag, voice);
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
