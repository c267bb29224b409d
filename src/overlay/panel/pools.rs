//! The Pools pane: a table with one row for each pool key.

use std::borrow::Cow;

use macroquad::math::Rect;

use super::gauges;
use super::widgets::{LINE_HEIGHT, Panel};
use crate::WhenFull;
use crate::overlay::key_tracker::KeyTracker;
use crate::overlay::numbers::{Count, Decimal};
use crate::overlay::render::{DrawList, Face, TextStyle, cut_bottom, cut_left, cut_right, cut_top};
use crate::overlay::source::Source;
use crate::overlay::theme::*;
use crate::overlay::ui_state::{Action, Pane};
use crate::overlay::words::Words;

/// The column headings from right to left: id, English and width. A narrow panel moves the first two to a second line.
const COLUMNS: [(&str, &str, f32); 6] = [
    ("overlay-reused-share", "reused", 42.0),
    ("overlay-takes", "takes/s", 48.0),
    ("overlay-cap", "cap", 52.0),
    ("overlay-peak", "peak", 54.0),
    ("overlay-idle", "idle", 54.0),
    ("overlay-live", "live", 52.0),
];
const NARROW_COLUMN: f32 = 47.0;
const HEADINGS_HEIGHT: f32 = 17.0;
const COUNTS_HEIGHT: f32 = 16.0;
const GAUGES_HEIGHT: f32 = 13.0;
const DETAILS_HEIGHT: f32 = 14.0;
const ROW_GAP: f32 = 7.0;
const HISTORY_WIDTH: f32 = 80.0;
const HISTORY_GAP: f32 = 8.0;
/// The busiest keys decide the height of a row, so that thousands of keys cost no more.
pub const MAX_NAMES_MEASURED: usize = 64;

impl Panel<'_> {
    /// The height that shows this many keys.
    pub(super) fn pools_height(&self, keys: usize) -> f32 {
        HEADINGS_HEIGHT + LINE_HEIGHT + keys as f32 * self.key_height()
    }

    /// How many keys fit in this height. `None` if not even the headings do.
    pub(super) fn keys_fitting(&self, height: f32) -> Option<usize> {
        (0..=self.stats.keys.len()).take_while(|&count| self.pools_height(count) <= height).last()
    }

    fn key_height(&self) -> f32 {
        let [counts, details] = [self.names_apart, self.narrow].map(|twice| if twice { 2.0 } else { 1.0 });
        counts * COUNTS_HEIGHT + GAUGES_HEIGHT + details * DETAILS_HEIGHT + ROW_GAP
    }

    pub(super) fn needs_a_line_for_names(&self, width: f32) -> bool {
        let room = width - columns(self.narrow).map(|(.., width)| width).sum::<f32>();
        self.stats.listed().take(MAX_NAMES_MEASURED).any(|key| self.list.width(TITLE.face, &key.name) > room)
    }

    pub(super) fn pools(&mut self, mut room: Rect, source: &impl Source) {
        let (words, count) = (self.list.words, self.stats.keys.len());
        if count == 0 {
            self.list.write(
                cut_top(&mut room, 2.0 * LINE_HEIGHT),
                HEADING,
                words.plain("overlay-no-keys", "The pool has no keys yet."),
            );
            return;
        }
        let mut line = cut_top(&mut room, HEADINGS_HEIGHT);
        for (id, english, width) in columns(self.narrow) {
            self.list.write(cut_right(&mut line, width), HEADING.right(), words.plain(id, english));
        }
        self.keycap(&mut line, Action::ChooseNext);
        self.list.write(line, HEADING, words.plain("overlay-key", "key"));
        let height = self.key_height();
        if room.h >= height + LINE_HEIGHT {
            legend(self.list, cut_bottom(&mut room, LINE_HEIGHT), self.narrow);
        }

        let chosen = self.stats.row_of(self.ui.chosen.as_deref());
        if let (true, Some(chosen)) = (std::mem::take(&mut self.ui.scroll_to_chosen), chosen) {
            let scroll = &mut self.ui.scrolls[Pane::Pools as usize];
            scroll.first = scroll.first.max((chosen + 1) as f32 - (room.h / height).floor()).min(chosen as f32);
        }
        let cells = gauges::cells_in(room.w - history_width(self.narrow) - HISTORY_GAP);
        let rows = self.rows(Pane::Pools, room, count, height);
        let in_view = Vec::from_iter(rows.clone().map(|(place, _)| self.stats.order[place]));
        self.stats.update_strips(source, &in_view, cells);
        for ((place, mut row), index) in rows.zip(in_view) {
            let chosen = chosen == Some(place);
            let background = Rect::new(row.x - 5.0, row.y + 1.0, row.w + 8.0, row.h - 3.0);
            let color = if chosen { FRESH.with_alpha(0.16) } else { RAISED.with_alpha(0.055) };
            self.list.fill_rounded(background, color);
            self.add_target(background, Action::Choose(index));
            cut_top(&mut row, 2.0);
            let key = &self.stats.keys[index];
            let own_line = self.names_apart.then(|| cut_top(&mut row, COUNTS_HEIGHT));
            let beside_counts = key_row(self.list, row, key, self.narrow);
            let style = TITLE.colored(if chosen { FRESH } else { TEXT });
            self.list.write(own_line.unwrap_or(beside_counts), style, &key.name);
        }
    }
}

fn columns(narrow: bool) -> impl Iterator<Item = (&'static str, &'static str, f32)> {
    let shown = COLUMNS.into_iter().skip(if narrow { 2 } else { 0 });
    shown.map(move |(id, english, width)| (id, english, if narrow { NARROW_COLUMN } else { width }))
}

