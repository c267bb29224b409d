//! The bars and graphs.

use macroquad::math::Rect;

use crate::overlay::key_tracker::{BUCKETS, KeyTracker};
use crate::overlay::render::DrawList;
use crate::overlay::slot_strip::SlotStrip;
use crate::overlay::stats::{GRAPH_FRAMES, Stats};
use crate::overlay::theme::*;

/// A cap above this multiple of a key's entity count is left off its bar.
const MAX_CAP_RATIO: usize = 4;
const MIN_CELL_WIDTH: f32 = 4.0;
const MAX_CELL_WIDTH: f32 = 24.0;
/// The frame graph's smallest range, in milliseconds. It doubles until the frames fit.
const MIN_GRAPH_MS: f32 = 2.0;

/// Draws a bar of live and then idle entities, with marks at the peak and the cap.
pub fn bar(list: &mut DrawList, area: Rect, key: &KeyTracker) {
    let (live, peak, entities) = (key.stats.live, key.stats.peak, key.stats.live + key.stats.idle);
    let extent = entities.max(peak).max(1);
    let cap = key.settings.max_live.filter(|&cap| cap <= extent.saturating_mul(MAX_CAP_RATIO));
    let width = |count: usize| area.w * count as f32 / extent.max(cap.unwrap_or(0)) as f32;
    list.fill(area, GRAPH_BACKGROUND);
    list.fill(Rect { w: width(entities), ..area }, IDLE);
    list.fill(Rect { w: width(live), ..area }, LIVE);
    let mark =
        |count| Rect::new(area.x + width(count).clamp(2.0, area.w.max(2.0)) - 2.0, area.y - 1.0, 2.0, area.h + 2.0);
    if peak > 0 {
        list.fill(mark(peak), TEXT);
    }
    if let Some(cap) = cap {
        list.fill(mark(cap), WARNING);
    }
}

/// How many cells a strip this wide has room for.
pub fn cells_in(width: f32) -> usize {
    ((width / MIN_CELL_WIDTH) as usize).max(1)
}

pub fn strip(list: &mut DrawList, area: Rect, strip: &SlotStrip) {
    let pitch = (area.w / strip.cells.len() as f32).min(MAX_CELL_WIDTH);
    // Thin cells look uneven unless their pitch is a whole number.
    let pitch = if pitch < 2.0 * MIN_CELL_WIDTH { pitch.floor() } else { pitch };
    for (index, cell) in strip.cells.iter().enumerate() {
        let lit = if 2 * cell.fresh > cell.live { FRESH } else { LIVE };
        let share = if cell.live == 0 { 0.0 } else { 0.35 + 0.6 * cell.live as f32 / cell.slots as f32 };
        let color = mix(mix(IDLE, lit, share), TEXT, cell.flash * 0.9);
        list.fill(Rect { x: area.x + index as f32 * pitch, w: pitch - 1.0, ..area }, color);
    }
}

/// Graphs the live count over the last ten seconds, with the latest at the right.
pub fn history(list: &mut DrawList, area: Rect, key: &KeyTracker) {
    list.fill(area, GRAPH_BACKGROUND);
    let (pitch, top) = (area.w / BUCKETS as f32, key.recent_peak().max(1) as f32);
    for (age, bucket) in key.history.iter().rev().enumerate() {
        let height = (area.h - 3.0) * bucket.peak_live as f32 / top;
        let column = Rect::new(area.right() - (age + 1) as f32 * pitch, area.bottom() - height, pitch, height);
        list.fill(column, mix(IDLE, LIVE, 0.15));
        list.fill(Rect { h: height.min(1.0), ..column }, LIVE);
    }
}

/// Graphs each frame's drawing time on top of its simulation time. Returns the graph's range in milliseconds.
pub fn frames(list: &mut DrawList, area: Rect, stats: &Stats) -> f32 {
    let mean: f32 = stats.mean_frame().iter().sum();
    // The mean sets the scale, so that one slow frame is clipped and doesn't flatten the rest.
    let range_ms = MIN_GRAPH_MS * (2.0 * mean / MIN_GRAPH_MS).max(1.0).log2().ceil().exp2();
    list.fill(area, GRAPH_BACKGROUND);
    let pitch = area.w / GRAPH_FRAMES as f32;
    for (age, &[simulation, drawing]) in stats.frames.iter().rev().enumerate() {
        let [low, high] =
            [simulation, simulation + drawing].map(|seconds| (seconds * 1000.0 / range_ms).min(1.0) * area.h);
        let column = |height| Rect::new(area.right() - (age + 1) as f32 * pitch, area.bottom() - height, pitch, height);
        list.fill(column(high), mix(IDLE, DRAWING, 0.8));
        list.fill(column(low), SIMULATION);
    }
    range_ms
}
