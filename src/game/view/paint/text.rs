//! Text on the canvas: its style, and how it is measured, aligned and wrapped.

use super::Canvas;
use super::instance::Instance;
use crate::game::view::fonts;
use crate::text::{self, CAP_HEIGHT, Glyph, Weight};
use macroquad::prelude::{Color, Rect, Vec2, vec2};

const SHADOW: Color = Color::new(0.01, 0.05, 0.1, 0.85);

/// How text looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// The em, in pixels.
    pub size: f32,
    pub color: Color,
    weight: Weight,
    /// The alignment: 0 is left, 0.5 centred and 1 right.
    anchor: f32,
    spacing: f32,
    shadowed: bool,
}

impl Style {
    pub const fn new(size: f32, color: Color) -> Self {
        Self { size, color, weight: Weight::Regular, anchor: 0.0, spacing: 0.0, shadowed: false }
    }

    pub const fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub const fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    pub const fn bold(self) -> Self {
        Self { weight: Weight::Bold, ..self }
    }

    pub const fn centered(self) -> Self {
        Self { anchor: 0.5, ..self }
    }

    pub const fn right(self) -> Self {
        Self { anchor: 1.0, ..self }
    }

    /// Adds this many ems between letters.
    pub const fn spaced(self, spacing: f32) -> Self {
        Self { spacing, ..self }
    }

    /// Gives it a dark edge, to be readable on a busy background.
    pub const fn shadowed(self) -> Self {
        Self { shadowed: true, ..self }
    }

    /// This style, made smaller if `text` would be wider than `width`.
    pub fn fit(self, text: &str, width: f32) -> Self {
        let needed = self.width(text);
        if needed > width.max(0.0) { Self { size: self.size * width.max(0.0) / needed, ..self } } else { self }
    }

    pub fn line_height(self) -> f32 {
        self.size * 1.4
    }

    pub fn width(self, text: &str) -> f32 {
        fonts().width(text, self.weight, self.spacing) * self.size
    }

    /// Breaks `text` at newlines, at spaces and between ideographs, and inside a word that is too long for a line.
    pub fn wrap(self, text: &str, width: f32) -> Vec<&str> {
        let fonts = fonts();
        text::wrap(text, |line| fonts.fitting(line, self.weight, self.spacing, width / self.size)).collect()
    }
}

impl Canvas {
    /// Draws one line and returns its box. `at.y` is the line's middle; `at.x` is its left, centre or right, by the style.
    pub fn text(&mut self, text: &str, at: Vec2, style: Style) -> Rect {
        let width = style.width(text);
        let rect = Rect::new(at.x - width * style.anchor, at.y - style.size / 2.0, width, style.size);
        let origin = self.to_window(vec2(rect.x, at.y + style.size * CAP_HEIGHT / 2.0));
        if style.shadowed {
            // In whole pixels, or moving text and its shadow would step at different times.
            let drop = vec2(0.0, (style.size * self.scale * 0.04).round());
            self.glyph_row(text, origin + drop, style.colored(SHADOW.with_alpha(SHADOW.a * style.color.a)), true);
        }
        self.glyph_row(text, origin, style, false);
        let in_window = self.rect_to_window(rect);
        if let Some(texts) = &mut self.texts {
            texts.push((text.to_owned(), in_window));
        }
        rect
    }

    /// Draws wrapped text, aligned within `width`, and returns its height.
    pub fn paragraph(&mut self, text: &str, top_left: Vec2, width: f32, style: Style) -> f32 {
        let mut height = 0.0;
        for line in style.wrap(text, width) {
            self.text(line, top_left + vec2(width * style.anchor, height + style.line_height() / 2.0), style);
            height += style.line_height();
        }
        height
    }

    fn glyph_row(&mut self, text: &str, origin: Vec2, Style { size, color, weight, spacing, .. }: Style, halo: bool) {
        let (em, tint) = (size * self.scale, self.tint(color, false));
        let inked = fonts().lay_out(text, weight, spacing).filter(|&(character, ..)| em > 0.0 && character != ' ');
        self.instances.extend_alike(inked.map(|(character, start, _)| {
            Instance::glyph(Glyph { character, weight, em, origin: origin + vec2(start * em, 0.0), halo }, tint)
        }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use macroquad::prelude::WHITE;

    const BODY: Style = Style::new(16.0, WHITE);

    #[test]
    fn digits_are_all_one_width_and_letters_are_kerned() {
        for style in [BODY, BODY.bold()] {
            assert_eq!(style.width("1,111,111,111"), style.width("9,876,543,210"));
        }
        assert!(BODY.width("To") < BODY.width("T") + BODY.width("o") - 0.5);
    }

    #[test]
    fn wrapping_keeps_every_letter_and_stays_inside() {
        let text = "Graze bullets to charge the claw.\n\nÜberlängenwörter × 漢字 break too";
        for width in [-5.0, 0.0, 30.0, 90.0, 1000.0, f32::NAN] {
            let lines = BODY.wrap(text, width);
            assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
            assert!(lines.iter().all(|line| line.chars().count() <= 1 || width.is_nan() || BODY.width(line) <= width));
        }
        assert_eq!(BODY.wrap("one two three", BODY.width("one two") + 1.0), ["one two", "three"]);
    }

    #[test]
    fn fitted_text_is_drawn_inside_its_width() {
        let mut canvas = Canvas::recording();
        canvas.text("Siphonophore", vec2(100.0, 0.0), BODY.right().fit("Siphonophore", 40.0));
        let (text, rect) = &canvas.texts()[0];
        assert_eq!((text.as_str(), rect.x.round(), rect.right().round()), ("Siphonophore", 60.0, 100.0));
    }
}
