//! The mixer: applies commands, and mixes music and effects into stereo samples.

use super::block::{BLOCK, BLOCK_SECONDS, Bus};
use super::effect_player::{self, EffectPlayer};
use super::fader::Fader;
use super::limiter::Limiter;
use super::processors::{Ducker, Reverb};
use super::tune_player::{self, TunePlayer};
use crate::game::audio::score::Score;
use crate::game::audio::{Command, Mix, Theme};

/// One tune fading in, one fading out, and one more for a change in the middle of that.
const TUNE_PLAYERS: usize = 3;
/// Make-up gain, so that at the sliders' default of 80% the score plays at the levels that it names.
const MAKE_UP_GAIN: f32 = 1.56;
const VOLUME_RAMP_SECONDS: f32 = 0.05;
/// Below this peak, -80 dB, a block counts as silent.
const SILENCE: f32 = 0.000_1;
/// The mixer is idle after this much silence: long enough that stepping through a menu keeps the device awake.
const IDLE_SECONDS: f32 = 2.0;

pub struct Mixer {
    score: Score,
    mix: Mix,
    tune_players: [TunePlayer; TUNE_PLAYERS],
    effects: EffectPlayer,
    music_fader: Fader,
    effects_fader: Fader,
    /// Silences the reverb's tail too when both volumes are 0.
    master_fader: Fader,
    ducker: Ducker,
    reverb: Reverb,
    limiter: Limiter,
    silent_seconds: f32,
    block: [f32; 2 * BLOCK],
    /// How much of `block` has been handed out.
    used: usize,
}

impl Mixer {
    pub const MAX_VOICES: usize = TUNE_PLAYERS * tune_player::MAX_VOICES + effect_player::MAX_VOICES;

    pub fn new(score: Score) -> Self {
        Self {
            score,
            mix: Mix::default(),
            tune_players: std::array::from_fn(|_| TunePlayer::new()),
            effects: EffectPlayer::new(),
            music_fader: Fader::default(),
            effects_fader: Fader::default(),
            master_fader: Fader::default(),
            ducker: Ducker::default(),
            reverb: Reverb::new(),
            limiter: Limiter::new(),
            silent_seconds: IDLE_SECONDS,
            block: [0.0; 2 * BLOCK],
            used: 2 * BLOCK,
        }
    }

    pub fn apply(&mut self, command: Command) {
        match command {
            Command::Mix(mix) => self.set_mix(mix),
            Command::Play(cue) => {
                let scale = self.score.tune(self.mix.theme.unwrap_or(Theme::Title)).scale;
                self.effects.play(cue, self.score.patch(cue.effect), scale);
            }
        }
    }

    /// Fills `output` with interleaved stereo.
    pub fn render(&mut self, mut output: &mut [f32]) {
        while !output.is_empty() {
            if self.used == self.block.len() {
                self.render_block();
            }
            let count = output.len().min(self.block.len() - self.used);
            let (filled, remaining) = output.split_at_mut(count);
            filled.copy_from_slice(&self.block[self.used..][..count]);
            self.used += count;
            output = remaining;
        }
    }

    /// Whether there will be only silence until the next command, so that the device can be stopped.
    pub fn is_idle(&self) -> bool {
        self.silent_seconds >= IDLE_SECONDS && self.music_target() == 0.0 && self.effects.voices.count() == 0
    }

    /// How many oscillators are running or waiting to start.
    pub fn voices(&self) -> usize {
        self.effects.voices.count() + self.tune_players.iter().map(|player| player.voices.count()).sum::<usize>()
    }

    /// Moves the current tune to a time, for examining one passage.
    pub fn seek(&mut self, seconds: f64) {
        let Some(theme) = self.mix.theme else { return };
        for player in self.tune_players.iter_mut().filter(|player| player.theme == Some(theme)) {
            player.seek(self.score.tune(theme), seconds);
        }
    }

    fn set_mix(&mut self, mix: Mix) {
        if (mix.paused && !self.mix.paused) || mix.effects == 0.0 {
            self.effects.stop_all();
        }
        self.mix = mix;
        if self.music_fader.level == 0.0 {
            // While the music is inaudible, stop other tunes at once. Otherwise they would resume just to fade out.
            self.tune_players.iter_mut().filter(|player| player.theme != mix.theme).for_each(TunePlayer::stop);
        }
        if let Some(theme) = mix.theme
            && self.tune_players.iter().all(|player| player.theme != mix.theme)
            && let Some(quietest) = self.tune_players.iter_mut().min_by(|a, b| a.fader.level.total_cmp(&b.fader.level))
        {
            quietest.start(theme, self.score.tune(theme));
        }
    }

    fn music_target(&self) -> f32 {
        if self.mix.paused || self.mix.theme.is_none() { 0.0 } else { self.mix.music }
    }

    fn render_block(&mut self) {
        let mut all = Bus::SILENT;

        let music_gain = self.music_fader.ramp(self.music_target(), VOLUME_RAMP_SECONDS);
        if music_gain != (0.0, 0.0) {
            let mut music = Bus::SILENT;
            for player in &mut self.tune_players {
                if let Some(theme) = player.theme {
                    player.add_to(&mut music, self.score.tune(theme), self.mix.theme == Some(theme));
                }
            }
            // Duck less when the effects are turned down.
            self.ducker.apply(&mut music, self.effects.duck() * self.mix.effects.sqrt());
            all.add(&music, music_gain);
        }

        let mut effects = Bus::SILENT;
        self.effects.add_to(&mut effects);
        all.add(&effects, self.effects_fader.ramp(self.mix.effects, VOLUME_RAMP_SECONDS));
        self.reverb.apply(&mut all);

        let audible = self.mix.music > 0.0 || self.mix.effects > 0.0;
        let mut master = Bus::SILENT;
        let (from, to) = self.master_fader.ramp(f32::from(audible), VOLUME_RAMP_SECONDS);
        master.add(&all, (from * MAKE_UP_GAIN, to * MAKE_UP_GAIN));
        self.limiter.process(master, &mut self.block);
        self.used = 0;
        self.silent_seconds = if self.limiter.peak() < SILENCE { self.silent_seconds + BLOCK_SECONDS } else { 0.0 };
    }
}
