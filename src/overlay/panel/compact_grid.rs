//! The compact overlay in a strip or a narrow column: a cell for each key, with its live and idle counts.

use macroquad::math::Rect;

use super::compact::OPACITY;
use super::gauges;
use super::widgets::Panel;
use crate::overlay::key_tracker::KeyTracker;
use crate::overlay::numbers::Count;
use crate::overlay::render::{DrawList, cut_left, cut_top};
use crate::overlay::theme::*;

const LINE: f32 = 13.0;
const CELL_HEIGHT: f32 = 2.0 * LINE + 1.0;
const MIN_CELL_WIDTH: f32 = 74.0;
const GAP: f32 = 6.0;
/// Before the plus sign that keeps a live and an idle count from reading as one number.
const PLUS_GAP: f32 = 2.0;
const MIN_BAR_WIDTH: f32 = 12.0;

impl Panel<'_> {
    pub(super) fn compact_grid(&mut self, card: Rect) {
        let (words, list, stats) = (self.list.words, &mut *self.list, &*self.stats);
        let (width, most_rows) = (card.w - GAP, ((card.h / CELL_HEIGHT) as usize).max(1));
        let across = |cell: f32| ((width / cell) as usize).max(1);
        // One cell is for the totals.
        let candidates = stats.listed().take(across(MIN_CELL_WIDTH) * most_rows - 1);
        let longest = candidates.map(|key| list.width(TITLE.face, &key.name) + GAP).fold(MIN_CELL_WIDTH, f32::max);
        let shown = stats.keys.len().min(across(longest) * most_rows - 1);
        let rows = (shown + 1).div_ceil(across(longest));
        let columns = (shown + 1).div_ceil(rows);

        let spare = (card.h - rows as f32 * CELL_HEIGHT).min(2.0 * GAP);
        list.fill_rounded(Rect { h: rows as f32 * CELL_HEIGHT + spare, ..card }, BACKGROUND.with_alpha(OPACITY));
        let pitch = width / columns as f32;
        let cell = |index: usize| {
            let (x, y) = ((index % columns) as f32 * pitch, (index / columns) as f32 * CELL_HEIGHT);
            Rect::new(card.x + GAP + x, card.y + spare / 2.0 + y, pitch - GAP, CELL_HEIGHT)
        };
        stats.listed().take(shown).enumerate().for_each(|(index, key)| key_cell(list, cell(index), key));

        let mut totals = cell(shown);
        let (first, hidden) = (cut_top(&mut totals, LINE), stats.keys.len() - shown);
        let running = stats.coroutines.live as u64;
        let coroutines =
            words.plural("overlay-coroutines", ["{count} coroutine", "{count} coroutines"], running).to_string();
        match hidden {
            0 if list.width(SMALL.face, &coroutines) <= first.w => list.write(first, SMALL.colored(TEXT), coroutines),
            0 => list.write(first, SMALL.colored(TEXT), words.count("overlay-running", "{count} running", running)),
            _ => list.write(first, SMALL, words.count("overlay-more", "{count} more", hidden as u64)),
        };
        let mut legend = cut_top(&mut totals, LINE);
        list.write_and_cut(&mut legend, PLUS_GAP, SMALL.colored(LIVE), words.plain("overlay-live", "live"));
        list.write(legend, SMALL, format!("+{}", words.plain("overlay-idle", "idle")));
    }
}

fn key_cell(list: &mut DrawList, mut cell: Rect, key: &KeyTracker) {
    let mut line = cut_top(&mut cell, LINE);
    list.write_and_cut(&mut line, 4.0, TITLE, &key.name);
    if line.w >= MIN_BAR_WIDTH {
        gauges::bar(list, Rect { y: line.center().y - 1.5, h: 4.0, ..line }, key);
    }
    let mut line = cut_top(&mut cell, LINE);
    let live = list.write(line, SMALL.colored(LIVE), Count::of(key.stats.live));
    cut_left(&mut line, live + PLUS_GAP);
    // A count that was cut short would be a wrong one.
    let idle = format!("+{}", Count::of(key.stats.idle));
    if list.width(SMALL.face, &idle) <= line.w {
        list.write(line, SMALL, idle);
    }
}
