//! Turns the simulation's events into sound.
//!
//! `events -> CueQueue -> Command -> (sound thread) Mixer -> samples`
//!
//! The game's thread only decides what to play. The mixer synthesises it from the score in `assets/music/`, on a thread
//! of its own, so a slow frame can't make the music stutter.

mod command;
mod cues;
mod effect;
pub mod score;
pub mod synth;
mod theme;

pub use command::{Command, Cue, Mix};
pub use effect::{Effect, MenuSound};
pub use theme::Theme;

use super::sim::Event;
use cues::CueQueue;
use std::sync::mpsc::{self, Receiver};

/// How long a boss's theme keeps playing after the boss dies. Without this, the stage's theme would restart for the few
/// seconds before the next stage's.
const BOSS_THEME_HOLD_SECONDS: f32 = 8.0;

/// The game's sound. Every setter is cheap, and may be called on every frame.
pub struct Audio {
    output: Box<dyn Fn(Command)>,
    cues: CueQueue,
    theme: Option<Theme>,
    /// While this is above 0, changes of theme are held back.
    theme_hold_seconds: f32,
    music_volume: f32,
    effects_volume: f32,
    muted: bool,
    paused: bool,
    suspended: bool,
    sent: Mix,
}

impl Audio {
    /// `output` carries each command to a mixer.
    pub fn new(output: impl Fn(Command) + 'static) -> Self {
        Self {
            output: Box::new(output),
            cues: CueQueue::default(),
            theme: None,
            theme_hold_seconds: 0.0,
            music_volume: 1.0,
            effects_volume: 1.0,
            muted: false,
            paused: false,
            suspended: false,
            sent: Mix::default(),
        }
    }

    /// Never touches a device.
    pub fn silent() -> Self {
        Self::new(drop)
    }

    /// Sends its commands to the returned channel, for a mixer that renders without a device.
    pub fn with_channel() -> (Self, Receiver<Command>) {
        let (sender, receiver) = mpsc::channel();
        // An error only means that the receiver was dropped.
        (Self::new(move |command| _ = sender.send(command)), receiver)
    }

    /// Queues the effects for one tick's events.
    pub fn handle_events(&mut self, events: &[Event]) {
        for event in events {
            self.cues.add_event(event);
            match event {
                Event::BossDefeated { midboss: false, .. } => self.theme_hold_seconds = BOSS_THEME_HOLD_SECONDS,
                Event::StageBegan { .. } | Event::Won | Event::Lost => self.theme_hold_seconds = 0.0,
                _ => {}
            }
        }
    }

    pub fn menu(&mut self, sound: MenuSound) {
        self.cues.add(Cue::of(sound.into()));
    }

    /// Sends what was queued since the last call, `dt` seconds ago. Call it once a frame, straight after the ticks:
    /// drawing first would delay every sound.
    pub fn update(&mut self, dt: f32) {
        // The pause menu can leave the run, so a pause stops holding the boss's theme.
        self.theme_hold_seconds = if self.paused { 0.0 } else { (self.theme_hold_seconds - dt).max(0.0) };
        self.send_mix();
        for cue in self.cues.take_cues(dt) {
            if self.sent.effects > 0.0 && (!self.paused || cue.effect.is_menu()) {
                (self.output)(Command::Play(cue));
            }
        }
    }

    /// Cross-fades to a theme, unless it is already playing.
    pub fn set_theme(&mut self, theme: Theme) {
        self.theme = Some(theme);
    }

    /// Each from 0 to 1, as a slider shows it.
    pub fn set_volumes(&mut self, music: f32, effects: f32) {
        self.music_volume = music;
        self.effects_volume = effects;
    }

    pub fn set_muted(&mut self, muted: bool) {
        self.muted = muted;
    }

    /// Pauses the music, and plays no effects but the menus'.
    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
    }

    /// Silences everything. This acts at once, since a hidden game may get no further frame.
    pub fn set_suspended(&mut self, suspended: bool) {
        if self.suspended != suspended {
            self.suspended = suspended;
            self.send_mix();
        }
    }

    fn send_mix(&mut self) {
        let silenced = self.muted || self.suspended;
        let mix = Mix {
            theme: if self.theme_hold_seconds > 0.0 { self.sent.theme } else { self.theme },
            music: if silenced { 0.0 } else { gain_of(self.music_volume) },
            effects: if silenced { 0.0 } else { gain_of(self.effects_volume) },
            paused: self.paused,
        };
        if mix != self.sent {
            self.sent = mix;
            (self.output)(Command::Mix(mix));
        }
    }
}

/// Squared, so that equal steps of a slider sound roughly equal.
fn gain_of(volume: f32) -> f32 {
    if volume > 0.0 { (volume * volume).min(1.0) } else { 0.0 }
}
