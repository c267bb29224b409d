//! The Warnings pane, and the preview of warnings under the other panes.

use macroquad::math::Rect;

use super::widgets::{LINE_HEIGHT, Panel};
use crate::overlay::render::{DrawList, cut_bottom, cut_left, cut_top};
use crate::overlay::theme::*;
use crate::overlay::ui_state::Pane;

const BULLET_WIDTH: f32 = 10.0;
/// Warnings take at most this many lines from another pane.
const MAX_PREVIEW_LINES: usize = 3;

/// Wraps a warning. The flag is true for its first line, which gets a bullet.
fn lines<'a>(list: &DrawList, warning: &'a str, width: f32) -> impl Iterator<Item = (bool, &'a str)> + use<'a> {
    list.wrap(SMALL.face, warning, width - BULLET_WIDTH).enumerate().map(|(index, line)| (index == 0, line))
}

fn warning_line(list: &mut DrawList, mut room: Rect, (first, line): (bool, &str)) {
    let bullet = cut_left(&mut room, BULLET_WIDTH);
    if first {
        list.fill(Rect::new(bullet.x, bullet.center().y - 2.0, 4.0, 4.0), WARNING);
    }
    list.write(room, SMALL.colored(WARNING), line);
}

impl Panel<'_> {
    /// Cuts space off the bottom of `room` for as many whole warnings as fit in `height`.
    pub(super) fn preview_warnings(&mut self, room: &mut Rect, height: f32) {
        let most = MAX_PREVIEW_LINES.min((height / LINE_HEIGHT) as usize);
        let mut shown = Vec::new();
        for warning in &self.stats.warnings {
            let before = shown.len();
            shown.extend(lines(self.list, warning, room.w).take(most + 1));
            if shown.len() > most {
                shown.truncate(before);
                break;
            }
        }
        let mut foot = cut_bottom(room, shown.len() as f32 * LINE_HEIGHT);
        shown.into_iter().for_each(|line| warning_line(self.list, cut_top(&mut foot, LINE_HEIGHT), line));
    }

    pub(super) fn warnings(&mut self, mut room: Rect) {
        let warnings = std::mem::take(&mut self.stats.warnings);
        let all: Vec<_> = warnings.iter().flat_map(|warning| lines(self.list, warning, room.w)).collect();
        for (line, area) in self.rows(Pane::Warnings, room, all.len(), LINE_HEIGHT + 1.0) {
            warning_line(self.list, area, all[line]);
        }
        if warnings.is_empty() {
            self.list.write(
                cut_top(&mut room, 2.0 * LINE_HEIGHT),
                HEADING,
                self.list.words.plain("overlay-no-warnings", "Nothing is amiss."),
            );
        }
        self.stats.warnings = warnings;
    }
}
