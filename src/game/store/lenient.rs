//! Makes valid TOML of a hand-typed or damaged file, one statement at a time, so that a slip costs its own line at most.

use std::collections::{HashMap, HashSet};

use toml_edit::{Document, Item};

use super::problem::{Problem, at_line, line_number, quoted};
use super::repair::{is_toml, leading_header, list_length, repair};
use super::values::{matches_name, plain_name};
use crate::game::locale::tr;

/// A file with more invalid lines than this is taken to be something else, and not parsed for minutes.
const MAX_SLIPS: usize = 10_000;
/// The limit on the slips that each take many parses to get past.
const MAX_COSTLY_SLIPS: usize = 200;
/// The most lines that one value is looked for in.
const MAX_VALUE_LINES: usize = 64;

pub struct Repaired {
    pub document: Document<String>,
    /// For each of the document's lines, its number in the file as typed. Empty if nothing needed repair.
    pub typed_lines: Vec<usize>,
    /// The lines that were passed over. They are now comments.
    pub problems: Vec<Problem>,
}

/// A header, an entry, a comment or a blank line. It is valid TOML on its own.
struct Statement {
    line: usize,
    text: String,
    /// The index of the header that it is under, counting the top level as 0.
    table: usize,
}

impl Statement {
    fn is_header(&self) -> bool {
        self.text.trim_start().starts_with('[')
    }

    /// The name of a `[table]` or a `[[table]]`.
    fn header_name(&self) -> Option<&str> {
        let (name, _) = self.text.trim_start().strip_prefix('[')?.split_once(']')?;
        Some(name.trim_start_matches('[').trim().trim_matches(['"', '\'']))
    }

    /// The name of a `[table]`. A `[[table]]` has none, since it may come twice.
    fn table_name(&self) -> Option<&str> {
        self.header_name().filter(|_| !self.text.trim_start().starts_with("[["))
    }

    fn key(&self) -> Option<&str> {
        let (key, _) = self.text.split('#').next()?.split_once('=')?;
        Some(key.trim())
    }

    fn pass_over_as_duplicate(&mut self, problems: &mut Vec<Problem>) {
        let name = self.key().unwrap_or(self.text.trim());
        problems.push(Problem { line: self.line, cause: tr!("file-twice", name = quoted(name)) });
        self.text = commented(&self.text);
    }
}

/// `lists` names the file's `[[records]]`. It fails, with the first bad line, only if no line can be read or too many
/// can't.
pub fn parse(text: &str, lists: &[&str]) -> Result<Repaired, String> {
    if let Some(document) = Document::parse(text.to_owned()).ok().filter(|document| has_clear_names(document, lists)) {
        return Ok(Repaired { document, typed_lines: Vec::new(), problems: Vec::new() });
    }
    let (lines, mut problems) = (Vec::from_iter(text.split('\n')), Vec::new());
    let mut statements = split(&lines, &mut problems)?;
    separate_records(&mut statements, &lines, lists, &mut problems);
    merge_tables(&mut statements, &mut problems);
    let most_problems = problems.len() + MAX_COSTLY_SLIPS;
    loop {
        let text = Vec::from_iter(statements.iter().map(|statement| statement.text.as_str())).join("\n");
        let lines_of = |statement: &Statement| (statement.line..).take(statement.text.split('\n').count());
        let typed_lines = Vec::from_iter(statements.iter().flat_map(lines_of));
        let error = match Document::parse(text.clone()) {
            Ok(document) => return Ok(Repaired { document, typed_lines, problems }),
            Err(error) => error,
        };
        // Each statement is valid alone, so this one repeats the name of an earlier one.
        let line = typed_lines[line_number(&text, error.span().map_or(0, |span| span.start)) - 1];
        let repeated = statements.iter_mut().find(|statement| lines_of(statement).any(|own| own == line));
        let Some(repeated) = repeated.filter(|_| problems.len() < most_problems) else {
            return Err(at_line(line, error.message().trim()));
        };
        let lost_table = repeated.is_header().then_some(repeated.table);
        repeated.pass_over_as_duplicate(&mut problems);
        for entry in statements.iter_mut().filter(|entry| Some(entry.table) == lost_table && entry.key().is_some()) {
            entry.text = commented(&entry.text);
        }
    }
}

/// Whether no name is spelt in two ways, and each list is headed as the game heads it.
fn has_clear_names(document: &Document<String>, lists: &[&str]) -> bool {
    let mut seen = HashSet::new();
    let is_misheaded = |name: &str, item: &Item| {
        let list = lists.iter().find(|list| matches_name(name, list));
        item.is_table() && list.is_some() || item.is_array_of_tables() && list.is_some_and(|&list| list != name)
    };
    document.iter().all(|(name, item)| seen.insert(plain_name(name)) && !is_misheaded(name, item))
}

