//! A parsed TOML file, which can be edited without losing its comments or layout.

use toml_edit::{Document, DocumentMut};

use super::problem::{Problem, line_number, quoted};
use super::repair::repair_line;
use super::table_reader::TableReader;

/// Each repair parses the whole file again, so the limit keeps a big file of bad lines from taking minutes.
const MAX_REPAIRS: usize = 64;

/// What to do about a line that isn't valid TOML.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strictness {
    /// Repair it if its meaning is clear. For files that people type.
    Lenient,
    /// Fail. In a file that the game writes, such a line means damage.
    Strict,
}

#[derive(Clone)]
pub struct TomlFile {
    document: Document<String>,
    /// Lines that repeated a key, and were commented out.
    duplicates: Vec<Problem>,
}

impl TomlFile {
    /// The error gives the line and the cause.
    pub fn parse(mut text: String, strictness: Strictness) -> Result<Self, String> {
        let mut duplicates = Vec::new();
        let mut repairs_left = if strictness == Strictness::Lenient { MAX_REPAIRS } else { 0 };
        loop {
            let error = match Document::parse(text.clone()) {
                Ok(document) => return Ok(Self { document, duplicates }),
                Err(error) => error,
            };
            let at = text.floor_char_boundary(error.span().map_or(0, |span| span.start));
            let start = text[..at].rfind('\n').map_or(0, |newline| newline + 1);
            let end = text[at..].find('\n').map_or(text.len(), |length| at + length);
            let (line, number) = (&text[start..end], line_number(&text, at));

            let duplicate = line.split_once('=').filter(|_| error.message().contains("duplicate key"));
            let repaired = match duplicate {
                Some((key, _)) => {
                    duplicates.push(Problem { line: number, cause: format!("{} is given twice", quoted(key.trim())) });
                    Some(format!("# {line}"))
                }
                None => repair_line(line),
            };
            match repaired.filter(|_| repairs_left > 0) {
                Some(repaired) => text.replace_range(start..end, &repaired),
                None => return Err(format!("line {number}: {} in {}", error.message().trim(), quoted(line.trim()))),
            }
            repairs_left -= 1;
        }
    }

    /// Parses text that the game itself produced, and panics if it is invalid.
    pub fn from_valid(text: &str) -> Self {
        Self::parse(text.to_owned(), Strictness::Strict).expect("the game writes valid TOML")
    }

    /// A reader of the top-level table, and the problems that parsing found.
    pub fn reader(&self) -> (TableReader<'_>, Vec<Problem>) {
        (TableReader::root(self.text(), self.document.as_table()), self.duplicates.clone())
    }

    pub fn edited(self, edit: impl FnOnce(&mut DocumentMut)) -> Self {
        let mut document = self.document.into_mut();
        edit(&mut document);
        // An edited document has lost the positions that line numbers come from, so it is parsed again.
        Self::from_valid(&document.to_string())
    }

    pub fn text(&self) -> &str {
        self.document.raw()
    }
}
