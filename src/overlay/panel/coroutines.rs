//! The Coroutines pane: a table with one row for each group of coroutines or scopes.

use std::fmt::{Display, Formatter, Result};
use std::panic::Location;

use macroquad::color::Color;
use macroquad::math::Rect;

use super::widgets::{LINE_HEIGHT, Panel};
use crate::Waiting;
use crate::overlay::numbers::{Count, Decimal};
use crate::overlay::render::{DrawList, cut_left, cut_right, cut_top};
use crate::overlay::scope_counts::Pace;
use crate::overlay::source::Source;
use crate::overlay::theme::*;
use crate::overlay::tree_rows::{Kind, Row};
use crate::overlay::ui_state::Pane;
use crate::overlay::words::TimeSpan;
use crate::overlay::words::{Argument, Words};

const INDENT: f32 = 7.0;
/// Deeper rows are indented no further.
const MAX_INDENTS: u32 = 6;
const OWNER_WIDTH: f32 = 50.0;
const WAIT_WIDTH: f32 = 54.0;
const AGE_WIDTH: f32 = 38.0;
/// The fraction of a line's width that the start site gets.
const SITE_SHARE: f32 = 0.27;

/// The area of each column in one row.
struct Columns {
    name: Rect,
    owner: Rect,
    wait: Rect,
    age: Rect,
    site: Rect,
}

impl Columns {
    fn of(mut row: Rect, narrow: bool) -> Self {
        let mut name = cut_top(&mut row, LINE_HEIGHT);
        if narrow {
            let (age, wait) = (cut_right(&mut name, AGE_WIDTH), cut_right(&mut name, WAIT_WIDTH));
            cut_left(&mut row, 2.0 * INDENT);
            return Self { name, wait, age, owner: cut_left(&mut row, 1.5 * OWNER_WIDTH), site: row };
        }
        let site = cut_right(&mut name, row.w * SITE_SHARE);
        let [age, wait, owner] = [AGE_WIDTH, WAIT_WIDTH, OWNER_WIDTH].map(|width| cut_right(&mut name, width));
        Self { name, owner, wait, age, site }
    }
}

impl Panel<'_> {
    pub(super) fn coroutines(&mut self, mut room: Rect, source: &impl Source) {
        self.stats.tree.update(source);
        let words = self.list.words;
        if self.stats.tree.len() == 0 {
            self.list.write(
                cut_top(&mut room, 2.0 * LINE_HEIGHT),
                HEADING,
                words.plain("overlay-no-coroutines", "No coroutine is running."),
            );
            return;
        }
        let columns = Columns::of(cut_top(&mut room, LINE_HEIGHT), self.narrow);
        let running = words.count("overlay-running", "{count} running", self.stats.coroutines.live as u64);
        self.list.write(columns.name, HEADING, running);
        self.list.write(columns.wait, HEADING.right(), words.plain("overlay-waits", "waits"));
        self.list.write(columns.age, HEADING.right(), words.plain("overlay-age", "age"));
        if !self.narrow {
            self.list.write(columns.owner, HEADING, words.plain("overlay-owner", "owner"));
            self.list.write(columns.site, HEADING.right(), words.plain("overlay-started-at", "started at"));
        }
        let height = if self.narrow { 2.0 * LINE_HEIGHT } else { LINE_HEIGHT };
        for (index, area) in self.rows(Pane::Coroutines, room, self.stats.tree.len(), height) {
            let row = self.stats.tree.row(index);
            let owner = row.group.owner.and_then(|key| self.stats.keys.get(key)).map(|key| key.name.as_str());
            if owner.is_some() && owner == self.ui.chosen.as_deref() {
                self.list.fill(Rect { x: area.x - 5.0, w: area.w + 8.0, ..area }, RAISED);
            }
            tree_row(self.list, Columns::of(area, self.narrow), row, owner);
        }
    }
}

fn tree_row(list: &mut DrawList, columns: Columns, row: &Row, owner: Option<&str>) {
    match row.group.kind {
        Kind::Coroutines(site) => {
            name(list, columns.name, row, row.group.name, if row.paused { FAINT } else { TEXT });
            list.write(columns.owner, SMALL, owner.unwrap_or_default());
            coroutine_columns(list, columns, row, site);
        }
        Kind::Scopes(pace) => {
            name(list, columns.name, row, owner.unwrap_or(row.group.name), SCOPE);
            scope_columns(list, columns, row, pace);
        }
    }
}