fn history_width(narrow: bool) -> f32 {
    if narrow { HISTORY_WIDTH / 2.0 } else { HISTORY_WIDTH }
}

fn legend(list: &mut DrawList, mut line: Rect, narrow: bool) {
    let words = list.words;
    if !narrow {
        list.write(
            cut_right(&mut line, HISTORY_WIDTH),
            HEADING.right(),
            words.plain("overlay-history", "live, last 10 s"),
        );
    }
    list.write_and_cut(&mut line, 7.0, HEADING, words.plain("overlay-slots", "slots:"));
    let meanings = [
        (FRESH, "overlay-first-life", "first life"),
        (LIVE, "overlay-reused", "reused"),
        (IDLE, "overlay-idle", "idle"),
    ];
    for (color, id, english) in meanings {
        list.fill(Rect::new(line.x, line.center().y - 3.0, 6.0, 6.0), color);
        cut_left(&mut line, 10.0);
        list.write_and_cut(&mut line, 9.0, HEADING, words.plain(id, english));
    }
}

/// Draws all but the name, and returns the room that is left for that.
fn key_row(list: &mut DrawList, mut row: Rect, key: &KeyTracker, narrow: bool) -> Rect {
    let (words, stats, policy) = (list.words, key.stats, policy(key, list.words));
    let rate = Decimal(key.takes_per_second, u32::from(key.takes_per_second < 9.95));
    let reused = (u128::from(stats.reused) * 100).checked_div(stats.taken.into()).unwrap_or(0) as u8;

    let mut line = cut_top(&mut row, COUNTS_HEIGHT);
    let mut widths = columns(narrow).map(|(.., width)| width);
    let mut cell = || cut_right(&mut line, widths.next().unwrap_or(0.0));
    let number_style = |color, zero: bool| {
        let style = PLAIN.colored(if zero { ZERO_TEXT } else { color }).right();
        if narrow { TextStyle { face: Face::Small, ..style } } else { style }
    };
    if !narrow {
        list.write(cell(), number_style(MUTED, stats.reused == 0), format_args!("{reused}%"));
        list.write(cell(), number_style(MUTED, rate.0 == 0.0), &rate);
    }
    match key.settings.max_live {
        Some(cap) => list.write(cell(), number_style(WARNING, false), Count::of(cap)),
        None => list.write(cell(), number_style(ZERO_TEXT, true), words.plain("overlay-no-cap", "none")),
    };
    for (count, color) in [(stats.peak, TEXT), (stats.idle, MUTED), (stats.live, LIVE)] {
        list.write(cell(), number_style(color, count == 0), Count::of(count));
    }
    let name = line;

    let mut line = cut_top(&mut row, GAUGES_HEIGHT);
    gauges::history(list, cut_right(&mut line, history_width(narrow)), key);
    cut_right(&mut line, HISTORY_GAP);
    gauges::bar(list, Rect { h: 4.0, y: line.y + 1.0, ..line }, key);
    gauges::strip(list, cut_bottom(&mut line, 6.0), &key.strip);

    cut_top(&mut row, 1.0);
    let mut line = cut_top(&mut row, DETAILS_HEIGHT);
    if narrow {
        list.write_and_cut(
            &mut line,
            8.0,
            SMALL.right(),
            words.value("overlay-percent-reused", "{value}% reused", &reused),
        );
        list.write_and_cut(&mut line, 8.0, SMALL.right(), words.value("overlay-per-second", "{value}/s", &rate));
        list.write(line, HEADING, &policy);
        line = cut_top(&mut row, DETAILS_HEIGHT);
    }
    let problems = [
        (stats.stale, "overlay-stale", "{count} stale"),
        (stats.recycled, "overlay-recycled", "{count} recycled"),
        (stats.refused, "overlay-refused", "{count} refused"),
        (stats.grown, "overlay-grown", "{count} grown"),
    ];
    // When the counts don't all fit, leave out the zeros.
    let problems = problems.map(|(count, id, english)| (count, words.count(id, english, count).to_string()));
    let taken = if narrow { 0.0 } else { list.width(Face::Small, &policy) + 7.0 };
    let crowded =
        problems.iter().map(|(_, text)| list.width(Face::Small, text) + 7.0).sum::<f32>() - 7.0 + taken > line.w;
    for (count, text) in problems.into_iter().filter(|(count, _)| *count > 0 || !crowded) {
        list.write_and_cut(&mut line, 7.0, HEADING.colored(if count > 0 { WARNING } else { ZERO_TEXT }).right(), text);
    }
    if !narrow {
        list.write(line, HEADING, &policy);
    }
    name
}

/// What a take does when it finds none idle.
fn policy(key: &KeyTracker, words: Words) -> Cow<'static, str> {
    match (key.settings.max_live.map(|_| key.settings.when_full), key.settings.max_idle == Some(0)) {
        (None, false) => words.plain("overlay-grows", "grows as needed"),
        (None, true) => words.plain("overlay-no-reuse", "no reuse"),
        (Some(WhenFull::Refuse), false) => words.plain("overlay-refuses", "refuses at cap"),
        (Some(WhenFull::Refuse), true) => words.plain("overlay-refuses-no-reuse", "refuses, no reuse"),
        (Some(WhenFull::RecycleOldest), false) => words.plain("overlay-recycles", "recycles oldest"),
        (Some(WhenFull::RecycleOldest), true) => words.plain("overlay-recycles-no-reuse", "recycles, no reuse"),
    }
}
