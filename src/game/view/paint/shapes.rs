//! Boxes, lines and rings. Each is one rounded box that the shader works out, so it is sharp at any size.

use super::Canvas;
use super::instance::{Instance, Kind};
use macroquad::prelude::{Color, Rect, Vec2, vec2};
use std::f32::consts::PI;

/// In logical pixels from the middle. Drawing round a smaller hole takes more triangles than it saves in pixels.
const MIN_HOLE: f32 = 40.0;

#[derive(Default)]
struct RoundedBox {
    middle: Vec2,
    half_size: Vec2,
    angle: f32,
    radius: f32,
    /// The outline's width. 0 fills the box.
    outline: f32,
    blur: f32,
    fades: bool,
    glows: bool,
}

impl RoundedBox {
    fn of(rect: Rect, radius: f32) -> Self {
        Self { middle: rect.center(), half_size: rect.size() / 2.0, radius, ..Self::default() }
    }

    fn circle(middle: Vec2, radius: f32) -> Self {
        Self { middle, half_size: Vec2::splat(radius), radius, ..Self::default() }
    }
}

impl Canvas {
    pub fn rect(&mut self, rect: Rect, color: Color) {
        self.panel(rect, 0.0, color);
    }

    pub fn panel(&mut self, rect: Rect, radius: f32, color: Color) {
        self.rounded_box(RoundedBox::of(rect, radius), color);
    }

    /// An outline just inside `rect`.
    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, color: Color) {
        if width > 0.0 {
            self.rounded_box(RoundedBox { outline: width, ..RoundedBox::of(rect, radius) }, color);
        }
    }

    /// A panel whose edge fades out over `blur` pixels.
    pub fn shadow(&mut self, rect: Rect, radius: f32, blur: f32, color: Color) {
        self.rounded_box(RoundedBox { blur, ..RoundedBox::of(rect, radius) }, color);
    }

    /// `color` at the edges, clear from `depth` inwards. It spills outside `rect` too, so clip it.
    pub fn vignette(&mut self, rect: Rect, depth: f32, color: Color) {
        let (outside, band) = (rect.size() / 2.0 + depth * 1.5, depth * 1.7);
        let shape =
            RoundedBox { half_size: outside, outline: band, blur: depth * 1.6, ..RoundedBox::of(rect, depth * 2.4) };
        self.rounded_box(shape, color);
    }

    /// `color` at the top, clear at the bottom.
    pub fn fade_down(&mut self, rect: Rect, color: Color) {
        self.rounded_box(RoundedBox { fades: true, ..RoundedBox::of(rect, 0.0) }, color);
    }

    /// `color` at the bottom, clear at the top.
    pub fn fade_up(&mut self, rect: Rect, color: Color) {
        self.rounded_box(RoundedBox { fades: true, angle: PI, ..RoundedBox::of(rect, 0.0) }, color);
    }

    /// A line with round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        self.rounded_box(stroke(from, to, width), color);
    }

    /// A line that fades to nothing at `to`.
    pub fn streak(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        self.rounded_box(RoundedBox { fades: true, ..stroke(from, to, width) }, color);
    }

    /// A square with slightly rounded corners, turned about its middle.
    pub fn square(&mut self, middle: Vec2, side: f32, angle: f32, color: Color) {
        let half_size = Vec2::splat(side / 2.0);
        self.rounded_box(RoundedBox { middle, half_size, angle, radius: side / 16.0, ..RoundedBox::default() }, color);
    }

    pub fn disc(&mut self, middle: Vec2, radius: f32, color: Color) {
        self.rounded_box(RoundedBox::circle(middle, radius), color);
    }

    /// A circle's outline, centred on `radius`.
    pub fn ring(&mut self, middle: Vec2, radius: f32, width: f32, color: Color) {
        if width > 0.0 {
            self.rounded_box(RoundedBox { outline: width, ..RoundedBox::circle(middle, radius + width / 2.0) }, color);
        }
    }

    /// A soft ring of light.
    pub fn halo(&mut self, middle: Vec2, radius: f32, width: f32, color: Color) {
        let band = RoundedBox::circle(middle, radius + width / 2.0);
        self.rounded_box(RoundedBox { outline: width.max(0.1), blur: width, glows: true, ..band }, color);
    }

    /// Light that is brightest in the middle and gone at `radius`.
    pub fn glow(&mut self, middle: Vec2, radius: f32, color: Color) {
        self.rounded_box(
            RoundedBox { blur: radius * 1.4, glows: true, ..RoundedBox::circle(middle, radius * 0.3) },
            color,
        );
    }

    fn rounded_box(&mut self, shape: RoundedBox, color: Color) {
        if shape.half_size.min_element() <= 0.0 || color.a <= 0.0 {
            return;
        }
        let fixed = |length: f32, steps: f32| (length * self.scale * steps).ceil() as u16;
        let hole = (shape.half_size.min_element() - shape.outline - shape.blur / 2.0) * self.scale;
        self.instances.push(Instance {
            middle: self.to_window(shape.middle).into(),
            half_size: (shape.half_size * self.scale).into(),
            angle: shape.angle,
            data: [fixed(shape.radius, 8.0), fixed(shape.outline, 16.0), fixed(shape.blur, 8.0), 0],
            tint: self.tint(color, shape.glows),
            kind: if shape.outline > 0.0 && hole > MIN_HOLE { Kind::Hollow } else { Kind::Box },
            emphasis: 0,
            fades: shape.fades,
            padding: 0,
        });
    }
}

fn stroke(from: Vec2, to: Vec2, width: f32) -> RoundedBox {
    let along = to - from;
    RoundedBox {
        middle: (from + to) / 2.0,
        half_size: vec2(width, along.length() + width) / 2.0,
        angle: (-along.x).atan2(along.y),
        radius: width / 2.0,
        ..RoundedBox::default()
    }
}
