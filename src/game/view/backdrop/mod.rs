//! The sea floor and the water above it.

use super::Canvas;
use super::layout::FIELD;
use super::paint::Water;
use crate::game::sim::Place;
use macroquad::prelude::{Rect, vec2};

/// Fills any rectangle with living water, as a ground for menus.
pub fn backdrop(canvas: &mut Canvas, rect: Rect, place: Place, seconds: f32) {
    let scale = (rect.h / FIELD.y).max(0.001);
    let size = vec2(rect.w / scale, FIELD.y);
    let water = Water {
        place,
        seconds,
        scroll: seconds * 12.0,
        brightness: 1.0,
        lamp: size / 2.0,
        lamp_reach: 420.0,
        drift: 0.0,
    };
    canvas.transformed(rect.point(), scale, |canvas| canvas.water(Rect::new(0.0, 0.0, size.x, size.y), water));
}
