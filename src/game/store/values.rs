//! Names and TOML values as people type them. An error is a phrase that says what was expected.

use std::fmt::Display;
use std::ops::RangeInclusive;

use toml_edit::{Item, Value};

use crate::game::locale::{Language, tr};

/// A whole number, bare or in quotes. `64.0` is accepted, but not `1.000`, which in many countries is a thousand.
pub fn whole_number<T>(item: &Item, range: RangeInclusive<T>) -> Result<T, String>
where
    T: TryFrom<u64> + PartialOrd + Display,
{
    let number = match item.as_value() {
        Some(Value::Integer(number)) => u64::try_from(*number.value()).ok(),
        // The source text isn't at hand, but its length shows whether the float has three decimal zeros.
        Some(Value::Float(number)) => {
            let digits = number.value().to_string();
            let may_be_thousands = number.span().is_some_and(|span| span.len() == digits.len() + ".000".len());
            digits.parse().ok().filter(|_| !may_be_thousands)
        }
        Some(Value::String(text)) => parse_digits(text.value()),
        _ => None,
    };
    let number = number.and_then(|number| T::try_from(number).ok()).filter(|number| range.contains(number));
    number.ok_or_else(|| tr!("expected-number", least = range.start().to_string(), most = range.end().to_string()))
}

pub fn parse_digits(text: &str) -> Option<u64> {
    let text = to_half_width(text.trim());
    text.strip_suffix(".0").or(text.strip_suffix(".00")).unwrap_or(&text).replace('_', "").parse().ok()
}

/// A whole number that may have a percent sign.
pub fn percent(item: &Item, range: RangeInclusive<u8>) -> Result<u8, String> {
    match item.as_str().and_then(|text| text.trim().strip_suffix('%')) {
        Some(number) => whole_number(&toml_edit::value(number), range),
        None => whole_number(item, range),
    }
}

pub fn boolean(item: &Item) -> Result<bool, String> {
    let word = match item.as_value() {
        Some(Value::Boolean(flag)) => return Ok(*flag.value()),
        Some(Value::Integer(number)) => number.value().to_string(),
        _ => to_half_width(item.as_str().unwrap_or_default().trim()).to_lowercase(),
    };
    match word.as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err(tr("expected-boolean").to_owned()),
    }
}

/// One of the game's own names, all of which are in lower case.
pub fn string(item: &Item) -> Result<String, String> {
    let text = item.as_str().filter(|text| !text.contains(char::is_control));
    text.map(|text| to_half_width(text.trim()).to_lowercase()).ok_or_else(|| tr("expected-name").to_owned())
}

/// The one of `choices` that the item names.
pub fn choice<T: Copy>(item: &Item, choices: &[(&str, T)]) -> Result<T, String> {
    let found = item.as_str().and_then(|typed| choices.iter().find(|(name, _)| matches_name(typed, name)));
    found.map(|&(_, choice)| choice).ok_or_else(|| one_of(choices.iter().map(|&(name, _)| name)))
}

/// `None` is `auto`.
pub fn language(item: &Item) -> Result<Option<Language>, String> {
    let found = item.as_str().and_then(|typed| Language::choice(&to_half_width(typed)));
    found.ok_or_else(|| one_of(Language::choices().into_iter().map(Language::choice_name)))
}

fn one_of<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let mut quoted = Vec::from_iter(names.map(|name| format!("\"{name}\"")));
    let last = quoted.pop().unwrap_or_default();
    tr!("expected-either", first = quoted.join(", "), second = last)
}

/// A list of names: `["Z", "Space"]`, `"Z"`, or `"Z, Space"`.
pub fn name_list<T>(item: &Item, from_name: fn(&str) -> Option<T>) -> Option<Vec<T>> {
    let parse_one = |value: &Value| match value {
        Value::Integer(digit) => from_name(&digit.value().to_string()),
        _ => from_name(&to_half_width(value.as_str()?)),
    };
    let value = item.as_value()?;
    if let Some(array) = value.as_array() {
        return array.iter().map(parse_one).collect();
    }
    if let Some(only) = parse_one(value) {
        return Some(vec![only]);
    }
    let names = value.as_str()?.trim().trim_start_matches('[').trim_end_matches(']').split(',');
    names.map(|name| from_name(name.trim().trim_matches(QUOTES))).collect()
}

/// Straight quotes, and the curly ones that word processors put in their place.
pub const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// Characters that are treated as spaces: a stray byte-order mark, a zero-width space, and U+FFFD, which is
/// what the no-break spaces and curly quotes of a Windows code page are decoded to.
pub const IGNORED: [char; 3] = ['\u{feff}', '\u{200b}', char::REPLACEMENT_CHARACTER];

/// `text` with the full-width forms that East Asian input methods type turned into ASCII.
pub fn to_half_width(text: &str) -> String {
    let to_ascii = |c| match c {
        '！'..='～' => char::from((u32::from(c) - u32::from('！')) as u8 + b'!'),
        _ => c,
    };
    text.chars().map(to_ascii).collect()
}

/// Whether `typed` is `name`, ignoring letter case and width, spaces, `_`, `-` and the spelling "color".
pub fn matches_name(typed: &str, name: &str) -> bool {
    typed == name || plain_name(typed) == plain_name(name)
}

/// What every spelling of a name has in common.
pub fn plain_name(typed: &str) -> String {
    let is_gap = |c: char| c.is_whitespace() || c == '_' || c == '-';
    to_half_width(typed).to_lowercase().replace(is_gap, "").replace("color", "colour")
}
