//! A parsed TOML file, which can be edited without losing its comments or layout.

use toml_edit::{Document, DocumentMut};

use super::lenient::{self, Repaired};
use super::problem::{Problem, line_number, quoted};
use super::repair::unpasted;
use super::table_reader::{Source, TableReader};
use crate::game::locale::tr;

/// What to do about a line that isn't valid TOML.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strictness {
    /// Repair it if its meaning is clear, and otherwise pass over it. For files that people type.
    Lenient,
    /// Fail, unless pasting explains it. In a file that the game writes, such a line means damage.
    Strict,
}

#[derive(Clone)]
pub struct TomlFile {
    document: Document<String>,
    /// The number that each line had before a repair moved it. Empty if there was none.
    typed_lines: Vec<usize>,
    /// Lines that were passed over, and commented out.
    problems: Vec<Problem>,
}

impl TomlFile {
    /// The error gives the line and the cause.
    pub fn parse(text: String, strictness: Strictness) -> Result<Self, String> {
        if strictness == Strictness::Lenient {
            let Repaired { document, typed_lines, problems } = lenient::parse(&text)?;
            return Ok(Self { document, typed_lines, problems });
        }
        match Document::parse(text.clone()).or_else(|error| Document::parse(unpasted(&text)).map_err(|_| error)) {
            Ok(document) => Ok(Self { document, typed_lines: Vec::new(), problems: Vec::new() }),
            Err(error) => {
                let number = line_number(&text, error.span().map_or(0, |span| span.start));
                let line = text.lines().nth(number - 1).unwrap_or_default();
                Err(tr!(
                    "file-in-line",
                    line = number.to_string(),
                    cause = error.message().trim(),
                    text = quoted(line.trim())
                ))
            }
        }
    }

    /// Parses text that the game itself produced, and panics if it is invalid.
    pub fn from_valid(text: &str) -> Self {
        Self::parse(text.to_owned(), Strictness::Strict).expect("the game writes valid TOML")
    }

    /// A reader of the top-level table, and the problems that parsing found.
    pub fn reader(&self) -> (TableReader<'_>, Vec<Problem>) {
        let source = Source { text: self.text(), typed_lines: &self.typed_lines };
        (TableReader::root(source, self.document.as_table()), self.problems.clone())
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
