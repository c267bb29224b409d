//! The run's numbers: a column beside the field, or a strip above it.

mod column;
mod gauges;
mod strip;

use super::layout::HUD_HEIGHT;
use super::{Canvas, KeyNames, Layout};
use crate::game::sim::Sim;
use macroquad::prelude::vec2;

pub struct Readings<'a> {
    pub sim: &'a Sim,
    pub score: u64,
    pub best: u64,
    /// The chain that a snap would make now.
    pub forecast: u32,
    /// 1 when a snap has just been refused, falling to 0.
    pub refusal: f32,
    pub seconds: f32,
    pub keys: Option<&'a KeyNames>,
}

impl Readings<'_> {
    /// The latest cascade's chain.
    fn chain(&self) -> u32 {
        self.sim.cascades().iter().rfind(|cascade| cascade.scoring).map_or(0, |cascade| cascade.chain)
    }
}

/// Both forms are laid out in field pixels, so they grow with the field.
pub fn draw(canvas: &mut Canvas, layout: &Layout, readings: &Readings) {
    let (area, scale) = (layout.hud, layout.scale());
    if layout.tall {
        let corner = vec2(area.x, area.bottom() - HUD_HEIGHT * scale);
        canvas.transformed(corner, scale, |canvas| strip::draw(canvas, readings));
    } else {
        // On a phone held sideways the field is small, and the column keeps to what can be read.
        let brief = scale < 0.8;
        let scale = if brief { scale * 1.3 } else { scale };
        canvas.transformed(area.point(), scale, |canvas| column::draw(canvas, area.w / scale, brief, readings));
    }
}
