//! A parsed TOML file, which can be edited without losing its comments or layout.

use toml_edit::{Document, DocumentMut};

use super::lenient::{self, Repaired};
use super::problem::Problem;
use super::table_reader::{Source, TableReader};

#[derive(Clone)]
pub struct TomlFile {
    document: Document<String>,
    /// The number that each line had before a repair moved it. Empty if there was none.
    typed_lines: Vec<usize>,
    /// Lines that were passed over, and commented out.
    problems: Vec<Problem>,
}

impl TomlFile {
    /// The one reader of settings, scores and pools. `lists` names the file's `[[records]]`. The error gives the line
    /// and the cause.
    pub fn parse(text: &str, lists: &[&str]) -> Result<Self, String> {
        let Repaired { document, typed_lines, problems } = lenient::parse(text, lists)?;
        Ok(Self { document, typed_lines, problems })
    }

    /// Parses text that the game itself produced, and panics if it is invalid.
    pub fn from_valid(text: &str) -> Self {
        let document = Document::parse(text.to_owned()).expect("the game writes valid TOML");
        Self { document, typed_lines: Vec::new(), problems: Vec::new() }
    }

    /// Whether [`Self::text`] differs from what was read.
    pub fn was_repaired(&self) -> bool {
        !self.typed_lines.is_empty()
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
