//! Plays one tune. Notes are started as their time comes, so tails ring across the loop's end.

use super::block::{BLOCK, Bus, SAMPLE_RATE};
use super::fader::Fader;
use super::processors::Echo;
use super::voice::NoteParams;
use super::voice_bank::VoiceBank;
use crate::game::audio::Theme;
use crate::game::audio::score::Tune;

pub(super) const MAX_VOICES: usize = 64;
const FADE_IN_SECONDS: f32 = 0.35;
const FADE_OUT_SECONDS: f32 = 1.0;
/// A dotted eighth note.
const ECHO_BEATS: f32 = 0.75;

pub(super) struct TunePlayer {
    /// `None` once it has faded out.
    pub theme: Option<Theme>,
    pub fader: Fader,
    pub voices: VoiceBank<()>,
    seconds: f64,
    next_note: usize,
    echo: Echo,
}

impl TunePlayer {
    pub fn new() -> Self {
        let voices = VoiceBank::new(MAX_VOICES);
        Self { theme: None, fader: Fader::default(), voices, seconds: 0.0, next_note: 0, echo: Echo::new() }
    }

    pub fn start(&mut self, theme: Theme, tune: &Tune) {
        self.stop();
        self.theme = Some(theme);
        self.echo.restart(tune.beat * ECHO_BEATS);
        self.seek(tune, 0.0);
    }

    pub fn stop(&mut self) {
        self.theme = None;
        self.fader = Fader::default();
        self.voices.clear();
    }

    pub fn seek(&mut self, tune: &Tune, seconds: f64) {
        self.seconds = seconds;
        self.next_note = tune.notes.partition_point(|note| note.start < seconds);
    }

    /// Renders one block. It fades in while it is `wanted`, and otherwise fades out and stops.
    pub fn add_to(&mut self, bus: &mut Bus, tune: &Tune, wanted: bool) {
        self.seconds += BLOCK as f64 / f64::from(SAMPLE_RATE);
        self.start_due_notes(tune);
        if self.seconds >= tune.end {
            self.seconds -= tune.end - tune.loop_start;
            self.next_note = tune.notes.partition_point(|note| note.start < tune.loop_start);
            self.start_due_notes(tune);
        }

        let mut own = Bus::SILENT;
        self.voices.add_to(&mut own);
        self.echo.apply(&mut own);
        let (target, seconds) = if wanted { (1.0, FADE_IN_SECONDS) } else { (0.0, FADE_OUT_SECONDS) };
        bus.add(&own, self.fader.ramp(target, seconds));
        if self.fader.level == 0.0 {
            self.stop();
        }
    }

    fn start_due_notes(&mut self, tune: &Tune) {
        while let Some(note) = tune.notes.get(self.next_note).filter(|note| note.start < self.seconds) {
            let pitch = note.pitch as f32;
            let params = NoteParams { pitch, delay: 0.0, length: note.length, gain: note.gain, pan: note.pan };
            self.voices.play(&note.instrument, params, ());
            self.next_note += 1;
        }
    }
}
