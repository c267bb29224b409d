//! Values as people type them. Each error says what was wanted.

use std::fmt::Display;
use std::ops::RangeInclusive;

use toml_edit::{Item, Value};

use super::section::{half_width, is_name};

/// A whole number, bare or in quotes. `64.0` will do, but not `1.000`, which to many people is a thousand.
pub fn whole<T>(item: &Item, range: RangeInclusive<T>) -> Result<T, String>
where
    T: TryFrom<u64> + PartialOrd + Display,
{
    let number = match item.as_value() {
        Some(Value::Integer(number)) => u64::try_from(*number.value()).ok(),
        // Only the length of a float's text is known here, and it is enough to count the zeros.
        Some(Value::Float(number)) => {
            let digits = number.value().to_string();
            let is_grouped = number.span().is_some_and(|span| span.len() == digits.len() + ".000".len());
            digits.parse().ok().filter(|_| !is_grouped)
        }
        Some(Value::String(text)) => digits(text.value()),
        _ => None,
    };
    let number = number.and_then(|number| T::try_from(number).ok()).filter(|number| range.contains(number));
    number.ok_or_else(|| format!("a whole number from {} to {}", range.start(), range.end()))
}

fn digits(text: &str) -> Option<u64> {
    let text = half_width(text.trim());
    text.strip_suffix(".0").or(text.strip_suffix(".00")).unwrap_or(&text).replace('_', "").parse().ok()
}

/// A whole number that may have a percent sign.
pub fn percent(item: &Item, range: RangeInclusive<u8>) -> Result<u8, String> {
    match item.as_str().and_then(|text| text.trim().strip_suffix('%')) {
        Some(number) => whole(&toml_edit::value(number), range),
        None => whole(item, range),
    }
}

pub fn flag(item: &Item) -> Result<bool, String> {
    let word = match item.as_value() {
        Some(Value::Boolean(flag)) => return Ok(*flag.value()),
        Some(Value::Integer(number)) => number.value().to_string(),
        _ => half_width(item.as_str().unwrap_or_default().trim()).to_lowercase(),
    };
    match word.as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err("true or false".to_owned()),
    }
}

pub fn text(item: &Item) -> Result<String, String> {
    let text = item.as_str().filter(|text| !text.contains(char::is_control));
    text.map(str::to_owned).ok_or_else(|| "a name in quotes".to_owned())
}

/// One of a few named things.
pub fn choice<T: Copy>(item: &Item, choices: &[(&str, T)]) -> Result<T, String> {
    let found = item.as_str().and_then(|typed| choices.iter().find(|(name, _)| is_name(typed, name)));
    let names = || choices.iter().map(|(name, _)| format!("\"{name}\"")).collect::<Vec<_>>().join(" or ");
    found.map(|&(_, thing)| thing).ok_or_else(names)
}

/// Named things: `["Z", "Space"]`, `"Z"`, or `"Z, Space"`.
pub fn list<T>(item: &Item, from_name: fn(&str) -> Option<T>) -> Option<Vec<T>> {
    let one = |value: &Value| match value {
        Value::Integer(digit) => from_name(&digit.value().to_string()),
        _ => from_name(&half_width(value.as_str()?)),
    };
    let value = item.as_value()?;
    if let Some(array) = value.as_array() {
        return array.iter().map(one).collect();
    }
    if let Some(only) = one(value) {
        return Some(vec![only]);
    }
    let names = value.as_str()?.trim().trim_start_matches('[').trim_end_matches(']').split(',');
    names.map(|name| from_name(name.trim().trim_matches(['"', '\'', '“', '”', '‘', '’']))).collect()
}
