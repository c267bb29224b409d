//! One frame's picture as plain data: boxes, and words over them.

use std::fmt::{Display, Write};
use std::ops::Range;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};

use super::font::{Face, glyph_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Middle,
    Right,
}

/// How words are written.
#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub face: Face,
    pub color: Color,
    pub align: Align,
}

impl Pen {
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

pub struct Patch {
    pub area: Rect,
    pub color: [u8; 4],
    pub rounded: bool,
}

pub struct Label {
    letters: Range<usize>,
    /// One em high.
    pub area: Rect,
    pub face: Face,
    pub color: [u8; 4],
}

/// Measured in units from `origin`, so that a layout needn't know how large it is shown.
#[derive(Default)]
pub struct Sheet {
    /// In the window's logical pixels.
    pub origin: Vec2,
    /// Logical pixels to a unit.
    pub scale: f32,
    pub patches: Vec<Patch>,
    pub labels: Vec<Label>,
    letters: String,
}

impl Sheet {
    pub fn clear(&mut self) {
        self.patches.clear();
        self.labels.clear();
        self.letters.clear();
    }

    pub fn fill(&mut self, area: Rect, color: Color) {
        if area.w > 0.0 && area.h > 0.0 {
            self.patches.push(Patch { area, color: color.into(), rounded: false });
        }
    }

    pub fn fill_rounded(&mut self, area: Rect, color: Color) {
        self.patches.push(Patch { area, color: color.into(), rounded: true });
    }

    /// Writes one line in `room`, and returns its width. What doesn't fit gives way to an ellipsis.
    pub fn write(&mut self, room: Rect, pen: Pen, text: impl Display) -> f32 {
        let first = self.letters.len();
        let _ = write!(self.letters, "{text}");
        let mut width = pen.face.width(&self.letters[first..]);
        if width > room.w + 0.01 {
            let ellipsis = pen.face.width("…");
            let kept = fitting(&self.letters[first..], pen.face, room.w - ellipsis);
            self.letters.truncate(first + kept);
            self.letters.extend((ellipsis <= room.w).then_some('…'));
            width = pen.face.width(&self.letters[first..]);
        }
        let x = match pen.align {
            Align::Left => room.x,
            Align::Middle => room.center().x - width / 2.0,
            Align::Right => room.right() - width,
        };
        if width > 0.0 {
            let area = Rect::new(x, room.center().y - pen.face.size() / 2.0, width, pen.face.size());
            self.labels.push(Label {
                letters: first..self.letters.len(),
                area,
                face: pen.face,
                color: pen.color.into(),
            });
        }
        width
    }

    /// Writes at the pen's end of `room`, and takes that and a `gap` off it.
    pub fn flow(&mut self, room: &mut Rect, gap: f32, pen: Pen, text: impl Display) {
        let used = self.write(*room, pen, text) + gap;
        if pen.align == Align::Right {
            cut_right(room, used)
        } else {
            cut_left(room, used)
        };
    }

    pub fn text(&self, label: &Label) -> &str {
        &self.letters[label.letters.clone()]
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

/// Takes a strip off one side of `area`, or all of it if it has less.
pub fn cut_top(area: &mut Rect, height: f32) -> Rect {
    let strip = Rect { h: height.min(area.h), ..*area };
    (area.y, area.h) = (area.y + strip.h, area.h - strip.h);
    strip
}

pub fn cut_bottom(area: &mut Rect, height: f32) -> Rect {
    let height = height.min(area.h);
    area.h -= height;
    Rect { y: area.bottom(), h: height, ..*area }
}

pub fn cut_left(area: &mut Rect, width: f32) -> Rect {
    let strip = Rect { w: width.min(area.w), ..*area };
    (area.x, area.w) = (area.x + strip.w, area.w - strip.w);
    strip
}

pub fn cut_right(area: &mut Rect, width: f32) -> Rect {
    let width = width.min(area.w);
    area.w -= width;
    Rect { x: area.right(), w: width, ..*area }
}
