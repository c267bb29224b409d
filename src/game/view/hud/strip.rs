//! The HUD of a tall window: as wide as the field, and `HUD_HEIGHT` high.

use super::gauges::{self, LABEL};
use super::values::HudValues;
use crate::game::view::palette::{ACCENT, MUTED, TEXT};
use crate::game::view::{Canvas, Style, grouped};
use macroquad::prelude::{Rect, vec2};

pub fn draw(canvas: &mut Canvas, values: &HudValues) {
    let (tally, label) = (values.sim.tally(), LABEL.sized(12.0).spaced(0.1));
    let score = grouped(values.score);
    canvas.text(&score, vec2(14.0, 24.0), Style::new(32.0, TEXT).bold().fit(&score, 190.0));
    let best = format!("Best {}", values.best_text());
    let small = Style::new(14.0, MUTED);
    canvas.text(&best, vec2(14.0, 51.0), small.fit(&best, 190.0));
    let counts = format!("Chain {} · Grazes {}", values.chain(), grouped(tally.grazes.into()));
    canvas.text(&counts, vec2(14.0, 70.0), small.fit(&counts, 190.0));

    let tide = values.sim.tide();
    if let Some(tide) = tide {
        let name = canvas.text("TIDE", vec2(218.0, 20.0), label);
        canvas.text(&tide.to_string(), vec2(name.right() + 7.0, 19.0), Style::new(22.0, ACCENT).bold());
    }
    gauges::lives(canvas, Rect::new(216.0, if tide.is_some() { 38.0 } else { 25.0 }, 96.0, 38.0), values);
    let name = canvas.text("SNAPS", vec2(324.0, 14.0), label);
    gauges::forecast(canvas, vec2(466.0, 14.0), 466.0 - name.right() - 5.0, values);
    gauges::charge(canvas, Rect::new(324.0, 26.0, 142.0, 16.0), values);
    canvas.text("SHOT", vec2(324.0, 56.0), label);
    gauges::shot_level(canvas, Rect::new(324.0, 66.0, 142.0, 8.0), values);
}
