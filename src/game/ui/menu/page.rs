//! What a menu shows, as plain data that each screen builds afresh from its state.

use std::ops::RangeInclusive;

use crate::game::input::SLOTS;
use crate::game::locale::tr;
use crate::game::sim::Medal;

pub struct Page<Id> {
    pub title: String,
    /// A line under the title.
    pub subtitle: String,
    /// The height of the picture or table that goes with the rows, which is [`BODY_WIDTH`](super::layout::BODY_WIDTH) wide.
    pub body_height: f32,
    pub rows: Vec<Row<Id>>,
    pub kind: PageKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PageKind {
    /// A card with a button that goes back.
    Card,
    /// A card that asks a question, and is left only by answering.
    Dialog,
    /// Rows under the body with no card.
    Bare,
}

impl<Id> Page<Id> {
    pub fn new(title: impl Into<String>, rows: Vec<Row<Id>>) -> Self {
        Self { title: title.into(), subtitle: String::new(), body_height: 0.0, rows, kind: PageKind::Card }
    }

    pub fn subtitle(self, subtitle: impl Into<String>) -> Self {
        Self { subtitle: subtitle.into(), ..self }
    }

    pub fn body(self, body_height: f32) -> Self {
        Self { body_height, ..self }
    }

    pub fn kind(self, kind: PageKind) -> Self {
        Self { kind, ..self }
    }
}

pub struct Row<Id> {
    pub id: Id,
    /// The id of its message, by which tests find it.
    pub name: String,
    pub label: String,
    pub value: Value,
    /// A sentence shown while the row is selected.
    pub help: String,
    /// A second, smaller line under the label.
    pub detail: String,
    /// Drawn before the label.
    pub medal: Option<Medal>,
    /// Whether it throws a result away or starts play, so that it must keep clear of presses left over from play.
    pub is_drastic: bool,
}

/// The widget at the right of a row.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// Nothing: the row is a button.
    None,
    /// A button with a short note.
    Note(String),
    Toggle(bool),
    /// One of several, stepped through with left and right.
    Choice(String),
    /// A percentage between two limits.
    Slider(Slider),
    /// The names bound to an action, and the slot that is waiting for a press.
    Slots {
        names: [Option<&'static str>; SLOTS],
        listening: Option<usize>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slider {
    pub percent: u8,
    pub min: u8,
    pub max: u8,
    pub step: u8,
}

impl Slider {
    pub fn fraction(self) -> f32 {
        f32::from(self.percent.saturating_sub(self.min)) / f32::from(self.max - self.min)
    }

    /// The step nearest to a fraction of the way along the track.
    pub fn at(self, fraction: f32) -> u8 {
        let notches = (fraction.clamp(0.0, 1.0) * f32::from(self.max - self.min) / f32::from(self.step)).round();
        (self.min + notches as u8 * self.step).min(self.max)
    }

    pub fn stepped(self, by: isize) -> u8 {
        (self.percent as isize + by * self.step as isize).clamp(self.min.into(), self.max.into()) as u8
    }
}

/// Each `name` is the id of the message that labels the row.
impl<Id> Row<Id> {
    pub fn button(id: Id, name: &str) -> Self {
        Self::with(id, name, Value::None)
    }

    pub fn choice(id: Id, name: &str, value: impl Into<String>) -> Self {
        Self::with(id, name, Value::Choice(value.into()))
    }

    pub fn toggle(id: Id, name: &str, on: bool) -> Self {
        Self::with(id, name, Value::Toggle(on))
    }

    pub fn slider(id: Id, name: &str, percent: u8, range: RangeInclusive<u8>, step: u8) -> Self {
        Self::with(id, name, Value::Slider(Slider { percent, min: *range.start(), max: *range.end(), step }))
    }

    pub fn with(id: Id, name: &str, value: Value) -> Self {
        Self {
            id,
            name: name.to_owned(),
            label: tr(name).to_owned(),
            value,
            help: String::new(),
            detail: String::new(),
            medal: None,
            is_drastic: false,
        }
    }

    /// For a label that takes arguments.
    pub fn label(self, label: String) -> Self {
        Self { label, ..self }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: help.into(), ..self }
    }

    pub fn drastic(self) -> Self {
        Self { is_drastic: true, ..self }
    }

    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }
}

/// What the player did to a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// Chose a button, or flipped a toggle.
    Chosen,
    /// Stepped a choice back (-1) or on (1).
    Stepped(isize),
    /// Moved a slider to this percentage.
    Set(u8),
    /// Chose one of a row's slots.
    Slot(usize),
}

impl Change {
    /// The next or previous value in `all`, wrapping round.
    pub fn cycle<T: Copy + PartialEq>(self, all: &[T], current: T) -> T {
        let by = if let Self::Stepped(by) = self { by } else { 1 };
        let index = all.iter().position(|&value| value == current).unwrap_or(0);
        all[(index as isize + by).rem_euclid(all.len() as isize) as usize]
    }
}
