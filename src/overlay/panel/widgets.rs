//! The state of one layout pass, and the widgets that all panes use: scrolling lists, buttons and shortcut digits.

use std::ops::Range;

use macroquad::math::Rect;

use crate::overlay::host::Device;
use crate::overlay::render::{DrawList, cut_left};
use crate::overlay::stats::Stats;
use crate::overlay::theme::*;
use crate::overlay::ui_state::{Action, Pane, UiState};

/// The space outside the panel's edge, and inside it.
pub const MARGIN: f32 = 5.0;
pub const PADDING: f32 = 9.0;
/// The height of a line of small text.
pub const LINE_HEIGHT: f32 = 15.0;
/// Between buttons.
pub const GAP: f32 = 5.0;
/// The least size of anything that a finger must hit.
pub const FINGERTIP: f32 = 44.0;
const BUTTON_HEIGHT: f32 = 24.0;
const KEYCAP: f32 = 14.0;
const KEYCAP_GAP: f32 = 5.0;

/// One layout pass. Each pane adds its methods in its own file.
pub struct Panel<'a> {
    pub list: &'a mut DrawList,
    pub ui: &'a mut UiState,
    pub stats: &'a mut Stats,
    pub narrow: bool,
    /// Whether each key's name has a line to itself, since some name is too long to share one with the counts.
    pub names_apart: bool,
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

    pub fn button_height(&self) -> f32 {
        if self.ui.host.device == Device::Touch { FINGERTIP } else { BUTTON_HEIGHT }
    }

    /// Draws a button, with the digit of its shortcut.
    pub fn button(&mut self, area: Rect, action: Action, label: &str) {
        let lit = match action {
            Action::Pause => self.ui.paused,
            Action::Slow => self.ui.speed_index > 0,
            Action::Hitboxes => self.ui.hitboxes,
            Action::Fold => self.ui.folded,
            Action::Copy => self.ui.copied,
            _ => false,
        };
        self.list.fill_rounded(area, if lit { LIVE } else { RAISED });
        self.add_target(inset(area, -2.0), action);
        let (mut room, style) = (area, PLAIN.colored(if lit { TEXT_ON_LIGHT } else { TEXT }));
        let keycap = if self.shortcut(action).is_some() { KEYCAP + KEYCAP_GAP } else { 0.0 };
        cut_left(&mut room, ((area.w - self.list.width(style.face, label) - keycap) / 2.0).max(0.0));
        self.keycap(&mut room, action);
        self.list.write(room, style, label);
    }

    /// Makes an area perform `action`, and outlines it while a gamepad is on it.
    pub fn add_target(&mut self, area: Rect, action: Action) {
        // A panel that is too short has no room left for its last buttons.
        if area.h < LINE_HEIGHT {
            return;
        }
        self.ui.buttons.push((area, action));
        if self.ui.highlight == Some(action) {
            let (across, down) = (Rect { h: 2.0, ..area }, Rect { w: 2.0, ..area });
            let edges =
                [across, Rect { y: area.bottom() - 2.0, ..across }, down, Rect { x: area.right() - 2.0, ..down }];
            edges.into_iter().for_each(|edge| self.list.fill(edge, FRESH));
        }
    }

    /// The digit to show for an action. A narrow panel has no room for it.
    fn shortcut(&self, action: Action) -> Option<usize> {
        action.digit().filter(|_| !self.narrow && self.ui.host.device == Device::Keyboard)
    }

    /// Draws the action's shortcut digit, and cuts its width off the left of `room`.
    pub fn keycap(&mut self, room: &mut Rect, action: Action) {
        if let Some(digit) = self.shortcut(action) {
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
