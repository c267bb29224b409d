//! Reads and writes a table's values by name, whatever the letter case.

use toml_edit::{Item, Key, TableLike, Value};

use super::sheet::line_at;

/// More than this many complaints about one file would bury the first.
pub const MAX_PROBLEMS: usize = 8;
const MAX_QUOTED_CHARS: usize = 40;

/// Something wrong on one line.
#[derive(Clone, Debug)]
pub struct Problem {
    line: usize,
    cause: String,
}

impl Problem {
    pub fn new(line: usize, cause: String) -> Self {
        Self { line, cause }
    }
}

/// The first few problems of `file`, in order, as sentences.
pub fn describe(file: &str, mut problems: Vec<Problem>) -> Vec<String> {
    problems.sort_by_key(|problem| problem.line);
    let first = problems.into_iter().take(MAX_PROBLEMS);
    first.map(|problem| format!("{file}, line {}: {}", problem.line, problem.cause)).collect()
}

/// Someone's text, made short and safe to print.
pub fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(MAX_QUOTED_CHARS).map(|c| if c.is_control() { '?' } else { c }).collect();
    format!("`{shown}{}`", if text.chars().count() > MAX_QUOTED_CHARS { "..." } else { "" })
}

/// `text` with the full-width forms that East Asian input methods type turned into ASCII.
pub fn half_width(text: &str) -> String {
    let narrow = |c| match c {
        '！'..='～' => char::from((u32::from(c) - u32::from('！')) as u8 + b'!'),
        _ => c,
    };
    text.chars().map(narrow).collect()
}

/// Whether `typed` is `name` but for letter case, spacing and the American spelling.
pub fn is_name(typed: &str, name: &str) -> bool {
    let letters = |text: &str| text.to_lowercase().replace(|c: char| c.is_whitespace() || c == '_' || c == '-', "");
    letters(&half_width(typed)).replace("color", "colour") == letters(name)
}

/// A table that is being read. It remembers which of its entries nobody has asked for.
pub struct Section<'a> {
    text: &'a str,
    /// What comes before an entry's name in a message, such as `keys.`.
    prefix: String,
    start: usize,
    unread: Vec<(&'a Key, &'a Item)>,
}

impl<'a> Section<'a> {
    pub fn top(text: &'a str, table: &'a dyn TableLike) -> Self {
        Self::new(text, String::new(), 0, table)
    }

    fn new(text: &'a str, prefix: String, start: usize, table: &'a dyn TableLike) -> Self {
        let unread = table.iter().filter_map(|(name, _)| table.get_key_value(name)).collect();
        Self { text, prefix, start, unread }
    }

    /// The value of `name`, if it is there and `read` accepts it. `read`'s error says what it wanted.
    pub fn value<T>(
        &mut self,
        name: &str,
        problems: &mut Vec<Problem>,
        read: impl FnOnce(&Item) -> Result<T, String>,
    ) -> Option<T> {
        let (key, item) = self.take(name, problems)?;
        let complain = |wanted| {
            let span = item.span().filter(|_| item.is_value());
            let found = span.and_then(|span| self.text.get(span)).map_or("a table".to_owned(), quoted);
            self.complain(offset(key), format!("{}{name} must be {wanted}, not {found}", self.prefix), problems);
        };
        read(item).map_err(complain).ok()
    }

    /// Like [`Self::value`], but it is a problem for `name` to be missing.
    pub fn required<T>(
        &mut self,
        name: &str,
        problems: &mut Vec<Problem>,
        read: impl FnOnce(&Item) -> Result<T, String>,
    ) -> Option<T> {
        if self.line_of(name).is_none() {
            self.complain(self.start, format!("{}{name} is missing", self.prefix), problems);
        }
        self.value(name, problems, read)
    }

