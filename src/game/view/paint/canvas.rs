//! The draw list: every quad of a frame.

use super::instance::{Instance, Instances, Kind};
use super::water::{Water, WaterQuad};
use super::{Pose, Sprite};
use crate::game::view::Quality;
use macroquad::prelude::{Color, Rect, Vec2};
use std::ops::Range;

/// A frame's quads in the order that they are drawn, in logical pixels with y down. It needs no window.
///
/// Keep one and [`clear`](Self::clear) it each frame, and it stops allocating.
#[derive(Debug)]
pub struct Canvas {
    /// How much decoration to draw on it. Clearing doesn't change it.
    pub quality: Quality,
    pub(super) background: Option<Color>,
    pub(super) instances: Instances,
    batches: Vec<Batch>,
    pub(super) texts: Option<Vec<(String, Rect)>>,
    pub(super) scale: f32,
    offset: Vec2,
    opacity: f32,
    clip: Option<Rect>,
}

/// A run of quads under one clip: optional water, then the instances from `first` up to the next batch's.
#[derive(Debug)]
pub struct Batch {
    pub first: usize,
    pub clip: Option<Rect>,
    pub water: Option<WaterQuad>,
}

impl Default for Canvas {
    fn default() -> Self {
        Self::new()
    }
}

impl Canvas {
    pub fn new() -> Self {
        let batches = vec![Batch { first: 0, clip: None, water: None }];
        Self {
            quality: Quality::High,
            background: None,
            instances: Instances::default(),
            batches,
            texts: None,
            scale: 1.0,
            offset: Vec2::ZERO,
            opacity: 1.0,
            clip: None,
        }
    }

    /// A canvas that also remembers its [`texts`](Self::texts), for tests to read.
    pub fn recording() -> Self {
        Self { texts: Some(Vec::new()), ..Self::new() }
    }

    pub fn clear(&mut self) {
        self.background = None;
        self.instances.clear();
        self.batches.clear();
        self.start_batch(None);
        if let Some(texts) = &mut self.texts {
            texts.clear();
        }
    }

    /// Every line of text drawn, and where in the window. Empty unless [`recording`](Self::recording).
    pub fn texts(&self) -> &[(String, Rect)] {
        self.texts.as_deref().unwrap_or_default()
    }

    pub fn quad_count(&self) -> usize {
        self.instances.len()
    }

    /// Whether the last things drawn here are all of `other`.
    #[cfg(test)]
    pub fn ends_with(&self, other: &Self) -> bool {
        self.instances.ends_with(&other.instances)
    }

    /// Whether no quad's position, size or angle is NaN or infinite.
    pub fn is_finite(&self) -> bool {
        self.instances.iter().all(|it| it.middle.iter().chain(&it.half_size).chain([&it.angle]).all(|n| n.is_finite()))
    }

    /// Draws with the origin moved to `offset` and everything `scale` times as large.
    pub fn transformed<R>(&mut self, offset: Vec2, scale: f32, draw: impl FnOnce(&mut Self) -> R) -> R {
        let outer = (self.offset, self.scale);
        (self.offset, self.scale) = (self.to_window(offset), self.scale * scale);
        let result = draw(self);
        (self.offset, self.scale) = outer;
        result
    }

    /// Draws only inside `rect`, and inside any clip already in force.
    pub fn clipped<R>(&mut self, rect: Rect, draw: impl FnOnce(&mut Self) -> R) -> R {
        let (outer, rect) = (self.clip, self.rect_to_window(rect));
        self.clip = Some(outer.map_or(rect, |outer| outer.intersect(rect).unwrap_or_default()));
        self.start_batch(None);
        let result = draw(self);
        self.clip = outer;
        self.start_batch(None);
        result
    }

    pub fn faded<R>(&mut self, opacity: f32, draw: impl FnOnce(&mut Self) -> R) -> R {
        let outer = self.opacity;
        self.opacity *= opacity.clamp(0.0, 1.0);
        let result = draw(self);
        self.opacity = outer;
        result
    }

    #[inline]
    pub fn sprite(&mut self, sprite: Sprite, pose: Pose) {
        if pose.tint.a > 0.0 {
            self.instances.push(self.sprite_instance(sprite, pose));
        }
    }

