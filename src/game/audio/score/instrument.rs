//! Instruments: a few layers that sound together, each an oscillator with an envelope and a filter.

use super::from_db;
use super::text::{DECIBELS, Line, PAN, SECONDS, SHARE, ScoreError, Source};
use std::ops::RangeInclusive;
use std::sync::Arc;

const HERTZ: RangeInclusive<f32> = 20.0..=18_000.0;
const RATIO: RangeInclusive<f32> = 0.05..=32.0;
const WOBBLE_HERTZ: RangeInclusive<f32> = 0.0..=100.0;
/// These divide other numbers, so they can't be zero.
const SPAN: RangeInclusive<f32> = 0.0005..=20.0;

#[derive(Clone, Debug, Default)]
pub struct Instrument {
    pub layers: Vec<Layer>,
    /// The share sent to the reverb.
    pub reverb: f32,
    /// The share sent to a tune's echo.
    pub echo: f32,
    /// In dB per octave above A4.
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
    /// Of the note's frequency.
    pub ratio: f32,
    pub start: f32,
    pub attack: f32,
    /// To fall by 60 dB towards the sustain.
    pub decay: f32,
    /// With none, the layer rings on however short the note is.
    pub sustain: f32,
    /// To fall by 60 dB after the note.
    pub release: f32,
    /// In semitones a second.
    pub slide: f32,
    /// Semitones away from the note.
    pub bend: Fading,
    /// The frequency of a sine's modulator, as a ratio.
    pub fm_ratio: f32,
    /// Radians of phase.
    pub fm_depth: Fading,
    /// In cents.
    pub vibrato: Wobble,
    /// As a share of the level.
    pub tremolo: Wobble,
    pub filter: Option<Filter>,
    /// Octaves away from the filter's cutoff.
    pub sweep: Fading,
}

/// An amount at a note's start, which shrinks to 37% in every `seconds`.
#[derive(Clone, Copy, Debug)]
pub struct Fading {
    pub amount: f32,
    pub seconds: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Wobble {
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
            reverb: line.number("reverb", 0.0, SHARE)?,
            echo: line.number("echo", 0.0, SHARE)?,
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
        let fm = line.numbers("fm", [RATIO, 0.0..=20.0, SPAN])?;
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
            attack: line.number("attack", 0.001, SPAN)?,
            decay: line.number("decay", 1.0, SPAN)?,
            sustain: line.number("sustain", 0.0, SHARE)?,
            release: line.number("release", 0.2, SPAN)?,
            slide: line.number("slide", 0.0, -1000.0..=1000.0)?,
            bend: Fading::read(line, "bend", -60.0..=60.0)?,
            fm_ratio,
            fm_depth: Fading { amount, seconds },
            vibrato: Wobble::read(line, "vibrato", 0.0..=1200.0)?,
            tremolo: Wobble::read(line, "tremolo", SHARE)?,
            filter: Filter::read(line)?,
            sweep: Fading::read(line, "sweep", -8.0..=8.0)?,
        };
        line.finish()?;
        Ok(layer)
    }
}

impl Fading {
    fn read(line: &mut Line, key: &str, range: RangeInclusive<f32>) -> Result<Self, ScoreError> {
        let [amount, seconds] = line.numbers(key, [range, SPAN])?.unwrap_or([0.0, 1.0]);
        Ok(Self { amount, seconds })
    }

    pub fn at(self, age: f32) -> f32 {
        let spans = age / self.seconds;
        if self.amount == 0.0 || spans > 12.0 { 0.0 } else { self.amount * libm::expf(-spans) }
    }
}

impl Wobble {
    fn read(line: &mut Line, key: &str, range: RangeInclusive<f32>) -> Result<Self, ScoreError> {
        let [depth, hertz] = line.numbers(key, [range, WOBBLE_HERTZ])?.unwrap_or([0.0, 0.0]);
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
pub(super) struct Orchestra<'a>(Vec<(&'a str, Arc<Instrument>)>);

impl<'a> Orchestra<'a> {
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
