//! A tune: parts, sections and their order, laid out as one list of timed notes.

use super::bar::{self, NoteSpec, Step};
use super::decibels::from_db;
use super::harmony::{self, Chord, Scale};
use super::instrument::{Instrument, Instruments};
use super::syntax::{DECIBELS, Line, PAN, ScoreError, Source};
use std::sync::Arc;

const STEPS_PER_BEAT: usize = 4;

/// Times are in seconds from the tune's start.
#[derive(Debug)]
pub struct Tune {
    /// In order of time.
    pub notes: Vec<Note>,
    pub scale: Scale,
    pub beat: f32,
    /// The end of the intro. Playback jumps back here from `end`.
    pub loop_start: f64,
    pub end: f64,
}

#[derive(Clone, Debug)]
pub struct Note {
    pub instrument: Arc<Instrument>,
    pub start: f64,
    pub length: f32,
    pub pitch: i32,
    pub gain: f32,
    pub pan: f32,
}

struct Part<'a> {
    name: &'a str,
    instrument: Arc<Instrument>,
    gain: f32,
    pan: f32,
    /// The lowest pitch for notes that are relative to the chord.
    low: i32,
    transpose: i32,
}

/// A section as written. What it leaves out comes from the section that it is `like`.
struct Section<'a> {
    name: &'a str,
    line: Line<'a>,
    like: Option<usize>,
    chords: Vec<Chord>,
    /// For each part.
    steps: Vec<Vec<Step>>,
}

/// A tune as its file writes it, before it is laid out as timed notes.
struct TuneSource<'a> {
    beat: f32,
    bar_steps: usize,
    /// How late the second eighth note of each beat comes, in beats.
    swing: f32,
    gain: f32,
    scale: Option<Scale>,
    parts: Vec<Part<'a>>,
    sections: Vec<Section<'a>>,
    intro: Vec<usize>,
    looped: Vec<usize>,
}

impl Tune {
    pub(super) fn read(source: Source, instruments: &Instruments) -> Result<Self, ScoreError> {
        let mut lines = source.lines();
        let first = lines.next().filter(|line| line.head == "tune");
        let mut tune = TuneSource::begin(first.ok_or_else(|| source.error("the first line must be `tune tempo=…`"))?)?;
        for mut line in lines {
            tune.read(&mut line, instruments)?;
            line.finish()?;
        }
        let scale = tune.scale.ok_or_else(|| source.error("there is no `scale` line"))?;
        if tune.looped.is_empty() {
            return Err(source.error("there is no `loop` line with the order of the sections"));
        }

        let mut notes = Vec::new();
        let mut step = 0;
        let mut lay_out = |order: &[usize]| {
            for &section in order {
                step += tune.lay_out(section, step, &mut notes)?;
            }
            Ok(tune.time_of(step))
        };
        let (loop_start, end) = (lay_out(&tune.intro)?, lay_out(&tune.looped)?);
        notes.sort_by(|a, b| a.start.total_cmp(&b.start));
        Ok(Self { notes, scale, beat: tune.beat, loop_start, end })
    }
}

impl<'a> TuneSource<'a> {
    fn begin(mut line: Line) -> Result<Self, ScoreError> {
        let tune = Self {
            beat: 60.0 / line.number("tempo", 120.0, 50.0..=240.0)?,
            bar_steps: line.number("beats", 4.0, 2.0..=8.0)? as usize * STEPS_PER_BEAT,
            swing: line.number("swing", 0.0, 0.0..=0.25)?,
            gain: from_db(line.number("gain", 0.0, DECIBELS)?),
            scale: None,
            parts: Vec::new(),
            sections: Vec::new(),
            intro: Vec::new(),
            looped: Vec::new(),
        };
        line.finish()?;
        Ok(tune)
    }

    fn read(&mut self, line: &mut Line<'a>, instruments: &Instruments) -> Result<(), ScoreError> {
        match line.head {
            "scale" => {
                let scale = Scale::read(&std::mem::take(&mut line.words));
                self.scale = Some(scale.ok_or_else(|| line.error("a scale is five rising notes within an octave"))?);
            }
            "part" => self.read_part(line, instruments)?,
            "section" => self.read_section(line)?,
            "intro" => self.intro = self.read_order(line)?,
            "loop" => self.looped = self.read_order(line)?,
            head => {
                let part = self.parts.iter().position(|part| part.name == head);
                let section = self.sections.last_mut();
                match (section, part) {
                    (_, None) if head != "chords" => return Err(line.error(format!("no part is named `{head}`"))),
                    (None, _) => return Err(line.error("expected `section NAME` before any bars")),
                    (Some(section), None) => section.chords.extend(bar::read_chords(line, self.bar_steps)?),
                    (Some(section), Some(part)) => section.steps[part].extend(bar::read_steps(line, self.bar_steps)?),
                }
            }
        }
        Ok(())
    }

