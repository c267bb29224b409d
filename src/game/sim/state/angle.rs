//! Angles, in radians clockwise from the right. `libm` gives the same bits on every platform; std doesn't.

use glam::Vec2;
pub use std::f32::consts::{FRAC_PI_2, PI, TAU};

pub const RIGHT: f32 = 0.0;
pub const DOWN: f32 = FRAC_PI_2;
pub const LEFT: f32 = PI;
pub const UP: f32 = -FRAC_PI_2;

pub fn sin(angle: f32) -> f32 {
    libm::sinf(angle)
}

/// The unit vector that points along an angle.
pub fn heading(angle: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(angle);
    Vec2::new(cos, sin)
}

pub fn angle_of(vector: Vec2) -> f32 {
    libm::atan2f(vector.y, vector.x)
}
