//! Quads as the GPU reads them, and their grouping into draw calls.

use std::ops::{Deref, Range};

/// A run of one kind that covers fewer logical pixels than this gains less from its own shader than a draw call costs.
const MIN_AREA_FOR_A_CALL: f32 = 4_000.0;

/// How the shader colours a quad.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub enum Kind {
    /// The atlas times the tint.
    Sprite = 0,
    /// The atlas with its red replaced by the tint.
    Dyed = 1,
    /// The tint, where a glyph covers it: see `glyphs.rs`.
    Glyph = 2,
    /// A rounded box, worked out in the shader.
    Box = 3,
    /// `Sprite::Light`, which the shader can work out too.
    Light = 4,
    /// A sprite that is whitened.
    Flashed = 5,
    /// The outline of a box, with a hole large enough to be worth leaving out.
    Hollow = 6,
}

/// The fields are the vertex shader's attributes, in order.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Instance {
    pub middle: [f32; 2],
    pub half_size: [f32; 2],
    pub angle: f32,
    /// A sprite's atlas rectangle. For a box: its corner radius, outline width and blur, in 1/8, 1/16 and 1/8 of a
    /// pixel.
    pub data: [u16; 4],
    /// Premultiplied. With an alpha of 0 the colour is added as light.
    pub tint: [u8; 4],
    pub kind: Kind,
    /// How white a sprite flashes.
    pub emphasis: u8,
    /// Whether it fades to nothing towards its bottom edge.
    pub fades: bool,
    pub padding: u8,
}

/// A list of quads that knows where their kind changes.
#[derive(Debug, Default)]
pub struct Instances {
    list: Vec<Instance>,
    /// The index of each quad whose kind isn't that of the one before.
    changes: Vec<usize>,
}

/// Quads to draw together. With no `kind`, they are of several.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub kind: Option<Kind>,
    pub range: Range<usize>,
}

impl Call {
    pub fn may_have_glyphs(&self) -> bool {
        self.kind.is_none_or(|kind| kind == Kind::Glyph)
    }
}

impl Deref for Instances {
    type Target = [Instance];

    fn deref(&self) -> &[Instance] {
        &self.list
    }
}

impl Instances {
    pub fn clear(&mut self) {
        self.list.clear();
        self.changes.clear();
    }

    #[inline]
    pub fn push(&mut self, instance: Instance) {
        if self.list.last().is_some_and(|last| last.kind != instance.kind) {
            self.changes.push(self.list.len());
        }
        self.list.push(instance);
    }

    /// Adds quads that are all of one kind.
    #[inline]
    pub fn extend_alike(&mut self, instances: impl Iterator<Item = Instance>) {
        let first = self.list.len();
        self.list.extend(instances);
        debug_assert!(self.list[first..].windows(2).all(|pair| pair[0].kind == pair[1].kind));
        if (1..self.list.len()).contains(&first) && self.list[first - 1].kind != self.list[first].kind {
            self.changes.push(first);
        }
    }

    /// Adds the draw calls for `range` to `calls`: one for each large run of a kind, and one for the small runs between.
    pub fn plan_calls(&self, range: Range<usize>, calls: &mut Vec<Call>) {
        let inside = self.changes[self.changes.partition_point(|&change| change <= range.start)..].iter().copied();
        let (mut start, mut last_was_small) = (range.start, false);
        for end in inside.take_while(|&change| change < range.end).chain((!range.is_empty()).then_some(range.end)) {
            let mut area = 0.0;
            let is_small = self.list[start..end].iter().all(|quad| {
                area += quad.area();
                area < MIN_AREA_FOR_A_CALL
            });
            match calls.last_mut() {
                Some(last) if is_small && last_was_small => *last = Call { kind: None, range: last.range.start..end },
                _ => calls.push(Call { kind: Some(self.list[start].kind), range: start..end }),
            }
            (start, last_was_small) = (end, is_small);
        }
    }
}

impl Instance {
    /// In logical pixels.
    fn area(&self) -> f32 {
        let blur = if matches!(self.kind, Kind::Box | Kind::Hollow) { f32::from(self.data[2]) / 8.0 } else { 0.0 };
        (2.0 * self.half_size[0].abs() + blur) * (2.0 * self.half_size[1].abs() + blur)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::view::{Canvas, Pose, Sprite, SpriteCopy};
    use macroquad::prelude::{RED, Vec2};

    #[test]
    fn large_runs_get_their_own_shader_and_small_ones_share_a_call() {
        let (mut canvas, pose) = (Canvas::new(), Pose::at(Vec2::ZERO));
        canvas.glow(Vec2::ZERO, 50.0, RED);
        canvas.sprite(Sprite::Pearl, pose);
        canvas.disc(Vec2::ZERO, 2.0, RED);
        canvas.sprite(Sprite::Light, pose);
        let prepared = &canvas.prepare(Sprite::BulletOrb, pose.dyed(RED));
        canvas.add_copies([SpriteCopy { prepared, at: Vec2::ZERO, angle: 0.0, size: 1.0 }; 20]);
        canvas.sprite(Sprite::Pearl, pose.flashed(0.5));
        let plan = |range| {
            let mut calls = Vec::new();
            canvas.instances.plan_calls(range, &mut calls);
            Vec::from_iter(calls.into_iter().map(|call| (call.kind, call.range)))
        };
        let whole = [(Some(Kind::Box), 0..1), (None, 1..4), (Some(Kind::Dyed), 4..24), (Some(Kind::Flashed), 24..25)];
        assert_eq!(plan(0..25), whole);
        assert_eq!(plan(3..20), [(Some(Kind::Light), 3..4), (Some(Kind::Dyed), 4..20)]);
        assert_eq!(plan(4..4), []);
    }
}
