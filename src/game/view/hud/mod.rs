//! The HUD: a column beside the field, or a strip above it.

mod column;
mod gauges;
mod strip;
mod values;

pub use values::HudValues;

use super::layout::HUD_HEIGHT;
use super::{Canvas, Layout};
use macroquad::prelude::{Vec2, vec2};

/// The column's height in field pixels.
const HEIGHT: f32 = 590.0;
/// With less, or beside a field of a smaller scale than this, it shows less and shows it larger.
const BRIEF_SCALE: f32 = 0.8;
/// The room that it then needs, in its own pixels.
const BRIEF_SIZE: Vec2 = vec2(130.0, 355.0);

pub fn draw(canvas: &mut Canvas, layout: &Layout, values: &HudValues) {
    let area = layout.hud;
    if layout.tall {
        canvas.transformed(area.point(), area.h / HUD_HEIGHT, |canvas| strip::draw(canvas, values));
    } else if area.w > 0.0 && area.h > 0.0 {
        let brief = layout.scale() < BRIEF_SCALE || area.h < HEIGHT * layout.scale();
        let scale = if brief { (area.size() / BRIEF_SIZE).min_element().min(1.0) } else { layout.scale() };
        canvas.transformed(area.point(), scale, |canvas| column::draw(canvas, area.w / scale, brief, values));
    }
}
