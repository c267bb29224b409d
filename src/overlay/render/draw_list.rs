//! One frame of the overlay as plain data: filled rectangles, and text over them.

use std::fmt::{Display, Write};
use std::ops::Range;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};

use super::font::{Face, glyph_of};
use super::rect_cut::{cut_left, cut_right};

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
        let mut width = style.face.width(&self.text_buffer[first..]);
        if width > room.w + 0.01 {
            let ellipsis = style.face.width("…");
            let kept = fitting(&self.text_buffer[first..], style.face, room.w - ellipsis);
            self.text_buffer.truncate(first + kept);
            self.text_buffer.extend((ellipsis <= room.w).then_some('…'));
            width = style.face.width(&self.text_buffer[first..]);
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

impl Face {
    /// Breaks text into lines no wider than `width`, at spaces where it has them.
    pub fn wrap(self, mut text: &str, width: f32) -> impl Iterator<Item = &str> {
        std::iter::from_fn(move || {
            let fits = fitting(text, self, width).max(text.chars().next()?.len_utf8());
            let whole = fits == text.len() || text[fits..].starts_with(' ');
            let end = if whole { fits } else { text[..fits].rfind(' ').filter(|&space| space > 0).unwrap_or(fits) };
            let (line, rest) = text.split_at(end);
            text = rest.trim_start();
            Some(line)
        })
    }
}

/// How many of the text's bytes fit in `width`.
fn fitting(text: &str, face: Face, mut width: f32) -> usize {
    let overflow = text.char_indices().find(|&(_, character)| {
        width -= face.advance(glyph_of(character));
        width < 0.0
    });
    overflow.map_or(text.len(), |(index, _)| index)
}
