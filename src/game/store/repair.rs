//! Turns hand-typed lines that aren't quite TOML, such as `shake = False`, into what they clearly mean.

use toml_edit::{Array, Document, Value};

use super::values::{IGNORED, QUOTES, to_half_width};

const OPENING_BRACKETS: [char; 3] = ['[', '{', '('];
const CLOSING_BRACKETS: [char; 3] = [']', '}', ')'];

/// Valid TOML of as many lines, for one invalid line or for the lines of one list. `None` if it is beyond repair.
/// An invalid value is only put in quotes: the code that reads the string decides whether to accept it.
pub fn repair(lines: &[&str]) -> Option<String> {
    if is_fence(lines[0]) {
        return Some(format!("# {}", lines[0])).filter(|comment| is_toml(comment));
    }
    let (bodies, comments): (Vec<_>, Vec<_>) = lines.iter().map(|line| split_comment(line)).unzip();
    let body = bodies.join("\n");
    let body = match (body.trim(), body.split_once('=')) {
        ("", _) => String::new(),
        (_, Some((key, value))) => format!("{} = {}", repair_key(key)?, repair_value(value.trim())?),
        (header, None) => repair_header(header)?,
    };
    Some(format!("{body} {}", comments.join("\n")).trim_matches(' ').to_owned()).filter(|repaired| is_toml(repaired))
}

/// The header that `line` begins with, if other text follows it.
pub fn leading_header(line: &str) -> Option<String> {
    let body = split_comment(line).0;
    repair_header(body.trim().split_inclusive(']').next().filter(|header| header.starts_with('['))?)
}

/// How many of `lines` belong to the list that the first one opens. Without its `]`, it ends before the next entry.
pub fn list_length(lines: &[&str]) -> usize {
    let first = split_comment(lines[0]).0;
    if !first.split_once('=').is_some_and(|(_, value)| value.contains('[') && !value.contains(']')) {
        return 1;
    }
    let mut length = 1;
    for body in lines[1..].iter().map(|line| split_comment(line).0) {
        if body.contains(['=', '[']) {
            break;
        }
        length += 1;
        if body.contains(']') {
            break;
        }
    }
    length
}

/// Whether `text` is valid anywhere in a file. A byte-order mark is valid only at the start.
pub fn is_toml(text: &str) -> bool {
    Document::parse(format!("\n{text}")).is_ok()
}

fn is_fence(line: &str) -> bool {
    line.trim_start().starts_with("```")
}

/// The part before any `#`, in plain characters, and the comment as it was typed.
fn split_comment(line: &str) -> (String, &str) {
    let (body, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
    (to_half_width(body).replace(IGNORED, " "), comment)
}

/// One bracket is enough. To pass over a header would put the lines under it in the wrong table.
fn repair_header(header: &str) -> Option<String> {
    let name = header.trim_start_matches(OPENING_BRACKETS).trim_end_matches(CLOSING_BRACKETS);
    if name == header { None } else { Some(format!("[{}]", repair_key(name)?)) }
}

fn repair_key(key: &str) -> Option<String> {
    let key = key.trim().trim_matches(QUOTES).split_whitespace().collect::<Vec<_>>().join("_");
    (!key.is_empty() && key.chars().all(|c| c.is_ascii_alphanumeric() || "_-.".contains(c))).then_some(key)
}

fn repair_value(value: &str) -> Option<String> {
    if !value.contains('\n') && is_toml(&format!("x = {value}")) {
        Some(value.to_owned())
    } else if value.contains('=') {
        None
    } else if value.starts_with('[') || value.ends_with(']') {
        repair_list(value.trim_start_matches('[').trim_end_matches(']'))
    } else {
        Some(Value::from(value.trim_matches(QUOTES)).to_string())
    }
}

/// Quotes may be missing, and so may the comma at a line's end. An item of quotes alone is too unclear to repair.
fn repair_list(items: &str) -> Option<String> {
    let items = items.split([',', '\n']).map(str::trim).filter(|item| !item.is_empty());
    let names = Vec::from_iter(items.map(|item| item.trim_matches(QUOTES)));
    (!names.is_empty() && !names.contains(&"")).then(|| Array::from_iter(names).to_string())
}