    /// Puts a colour behind everything, over the whole window. It costs far less than a rectangle.
    pub fn set_background(&mut self, color: Color) {
        self.background = Some(color);
    }

    /// Fills `rect` with the water shader. Its coordinates are also the sea floor's.
    pub fn water(&mut self, rect: Rect, water: Water) {
        self.start_batch(Some(WaterQuad {
            in_window: self.rect_to_window(rect),
            on_floor: rect,
            opacity: self.opacity,
            water,
        }));
    }

    #[inline]
    pub(super) fn sprite_instance(&self, sprite: Sprite, pose: Pose) -> Instance {
        let cell = sprite.cell();
        let mut arm = cell.middle * pose.scale;
        // Most sprites turn about their middle, and need no trigonometry here.
        if cell.middle != Vec2::ZERO && pose.angle != 0.0 {
            arm = Vec2::from_angle(pose.angle).rotate(arm);
        }
        let emphasis = if pose.glows { 0 } else { (pose.flash * 255.0) as u8 };
        let kind = match pose.kind {
            Kind::Dyed if !pose.glows => Kind::Dyed,
            _ if emphasis > 0 => Kind::Flashed,
            _ if sprite == Sprite::Light => Kind::Light,
            _ => Kind::Sprite,
        };
        Instance {
            middle: self.to_window(pose.at + arm).into(),
            half_size: (cell.half_size * pose.scale * self.scale).into(),
            angle: pose.angle,
            data: cell.texels,
            tint: self.tint(pose.tint, pose.glows),
            kind,
            emphasis,
            fades: false,
            padding: 0,
        }
    }

    pub(super) fn batches(&self) -> impl Iterator<Item = (&Batch, Range<usize>)> {
        let ends = self.batches.iter().skip(1).map(|batch| batch.first).chain([self.instances.len()]);
        self.batches.iter().zip(ends).map(|(batch, end)| (batch, batch.first..end))
    }

    fn start_batch(&mut self, water: Option<WaterQuad>) {
        self.batches.push(Batch { first: self.instances.len(), clip: self.clip, water });
    }

    #[inline]
    pub(super) fn to_window(&self, point: Vec2) -> Vec2 {
        self.offset + point * self.scale
    }

    pub(super) fn rect_to_window(&self, rect: Rect) -> Rect {
        let corner = self.to_window(rect.point());
        Rect::new(corner.x, corner.y, rect.w * self.scale, rect.h * self.scale)
    }

    #[inline]
    pub(super) fn tint(&self, color: Color, glows: bool) -> [u8; 4] {
        // Adding 2^23 rounds a number into the low bits of its float, at a fraction of a cast's cost.
        const ROUNDER: f32 = 8_388_608.0;
        let alpha = color.a.clamp(0.0, 1.0) * self.opacity * 255.0;
        let channels = [color.r, color.g, color.b, if glows { 0.0 } else { 1.0 }];
        channels.map(|channel| (channel.clamp(0.0, 1.0) * alpha + ROUNDER).to_bits() as u8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use macroquad::prelude::{WHITE, vec2};

    #[test]
    fn transforms_clips_and_fades_nest_and_end() {
        let mut canvas = Canvas::new();
        canvas.transformed(vec2(10.0, 20.0), 2.0, |canvas| {
            canvas.clipped(Rect::new(0.0, 0.0, 50.0, 50.0), |canvas| {
                canvas.clipped(Rect::new(25.0, 0.0, 50.0, 10.0), |canvas| {
                    canvas.faded(0.5, |canvas| canvas.disc(vec2(5.0, 5.0), 3.0, WHITE));
                });
            });
        });
        canvas.disc(vec2(5.0, 5.0), 3.0, WHITE);
        let [inner, outer] = canvas.instances[..] else { panic!("two discs were drawn") };
        assert_eq!((inner.middle, inner.half_size, inner.tint), ([20.0, 30.0], [6.0; 2], [128; 4]));
        assert_eq!((outer.middle, outer.half_size, outer.tint), ([5.0; 2], [3.0; 2], [255; 4]));
        assert_eq!(canvas.batches[2].clip, Some(Rect::new(60.0, 20.0, 50.0, 20.0)));
        assert_eq!(canvas.batches[4].clip, None);
    }
}
