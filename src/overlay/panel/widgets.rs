//! The state of one layout pass, and the widgets that all panes use: scrolling lists, buttons and shortcut digits.

use std::ops::Range;

use macroquad::math::Rect;

use crate::overlay::render::{DrawList, cut_left};
use crate::overlay::stats::Stats;
use crate::overlay::theme::*;
use crate::overlay::ui_state::{Action, Pane, UiState};

/// The space outside the panel's edge, and inside it.
pub const MARGIN: f32 = 5.0;
pub const PADDING: f32 = 9.0;
/// The height of a line of small text.
pub const LINE_HEIGHT: f32 = 15.0;
const KEYCAP: f32 = 14.0;
const KEYCAP_GAP: f32 = 5.0;

/// One layout pass. Each pane adds its methods in its own file.
pub struct Panel<'a> {
    pub list: &'a mut DrawList,
    pub ui: &'a mut UiState,
    pub stats: &'a mut Stats,
    pub narrow: bool,
}

impl Panel<'_> {
    /// Returns the index and area of each visible row of a scrolling list, and draws its scroll bar.
    pub fn rows(
        &mut self,
        pane: Pane,
        area: Rect,
        count: usize,
        height: f32,
    ) -> impl Iterator<Item = (usize, Rect)> + Clone + use<> {
        let in_view = self.in_view(pane, area, count, height);
        in_view.enumerate().map(move |(line, row)| (row, Rect { y: area.y + line as f32 * height, h: height, ..area }))
    }

    fn in_view(&mut self, pane: Pane, area: Rect, count: usize, height: f32) -> Range<usize> {
        let scroll = &mut self.ui.scrolls[pane as usize];
        let shown = ((area.h / height + 0.001) as usize).min(count);
        scroll.first = scroll.first.max(0.0).min((count - shown) as f32);
        (scroll.area, scroll.row_height, scroll.rows_in_view) = (Some(area), height, shown);
        let first = (scroll.first.round() as usize).min(count - shown);
        if (1..count).contains(&shown) {
            let track = Rect::new(area.right() + 4.5, area.y, 2.5, area.h);
            let thumb = (track.h * shown as f32 / count as f32).max(10.0);
            let y = track.y + (track.h - thumb) * first as f32 / (count - shown) as f32;
            self.list.fill(track, RAISED);
            self.list.fill(Rect { y, h: thumb, ..track }, MUTED);
        }
        first..first + shown
    }

    /// Draws a button, with the digit of its shortcut.
    pub fn button(&mut self, area: Rect, action: Action, label: &str, lit: bool) {
        self.list.fill_rounded(area, if lit { LIVE } else { RAISED });
        self.ui.buttons.push((inset(area, -2.0), action));
        let (mut room, style) = (area, PLAIN.colored(if lit { TEXT_ON_LIGHT } else { TEXT }));
        let keycap = if self.narrow { 0.0 } else { KEYCAP + KEYCAP_GAP };
        cut_left(&mut room, ((area.w - style.face.width(label) - keycap) / 2.0).max(0.0));
        self.keycap(&mut room, action);
        self.list.write(room, style, label);
    }

    /// Draws the action's shortcut digit, and cuts its width off the left of `room`. A narrow panel omits it, since it
    /// is probably on a phone.
    pub fn keycap(&mut self, room: &mut Rect, action: Action) {
        if let Some(digit) = action.digit().filter(|_| !self.narrow) {
            let cap = cut_left(room, KEYCAP + KEYCAP_GAP);
            let cap = Rect::new(cap.x, cap.center().y - KEYCAP / 2.0, KEYCAP, KEYCAP);
            self.list.fill_rounded(cap, IDLE);
            self.list.write(cap, SMALL.colored(TEXT).middle(), digit);
        }
    }
}

pub fn inset(area: Rect, by: f32) -> Rect {
    Rect::new(area.x + by, area.y + by, area.w - 2.0 * by, area.h - 2.0 * by)
}
