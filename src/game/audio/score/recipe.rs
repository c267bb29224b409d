//! How an effect is made: layers of its own, and runs of notes in the key of the music.

use super::super::Effect;
use super::from_db;
use super::instrument::{Instrument, Layer, Orchestra};
use super::text::{DECIBELS, Line, PAN, SECONDS, SHARE, ScoreError, Source};
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct Recipe {
    /// Played on A4, whatever the key.
    pub body: Instrument,
    pub notes: Vec<RungNote>,
    pub gain: f32,
    /// How many playings may overlap. One more fades the oldest.
    pub overlap: u32,
    /// A playing that follows the last by fewer seconds is left out.
    pub gap: f32,
    /// The body's pitch differs by up to this many cents each time.
    pub vary: f32,
    /// The dB that it loses when repeated without a rest.
    pub tire: f32,
    /// How deeply it muffles the music, from 0 to 1.
    pub duck: f32,
    /// For how many seconds it does, before the music returns.
    pub duck_seconds: f32,
}

#[derive(Clone, Debug)]
pub struct RungNote {
    pub instrument: Arc<Instrument>,
    /// Steps up the scale of the tune that is playing.
    pub rung: i8,
    pub start: f32,
    pub length: f32,
    pub gain: f32,
    pub pan: f32,
}

/// One recipe for each of [`Effect::ALL`], in its order.
pub(super) fn read_all(source: Source, orchestra: &Orchestra) -> Result<Vec<Recipe>, ScoreError> {
    let mut recipes: Vec<Option<Recipe>> = vec![None; Effect::ALL.len()];
    let mut current = None;
    for mut line in source.lines() {
        if line.head == "effect" {
            let name = line.word("a name")?;
            let index = Effect::ALL.iter().position(|effect| effect.name() == name);
            let slot = &mut recipes[index.ok_or_else(|| line.error(format!("the game has no effect `{name}`")))?];
            if slot.is_some() {
                return Err(line.error(format!("`{name}` is defined twice")));
            }
            current = Some(slot.insert(Recipe::read(&mut line)?));
            continue;
        }
        let recipe = current.as_mut().ok_or_else(|| line.error("expected `effect NAME`"))?;
        match line.head {
            "play" => recipe.read_run(&mut line, orchestra)?,
            _ => recipe.body.layers.push(Layer::read(&mut line)?),
        }
    }
    let missing = |effect: &Effect| source.error(format!("effect `{}` is missing", effect.name()));
    recipes.into_iter().zip(Effect::ALL).map(|(recipe, effect)| recipe.ok_or_else(|| missing(effect))).collect()
}

impl Recipe {
    fn read(line: &mut Line) -> Result<Self, ScoreError> {
        let [duck, duck_seconds] = line.numbers("duck", [SHARE, SECONDS])?.unwrap_or_default();
        let recipe = Self {
            body: Instrument::read(line)?,
            notes: Vec::new(),
            gain: from_db(line.number("gain", 0.0, DECIBELS)?),
            overlap: line.number("overlap", 2.0, 1.0..=16.0)? as u32,
            gap: line.number("gap", 0.03, SECONDS)?,
            vary: line.number("vary", 0.0, 0.0..=1200.0)?,
            tire: line.number("tire", 0.0, 0.0..=24.0)?,
            duck,
            duck_seconds,
        };
        line.finish()?;
        Ok(recipe)
    }

    fn read_run(&mut self, line: &mut Line, orchestra: &Orchestra) -> Result<(), ScoreError> {
        let instrument = orchestra.named_by(line)?;
        let first = line.number("start", 0.0, SECONDS)?;
        let step = line.number("step", 0.0, SECONDS)?;
        let length = line.number("length", 0.2, SECONDS)?;
        let gain = from_db(line.number("gain", 0.0, DECIBELS)?);
        let spread = line.number("spread", 0.0, PAN)?;
        let words = std::mem::take(&mut line.words);
        if words.is_empty() {
            return Err(line.error("`play` needs at least one rung"));
        }
        for (index, word) in words.into_iter().enumerate() {
            let rung = word.parse().ok().filter(|rung| (-15..=25).contains(rung));
            let rung =
                rung.ok_or_else(|| line.error(format!("a rung is a whole number from -15 to 25, not `{word}`")))?;
            let pan = if index % 2 == 0 { -spread } else { spread };
            let start = first + step * index as f32;
            self.notes.push(RungNote { instrument: instrument.clone(), rung, start, length, gain, pan });
        }
        line.finish()
    }
}
