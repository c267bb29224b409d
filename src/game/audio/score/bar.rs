//! The notation of a line of music: bars between `|`, each divided evenly among its words.

use super::harmony::{self, Chord};
use super::syntax::{Line, ScoreError};

const ACCENT_GAIN: f32 = 1.35;
const SOFT_GAIN: f32 = 0.5;

/// What a part plays. All but `Pitch` are relative to the current chord.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum NoteSpec {
    Pitch(i32),
    Bass,
    Third,
    Fifth,
    Octave,
    /// A tone of the chord, counted from 0 at the part's lowest note.
    Tone(usize),
    Chord,
}

impl NoteSpec {
    pub fn pitches(self, chord: Chord, low: i32) -> Vec<i32> {
        vec![match self {
            Self::Pitch(pitch) => pitch,
            Self::Bass => chord.bass(low),
            Self::Third => chord.above_bass(low, 1),
            Self::Fifth => chord.above_bass(low, 2),
            Self::Octave => chord.bass(low) + 12,
            Self::Tone(index) => chord.nth(low, index),
            Self::Chord => return chord.voicing(low),
        }]
    }
}

/// What a part does during one sixteenth note.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Step {
    Rest,
    Hold,
    NoteOn { spec: NoteSpec, gain: f32 },
}

pub(super) fn read_steps(line: &mut Line, bar_steps: usize) -> Result<Vec<Step>, ScoreError> {
    read_bars(line, bar_steps, "note", |word| Some((read_step(word)?, Step::Hold)))
}

/// The chord in force at each step.
pub(super) fn read_chords(line: &mut Line, bar_steps: usize) -> Result<Vec<Chord>, ScoreError> {
    read_bars(line, bar_steps, "chord", |word| Chord::read(word).map(|chord| (chord, chord)))
}

/// `read` returns a word's first step, and the step that fills the rest of its time in the bar.
fn read_bars<T: Copy>(
    line: &mut Line,
    bar_steps: usize,
    what: &str,
    read: impl Fn(&str) -> Option<(T, T)>,
) -> Result<Vec<T>, ScoreError> {
    let words = std::mem::take(&mut line.words);
    let mut steps = Vec::new();
    for (bar, number) in words.split(|word| *word == "|").zip(1..) {
        if bar.is_empty() || !bar_steps.is_multiple_of(bar.len()) {
            let count = bar.len();
            return Err(line.error(format!("bar {number} has {count} words, which don't divide its {bar_steps} steps")));
        }
        for word in bar {
            let (first, rest) =
                read(word).ok_or_else(|| line.error(format!("`{word}` in bar {number} is no {what}")))?;
            steps.push(first);
            steps.extend(std::iter::repeat_n(rest, bar_steps / bar.len() - 1));
        }
    }
    Ok(steps)
}

fn read_step(word: &str) -> Option<Step> {
    let (name, gain) = match (word.strip_suffix('!'), word.strip_suffix('?')) {
        (Some(name), _) => (name, ACCENT_GAIN),
        (_, Some(name)) => (name, SOFT_GAIN),
        _ => (word, 1.0),
    };
    let spec = match name.as_bytes() {
        b"." => return Some(Step::Rest),
        b"-" => return Some(Step::Hold),
        // A4 leaves a drum's layers at the frequencies that they name.
        b"x" => NoteSpec::Pitch(69),
        b"r" => NoteSpec::Bass,
        b"t" => NoteSpec::Third,
        b"f" => NoteSpec::Fifth,
        b"o" => NoteSpec::Octave,
        b"c" => NoteSpec::Chord,
        [digit @ b'1'..=b'9'] => NoteSpec::Tone(usize::from(digit - b'1')),
        _ => NoteSpec::Pitch(harmony::pitch(name)?),
    };
    Some(Step::NoteOn { spec, gain })
}
