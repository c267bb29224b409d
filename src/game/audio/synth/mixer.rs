//! Commands in, samples out.

use super::super::score::Score;
use super::super::{Command, Mix, Theme};
use super::deck::{self, Deck};
use super::effects::{self, Effects};
use super::limiter::Limiter;
use super::room::{Muffle, Reverb};
use super::{BLOCK, BLOCK_SECONDS, Bus, Fader};

/// One tune fading in, one fading out, and one more for a change in the middle of that.
const DECKS: usize = 3;
/// Makes up for sliders at 80%, their default, so that there the score plays at the levels that it names.
const MAKE_UP_GAIN: f32 = 1.56;
const VOLUME_GLIDE_SECONDS: f32 = 0.05;
/// Below this peak, -80 dB, a block counts as silent.
const SILENCE: f32 = 0.000_1;
/// The mixer is idle after this much silence: long enough that stepping through a menu keeps the device awake.
const IDLE_SECONDS: f32 = 2.0;

pub struct Mixer {
    score: Score,
    mix: Mix,
    decks: [Deck; DECKS],
    effects: Effects,
    music_fader: Fader,
    effects_fader: Fader,
    /// Silences the reverb's tail too when both volumes are 0.
    master_fader: Fader,
    muffle: Muffle,
    reverb: Reverb,
    limiter: Limiter,
    silent_seconds: f32,
    block: [f32; 2 * BLOCK],
    /// How much of `block` has been handed out.
    used: usize,
}

impl Mixer {
    pub const MAX_VOICES: usize = DECKS * deck::MAX_VOICES + effects::MAX_VOICES;

    pub fn new(score: Score) -> Self {
        Self {
            score,
            mix: Mix::default(),
            decks: std::array::from_fn(|_| Deck::new()),
            effects: Effects::new(),
            music_fader: Fader::default(),
            effects_fader: Fader::default(),
            master_fader: Fader::default(),
            muffle: Muffle::default(),
            reverb: Reverb::new(),
            limiter: Limiter::new(),
            silent_seconds: IDLE_SECONDS,
            block: [0.0; 2 * BLOCK],
            used: 2 * BLOCK,
        }
    }

    pub fn obey(&mut self, command: Command) {
        match command {
            Command::Mix(mix) => self.set_mix(mix),
            Command::Play(cue) => {
                let scale = self.score.tune(self.mix.theme.unwrap_or(Theme::Title)).scale;
                self.effects.play(cue, self.score.recipe(cue.effect), scale);
            }
        }
    }

    /// Fills `output` with left and right samples in turn.
    pub fn render(&mut self, mut output: &mut [f32]) {
        while !output.is_empty() {
            if self.used == self.block.len() {
                self.render_block();
            }
            let count = output.len().min(self.block.len() - self.used);
            let (filled, rest) = output.split_at_mut(count);
            filled.copy_from_slice(&self.block[self.used..][..count]);
            self.used += count;
            output = rest;
        }
    }

    /// Whether there will be only silence until the next command, so that the device can be stopped.
    pub fn is_idle(&self) -> bool {
        self.silent_seconds >= IDLE_SECONDS && self.music_target() == 0.0 && self.effects.voices.count() == 0
    }

    /// How many oscillators are running or waiting to start.
    pub fn voices(&self) -> usize {
        self.effects.voices.count() + self.decks.iter().map(|deck| deck.voices.count()).sum::<usize>()
    }

    /// Moves the current tune to a time, for examining one passage.
    pub fn seek(&mut self, seconds: f64) {
        let Some(theme) = self.mix.theme else { return };
        for deck in self.decks.iter_mut().filter(|deck| deck.theme == Some(theme)) {
            deck.seek(self.score.tune(theme), seconds);
        }
    }

    fn set_mix(&mut self, mix: Mix) {
        if (mix.paused && !self.mix.paused) || mix.effects == 0.0 {
            self.effects.hush();
        }
        self.mix = mix;
        if self.music_fader.level == 0.0 {
            // A tune that is held would otherwise come back just to fade out.
            self.decks.iter_mut().filter(|deck| deck.theme != mix.theme).for_each(Deck::stop);
        }
        if let Some(theme) = mix.theme
            && self.decks.iter().all(|deck| deck.theme != mix.theme)
            && let Some(quietest) = self.decks.iter_mut().min_by(|a, b| a.fader.level.total_cmp(&b.fader.level))
        {
            quietest.start(theme, self.score.tune(theme));
        }
    }

    fn music_target(&self) -> f32 {
        if self.mix.paused || self.mix.theme.is_none() { 0.0 } else { self.mix.music }
    }

    fn render_block(&mut self) {
        let mut all = Bus::SILENT;

        let music_gain = self.music_fader.glide(self.music_target(), VOLUME_GLIDE_SECONDS);
        if music_gain != (0.0, 0.0) {
            let mut music = Bus::SILENT;
            for deck in &mut self.decks {
                if let Some(theme) = deck.theme {
                    deck.add_to(&mut music, self.score.tune(theme), self.mix.theme == Some(theme));
                }
            }
            // Quiet effects need less room.
            self.muffle.apply(&mut music, self.effects.duck() * self.mix.effects.sqrt());
            all.add(&music, music_gain);
        }

        let mut effects = Bus::SILENT;
        self.effects.add_to(&mut effects);
        all.add(&effects, self.effects_fader.glide(self.mix.effects, VOLUME_GLIDE_SECONDS));
        self.reverb.apply(&mut all);

        let audible = self.mix.music > 0.0 || self.mix.effects > 0.0;
        let mut master = Bus::SILENT;
        let (from, to) = self.master_fader.glide(f32::from(audible), VOLUME_GLIDE_SECONDS);
        master.add(&all, (from * MAKE_UP_GAIN, to * MAKE_UP_GAIN));
        self.limiter.exchange(master, &mut self.block);
        self.used = 0;
        self.silent_seconds = if self.limiter.peak() < SILENCE { self.silent_seconds + BLOCK_SECONDS } else { 0.0 };
    }
}
