//! Instruments: a few layers that sound together, each an oscillator with an envelope and a filter.

use super::decibels::from_db;
use super::syntax::{DECIBELS, FRACTION, Line, PAN, SECONDS, ScoreError, Source};
use std::ops::RangeInclusive;
use std::sync::Arc;

const HERTZ: RangeInclusive<f32> = 20.0..=18_000.0;
const RATIO: RangeInclusive<f32> = 0.05..=32.0;
const LFO_HERTZ: RangeInclusive<f32> = 0.0..=100.0;
/// For times that are used as divisors, and so can't be zero.
const NONZERO_SECONDS: RangeInclusive<f32> = 0.0005..=20.0;

#[derive(Clone, Debug, Default)]
pub struct Instrument {
    pub layers: Vec<Layer>,
    /// The send level to the reverb.
    pub reverb: f32,
    /// The send level to a tune's echo.
    pub echo: f32,
    /// Key tracking of the level, in dB per octave above A4.
    pub tilt: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wave {
    Sine,
    Triangle,
    Saw,
    Square,
    Noise,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FilterKind {
    Lowpass,
    Bandpass,
    Highpass,
}

/// Times are in seconds.
#[derive(Clone, Copy, Debug)]
pub struct Layer {
    pub wave: Wave,
    pub gain: f32,
    pub pan: f32,
    /// The layer's frequency as a multiple of the note's.
    pub ratio: f32,
    pub start: f32,
    pub attack: f32,
    /// The time to fall by 60 dB towards the sustain level.
    pub decay: f32,
    /// The level while the note is held. At 0 the layer decays in full, however short the note is.
    pub sustain: f32,
    /// The time to fall by 60 dB after the note ends.
    pub release: f32,
    /// In semitones a second.
    pub slide: f32,
    /// The pitch envelope, in semitones from the note.
    pub bend: Decay,
    /// The frequency of a sine's modulator, as a ratio.
    pub fm_ratio: f32,
    /// The depth of that modulation, in radians.
    pub fm_depth: Decay,
    /// In cents.
    pub vibrato: Lfo,
    /// As a fraction of the level.
    pub tremolo: Lfo,
    pub filter: Option<Filter>,
    /// The filter envelope, in octaves from the cutoff.
    pub sweep: Decay,
}

/// An exponential decay from `amount` at a note's start, with a time constant of `seconds`.
#[derive(Clone, Copy, Debug)]
pub struct Decay {
    pub amount: f32,
    pub seconds: f32,
}

/// A low-frequency oscillator.
#[derive(Clone, Copy, Debug)]
pub struct Lfo {
    pub depth: f32,
    pub hertz: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Filter {
    pub kind: FilterKind,
    pub hertz: f32,
    pub q: f32,
}

impl Instrument {
    /// An instrument with no layers yet.
    pub(super) fn read(line: &mut Line) -> Result<Self, ScoreError> {
        Ok(Self {
            layers: Vec::new(),
            reverb: line.number("reverb", 0.0, FRACTION)?,
            echo: line.number("echo", 0.0, FRACTION)?,
            tilt: line.number("tilt", 0.0, -12.0..=12.0)?,
        })
    }
}

impl Layer {
    pub(super) fn read(line: &mut Line) -> Result<Self, ScoreError> {
        let wave = match line.head {
            "sine" => Wave::Sine,
            "triangle" => Wave::Triangle,
            "saw" => Wave::Saw,
            "square" => Wave::Square,
            "noise" => Wave::Noise,
            other => return Err(line.error(format!("`{other}` is no wave: use sine, triangle, saw, square or noise"))),
        };
        let ratio = line.number("ratio", 1.0, RATIO)? * line.number("hz", 440.0, HERTZ)? / 440.0;
        let fm = line.numbers("fm", [RATIO, 0.0..=20.0, NONZERO_SECONDS])?;
        if fm.is_some() && wave != Wave::Sine {
            return Err(line.error("only a sine takes `fm`"));
        }
        let [fm_ratio, amount, seconds] = fm.unwrap_or([1.0, 0.0, 1.0]);
        let layer = Self {
            wave,
            gain: from_db(line.number("gain", 0.0, DECIBELS)?),
            pan: line.number("pan", 0.0, PAN)?,
            ratio: ratio * libm::exp2f(line.number("detune", 0.0, -100.0..=100.0)? / 1200.0),
            start: line.number("start", 0.0, SECONDS)?,
            attack: line.number("attack", 0.001, NONZERO_SECONDS)?,
            decay: line.number("decay", 1.0, NONZERO_SECONDS)?,
            sustain: line.number("sustain", 0.0, FRACTION)?,
            release: line.number("release", 0.2, NONZERO_SECONDS)?,
            slide: line.number("slide", 0.0, -1000.0..=1000.0)?,
            bend: Decay::read(line, "bend", -60.0..=60.0)?,
            fm_ratio,
            fm_depth: Decay { amount, seconds },
            vibrato: Lfo::read(line, "vibrato", 0.0..=1200.0)?,
            tremolo: Lfo::read(line, "tremolo", FRACTION)?,
            filter: Filter::read(line)?,
            sweep: Decay::read(line, "sweep", -8.0..=8.0)?,
        };
        line.finish()?;
        Ok(layer)
    }
}

impl Decay {
    fn read(line: &mut Line, key: &str, range: RangeInclusive<f32>) -> Result<Self, ScoreError> {
        let [amount, seconds] = line.numbers(key, [range, NONZERO_SECONDS])?.unwrap_or([0.0, 1.0]);
        Ok(Self { amount, seconds })
    }

    pub fn at(self, age: f32) -> f32 {
        let time_constants = age / self.seconds;
        if self.amount == 0.0 || time_constants > 12.0 { 0.0 } else { self.amount * libm::expf(-time_constants) }
    }
}

impl Lfo {
    fn read(line: &mut Line, key: &str, range: RangeInclusive<f32>) -> Result<Self, ScoreError> {
        let [depth, hertz] = line.numbers(key, [range, LFO_HERTZ])?.unwrap_or([0.0, 0.0]);
        Ok(Self { depth, hertz })
    }
}

impl Filter {
    fn read(line: &mut Line) -> Result<Option<Self>, ScoreError> {
        use FilterKind::*;
        for (key, kind) in [("lowpass", Lowpass), ("bandpass", Bandpass), ("highpass", Highpass)] {
            if let Some([hertz, q]) = line.numbers(key, [HERTZ, 0.3..=30.0])? {
                return Ok(Some(Self { kind, hertz, q }));
            }
        }
        Ok(None)
    }
}

/// The instruments by name.
pub(super) struct Instruments<'a>(Vec<(&'a str, Arc<Instrument>)>);

impl<'a> Instruments<'a> {
    pub fn read(source: Source<'a>) -> Result<Self, ScoreError> {
        let mut all: Vec<(&str, Instrument)> = Vec::new();
        for mut line in source.lines() {
            if line.head == "instrument" {
                let name = line.word("a name")?;
                if all.iter().any(|(earlier, _)| *earlier == name) {
                    return Err(line.error(format!("`{name}` is defined twice")));
                }
                all.push((name, Instrument::read(&mut line)?));
                line.finish()?;
            } else {
                let (_, instrument) = all.last_mut().ok_or_else(|| line.error("expected `instrument NAME`"))?;
                instrument.layers.push(Layer::read(&mut line)?);
            }
        }
        if let Some((name, _)) = all.iter().find(|(_, instrument)| instrument.layers.is_empty()) {
            return Err(source.error(format!("`{name}` has no layers")));
        }
        Ok(Self(all.into_iter().map(|(name, instrument)| (name, Arc::new(instrument))).collect()))
    }

    /// The instrument that the line's next word names.
    pub fn named_by(&self, line: &mut Line) -> Result<Arc<Instrument>, ScoreError> {
        let name = line.word("an instrument")?;
        let found = self.0.iter().find(|(known, _)| *known == name);
        Ok(found.ok_or_else(|| line.error(format!("no instrument `{name}` in instruments.txt")))?.1.clone())
    }
}
