//! The HUD of a tall window: 480 wide and `HUD_HEIGHT` high.

use super::gauges::{self, LABEL};
use super::values::HudValues;
use crate::game::locale::tr;
use crate::game::view::palette::{ACCENT, MUTED, TEXT};
use crate::game::view::{Canvas, Style, grouped};
use macroquad::prelude::{Rect, vec2};

pub fn draw(canvas: &mut Canvas, values: &HudValues) {
    let label = LABEL.sized(12.0).spaced(0.1);
    let score = grouped(values.score);
    canvas.text(&score, vec2(14.0, 20.0), Style::new(28.0, TEXT).bold().fit(&score, 180.0));
    let (line, style) = match values.lead_text() {
        Some((lead, colour)) => (tr!("hud-race-of", lead = lead), Style::new(17.0, colour).bold()),
        None => (tr!("hud-best-of", score = values.best_text()), Style::new(14.0, MUTED)),
    };
    canvas.text(&line, vec2(14.0, 44.0), style.fit(&line, 180.0));

    let tide = values.sim.tide();
    if let Some(tide) = tide {
        let name = canvas.text(tr("hud-tide"), vec2(208.0, 13.0), label);
        canvas.text(&tide.to_string(), vec2(name.right() + 7.0, 12.0), Style::new(18.0, ACCENT).bold());
    }
    let lives = if tide.is_some() { Rect::new(206.0, 23.0, 106.0, 32.0) } else { Rect::new(206.0, 11.0, 106.0, 38.0) };
    gauges::lives(canvas, lives, values);
    let name = canvas.text(tr("hud-snaps"), vec2(324.0, 11.0), label);
    gauges::forecast(canvas, vec2(466.0, 11.0), 466.0 - name.right() - 5.0, values);
    gauges::charge(canvas, Rect::new(324.0, 22.0, 142.0, 15.0), values);
    let left = canvas.text(tr("hud-shot"), vec2(324.0, 47.0), label).right() + 8.0;
    gauges::shot_level(canvas, Rect::new(left, 43.5, 466.0 - left, 7.0), values);
}
