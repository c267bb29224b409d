//! The HUD of a wide window.

use super::gauges::{self, LABEL};
use super::values::HudValues;
use crate::game::locale::{names, tr};
use crate::game::view::palette::{ACCENT, MUTED, PANEL_EDGE, TEXT};
use crate::game::view::{Canvas, KeyNames, Style, grouped, logo};
use macroquad::prelude::{Rect, vec2};

/// Lays rows out downwards.
struct Column<'a> {
    canvas: &'a mut Canvas,
    left: f32,
    width: f32,
    top: f32,
}

impl Column<'_> {
    fn take(&mut self, height: f32, gap_after: f32) -> Rect {
        let row = Rect::new(self.left, self.top, self.width, height);
        self.top += height + gap_after;
        row
    }

    /// A label, with a value at the right.
    fn row(&mut self, label: &str, value: &str, style: Style, gap_after: f32) {
        let y = self.take(16.0, gap_after).center().y;
        let label = self.canvas.text(label, vec2(self.left, y), LABEL.fit(label, self.width * 0.62));
        if !value.is_empty() {
            let style = style.bold().right().fit(value, self.width - label.w - 6.0);
            self.canvas.text(value, vec2(self.left + self.width, y), style);
        }
    }

    fn rule(&mut self) {
        let row = self.take(1.0, 14.0);
        self.canvas.rect(row, PANEL_EDGE.with_alpha(0.16));
    }
}

/// `brief` leaves out the logo, the counts and the keys.
pub fn draw(canvas: &mut Canvas, width: f32, brief: bool, values: &HudValues) {
    let margin = (width * 0.11).min(26.0);
    let mut column = Column { canvas, left: margin, width: width - 2.0 * margin, top: 20.0 };
    let (sim, figure) = (values.sim, Style::new(16.0, TEXT));
    if !brief {
        let area = column.take(62.0, 14.0);
        logo(column.canvas, area.center(), area.w.min(180.0), values.seconds * 0.5);
    }
    let place = if sim.tide().is_some() { tr("riptide") } else { names::place(sim.water().place) };
    let heading = format!("{place} · {}", names::difficulty_in_a_sentence(sim.difficulty()));
    let area = column.take(16.0, 12.0);
    column.canvas.text(&heading, area.center(), Style::new(13.0, MUTED).centered().fit(&heading, area.w));
    column.rule();

    if let Some(tide) = sim.tide() {
        column.row(tr("hud-tide"), &tide.to_string(), Style::new(22.0, ACCENT), 9.0);
    }
    column.row(tr("hud-score"), "", figure, 2.0);
    let (area, score) = (column.take(34.0, 4.0), grouped(values.score));
    column.canvas.text(&score, vec2(area.x, area.center().y), Style::new(32.0, TEXT).bold().fit(&score, area.w));
    let best = Style::new(14.0, if values.leading { ACCENT } else { MUTED });
    match values.lead_text() {
        Some((lead, colour)) => column.row(tr("hud-race"), &lead, Style::new(19.0, colour), 13.0),
        None => column.row(tr("hud-best"), &values.best_text(), best, 13.0),
    }
    column.rule();

    column.row(tr("hud-lives"), "", figure, 7.0);
    let area = column.take(38.0, 10.0);
    gauges::lives(column.canvas, area, values);
    let right_middle = vec2(column.left + column.width, column.top + 8.0);
    gauges::forecast(column.canvas, right_middle, column.width - LABEL.width(tr("hud-snaps")) - 6.0, values);
    column.row(tr("hud-snaps"), "", figure, 5.0);
    let area = column.take(16.0, 14.0);
    gauges::charge(column.canvas, area, values);
    column.row(tr("hud-shot"), &tr!("hud-level", level = sim.player().shot_level), Style::new(12.0, MUTED), 5.0);
    let area = column.take(8.0, 17.0);
    gauges::shot_level(column.canvas, area, values);
    if brief {
        return;
    }
    column.rule();

    column.row(tr("hud-chain"), &grouped(values.chain().into()), figure, 7.0);
    column.row(tr("hud-best-chain"), &grouped(sim.tally().best_chain.into()), figure, 7.0);
    column.row(tr("hud-grazes"), &grouped(sim.tally().grazes.into()), figure, 13.0);
    if let Some(keys) = values.keys {
        column.rule();
        draw_keys(&mut column, keys);
    }
}

fn draw_keys(column: &mut Column, keys: &KeyNames) {
    const SIZE: f32 = 11.0;
    for (action, key) in [(tr("hud-fire"), &keys.fire), (tr("hud-snap"), &keys.snap), (tr("hud-focus"), &keys.focus)] {
        let right = vec2(column.left + column.width, column.top + 8.0);
        column.row(action, "", LABEL, 7.0);
        let width = Canvas::keycap_width(key, SIZE);
        let shrunk = (column.width * 0.55 / width).min(1.0);
        column.canvas.faded(0.7, |canvas| canvas.keycap(key, right - vec2(width * shrunk, 0.0), SIZE * shrunk));
    }
}
