//! An effect's patch: layers of its own, and runs of notes in the key of the music.

use super::decibels::from_db;
use super::instrument::{Instrument, Instruments, Layer};
use super::syntax::{DECIBELS, FRACTION, Line, PAN, SECONDS, ScoreError, Source};
use crate::game::audio::Effect;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct Patch {
    /// The effect's own layers. They play on A4, whatever the key.
    pub body: Instrument,
    pub notes: Vec<ScaleNote>,
    pub gain: f32,
    /// How many instances may sound at once. One more fades out the oldest.
    pub overlap: u32,
    /// The least time between two instances, in seconds. An earlier one is dropped.
    pub gap: f32,
    /// The body is detuned at random by up to this many cents.
    pub vary_cents: f32,
    /// How much quieter it gets when it is repeated constantly.
    pub fatigue_db: f32,
    /// How deeply it ducks the music, from 0 to 1.
    pub duck: f32,
    /// How long the music stays ducked before it starts to recover.
    pub duck_seconds: f32,
}

#[derive(Clone, Debug)]
pub struct ScaleNote {
    pub instrument: Arc<Instrument>,
    /// The degree on the current tune's scale, counted from 0 at the key note.
    pub degree: i8,
    pub start: f32,
    pub length: f32,
    pub gain: f32,
    pub pan: f32,
}

/// One patch for each of [`Effect::ALL`], in its order.
pub(super) fn read_all(source: Source, instruments: &Instruments) -> Result<Vec<Patch>, ScoreError> {
    let mut patches: Vec<Option<Patch>> = vec![None; Effect::ALL.len()];
    let mut current = None;
    for mut line in source.lines() {
        if line.head == "effect" {
            let name = line.word("a name")?;
            let index = Effect::ALL.iter().position(|effect| effect.name() == name);
            let slot = &mut patches[index.ok_or_else(|| line.error(format!("the game has no effect `{name}`")))?];
            if slot.is_some() {
                return Err(line.error(format!("`{name}` is defined twice")));
            }
            current = Some(slot.insert(Patch::read(&mut line)?));
            continue;
        }
        let patch = current.as_mut().ok_or_else(|| line.error("expected `effect NAME`"))?;
        match line.head {
            "play" => patch.read_run(&mut line, instruments)?,
            _ => patch.body.layers.push(Layer::read(&mut line)?),
        }
    }
    let missing = |effect: &Effect| source.error(format!("effect `{}` is missing", effect.name()));
    patches.into_iter().zip(Effect::ALL).map(|(patch, effect)| patch.ok_or_else(|| missing(effect))).collect()
}

impl Patch {
    fn read(line: &mut Line) -> Result<Self, ScoreError> {
        let [duck, duck_seconds] = line.numbers("duck", [FRACTION, SECONDS])?.unwrap_or_default();
        let patch = Self {
            body: Instrument::read(line)?,
            notes: Vec::new(),
            gain: from_db(line.number("gain", 0.0, DECIBELS)?),
            overlap: line.number("overlap", 2.0, 1.0..=16.0)? as u32,
            gap: line.number("gap", 0.03, SECONDS)?,
            vary_cents: line.number("vary", 0.0, 0.0..=1200.0)?,
            fatigue_db: line.number("tire", 0.0, 0.0..=24.0)?,
            duck,
            duck_seconds,
        };
        line.finish()?;
        Ok(patch)
    }

    fn read_run(&mut self, line: &mut Line, instruments: &Instruments) -> Result<(), ScoreError> {
        let instrument = instruments.named_by(line)?;
        let first = line.number("start", 0.0, SECONDS)?;
        let step = line.number("step", 0.0, SECONDS)?;
        let length = line.number("length", 0.2, SECONDS)?;
        let gain = from_db(line.number("gain", 0.0, DECIBELS)?);
        let spread = line.number("spread", 0.0, PAN)?;
        let words = std::mem::take(&mut line.words);
        if words.is_empty() {
            return Err(line.error("`play` needs at least one scale degree"));
        }
        for (index, word) in words.into_iter().enumerate() {
            let degree = word.parse().ok().filter(|degree| (-15..=25).contains(degree));
            let degree = degree
                .ok_or_else(|| line.error(format!("a scale degree is a whole number from -15 to 25, not `{word}`")))?;
            let pan = if index % 2 == 0 { -spread } else { spread };
            let start = first + step * index as f32;
            self.notes.push(ScaleNote { instrument: instrument.clone(), degree, start, length, gain, pan });
        }
        line.finish()
    }
}
