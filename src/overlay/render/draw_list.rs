//! One frame of the overlay as plain data: filled rectangles, and text over them.

use std::fmt::{Display, Write};
use std::ops::Range;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};

use super::rect_cut::{cut_left, cut_right};
use crate::overlay::words::Words;
use crate::text::{self, Fonts, Weight};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Plain,
    Bold,
    Small,
}

impl Face {
    /// One em, in layout units.
    pub fn size(self) -> f32 {
        if self == Self::Small { 11.0 } else { 12.0 }
    }

    pub fn weight(self) -> Weight {
        if self == Self::Bold { Weight::Bold } else { Weight::Regular }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Middle,
    Right,
}

/// A text's font, colour and alignment.
#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    pub face: Face,
    pub color: Color,
    pub align: Align,
}

impl TextStyle {
    pub const fn new(face: Face, color: Color) -> Self {
        Self { face, color, align: Align::Left }
    }

    pub const fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub const fn middle(self) -> Self {
        Self { align: Align::Middle, ..self }
    }
}

pub struct Fill {
    pub area: Rect,
    pub color: [u8; 4],
    pub rounded: bool,
}

pub struct Label {
    range: Range<usize>,
    /// One em high.
    pub area: Rect,
    pub face: Face,
    pub color: [u8; 4],
}

/// Everything is in layout units from `origin`, so that the layout code needn't know the scale.
#[derive(Default)]
pub struct DrawList {
    /// In the window's logical pixels.
    pub origin: Vec2,
    /// Logical pixels per layout unit.
    pub scale: f32,
    pub fonts: Fonts,
    pub words: Words,
    pub fills: Vec<Fill>,
    pub labels: Vec<Label>,
    text_buffer: String,
}

impl DrawList {
    pub fn clear(&mut self) {
        self.fills.clear();
        self.labels.clear();
        self.text_buffer.clear();
    }

    pub fn fill(&mut self, area: Rect, color: Color) {
        if area.w > 0.0 && area.h > 0.0 {
            self.fills.push(Fill { area, color: color.into(), rounded: false });
        }
    }

    pub fn fill_rounded(&mut self, area: Rect, color: Color) {
        self.fills.push(Fill { area, color: color.into(), rounded: true });
    }

    /// Writes one line in `room`, and returns its width. Text that doesn't fit is truncated with an ellipsis.
    pub fn write(&mut self, room: Rect, style: TextStyle, text: impl Display) -> f32 {
        let first = self.text_buffer.len();
        let _ = write!(self.text_buffer, "{text}");
        let mut width = self.width(style.face, &self.text_buffer[first..]);
        if width > room.w + 0.01 {
            let ellipsis = self.width(style.face, "…");
            let ems = (room.w - ellipsis) / style.face.size();
            let kept = self.fonts.fitting(&self.text_buffer[first..], style.face.weight(), 0.0, ems);
            self.text_buffer.truncate(first + kept);
            self.text_buffer.extend((ellipsis <= room.w).then_some('…'));
            width = self.width(style.face, &self.text_buffer[first..]);
        }
        let x = match style.align {
            Align::Left => room.x,
            Align::Middle => room.center().x - width / 2.0,
            Align::Right => room.right() - width,
        };
        if width > 0.0 {
            let area = Rect::new(x, room.center().y - style.face.size() / 2.0, width, style.face.size());
            self.labels.push(Label {
                range: first..self.text_buffer.len(),
                area,
                face: style.face,
                color: style.color.into(),
            });
        }
        width
    }

    /// Writes the text, and cuts its width plus `gap` off the side of `room` that it is aligned to.
    pub fn write_and_cut(&mut self, room: &mut Rect, gap: f32, style: TextStyle, text: impl Display) {
        let used = self.write(*room, style, text) + gap;
        if style.align == Align::Right {
            cut_right(room, used)
        } else {
            cut_left(room, used)
        };
    }

    pub fn width(&self, face: Face, text: &str) -> f32 {
        self.fonts.width(text, face.weight(), 0.0) * face.size()
    }

    /// Breaks text into lines no wider than `width`.
    pub fn wrap<'a>(&self, face: Face, text: &'a str, width: f32) -> impl Iterator<Item = &'a str> + use<'a> {
        let fonts = self.fonts.clone();
        text::wrap(text, move |line| fonts.fitting(line, face.weight(), 0.0, width / face.size()))
    }

    pub fn text(&self, label: &Label) -> &str {
        &self.text_buffer[label.range.clone()]
    }

    pub fn to_window(&self, area: Rect) -> Rect {
        let corner = self.origin + area.point() * self.scale;
        Rect::new(corner.x, corner.y, area.w * self.scale, area.h * self.scale)
    }

    pub fn to_units(&self, in_window: Vec2) -> Vec2 {
        (in_window - self.origin) / self.scale
    }
}
