//! The files that `--inputs` names. A line is a number of ticks, then what is held: `80 up fire`.

use std::path::Path;

use glam::vec2;

use super::problem::{MAX_PROBLEMS, Problem, describe, quoted};
use super::text_file::TextFile;
use super::values::{IGNORED, QUOTES, parse_digits, to_half_width};
use crate::game::sim::Input;

const CONTROLS: [&str; 7] = ["up", "down", "left", "right", "focus", "fire", "snap"];
const MAX_LINE_TICKS: u64 = 1_000_000_000;

/// What is pressed on each tick of a run.
#[derive(Clone, Debug)]
pub struct InputScript {
    lines: Vec<Line>,
}

/// Its input lasts from tick `start` until just before `end`.
#[derive(Clone, Debug)]
struct Line {
    start: u64,
    end: u64,
    input: Input,
}

impl InputScript {
    /// The error has a line for each problem.
    pub fn load(path: &Path) -> Result<Self, String> {
        let name = path.display().to_string();
        let file = TextFile::read(path).map_err(|cause| format!("can't read the inputs file {name}: {cause}"))?;
        Self::parse(&name, &file.text)
    }

    /// `file` is the name for the error to give.
    pub fn parse(file: &str, text: &str) -> Result<Self, String> {
        let (mut lines, mut problems, mut start) = (Vec::new(), Vec::new(), 0);
        for (line, text) in (1..).zip(text.lines()) {
            match parse_line(text) {
                Ok(None) => {}
                Ok(Some((ticks, input))) => {
                    lines.push(Line { start, end: start + ticks, input });
                    start += ticks;
                }
                Err(cause) => problems.push(Problem { line, cause }),
            }
            if problems.len() == MAX_PROBLEMS {
                break;
            }
        }
        if problems.is_empty() { Ok(Self { lines }) } else { Err(describe(file, problems).join("\n")) }
    }

    /// The input for a run that has played `tick` ticks. After the last line, nothing is held.
    pub fn at(&self, tick: u64) -> Input {
        let line = self.lines.get(self.lines.partition_point(|line| line.end <= tick));
        line.map_or_else(Input::default, |line| Input { snap: line.input.snap && tick == line.start, ..line.input })
    }
}

/// `None` for a line that is blank, a comment, or a Markdown fence pasted with an example.
fn parse_line(line: &str) -> Result<Option<(u64, Input)>, String> {
    let line = to_half_width(line);
    let body = line.split('#').next().unwrap_or_default();
    let is_gap = |c: char| c.is_whitespace() || c == ',' || c == ';' || IGNORED.contains(&c) || QUOTES.contains(&c);
    let mut words = body.split(is_gap).filter(|word| !word.is_empty());
    let Some(first) = words.next().filter(|word| !word.starts_with("```")) else { return Ok(None) };
    let ticks = parse_digits(first).filter(|&ticks| ticks <= MAX_LINE_TICKS).ok_or_else(|| {
        format!("a line must start with a whole number of ticks from 0 to {MAX_LINE_TICKS}, not {}", quoted(first))
    })?;

    let mut held = [false; CONTROLS.len()];
    for word in words {
        match CONTROLS.iter().position(|control| control.eq_ignore_ascii_case(word)) {
            Some(index) => held[index] = true,
            None if parse_digits(word).is_some() => {
                return Err(format!("{} is a second number; a line has one, with no separators in it", quoted(word)));
            }
            None => return Err(format!("unknown control {}; the controls are {}", quoted(word), CONTROLS.join(", "))),
        }
    }
    let [up, down, left, right, focus, fire, snap] = held;
    if snap && ticks == 0 {
        return Err("a snap takes at least 1 tick".to_owned());
    }
    let towards = vec2(f32::from(right) - f32::from(left), f32::from(down) - f32::from(up));
    Ok(Some((ticks, Input { focus, fire, snap, ..Input::steering(towards) })))
}