    fn read_part(&mut self, line: &mut Line<'a>, instruments: &Instruments) -> Result<(), ScoreError> {
        let name = line.word("a name")?;
        if !self.sections.is_empty() {
            return Err(line.error("parts come before the first section"));
        }
        if self.parts.iter().any(|part| part.name == name) {
            return Err(line.error(format!("`{name}` is defined twice")));
        }
        let low = line.setting("low").unwrap_or("C4");
        self.parts.push(Part {
            name,
            instrument: instruments.named_by(line)?,
            gain: self.gain * from_db(line.number("gain", 0.0, DECIBELS)?),
            pan: line.number("pan", 0.0, PAN)?,
            low: harmony::pitch(low)
                .ok_or_else(|| line.error(format!("`low` needs a note such as F#3, not `{low}`")))?,
            transpose: line.number("transpose", 0.0, -36.0..=36.0)? as i32,
        });
        Ok(())
    }

    fn read_section(&mut self, line: &mut Line<'a>) -> Result<(), ScoreError> {
        let name = line.word("a name")?;
        if self.section_named(name, line).is_ok() {
            return Err(line.error(format!("`{name}` is defined twice")));
        }
        let like = line.setting("like").map(|other| self.section_named(other, line)).transpose()?;
        let steps = vec![Vec::new(); self.parts.len()];
        self.sections.push(Section { name, line: line.clone(), like, chords: Vec::new(), steps });
        Ok(())
    }

    fn read_order(&self, line: &mut Line) -> Result<Vec<usize>, ScoreError> {
        std::mem::take(&mut line.words).into_iter().map(|name| self.section_named(name, line)).collect()
    }

    fn section_named(&self, name: &str, line: &Line) -> Result<usize, ScoreError> {
        let found = self.sections.iter().position(|section| section.name == name);
        found.ok_or_else(|| line.error(format!("no section `{name}` stands above this line")))
    }

    /// A section's own row, or else the nearest one that it inherits through `like`.
    fn inherited<'s, T>(&'s self, section: usize, row: impl Fn(&'s Section) -> &'s [T]) -> &'s [T] {
        let lineage = std::iter::successors(Some(section), |&index| self.sections[index].like);
        lineage.map(|index| row(&self.sections[index])).find(|row| !row.is_empty()).unwrap_or(&[])
    }

    /// Adds a section's notes from `first_step` on, and gives its length in steps.
    fn lay_out(&self, section: usize, first_step: usize, notes: &mut Vec<Note>) -> Result<usize, ScoreError> {
        let line = &self.sections[section].line;
        let chords = self.inherited(section, |section| &section.chords);
        if chords.is_empty() {
            return Err(line.error("this section has no `chords` line"));
        }
        for (index, part) in self.parts.iter().enumerate() {
            let steps = self.inherited(section, |section| &section.steps[index]);
            if !steps.is_empty() && !chords.len().is_multiple_of(steps.len()) {
                let (written, wanted) = (steps.len() / self.bar_steps, chords.len() / self.bar_steps);
                let name = part.name;
                return Err(
                    line.error(format!("`{name}` has {written} bars, which don't divide this section's {wanted}"))
                );
            }
            let repeated: Vec<Step> = steps.iter().copied().cycle().take(chords.len()).collect();
            self.lay_out_part(part, &repeated, chords, first_step, notes);
        }
        Ok(chords.len())
    }

    fn lay_out_part(&self, part: &Part, steps: &[Step], chords: &[Chord], first_step: usize, notes: &mut Vec<Note>) {
        for (onset, &step) in steps.iter().enumerate() {
            let Step::NoteOn { spec, gain } = step else { continue };
            let end = onset + 1 + steps[onset + 1..].iter().take_while(|&&next| next == Step::Hold).count();
            // A chord-relative note that is held through a change of chord is played again, so it never clashes.
            let mut from = first_step + onset;
            for span in chords[onset..end].chunk_by(|a, b| a == b || matches!(spec, NoteSpec::Pitch(_))) {
                let start = self.time_of(from);
                let gain = gain * part.gain * beat_accent(from);
                from += span.len();
                notes.extend(spec.pitches(span[0], part.low).into_iter().map(|pitch| Note {
                    instrument: part.instrument.clone(),
                    start,
                    length: (self.time_of(from) - start) as f32,
                    pitch: pitch + part.transpose,
                    gain,
                    pan: part.pan,
                }));
            }
        }
    }

    fn time_of(&self, step: usize) -> f64 {
        let lateness = [0.0, 0.5, 1.0, 0.5][step % STEPS_PER_BEAT] * self.swing;
        (step as f64 / STEPS_PER_BEAT as f64 + f64::from(lateness)) * f64::from(self.beat)
    }
}

/// The gain that accents a step by its position within the beat.
fn beat_accent(step: usize) -> f32 {
    [1.0, 0.82, 0.92, 0.86][step % STEPS_PER_BEAT]
}
