//! A TOML file, read as forgivingly as its format allows, and changed without losing a comment.

use toml_edit::{Document, DocumentMut};

use super::encoding::Encoding;
use super::section::{Problem, Section, half_width, quoted};

/// Each mend parses the file again, so a big file of bad lines must be given up on.
const MAX_MENDS: usize = 64;

/// Who writes a file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Author {
    /// Slips such as `shake = False` are read as they were meant.
    Person,
    /// Anything that isn't TOML is damage.
    Game,
}

#[derive(Clone)]
pub struct Sheet {
    document: Document<String>,
    encoding: Encoding,
    /// Lines that had to be turned into comments.
    dropped: Vec<Problem>,
}

impl Sheet {
    /// The error gives the line and the cause.
    pub fn parse(mut text: String, encoding: Encoding, author: Author) -> Result<Self, String> {
        let mut dropped = Vec::new();
        let mut mends = if author == Author::Person { MAX_MENDS } else { 0 };
        loop {
            let error = match Document::parse(text.clone()) {
                Ok(document) => return Ok(Self { document, encoding, dropped }),
                Err(error) => error,
            };
            let at = text.floor_char_boundary(error.span().map_or(0, |span| span.start));
            let start = text[..at].rfind('\n').map_or(0, |newline| newline + 1);
            let end = text[at..].find('\n').map_or(text.len(), |length| at + length);
            let (line, number) = (&text[start..end], line_at(&text, at));

            let repeated = line.split_once('=').filter(|_| error.message().contains("duplicate key"));
            let mended = match repeated {
                Some((name, _)) => {
                    dropped.push(Problem::new(number, format!("{} is given twice", quoted(name.trim()))));
                    Some(format!("# {line}"))
                }
                None => mend(line),
            };
            match mended.filter(|_| mends > 0) {
                Some(mended) => text.replace_range(start..end, &mended),
                None => return Err(format!("line {number}: {} in {}", error.message().trim(), quoted(line.trim()))),
            }
            mends -= 1;
        }
    }

    /// A sheet of the game's own text.
    pub fn of(text: &str) -> Self {
        Self::parse(text.to_owned(), Encoding::default(), Author::Game).expect("the game writes valid TOML")
    }

    /// The top level, and what has been found wrong so far.
    pub fn top(&self) -> (Section<'_>, Vec<Problem>) {
        (Section::top(self.document.raw(), self.document.as_table()), self.dropped.clone())
    }

    pub fn edited(self, edit: impl FnOnce(&mut DocumentMut)) -> Self {
        let mut document = self.document.into_mut();
        edit(&mut document);
        Self { encoding: self.encoding, ..Self::of(&document.to_string()) }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.encoding.encode(self.document.raw())
    }
}

/// The number, from 1, of the line that holds this byte.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// Valid TOML that says what an invalid line means, if its meaning is plain.
/// A doubtful value only gets quotes: whoever reads it decides whether it will do.
fn mend(line: &str) -> Option<String> {
    let is_toml = |text: &str| Document::parse(text).is_ok();
    if is_toml(line) {
        return None;
    }
    let (body, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
    let body = half_width(body);
    let body = body.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'));
    let body = if let Some((name, value)) = body.split_once('=') {
        let (name, value) = (bare_name(name)?, value.trim());
        if is_toml(&format!("x = {value}")) {
            format!("{name} = {value}")
        } else if value.contains('=') || value.starts_with('[') != value.ends_with(']') {
            return None;
        } else {
            let words = value.trim_matches(['"', '\'', '“', '”', '‘', '’']);
            format!("{name} = {}", toml_edit::Value::from(words))
        }
    } else if body.is_empty() {
        String::new()
    } else {
        format!("[{}]", bare_name(body.strip_prefix('[')?.strip_suffix(']')?)?)
    };
    Some(format!("{body} {comment}").trim().to_owned()).filter(|mended| is_toml(mended))
}

fn bare_name(name: &str) -> Option<String> {
    let name = name.split_whitespace().collect::<Vec<_>>().join("_");
    name.chars().all(|c| c.is_ascii_alphanumeric() || "_-.".contains(c)).then_some(name)
}
