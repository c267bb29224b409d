//! Lays the statistics out as a draw list. Nothing here touches GL.

mod compact;
mod compact_grid;
mod controls;
mod coroutines;
mod full;
mod gauges;
mod pools;
mod prewarms;
mod warnings;
mod widgets;

use macroquad::math::{Rect, Vec2, vec2};

use super::mode::Mode;
use super::render::DrawList;
use super::source::Source;
use super::stats::Stats;
use super::ui_state::UiState;
use widgets::{MARGIN, PADDING, Panel, inset};

/// The size at which one layout unit is one logical pixel. In a larger area everything is scaled up.
pub const DESIGN_SIZE: Vec2 = vec2(400.0, 720.0);
/// In a smaller area than this, everything is scaled down.
const MIN_FULL_SIZE: Vec2 = vec2(270.0, 190.0);
const MIN_COMPACT_SIZE: Vec2 = vec2(110.0, 44.0);
/// A compact strip of this size isn't scaled up either.
const STRIP_SIZE: Vec2 = vec2(400.0, 72.0);
/// Text any smaller than this couldn't be read.
const MIN_SCALE: f32 = 0.25;
/// The scale changes in steps, so that resizing the window doesn't rasterise every glyph again on every frame.
const SCALE_STEP: f32 = 1.0 / 16.0;
/// With less inner width than this, each row of a table takes two lines.
const NARROW_WIDTH: f32 = 355.0;

/// Lays the overlay out into an empty draw list.
pub fn lay_out(mode: Mode, area: Rect, source: &impl Source, parts: (&mut DrawList, &mut UiState, &mut Stats)) {
    let (list, ui, stats) = parts;
    ui.card = None;
    ui.buttons.clear();
    ui.scrolls.iter_mut().for_each(|scroll| scroll.area = None);
    let times = |size: Vec2| (area.size() / size).min_element();
    let fit = match mode {
        Mode::Compact if area.h < area.w / 4.0 => times(STRIP_SIZE).max(1.0).min(times(MIN_COMPACT_SIZE)),
        Mode::Compact => times(DESIGN_SIZE).max(1.0).min(times(MIN_COMPACT_SIZE)),
        _ => times(DESIGN_SIZE).max(1.0).min(times(MIN_FULL_SIZE)),
    };
    if !(area.point().is_finite() && area.size().is_finite() && fit >= MIN_SCALE) {
        return;
    }
    (list.origin, list.scale) = (area.point(), (fit / SCALE_STEP).floor() * SCALE_STEP);
    let size = area.size() / list.scale;
    let card = inset(Rect::new(0.0, 0.0, size.x, size.y), MARGIN);
    let mut panel = Panel { list, ui, stats, narrow: card.w - 2.0 * PADDING < NARROW_WIDTH, names_apart: false };
    match mode {
        Mode::Off => {}
        Mode::Compact => panel.compact(card, source),
        Mode::Full => panel.full(card, source),
    }
}
