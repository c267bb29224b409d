//! The tree of coroutines.

use std::fmt::{Display, Formatter, Result};

use macroquad::math::Rect;

use super::{LINE, Panel};
use crate::overlay::desk::Pane;
use crate::overlay::figures::{Count, Counted, Span};
use crate::overlay::print::{Sheet, cut_left, cut_right, cut_top};
use crate::overlay::theme::*;
use crate::overlay::tree::Row;
use crate::{Runtime, Waiting};

const INDENT: f32 = 7.0;
/// Deeper rows are indented no further.
const DEEPEST: u32 = 6;
const OWNER_WIDTH: f32 = 50.0;
const WAIT_WIDTH: f32 = 54.0;
const AGE_WIDTH: f32 = 38.0;
/// The share of a line that the file's name gets.
const SITE_SHARE: f32 = 0.27;

/// Where a row's parts go.
struct Columns {
    name: Rect,
    owner: Rect,
    wait: Rect,
    age: Rect,
    site: Rect,
}

impl Columns {
    fn of(mut row: Rect, narrow: bool) -> Self {
        let mut name = cut_top(&mut row, LINE);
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
    pub(super) fn coroutines<S>(&mut self, mut room: Rect, runtime: &Runtime<S>) {
        self.findings.tree.follow(runtime);
        if self.findings.tree.len() == 0 {
            self.sheet.write(cut_top(&mut room, 2.0 * LINE), HEADING, "No coroutine is running.");
            return;
        }
        let columns = Columns::of(cut_top(&mut room, LINE), self.narrow);
        let running = Count::of(self.findings.coroutines.live);
        self.sheet.write(columns.name, HEADING, format_args!("{running} running"));
        self.sheet.write(columns.wait, HEADING.right(), "waits");
        self.sheet.write(columns.age, HEADING.right(), "age");
        if !self.narrow {
            self.sheet.write(columns.owner, HEADING, "owner");
            self.sheet.write(columns.site, HEADING.right(), "started at");
        }
        let height = if self.narrow { 2.0 * LINE } else { LINE };
        for (place, area) in self.rows(Pane::Coroutines, room, self.findings.tree.len(), height) {
            let row = self.findings.tree.row(place);
            let owner = row.owner.and_then(|key| self.findings.keys.get(key)).map(|key| key.name.as_str());
            if owner.is_some() && owner == self.desk.chosen.as_deref() {
                self.sheet.fill(Rect { x: area.x - 5.0, w: area.w + 8.0, ..area }, RAISED);
            }
            tree_row(self.sheet, Columns::of(area, self.narrow), row, owner);
        }
    }
}

fn tree_row(sheet: &mut Sheet, columns: Columns, row: &Row, owner: Option<&str>) {
    let Columns { mut name, .. } = columns;
    let indent = cut_left(&mut name, row.depth.min(DEEPEST) as f32 * INDENT);
    if row.depth > 0 {
        let elbow = Rect::new(indent.right() - INDENT + 1.0, indent.y + 1.0, INDENT - 3.0, LINE / 2.0);
        sheet.fill(Rect { w: 1.0, ..elbow }, FAINT);
        sheet.fill(Rect { y: elbow.bottom() - 1.0, h: 1.0, ..elbow }, FAINT);
    }
    cut_right(&mut name, 4.0);
    let times = if row.count > 1 { format!("×{}", Count(row.count.into())) } else { String::new() };
    let kept = if row.count > 1 { SMALL.face.width(&times) + 4.0 } else { 0.0 };
    let width = sheet.write(Rect { w: name.w - kept, ..name }, SMALL.colored(TEXT), row.name);
    cut_left(&mut name, width + 3.0);
    sheet.write(name, SMALL.colored(FRESH), times);

    sheet.write(columns.owner, SMALL, owner.unwrap_or_default());
    let counts_down =
        matches!(row.waiting, Waiting::Frames(_) | Waiting::Seconds(..f32::MAX) | Waiting::UnscaledSeconds(_));
    sheet.write(columns.wait, SMALL.colored(if counts_down { LIVE } else { DRAWING }).right(), Wait(row.waiting));
    sheet.write(columns.age, SMALL.right(), Span(row.age, 1));

    // A long name is cut short before its line number is.
    let mut site = columns.site;
    cut_left(&mut site, 5.0);
    let (file, line) = (file_name(row.site.file()), row.site.line());
    let whole = format!("{file}:{line}");
    if HEADING.face.width(&whole) <= site.w {
        sheet.write(site, HEADING.right(), whole);
    } else {
        sheet.flow(&mut site, 0.0, HEADING.right(), format_args!(":{line}"));
        sheet.write(site, HEADING.right(), file.strip_suffix(".rs").unwrap_or(file));
    }
}

/// The end of a path, with its folder if the file's own name says nothing.
fn file_name(path: &str) -> &str {
    let folders = usize::from(path.ends_with("mod.rs"));
    path.rmatch_indices(['/', '\\']).nth(folders).map_or(path, |(slash, _)| &path[slash + 1..])
}

struct Wait(Waiting);

impl Display for Wait {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self.0 {
            Waiting::Seconds(f32::INFINITY) | Waiting::UnscaledSeconds(f32::INFINITY) => f.write_str("forever"),
            Waiting::Seconds(seconds) => Span(seconds, 2).fmt(f),
            Waiting::UnscaledSeconds(seconds) => write!(f, "{} real", Span(seconds, 0)),
            Waiting::Frames(frames) => Counted(frames, "tick", "ticks").fmt(f),
            Waiting::Running => f.write_str("nothing"),
            Waiting::Condition => f.write_str("condition"),
            Waiting::Signal => f.write_str("signal"),
            Waiting::Coroutine => f.write_str("coroutine"),
            Waiting::Other => f.write_str("future"),
        }
    }
}
