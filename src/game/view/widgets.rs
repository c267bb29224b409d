//! Small widgets that menus and the HUD share.

use super::palette::{INK, MUTED, PANEL, PANEL_EDGE, TEXT};
use super::{Canvas, Pose, Sprite, Style};
use macroquad::prelude::{Color, Rect, Vec2, vec2};

impl Canvas {
    /// The standard panel behind a menu.
    pub fn card(&mut self, rect: Rect) {
        const RADIUS: f32 = 16.0;
        self.shadow(rect.offset(vec2(0.0, 6.0)), RADIUS, 36.0, INK.with_alpha(0.45));
        self.panel(rect, RADIUS, PANEL);
        self.outline(rect, RADIUS, 1.0, PANEL_EDGE);
    }

    /// How wide [`Canvas::keycap`] draws this label.
    pub fn keycap_width(label: &str, size: f32) -> f32 {
        (Style::new(size * 0.85, TEXT).bold().width(label) + size * 0.9).max(size * 1.55)
    }

    /// Draws a keycap with this label, sized to fit in a line of text of this size.
    pub fn keycap(&mut self, label: &str, left_middle: Vec2, size: f32) -> Rect {
        let height = size * 1.55;
        let rect = Rect::new(left_middle.x, left_middle.y - height / 2.0, Self::keycap_width(label, size), height);
        self.panel(rect, size * 0.35, MUTED);
        self.panel(Rect { h: height - size * 0.16, ..rect }, size * 0.35, TEXT);
        self.text(label, rect.center() - vec2(0.0, size * 0.07), Style::new(size * 0.85, INK).bold().centered());
        rect
    }

    /// How wide [`Canvas::tag`] draws this label.
    pub fn tag_width(label: &str, size: f32) -> f32 {
        Style::new(size, INK).bold().width(label) + size * 1.1
    }

    /// Dark words on a bright pill, which stand out from plain text in any colour.
    pub fn tag(&mut self, label: &str, right_middle: Vec2, size: f32, color: Color) {
        let (width, height) = (Self::tag_width(label, size), size * 1.45);
        let rect = Rect::new(right_middle.x - width, right_middle.y - height / 2.0, width, height);
        self.panel(rect, height / 2.0, color);
        self.text(label, rect.center(), Style::new(size, INK).bold().centered());
    }

    /// A triangle that points along `angle` (0 is right) and reaches about `radius` from its middle.
    pub fn triangle(&mut self, middle: Vec2, radius: f32, angle: f32, color: Color) {
        self.sprite(Sprite::Triangle, Pose::at(middle).turned(angle).scaled(radius / 10.0).tinted(color));
    }
}