fn split(lines: &[&str], problems: &mut Vec<Problem>) -> Result<Vec<Statement>, String> {
    let (mut statements, mut next, mut slips) = (Vec::new(), 0, 0);
    while next < lines.len() {
        let (line, rest) = (next + 1, &lines[next..lines.len().min(next + MAX_VALUE_LINES)]);
        let may_go_on = rest[0].split_once('=').is_some_and(|(_, value)| {
            ["[", "{", "\"\"\"", "'''"].iter().any(|opening| value.trim_start().starts_with(opening))
        });
        let longest = if may_go_on && slips < MAX_COSTLY_SLIPS { rest.len() } else { 1 };
        let valid = (1..=longest).map(|length| rest[..length].join("\n")).find(|text| is_toml(text));
        slips += usize::from(valid.is_none());
        let text = valid.or_else(|| repair(&rest[..list_length(rest)])).unwrap_or_else(|| {
            let cause = tr!("file-not-a-setting", text = quoted(rest[0].trim()));
            problems.push(Problem { line, cause });
            let header = leading_header(rest[0]).filter(|header| is_toml(header));
            format!("{}{}", header.map(|header| header + " ").unwrap_or_default(), commented(rest[0]))
        });
        if slips > MAX_SLIPS {
            return Err(at_line(line, &tr!("file-too-many-slips", count = MAX_SLIPS)));
        }
        next += text.split('\n').count();
        statements.push(Statement { line, text, table: 0 });
    }
    match problems.first() {
        Some(first) if problems.len() == lines.iter().filter(|line| !line.trim().is_empty()).count() => {
            Err(at_line(first.line, &first.cause))
        }
        _ => Ok(statements),
    }
}

/// Keeps each record to its own lines, so that damage to one can't change another. A name given twice is passed over.
fn separate_records(statements: &mut [Statement], lines: &[&str], lists: &[&str], problems: &mut Vec<Problem>) {
    let (mut list, mut keys) = (None, HashMap::<String, usize>::new());
    let (mut last_blank, mut is_foreign) = (0, false);
    for index in 0..statements.len() {
        let statement = &mut statements[index];
        let typed = lines[statement.line - 1];
        if let Some(name) = statement.header_name() {
            list = lists.iter().find(|list| matches_name(name, list));
            if let Some(list) = list {
                let comment = statement.text.find('#').map(|at| format!(" {}", &statement.text[at..]));
                statement.text = format!("[[{list}]]{}", comment.unwrap_or_default());
            }
            keys.clear();
            is_foreign = false;
        } else if typed.starts_with("=======") || typed.starts_with("|||||||") || typed.contains('\0') {
            // What follows is the other side of a conflict, or the far side of a hole: some other record's lines.
            is_foreign = list.is_some();
        } else if typed.starts_with(">>>>>>>") {
            is_foreign = false;
        } else if typed.trim().is_empty() {
            last_blank = index;
        } else if let Some(key) = statement.key().map(str::to_owned) {
            match (keys.get(&key), list) {
                _ if is_foreign => statement.text = commented(&statement.text),
                (None, _) => drop(keys.insert(key, index)),
                // A paragraph that repeats a name of the last is a record that has lost its header.
                (Some(&first), Some(list)) if first < last_blank => {
                    statements[last_blank].text = format!("[[{list}]]");
                    keys.retain(|_, &mut at| at > last_blank);
                    keys.insert(key, index);
                }
                (Some(_), _) => statement.pass_over_as_duplicate(problems),
            }
        }
    }
}

/// Moves what is under a repeated header up to the first one, and makes way for a table whose name is taken.
fn merge_tables(statements: &mut [Statement], problems: &mut Vec<Problem>) {
    let (mut names, mut table, mut tables) = (Vec::<(String, usize)>::new(), 0, 0);
    for statement in statements.iter_mut() {
        if statement.is_header() {
            let name = statement.table_name().map(plain_name);
            if let Some((_, first)) = names.iter().find(|(seen, _)| name.as_ref() == Some(seen)) {
                (table, statement.text) = (*first, commented(&statement.text));
            } else {
                tables += 1;
                table = tables;
                names.extend(name.filter(|_| tables <= MAX_COSTLY_SLIPS).map(|name| (name, table)));
            }
        }
        statement.table = table;
    }
    let headers = HashSet::<String>::from_iter(statements.iter().filter_map(|it| Some(it.header_name()?.to_owned())));
    for statement in statements.iter_mut().filter(|statement| statement.table == 0) {
        let first_part = statement.key().and_then(|key| key.split('.').next());
        if first_part.is_some_and(|name| headers.contains(name)) {
            statement.pass_over_as_duplicate(problems);
        }
    }
    statements.sort_by_key(|statement| statement.table);
}

fn commented(text: &str) -> String {
    let comment = |line: &str| format!("# {}", line.replace(|c: char| c.is_control() && c != '\t', "?"));
    Vec::from_iter(text.split('\n').map(comment)).join("\n")
}
