//! The HUD of a tall window: as wide as the field, and `HUD_HEIGHT` high.

use super::gauges::{self, LABEL};
use super::values::HudValues;
use crate::game::view::palette::{MUTED, TEXT};
use crate::game::view::{Canvas, Style, grouped};
use macroquad::prelude::{Rect, vec2};

pub fn draw(canvas: &mut Canvas, values: &HudValues) {
    let (tally, label) = (values.sim.tally(), LABEL.sized(12.0).spaced(0.1));
    let score = grouped(values.score);
    canvas.text(&score, vec2(14.0, 24.0), Style::new(32.0, TEXT).bold().fit(&score, 190.0));
    let best = format!("Best {}", grouped(values.best));
    let small = Style::new(14.0, MUTED);
    canvas.text(&best, vec2(14.0, 51.0), small.fit(&best, 190.0));
    let counts = format!("Chain {} · Grazes {}", values.chain(), grouped(tally.grazes.into()));
    canvas.text(&counts, vec2(14.0, 70.0), small.fit(&counts, 190.0));

    gauges::lives(canvas, Rect::new(216.0, 25.0, 96.0, 38.0), values);
    canvas.text("SNAPS", vec2(324.0, 16.0), label);
    gauges::charge(canvas, Rect::new(324.0, 26.0, 142.0, 16.0), values);
    canvas.text("SHOT", vec2(324.0, 56.0), label);
    gauges::shot_level(canvas, Rect::new(324.0, 66.0, 142.0, 8.0), values);
}
