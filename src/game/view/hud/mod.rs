//! The HUD: a column beside the field, or a strip above it.

mod column;
mod gauges;
mod strip;
mod values;

pub use values::{BestScore, HudValues, boss_tag};

use super::layout::HUD_HEIGHT;
use super::{Canvas, Layout};
use macroquad::prelude::vec2;

/// Both forms are laid out in field pixels, so they grow with the field.
pub fn draw(canvas: &mut Canvas, layout: &Layout, values: &HudValues) {
    let (area, scale) = (layout.hud, layout.scale());
    if layout.tall {
        let corner = vec2(area.x, area.bottom() - HUD_HEIGHT * scale);
        canvas.transformed(corner, scale, |canvas| strip::draw(canvas, values));
    } else {
        // On a phone held sideways the field is small, so the column shows less and shows it larger.
        let brief = scale < 0.8;
        let scale = if brief { scale * 1.3 } else { scale };
        canvas.transformed(area.point(), scale, |canvas| column::draw(canvas, area.w / scale, brief, values));
    }
}
