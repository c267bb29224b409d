//! The bars and graphs.

use macroquad::math::Rect;

use crate::overlay::findings::{FRAMES, Findings};
use crate::overlay::print::Sheet;
use crate::overlay::strip::Strip;
use crate::overlay::theme::*;
use crate::overlay::watch::{SPELLS, Watch};

/// A cap further than this many times beyond a key's entities is off the end of its bar.
const FURTHEST_CAP: usize = 4;
const NARROWEST_CELL: f32 = 4.0;
const WIDEST_CELL: f32 = 24.0;
/// The top of the frame graph, in milliseconds, is this doubled as often as needed.
const LOWEST_CEILING: f32 = 2.0;

/// Live and then idle entities, with marks at the peak and the cap.
pub fn bar(sheet: &mut Sheet, area: Rect, key: &Watch) {
    let (live, peak, entities) = (key.stats.live, key.stats.peak, key.stats.live + key.stats.idle);
    let reach = entities.max(peak).max(1);
    let cap = key.settings.max_live.filter(|&cap| cap <= reach.saturating_mul(FURTHEST_CAP));
    let width = |count: usize| area.w * count as f32 / reach.max(cap.unwrap_or(0)) as f32;
    sheet.fill(area, WELL);
    sheet.fill(Rect { w: width(entities), ..area }, IDLE);
    sheet.fill(Rect { w: width(live), ..area }, LIVE);
    let mark =
        |count| Rect::new(area.x + width(count).clamp(2.0, area.w.max(2.0)) - 2.0, area.y - 1.0, 2.0, area.h + 2.0);
    if peak > 0 {
        sheet.fill(mark(peak), TEXT);
    }
    if let Some(cap) = cap {
        sheet.fill(mark(cap), WARNING);
    }
}

/// How many cells a strip this wide has room for.
pub fn cells_in(width: f32) -> usize {
    ((width / NARROWEST_CELL) as usize).max(1)
}

pub fn strip(sheet: &mut Sheet, area: Rect, strip: &Strip) {
    let pitch = (area.w / strip.cells.len() as f32).min(WIDEST_CELL);
    // Whole units keep a row of thin cells even.
    let pitch = if pitch < 2.0 * NARROWEST_CELL { pitch.floor() } else { pitch };
    for (index, cell) in strip.cells.iter().enumerate() {
        let lit = if 2 * cell.fresh > cell.live { FRESH } else { LIVE };
        let share = if cell.live == 0 { 0.0 } else { 0.35 + 0.6 * cell.live as f32 / cell.slots as f32 };
        let color = mix(mix(IDLE, lit, share), TEXT, cell.flash * 0.9);
        sheet.fill(Rect { x: area.x + index as f32 * pitch, w: pitch - 1.0, ..area }, color);
    }
}

/// Ten seconds of live objects, the latest at the right.
pub fn history(sheet: &mut Sheet, area: Rect, key: &Watch) {
    sheet.fill(area, WELL);
    let (pitch, top) = (area.w / SPELLS as f32, key.recent_peak().max(1) as f32);
    for (age, spell) in key.history.iter().rev().enumerate() {
        let height = (area.h - 3.0) * spell.most_live as f32 / top;
        let column = Rect::new(area.right() - (age + 1) as f32 * pitch, area.bottom() - height, pitch, height);
        sheet.fill(column, mix(IDLE, LIVE, 0.15));
        sheet.fill(Rect { h: height.min(1.0), ..column }, LIVE);
    }
}

/// Stacks each frame's drawing on its simulation, and returns the milliseconds at the top.
pub fn frames(sheet: &mut Sheet, area: Rect, findings: &Findings) -> f32 {
    let mean: f32 = findings.mean_frame().iter().sum();
    // One stall must not flatten the rest, so the mean sets the scale and a stall runs into the top.
    let ceiling = LOWEST_CEILING * (2.0 * mean / LOWEST_CEILING).max(1.0).log2().ceil().exp2();
    sheet.fill(area, WELL);
    let pitch = area.w / FRAMES as f32;
    for (age, &[simulation, drawing]) in findings.frames.iter().rev().enumerate() {
        let [low, high] =
            [simulation, simulation + drawing].map(|seconds| (seconds * 1000.0 / ceiling).min(1.0) * area.h);
        let column = |height| Rect::new(area.right() - (age + 1) as f32 * pitch, area.bottom() - height, pitch, height);
        sheet.fill(column(high), mix(IDLE, DRAWING, 0.8));
        sheet.fill(column(low), SIMULATION);
    }
    ceiling
}