fn name(list: &mut DrawList, mut name: Rect, row: &Row, text: &str, color: Color) {
    let indent = cut_left(&mut name, row.depth.min(MAX_INDENTS) as f32 * INDENT);
    if row.depth > 0 {
        let elbow = Rect::new(indent.right() - INDENT + 1.0, indent.y + 1.0, INDENT - 3.0, LINE_HEIGHT / 2.0);
        list.fill(Rect { w: 1.0, ..elbow }, FAINT);
        list.fill(Rect { y: elbow.bottom() - 1.0, h: 1.0, ..elbow }, FAINT);
    }
    cut_right(&mut name, 4.0);
    let times = if row.count > 1 { format!("×{}", Count(row.count.into())) } else { String::new() };
    let kept = if row.count > 1 { list.width(SMALL.face, &times) + 4.0 } else { 0.0 };
    let width = list.write(Rect { w: name.w - kept, ..name }, SMALL.colored(color), text);
    cut_left(&mut name, width + 3.0);
    list.write(name, SMALL.colored(FRESH), times);
}

fn scope_columns(list: &mut DrawList, columns: Columns, row: &Row, pace: Pace) {
    let words = list.words;
    list.write(columns.owner, HEADING, words.plain("overlay-scope", "scope"));
    let percent = |scale: f32| Decimal(100.0 * scale, 0).to_string();
    let (lowest, highest) = (percent(row.scales.0), percent(row.scales.1));
    let (area, scaled) = (columns.wait.combine_with(columns.age), SMALL.colored(SCALED).right());
    match pace {
        Pace::Normal => 0.0,
        Pace::Paused => {
            list.write(columns.wait, SMALL.colored(PAUSED).right(), words.plain("overlay-paused", "paused"))
        }
        _ if lowest == highest => list.write(columns.wait, scaled, format_args!("{lowest}%")),
        _ => {
            let range = [("lowest", Argument::Text(&lowest)), ("highest", Argument::Text(&highest))];
            list.write(area, scaled, words.with("overlay-scales", "{lowest} to {highest}%", range))
        }
    };
    if row.members > 0 {
        list.write(columns.site, HEADING.right(), words.count("overlay-holds", "holds {count}", row.members as u64));
    }
}

fn coroutine_columns(list: &mut DrawList, columns: Columns, row: &Row, started_at: &Location) {
    let counts_down =
        matches!(row.waiting, Waiting::Frames(_) | Waiting::Seconds(..f32::MAX) | Waiting::UnscaledSeconds(_));
    let color = match counts_down {
        _ if row.paused => FAINT,
        true => LIVE,
        false => DRAWING,
    };
    list.write(columns.wait, SMALL.colored(color).right(), Wait(row.waiting, list.words));
    list.write(columns.age, SMALL.right(), TimeSpan(row.age, 1, list.words));

    // Truncate the file name, never the line number.
    let mut site = columns.site;
    cut_left(&mut site, 5.0);
    let (file, line) = (file_name(started_at.file()), started_at.line());
    let whole = format!("{file}:{line}");
    if list.width(HEADING.face, &whole) <= site.w {
        list.write(site, HEADING.right(), whole);
    } else {
        list.write_and_cut(&mut site, 0.0, HEADING.right(), format_args!(":{line}"));
        list.write(site, HEADING.right(), file.strip_suffix(".rs").unwrap_or(file));
    }
}

/// A path's file name, with its folder if it is `mod.rs`.
fn file_name(path: &str) -> &str {
    let folders = usize::from(path.ends_with("mod.rs"));
    path.rmatch_indices(['/', '\\']).nth(folders).map_or(path, |(slash, _)| &path[slash + 1..])
}

struct Wait(Waiting, Words);

impl Display for Wait {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let words = self.1;
        match self.0 {
            Waiting::Seconds(f32::INFINITY) | Waiting::UnscaledSeconds(f32::INFINITY) => {
                words.plain("overlay-waits-forever", "forever").fmt(f)
            }
            Waiting::Seconds(seconds) => TimeSpan(seconds, 2, words).fmt(f),
            Waiting::UnscaledSeconds(seconds) => {
                words.value("overlay-waits-real", "{value} real", &TimeSpan(seconds, 0, words)).fmt(f)
            }
            Waiting::Frames(frames) => {
                words.plural("overlay-waits-ticks", ["{count} tick", "{count} ticks"], frames).fmt(f)
            }
            Waiting::Running => words.plain("overlay-waits-nothing", "nothing").fmt(f),
            Waiting::Condition => words.plain("overlay-waits-condition", "condition").fmt(f),
            Waiting::Event => words.plain("overlay-waits-event", "event").fmt(f),
            Waiting::Coroutine => words.plain("overlay-waits-coroutine", "coroutine").fmt(f),
            Waiting::Other => words.plain("overlay-waits-future", "future").fmt(f),
        }
    }
}
