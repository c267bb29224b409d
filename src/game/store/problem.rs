//! What is wrong on a line of a file, and how that is worded.

use crate::game::locale::tr;

/// The most problems that are reported for one file. More would hide the first.
pub const MAX_PROBLEMS: usize = 8;
const MAX_QUOTED_CHARS: usize = 40;

/// Something wrong on one line.
#[derive(Clone, Debug)]
pub struct Problem {
    pub line: usize,
    pub cause: String,
}

/// A message for each of the first few problems of `file`, in the order of their lines.
pub fn describe(file: &str, mut problems: Vec<Problem>) -> Vec<String> {
    problems.sort_by_key(|problem| problem.line);
    let first = problems.into_iter().take(MAX_PROBLEMS);
    first.map(|problem| tr!("file-line", file = file, line = problem.line.to_string(), cause = problem.cause)).collect()
}

/// Text from a file for a message: in backquotes, cut short, and without control characters.
pub fn quoted(text: &str) -> String {
    let printable = |c: char| if c.is_control() || c == char::REPLACEMENT_CHARACTER { '?' } else { c };
    let shown: String = text.chars().take(MAX_QUOTED_CHARS).map(printable).collect();
    let ellipsis = if text.chars().count() > MAX_QUOTED_CHARS { "..." } else { "" };
    let quote = format!("`{shown}{ellipsis}`");
    if text.contains(char::REPLACEMENT_CHARACTER) { tr!("file-not-utf8-text", text = quote) } else { quote }
}

/// The number, from 1, of the line that holds the byte at `offset`.
pub fn line_number(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

pub fn at_line(line: usize, cause: &str) -> String {
    tr!("file-at-line", line = line.to_string(), cause = cause)
}
