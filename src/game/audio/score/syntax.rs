//! The syntax that all of the score's files share: lines of words and `key=value` settings.

use std::fmt;
use std::ops::RangeInclusive;

pub(super) const DECIBELS: RangeInclusive<f32> = -80.0..=24.0;
pub(super) const SECONDS: RangeInclusive<f32> = 0.0..=20.0;
pub(super) const FRACTION: RangeInclusive<f32> = 0.0..=1.0;
pub(super) const PAN: RangeInclusive<f32> = -1.0..=1.0;

/// A mistake in one of the score's files, with its file and line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreError(String);

impl fmt::Display for ScoreError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for ScoreError {}

#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub file: &'a str,
    pub text: &'a str,
}

impl<'a> Source<'a> {
    /// The lines that are neither blank nor only a comment.
    pub fn lines(self) -> impl Iterator<Item = Line<'a>> {
        self.text.trim_start_matches('\u{feff}').lines().zip(1..).filter_map(move |(text, number)| {
            // Inside a word, `#` is a sharp.
            let mut words = text.split_whitespace().take_while(|word| !word.starts_with('#'));
            let head = words.next()?;
            let mut line = Line { file: self.file, number, head, words: Vec::new(), settings: Vec::new() };
            for word in words {
                match word.split_once('=') {
                    Some(setting) => line.settings.push(setting),
                    None => line.words.push(word),
                }
            }
            Some(line)
        })
    }

    pub fn error(self, cause: impl fmt::Display) -> ScoreError {
        ScoreError(format!("assets/music/{}: {cause}", self.file))
    }
}

/// One line of a file. Reading a setting removes it, so that [`Line::finish`] can report unknown ones.
#[derive(Clone)]
pub(super) struct Line<'a> {
    file: &'a str,
    number: usize,
    pub head: &'a str,
    pub words: Vec<&'a str>,
    settings: Vec<(&'a str, &'a str)>,
}

impl<'a> Line<'a> {
    pub fn error(&self, cause: impl fmt::Display) -> ScoreError {
        ScoreError(format!("assets/music/{}:{}: {cause}", self.file, self.number))
    }

    /// Removes and returns the next word. `what` describes it in the error if there is none.
    pub fn word(&mut self, what: &str) -> Result<&'a str, ScoreError> {
        if self.words.is_empty() {
            return Err(self.error(format!("`{}` needs {what}", self.head)));
        }
        Ok(self.words.remove(0))
    }

    pub fn setting(&mut self, key: &str) -> Option<&'a str> {
        let index = self.settings.iter().position(|&(name, _)| name == key)?;
        Some(self.settings.remove(index).1)
    }

    pub fn number(&mut self, key: &str, default: f32, range: RangeInclusive<f32>) -> Result<f32, ScoreError> {
        Ok(self.numbers(key, [range])?.map_or(default, |[number]| number))
    }

    /// A setting of `N` numbers with commas between them.
    pub fn numbers<const N: usize>(
        &mut self,
        key: &str,
        ranges: [RangeInclusive<f32>; N],
    ) -> Result<Option<[f32; N]>, ScoreError> {
        let Some(value) = self.setting(key) else { return Ok(None) };
        if value.split(',').count() != N {
            return Err(self.error(format!("`{key}` takes {N} number(s), not `{value}`")));
        }
        let mut numbers = [0.0; N];
        for ((number, word), range) in numbers.iter_mut().zip(value.split(',')).zip(ranges) {
            *number = word.parse().ok().filter(|parsed| range.contains(parsed)).ok_or_else(|| {
                self.error(format!("`{key}` needs a number from {} to {}, not `{word}`", range.start(), range.end()))
            })?;
        }
        Ok(Some(numbers))
    }

    /// Fails if any word or setting has not been read.
    pub fn finish(&self) -> Result<(), ScoreError> {
        match (self.settings.first(), self.words.first()) {
            (Some((key, _)), _) => Err(self.error(format!("unknown or repeated setting `{key}`"))),
            (_, Some(word)) => Err(self.error(format!("unexpected `{word}`"))),
            _ => Ok(()),
        }
    }
}