    /// The table `[name]`.
    pub fn table(&mut self, name: &str, problems: &mut Vec<Problem>) -> Option<Section<'a>> {
        let (key, item) = self.take(name, problems)?;
        if !item.is_table_like() {
            self.complain(offset(key), format!("{name} must be a table, headed [{name}]"), problems);
        }
        Some(Self::new(self.text, format!("{name}."), offset(key), item.as_table_like()?))
    }

    /// Each table `[[name]]`, or `None` if `name` is something else.
    pub fn tables(&self, name: &str) -> Option<Vec<Section<'a>>> {
        let Some((_, item)) = self.unread.iter().find(|(key, _)| key.get() == name) else { return Some(Vec::new()) };
        let tables = item.as_array_of_tables()?.iter();
        let start = |table: &toml_edit::Table| table.span().map_or(0, |span| span.start);
        Some(tables.map(|table| Self::new(self.text, format!("{name}."), start(table), table)).collect())
    }

    /// Where `name` stands, to be asked before it is read. Counting lines is slow, so that is put off.
    pub fn line_of(&self, name: &str) -> Option<impl Fn() -> usize + use<'a>> {
        let (key, _) = self.unread.iter().find(|(key, _)| is_name(key.get(), name))?;
        let (text, at) = (self.text, offset(key));
        Some(move || line_at(text, at))
    }

    /// Notes each entry that was never asked for as an unknown `kind`.
    pub fn unknown(self, kind: &str, advice: &str, problems: &mut Vec<Problem>) {
        for (key, _) in &self.unread {
            let name = quoted(&format!("{}{}", self.prefix, key.get()));
            self.complain(offset(key), format!("unknown {kind} {name}; {advice}"), problems);
        }
    }

    fn take(&mut self, name: &str, problems: &mut Vec<Problem>) -> Option<(&'a Key, &'a Item)> {
        let found: Vec<_> = self.unread.extract_if(.., |(key, _)| is_name(key.get(), name)).collect();
        for (key, _) in found.iter().skip(1) {
            self.complain(offset(key), format!("{} is given twice", quoted(key.get())), problems);
        }
        found.first().copied()
    }

    fn complain(&self, at: usize, cause: String, problems: &mut Vec<Problem>) {
        if problems.len() < MAX_PROBLEMS {
            problems.push(Problem::new(line_at(self.text, at), cause));
        }
    }
}

fn offset(key: &Key) -> usize {
    key.span().map_or(0, |span| span.start)
}

/// The entry for `name` under the spelling that the file already has, or else `new`.
/// A table where a value belongs, or the other way round, is kept under another name.
pub fn entry<'t>(table: &'t mut dyn TableLike, name: &str, new: Item) -> &'t mut Item {
    let spelling = table.iter().map(|(typed, _)| typed).find(|typed| is_name(typed, name)).unwrap_or(name).to_owned();
    let fits = |old: &Item| if new.is_value() { old.is_value() } else { old.is_table_like() };
    if let Some((key, _)) = table.get_key_value(&spelling).filter(|(_, old)| !fits(old)) {
        let mut aside = format!("{spelling}_unused");
        while table.contains_key(&aside) {
            aside.push('_');
        }
        let aside = Key::new(aside).with_leaf_decor(key.leaf_decor().clone());
        let old = table.remove(&spelling).unwrap_or_default();
        table.entry_format(&aside).or_insert(old);
    }
    table.entry(&spelling).or_insert(new)
}

/// Sets `name`, keeping its place and the comments around and inside it.
pub fn set(table: &mut dyn TableLike, name: &str, value: impl Into<Value>) {
    let mut value = value.into();
    let item = entry(table, name, Item::Value(value.clone()));
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
        if let (Value::Array(old), Value::Array(new)) = (old, &mut value) {
            let gaps = old.iter().flat_map(|element| [element.decor().prefix(), element.decor().suffix()]).flatten();
            let gaps = gaps.chain([old.trailing()]).filter_map(|gap| gap.as_str());
            new.set_trailing(gaps.filter(|gap| gap.contains('#')).collect::<String>());
        }
    }
    *item = Item::Value(value);
}
