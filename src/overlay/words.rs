//! The overlay's words: English, unless the game translates them.

use std::borrow::Cow;
use std::fmt::{self, Debug, Display, Formatter};

use super::numbers::{Count, Decimal};

/// Translates one of the overlay's messages, given its id and its named arguments. `None` leaves it in English.
///
/// See [`Overlay::set_translator`](super::Overlay::set_translator).
pub type Translator = fn(&str, &[(&str, Argument<'_>)]) -> Option<String>;

/// A value that a message mentions. It displays as the overlay would write it.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Argument<'a> {
    /// A whole number, which may choose a plural.
    Count(u64),
    /// A name, or a measurement that is already formatted.
    Text(&'a dyn Display),
}

impl Display for Argument<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Count(count) => Count(*count).fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

impl Debug for Argument<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Count(count) => f.debug_tuple("Count").field(count).finish(),
            Self::Text(text) => f.debug_tuple("Text").field(&text.to_string()).finish(),
        }
    }
}

/// Each method takes a message's id and its English, in which `{name}` stands for an argument.
#[derive(Clone, Copy, Default)]
pub struct Words(pub Option<Translator>);

impl Words {
    pub fn plain(self, id: &str, english: &'static str) -> Cow<'static, str> {
        self.0.and_then(|translate| translate(id, &[])).map_or(Cow::Borrowed(english), Cow::Owned)
    }

    /// A message whose one argument is `count`.
    pub fn count(self, id: &'static str, english: &'static str, count: u64) -> Message<'static, 1> {
        self.with(id, english, [("count", Argument::Count(count))])
    }

    /// As `count`, with the English for one and for any other number.
    pub fn plural(self, id: &'static str, english: [&'static str; 2], count: u64) -> Message<'static, 1> {
        self.count(id, english[usize::from(count != 1)], count)
    }

    /// A message whose one argument is `value`.
    pub fn value<'a>(self, id: &'static str, english: &'static str, value: &'a dyn Display) -> Message<'a, 1> {
        self.with(id, english, [("value", Argument::Text(value))])
    }

    pub fn with<'a, const N: usize>(
        self,
        id: &'static str,
        english: &'static str,
        arguments: [(&'static str, Argument<'a>); N],
    ) -> Message<'a, N> {
        Message { words: self, id, english, arguments }
    }

    fn write(self, f: &mut Formatter, id: &str, mut english: &str, arguments: &[(&str, Argument)]) -> fmt::Result {
        if let Some(translated) = self.0.and_then(|translate| translate(id, arguments)) {
            return f.write_str(&translated);
        }
        while let Some(brace) = english.bytes().position(|byte| byte == b'{') {
            let rest = &english[brace + 1..];
            let (name, argument) = arguments.iter().find(|(name, _)| rest.starts_with(name)).ok_or(fmt::Error)?;
            f.write_str(&english[..brace])?;
            Display::fmt(argument, f)?;
            english = &rest[name.len() + 1..];
        }
        f.write_str(english)
    }
}

/// It is put into words only when it is displayed, so English needs no allocation.
pub struct Message<'a, const N: usize> {
    words: Words,
    id: &'static str,
    english: &'static str,
    arguments: [(&'static str, Argument<'a>); N],
}

impl<const N: usize> Display for Message<'_, N> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.words.write(f, self.id, self.english, &self.arguments)
    }
}

/// Seconds, with at most this many decimals; minutes or hours when there are many.
pub struct TimeSpan(pub f32, pub u32, pub Words);

impl Display for TimeSpan {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (id, english, value) = match self.0 {
            ..9.95 => ("overlay-seconds", "{value} s", Decimal(self.0, self.1)),
            ..600.0 => ("overlay-seconds", "{value} s", Decimal(self.0, 0)),
            ..36_000.0 => ("overlay-minutes", "{value} m", Decimal(self.0 / 60.0, 0)),
            _ => ("overlay-hours", "{value} h", Decimal(self.0 / 3600.0, 0)),
        };
        Display::fmt(&self.2.value(id, english, &value), f)
    }
}

#[test]
fn spans_of_time_are_short() {
    let spans = [0.05, 9.99, 599.0, 7200.0, 360_000.0].map(|seconds| TimeSpan(seconds, 2, Words(None)).to_string());
    assert_eq!(spans, ["0.05 s", "10 s", "599 s", "120 m", "100 h"]);
}
