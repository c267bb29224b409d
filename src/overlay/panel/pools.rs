//! The table of keys.

use macroquad::math::Rect;

use super::{LINE, Panel, gauges};
use crate::overlay::desk::{Act, Pane};
use crate::overlay::figures::{Count, Decimal};
use crate::overlay::print::{Face, Pen, Sheet, cut_bottom, cut_left, cut_right, cut_top};
use crate::overlay::theme::*;
use crate::overlay::watch::Watch;
use crate::{Runtime, WhenFull};

/// From right to left, with their widths. A narrow panel has the first two on a line of their own.
const COLUMNS: [(&str, f32); 6] =
    [("reused", 42.0), ("takes/s", 48.0), ("cap", 52.0), ("peak", 54.0), ("idle", 54.0), ("live", 52.0)];
const NARROW_COLUMN: f32 = 47.0;
const HEADINGS: f32 = 17.0;
const COUNTS: f32 = 16.0;
const GAUGES: f32 = 13.0;
const DETAILS: f32 = 14.0;
const BETWEEN: f32 = 7.0;
const HISTORY_WIDTH: f32 = 80.0;
const HISTORY_GAP: f32 = 8.0;

impl Panel<'_> {
    /// The height that shows this many keys.
    pub(super) fn pools_height(&self, keys: usize) -> f32 {
        HEADINGS + LINE + keys as f32 * self.key_height()
    }

    /// How many keys this height shows, if it has room even for the headings.
    pub(super) fn keys_fitting(&self, height: f32) -> Option<usize> {
        (0..=self.findings.keys.len()).take_while(|&count| self.pools_height(count) <= height).last()
    }

    fn key_height(&self) -> f32 {
        COUNTS + GAUGES + BETWEEN + if self.narrow { 2.0 * DETAILS } else { DETAILS }
    }

    pub(super) fn pools<S>(&mut self, mut room: Rect, runtime: &Runtime<S>) {
        let count = self.findings.keys.len();
        if count == 0 {
            self.sheet.write(cut_top(&mut room, 2.0 * LINE), HEADING, "The pool has no keys yet.");
            return;
        }
        let mut line = cut_top(&mut room, HEADINGS);
        for (heading, width) in columns(self.narrow) {
            self.sheet.write(cut_right(&mut line, width), HEADING.right(), heading);
        }
        self.keycap(&mut line, Act::ChooseNext);
        self.sheet.write(line, HEADING, "key");
        let height = self.key_height();
        if room.h >= height + LINE {
            legend(self.sheet, cut_bottom(&mut room, LINE), self.narrow);
        }

        let chosen = self.findings.keys.iter().position(|key| self.desk.chosen.as_ref() == Some(&key.name));
        if let (true, Some(chosen)) = (std::mem::take(&mut self.desk.seeks_chosen), chosen) {
            let scroll = &mut self.desk.scrolls[Pane::Pools as usize];
            scroll.first = scroll.first.max((chosen + 1) as f32 - (room.h / height).floor()).min(chosen as f32);
        }
        let cells = gauges::cells_in(room.w - history_width(self.narrow) - HISTORY_GAP);
        let rows = self.rows(Pane::Pools, room, count, height);
        self.findings.read_strips(runtime, rows.clone().map(|(place, _)| place), cells);
        for (place, row) in rows {
            let key = &self.findings.keys[place];
            self.desk.buttons.push((row, Act::Choose(place)));
            let plate = Rect::new(row.x - 5.0, row.y + 1.0, row.w + 8.0, row.h - 3.0);
            self.sheet.fill_rounded(
                plate,
                if chosen == Some(place) { FRESH.with_alpha(0.16) } else { RAISED.with_alpha(0.055) },
            );
            key_row(self.sheet, row, key, self.narrow, chosen == Some(place));
        }
    }
}

fn columns(narrow: bool) -> impl Iterator<Item = (&'static str, f32)> {
    let shown = COLUMNS.into_iter().skip(if narrow { 2 } else { 0 });
    shown.map(move |(heading, width)| (heading, if narrow { NARROW_COLUMN } else { width }))
}

fn history_width(narrow: bool) -> f32 {
    if narrow { HISTORY_WIDTH / 2.0 } else { HISTORY_WIDTH }
}

