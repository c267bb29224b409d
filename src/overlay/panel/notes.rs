//! The warnings, and the suggested prewarms.

use macroquad::math::Rect;

use super::{LINE, Panel};
use crate::overlay::desk::{Act, Pane};
use crate::overlay::figures::Count;
use crate::overlay::prewarms::{Header, above};
use crate::overlay::print::{Sheet, cut_bottom, cut_left, cut_right, cut_top};
use crate::overlay::theme::*;

const BULLET_WIDTH: f32 = 10.0;
/// Warnings take at most this many lines from another pane.
const MOST_LINES: usize = 3;
const TABLE_WIDTH: f32 = 118.0;

/// The lines of a warning, the first of them marked.
fn lines(warning: &str, width: f32) -> impl Iterator<Item = (bool, &str)> {
    SMALL.face.wrap(warning, width - BULLET_WIDTH).enumerate().map(|(index, line)| (index == 0, line))
}

fn warning_line(sheet: &mut Sheet, mut room: Rect, (first, line): (bool, &str)) {
    let bullet = cut_left(&mut room, BULLET_WIDTH);
    if first {
        sheet.fill(Rect::new(bullet.x, bullet.center().y - 2.0, 4.0, 4.0), WARNING);
    }
    sheet.write(room, SMALL.colored(WARNING), line);
}

impl Panel<'_> {
    /// Takes the foot of `room` for as many whole warnings as fit in `height`.
    pub(super) fn first_warnings(&mut self, room: &mut Rect, height: f32) {
        let most = MOST_LINES.min((height / LINE) as usize);
        let mut shown = Vec::new();
        for warning in &self.findings.warnings {
            let before = shown.len();
            shown.extend(lines(warning, room.w).take(most + 1));
            if shown.len() > most {
                shown.truncate(before);
                break;
            }
        }
        let mut foot = cut_bottom(room, shown.len() as f32 * LINE);
        shown.into_iter().for_each(|line| warning_line(self.sheet, cut_top(&mut foot, LINE), line));
    }

    pub(super) fn warnings(&mut self, mut room: Rect) {
        let warnings = std::mem::take(&mut self.findings.warnings);
        let all: Vec<_> = warnings.iter().flat_map(|warning| lines(warning, room.w)).collect();
        for (line, area) in self.rows(Pane::Warnings, room, all.len(), LINE + 1.0) {
            warning_line(self.sheet, area, all[line]);
        }
        if warnings.is_empty() {
            self.sheet.write(cut_top(&mut room, 2.0 * LINE), HEADING, "Nothing is amiss.");
        }
        self.findings.warnings = warnings;
    }

    pub(super) fn prewarms(&mut self, mut room: Rect) {
        let mut head = cut_top(&mut room, 2.0 * LINE + 2.0);
        let button = cut_right(&mut head, if self.narrow { 46.0 } else { 64.0 });
        self.button(Rect { y: button.y + 4.0, h: 24.0, ..button }, Act::Copy, "Copy", self.desk.copied);
        let note = match self.desk.copied {
            true => "Copied, and written to the log. A browser may need Ctrl+C too.",
            false => "TOML for prewarms a quarter above the peaks seen so far.",
        };
        for line in SMALL.face.wrap(note, head.w - 6.0).take(2) {
            self.sheet.write(cut_top(&mut head, LINE), SMALL, line);
        }

        let across = ((room.w / TABLE_WIDTH) as usize).max(1);
        let rows = self.findings.keys.len().div_ceil(across);
        for (row, mut area) in self.rows(Pane::Prewarms, room, rows, 2.0 * LINE + 4.0) {
            cut_top(&mut area, 4.0);
            for key in self.findings.keys.iter().skip(row * across).take(across) {
                let (mut table, prewarm) = (cut_left(&mut area, room.w / across as f32), above(key.stats.peak));
                let mut line = cut_top(&mut table, LINE);
                cut_right(&mut line, 4.0);
                self.sheet.flow(&mut line, 5.0, SMALL.colored(LIVE), Header(&key.name));
                let now = format!("# was {}", Count::of(key.settings.prewarm));
                if HEADING.face.width(&now) <= line.w {
                    self.sheet.write(line, HEADING, now);
                }
                self.sheet.write(table, SMALL.colored(TEXT), format_args!("prewarm = {prewarm}"));
            }
        }
    }
}
