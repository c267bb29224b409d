//! Hostile bullets: the only things in the field that are warm and solid, with a white core and a dark rim.

use super::{Canvas, Look, Pose, Sprite};
use crate::game::sim::{Hue, Shape};
use macroquad::prelude::{Color, Vec2};

/// In radians a tick.
const STAR_SPIN: f32 = 0.09;
/// A new bullet grows to its size over this many ticks, so that a volley doesn't hide whoever fired it.
const BIRTH_TICKS: f32 = 14.0;
/// It starts at this share of its size: still larger than its hitbox.
const BIRTH_SIZE: f32 = 0.55;

pub fn color(hue: Hue, look: &Look) -> Color {
    // Red and pink sink into green water for many eyes. Yellow against blue holds for nearly all.
    let (usual, safe) = match hue {
        Hue::Red => (0xff3838, 0xff7a00),
        Hue::Orange => (0xff8a1c, 0xffab1f),
        Hue::Gold => (0xffd52b, 0xfff23d),
        Hue::Pink => (0xff4fa7, 0xffd9a3),
    };
    Color::from_hex(if look.colour_blind { safe } else { usual })
}

/// Draws one bullet, `age` ticks old.
#[inline]
pub fn draw(canvas: &mut Canvas, shape: Shape, color: Color, at: Vec2, heading: Vec2, age: f32) {
    let (sprite, angle) = match shape {
        Shape::Bead => (Sprite::BulletBead, 0.0),
        Shape::Orb => (Sprite::BulletOrb, 0.0),
        Shape::Globe => (Sprite::BulletGlobe, age * 0.03),
        Shape::Spine => (Sprite::BulletSpine, heading.to_angle()),
        Shape::Petal => (Sprite::BulletPetal, heading.to_angle()),
        Shape::Star => (Sprite::BulletStar, age * STAR_SPIN),
    };
    let size = BIRTH_SIZE + (1.0 - BIRTH_SIZE) * (age / BIRTH_TICKS).min(1.0);
    canvas.sprite(sprite, Pose::at(at).turned(angle).scaled(size).dyed(color));
}

/// The warmth that a bullet casts on the water. Draw all of these before any bullet, or they would cloud each other.
pub fn draw_heat(canvas: &mut Canvas, shape: Shape, color: Color, at: Vec2, strength: f32) {
    canvas.sprite(Sprite::Light, Pose::at(at).scaled(0.35 + shape.width() / 15.0).tinted(color.with_alpha(strength)));
}
