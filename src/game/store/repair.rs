//! Turns a hand-typed line that isn't quite TOML, such as `shake = False`, into one that is.

use toml_edit::{Document, Value};

use super::spelling::{IGNORED, QUOTES, to_half_width};

/// The valid TOML that an invalid line clearly means, or `None` if it is valid already or beyond repair.
/// An invalid value is only put in quotes: the code that reads the string decides whether to accept it.
pub fn repair_line(line: &str) -> Option<String> {
    if is_toml(line) {
        return None;
    }
    // A Markdown fence, pasted along with the example inside it.
    if line.trim_start().starts_with("```") {
        return Some(format!("# {line}")).filter(|comment| is_toml(comment));
    }
    let (body, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
    let body = to_half_width(body).replace(IGNORED, " ");
    let body = match (body.trim(), body.split_once('=')) {
        ("", _) => String::new(),
        (_, Some((key, value))) => format!("{} = {}", repair_key(key)?, repair_value(value.trim())?),
        (header, None) => format!("[{}]", repair_key(header.strip_prefix('[')?.strip_suffix(']')?)?),
    };
    Some(format!("{body} {comment}").trim().to_owned()).filter(|repaired| is_toml(repaired))
}

fn repair_key(key: &str) -> Option<String> {
    let key = key.split_whitespace().collect::<Vec<_>>().join("_");
    key.chars().all(|c| c.is_ascii_alphanumeric() || "_-.".contains(c)).then_some(key)
}

fn repair_value(value: &str) -> Option<String> {
    if is_toml(&format!("x = {value}")) {
        return Some(value.to_owned());
    }
    let is_malformed = value.contains('=') || value.starts_with('[') != value.ends_with(']');
    (!is_malformed).then(|| Value::from(value.trim_matches(QUOTES)).to_string())
}

fn is_toml(text: &str) -> bool {
    Document::parse(text).is_ok()
}