fn legend(sheet: &mut Sheet, mut line: Rect, narrow: bool) {
    if !narrow {
        sheet.write(cut_right(&mut line, HISTORY_WIDTH), HEADING.right(), "live, last 10 s");
    }
    sheet.flow(&mut line, 7.0, HEADING, "slots:");
    for (color, meaning) in [(FRESH, "first life"), (LIVE, "reused"), (IDLE, "idle")] {
        sheet.fill(Rect::new(line.x, line.center().y - 3.0, 6.0, 6.0), color);
        cut_left(&mut line, 10.0);
        sheet.flow(&mut line, 9.0, HEADING, meaning);
    }
}

fn key_row(sheet: &mut Sheet, mut row: Rect, key: &Watch, narrow: bool, chosen: bool) {
    let stats = key.stats;
    let rate = Decimal(key.takes_per_second, u32::from(key.takes_per_second < 9.95));
    let reused = (u128::from(stats.reused) * 100).checked_div(stats.taken.into()).unwrap_or(0) as u8;

    cut_top(&mut row, 2.0);
    let mut line = cut_top(&mut row, COUNTS);
    let mut widths = columns(narrow).map(|(_, width)| width);
    let mut cell = || cut_right(&mut line, widths.next().unwrap_or(0.0));
    let figure = |color, zero: bool| {
        let pen = PLAIN.colored(if zero { SILENT } else { color }).right();
        if narrow { Pen { face: Face::Small, ..pen } } else { pen }
    };
    if !narrow {
        sheet.write(cell(), figure(MUTED, stats.reused == 0), format_args!("{reused}%"));
        sheet.write(cell(), figure(MUTED, rate.0 == 0.0), &rate);
    }
    match key.settings.max_live {
        Some(cap) => sheet.write(cell(), figure(WARNING, false), Count::of(cap)),
        None => sheet.write(cell(), figure(SILENT, true), "none"),
    };
    for (count, color) in [(stats.peak, TEXT), (stats.idle, MUTED), (stats.live, LIVE)] {
        sheet.write(cell(), figure(color, count == 0), Count::of(count));
    }
    sheet.write(line, TITLE.colored(if chosen { FRESH } else { TEXT }), &key.name);

    let mut line = cut_top(&mut row, GAUGES);
    gauges::history(sheet, cut_right(&mut line, history_width(narrow)), key);
    cut_right(&mut line, HISTORY_GAP);
    gauges::bar(sheet, Rect { h: 4.0, y: line.y + 1.0, ..line }, key);
    gauges::strip(sheet, cut_bottom(&mut line, 6.0), &key.strip);

    cut_top(&mut row, 1.0);
    let mut line = cut_top(&mut row, DETAILS);
    if narrow {
        sheet.flow(&mut line, 8.0, SMALL.right(), format_args!("{reused}% reused"));
        sheet.flow(&mut line, 8.0, SMALL.right(), format_args!("{rate}/s"));
        sheet.write(line, HEADING, policy(key));
        line = cut_top(&mut row, DETAILS);
    }
    let mishaps =
        [(stats.stale, "stale"), (stats.recycled, "recycled"), (stats.refused, "refused"), (stats.grown, "grown")];
    // Where large counts leave too little room, it is the zeros that give way.
    let words = mishaps.map(|(count, word)| format!("{} {word}", Count(count)));
    let taken = if narrow { 0.0 } else { Face::Small.width(policy(key)) + 7.0 };
    let crowded = words.iter().map(|words| Face::Small.width(words) + 7.0).sum::<f32>() - 7.0 + taken > line.w;
    for ((count, _), words) in mishaps.into_iter().zip(words).filter(|((count, _), _)| *count > 0 || !crowded) {
        sheet.flow(&mut line, 7.0, HEADING.colored(if count > 0 { WARNING } else { SILENT }).right(), words);
    }
    if !narrow {
        sheet.write(line, HEADING, policy(key));
    }
}

/// What a take does when it finds none idle.
fn policy(key: &Watch) -> &'static str {
    match (key.settings.max_live.map(|_| key.settings.when_full), key.settings.max_idle == Some(0)) {
        (None, false) => "grows as needed",
        (None, true) => "no reuse",
        (Some(WhenFull::Refuse), false) => "refuses at cap",
        (Some(WhenFull::Refuse), true) => "refuses, no reuse",
        (Some(WhenFull::RecycleOldest), false) => "recycles oldest",
        (Some(WhenFull::RecycleOldest), true) => "recycles, no reuse",
    }
}
