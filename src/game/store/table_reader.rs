//! Reads a TOML table's values by name, and records a problem for each that is wrong.

use toml_edit::{Item, Key, TableLike};

use super::problem::{MAX_PROBLEMS, Problem, line_number, quoted};
use super::values::matches_name;
use crate::game::locale::tr;

/// The whole file, for line numbers and quotations.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub text: &'a str,
    /// Each line's number in the file as typed, if that may differ.
    pub typed_lines: &'a [usize],
}

impl Source<'_> {
    fn line_at(self, offset: usize) -> usize {
        let line = line_number(self.text, offset);
        self.typed_lines.get(line - 1).copied().unwrap_or(line)
    }
}

/// Each entry can be read once. Those that are never read can then be reported as unknown.
pub struct TableReader<'a> {
    source: Source<'a>,
    /// What comes before an entry's name in a message, such as `keys.`.
    prefix: String,
    /// The byte offset of the table's header.
    start: usize,
    unread: Vec<(&'a Key, &'a Item)>,
}

impl<'a> TableReader<'a> {
    pub fn root(source: Source<'a>, table: &'a dyn TableLike) -> Self {
        Self::new(source, String::new(), 0, table)
    }

    fn new(source: Source<'a>, prefix: String, start: usize, table: &'a dyn TableLike) -> Self {
        let unread = table.iter().filter_map(|(name, _)| table.get_key_value(name)).collect();
        Self { source, prefix, start, unread }
    }

    /// The value of `name`, if it is there and `parse` accepts it. The error from `parse` says what it expected.
    pub fn value<T>(
        &mut self,
        name: &str,
        problems: &mut Vec<Problem>,
        parse: impl FnOnce(&Item) -> Result<T, String>,
    ) -> Option<T> {
        let (key, item) = self.take(name, problems)?;
        let report_mismatch = |expected: String| {
            let span = item.span().filter(|_| item.is_value());
            let found = span.and_then(|span| self.source.text.get(span)).map_or(tr("found-table").to_owned(), quoted);
            self.report(
                offset(key),
                tr!("file-mismatch", name = format!("{}{name}", self.prefix), expected = expected, found = found),
                problems,
            );
        };
        parse(item).map_err(report_mismatch).ok()
    }

    /// Like [`Self::value`], but it is a problem for `name` to be missing.
    pub fn required<T>(
        &mut self,
        name: &str,
        problems: &mut Vec<Problem>,
        parse: impl FnOnce(&Item) -> Result<T, String>,
    ) -> Option<T> {
        if self.find(name).is_none() {
            self.report(self.start, tr!("file-missing", name = format!("{}{name}", self.prefix)), problems);
        }
        self.value(name, problems, parse)
    }

    /// The table `[name]`.
    pub fn table(&mut self, name: &str, problems: &mut Vec<Problem>) -> Option<TableReader<'a>> {
        let (key, item) = self.take(name, problems)?;
        if !item.is_table_like() {
            self.report(offset(key), tr!("file-not-a-table", name = name), problems);
        }
        Some(Self::new(self.source, format!("{name}."), offset(key), item.as_table_like()?))
    }

    /// Each table `[[name]]`.
    pub fn records(&mut self, name: &str) -> Vec<TableReader<'a>> {
        let found = self.unread.extract_if(.., |(key, _)| key.get() == name).next();
        let tables = found.and_then(|(_, item)| item.as_array_of_tables()).into_iter().flatten();
        let start = |table: &toml_edit::Table| table.span().map_or(0, |span| span.start);
        tables.map(|table| Self::new(self.source, format!("{name}."), start(table), table)).collect()
    }

    /// The line of `name`, if it is there and has not been read yet.
    pub fn line_of(&self, name: &str) -> Option<usize> {
        self.find(name).map(|key| self.source.line_at(offset(key)))
    }

    /// Reports each entry that was never read as unknown, in the sentence that `word` makes of its name.
    pub fn report_unknown(self, word: impl Fn(String) -> String, problems: &mut Vec<Problem>) {
        for (key, _) in &self.unread {
            let name = quoted(&format!("{}{}", self.prefix, key.get()));
            self.report(offset(key), word(name), problems);
        }
    }

    fn find(&self, name: &str) -> Option<&'a Key> {
        self.unread.iter().map(|&(key, _)| key).find(|key| matches_name(key.get(), name))
    }

    fn take(&mut self, name: &str, problems: &mut Vec<Problem>) -> Option<(&'a Key, &'a Item)> {
        let found: Vec<_> = self.unread.extract_if(.., |(key, _)| matches_name(key.get(), name)).collect();
        for (key, _) in found.iter().skip(1) {
            self.report(offset(key), tr!("file-twice", name = quoted(key.get())), problems);
        }
        found.first().copied()
    }

    fn report(&self, at: usize, cause: String, problems: &mut Vec<Problem>) {
        if problems.len() < MAX_PROBLEMS {
            problems.push(Problem { line: self.source.line_at(at), cause });
        }
    }
}

fn offset(key: &Key) -> usize {
    key.span().map_or(0, |span| span.start)
}
