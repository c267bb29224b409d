//! The game's `Audio` wired straight to a mixer, and ways to measure what comes out.

use std::f64::consts::TAU;
use std::sync::mpsc::Receiver;
use tidepool::game::audio::score::Score;
use tidepool::game::audio::synth::{Mixer, SAMPLE_RATE};
use tidepool::game::audio::{Audio, Command, Cue, Theme};
use tidepool::game::sim::{Event, TICKS_PER_SECOND};

pub const RATE: f64 = SAMPLE_RATE as f64;

pub struct Harness {
    pub audio: Audio,
    pub mixer: Mixer,
    /// Every cue that has reached the mixer.
    pub cues: Vec<Cue>,
    pub peak_voices: usize,
    commands: Receiver<Command>,
}

impl Harness {
    /// At the game's default volumes, with no music.
    pub fn new() -> Self {
        let (mut audio, commands) = Audio::with_channel();
        audio.set_volumes(0.8, 0.8);
        let mixer = Mixer::new(score());
        let mut harness = Self { audio, mixer, cues: Vec::new(), peak_voices: 0, commands };
        harness.record(0.1);
        harness
    }

    pub fn playing(theme: Theme, from_seconds: f64) -> Self {
        let mut harness = Self::new();
        harness.audio.set_theme(theme);
        harness.audio.update(0.0);
        harness.pass_commands();
        harness.mixer.seek(from_seconds);
        harness
    }

    /// Handles one tick's events, and renders that tick's samples.
    pub fn tick(&mut self, events: &[Event]) -> Recording {
        self.audio.handle_events(events);
        self.audio.update(1.0 / TICKS_PER_SECOND as f32);
        self.pass_commands();
        self.peak_voices = self.peak_voices.max(self.mixer.voices());
        let mut samples = vec![0.0; 2 * (SAMPLE_RATE / TICKS_PER_SECOND) as usize];
        self.mixer.render(&mut samples);
        Recording(samples)
    }

    pub fn record(&mut self, seconds: f64) -> Recording {
        (0..(seconds * f64::from(TICKS_PER_SECOND)).round() as u32).map(|_| self.tick(&[])).collect()
    }

    fn pass_commands(&mut self) {
        for command in self.commands.try_iter() {
            if let Command::Play(cue) = command {
                self.cues.push(cue);
            }
            self.mixer.apply(command);
        }
    }
}

pub fn score() -> Score {
    Score::embedded().unwrap_or_else(|error| panic!("{error}"))
}

/// Interleaved stereo samples.
pub struct Recording(pub Vec<f32>);

impl FromIterator<Recording> for Recording {
    fn from_iter<I: IntoIterator<Item = Recording>>(recordings: I) -> Self {
        Self(recordings.into_iter().map(|recording| recording.0).collect::<Vec<_>>().concat())
    }
}

impl Recording {
    pub fn seconds(&self) -> f64 {
        self.0.len() as f64 / 2.0 / RATE
    }

    pub fn between(&self, from_seconds: f64, to_seconds: f64) -> Self {
        Self(self.0[2 * (from_seconds * RATE) as usize..2 * (to_seconds * RATE) as usize].to_vec())
    }

    /// 0 for the left, 1 for the right.
    pub fn side(&self, side: usize) -> Self {
        Self(self.0.chunks(2).flat_map(|frame| [frame[side]; 2]).collect())
    }

    pub fn peak(&self) -> f32 {
        assert!(self.0.iter().all(|sample| sample.is_finite()));
        self.0.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    pub fn peak_db(&self) -> f64 {
        20.0 * libm::log10(f64::from(self.peak()))
    }

    pub fn rms_db(&self) -> f64 {
        let energy: f64 = self.0.iter().map(|&sample| f64::from(sample * sample)).sum();
        10.0 * libm::log10(energy / self.0.len() as f64)
    }

    /// The largest change from one sample to the next, which is what a click is.
    pub fn largest_step(&self) -> f32 {
        self.0.iter().zip(&self.0[2..]).fold(0.0, |most, (a, b)| (a - b).abs().max(most))
    }

    /// The energy at one MIDI pitch, by Goertzel's method.
    pub fn energy_at(&self, pitch: i32) -> f64 {
        let turn = 2.0 * libm::cos(TAU * 440.0 * libm::exp2(f64::from(pitch - 69) / 12.0) / RATE);
        let step =
            |(last, before): (f64, f64), frame: &[f32]| (f64::from(frame[0] + frame[1]) + turn * last - before, last);
        let (last, before) = self.0.chunks(2).fold((0.0, 0.0), step);
        last * last + before * before - turn * last * before
    }

    /// The strongest MIDI pitch from C3 to C8.
    pub fn pitch(&self) -> i32 {
        (48..=108).map(|pitch| (pitch, self.energy_at(pitch))).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0
    }
}
