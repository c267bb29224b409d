//! Mouse and touch input for a menu.

use glam::Vec2;

use super::definition::Menu;
use super::layout::{MenuLayout, slot_area, track, value_area};
use super::page::{Change, Page, Value};
use super::screen::MenuScreen;
use crate::game::input::{Phase, Pointer, SLOTS};
use crate::game::ui::context::Context;
use crate::game::ui::screen::Command;

/// How far a press may move, in menu units, and still be a tap.
const TAP_SLOP: f32 = 9.0;
/// How far outside a slider's track a press still grabs it.
const TRACK_HIT_MARGIN: f32 = 16.0;
/// The width at the left of a choice that steps it back.
const STEP_BACK_WIDTH: f32 = 52.0;

/// A press that has not been let go.
#[derive(Clone, Copy)]
pub(super) struct PointerPress {
    finger: Option<u64>,
    origin: Vec2,
    scroll: f32,
    row: Option<usize>,
    drag: Option<Drag>,
}

#[derive(Clone, Copy, PartialEq)]
enum Drag {
    List,
    Slider,
}

impl<F: Menu> MenuScreen<F> {
    /// Rows act on release, so that a press can still become a scroll.
    pub(super) fn handle_pointer(
        &mut self,
        pointer: Pointer,
        page: &Page<F::Id>,
        layout: &MenuLayout,
        cx: &mut Context,
    ) -> Command {
        let at = pointer.at / cx.menu_scale();
        let row = layout.row_at(at, self.cursor.scroll).filter(|&row| row < page.rows.len());
        let press = self.press.filter(|press| press.finger == pointer.finger);
        match (pointer.phase, press) {
            (Phase::Down, _) => {
                self.press = Some(PointerPress {
                    finger: pointer.finger,
                    origin: at,
                    scroll: self.cursor.scroll,
                    row,
                    drag: None,
                });
                self.hover(row, cx);
            }
            (Phase::Moved, None) if pointer.finger.is_none() => self.hover(row, cx),
            (Phase::Moved, Some(press)) => return self.drag(press, at, page, layout, cx),
            (Phase::Up, Some(press)) => {
                self.press = None;
                if layout.back.is_some_and(|back| back.contains(at) && back.contains(press.origin)) {
                    return self.go_back(cx);
                }
                if let Some(row) = row.filter(|_| press.drag.is_none() && press.row == row) {
                    return self.tap(row, at, page, layout, cx);
                }
            }
            (Phase::Cancelled, Some(_)) => self.press = None,
            _ => {}
        }
        Command::Stay
    }

    fn hover(&mut self, row: Option<usize>, cx: &mut Context) {
        if let Some(row) = row {
            // Scrolling it into view would slide another row under the pointer.
            self.cursor.auto_scroll = false;
            self.select(row, cx);
        }
    }

    fn drag(
        &mut self,
        mut press: PointerPress,
        at: Vec2,
        page: &Page<F::Id>,
        layout: &MenuLayout,
        cx: &mut Context,
    ) -> Command {
        let moved = at - press.origin;
        let slider = press.row.and_then(|index| {
            let row = page.rows.get(index)?;
            let Value::Slider(slider) = row.value else { return None };
            let track = track(value_area(layout.row(index, self.cursor.scroll), &row.value));
            (press.origin.x >= track.x - TRACK_HIT_MARGIN).then(|| (row, slider.at((at.x - track.x) / track.w)))
        });
        if press.drag.is_none() && moved.length() > TAP_SLOP {
            let slides = slider.is_some() && moved.x.abs() >= moved.y.abs();
            press.drag = if slides { Some(Drag::Slider) } else { (layout.max_scroll > 0.0).then_some(Drag::List) };
        }
        self.press = Some(press);
        match (press.drag, slider) {
            (Some(Drag::Slider), Some((row, percent))) => return self.apply(row, Change::Set(percent), cx),
            (Some(Drag::List), _) => (self.cursor.auto_scroll, self.cursor.scroll) = (false, press.scroll - moved.y),
            _ => {}
        }
        Command::Stay
    }

    fn tap(&mut self, index: usize, at: Vec2, page: &Page<F::Id>, layout: &MenuLayout, cx: &mut Context) -> Command {
        let row = &page.rows[index];
        let area = value_area(layout.row(index, self.cursor.scroll), &row.value);
        let change = match row.value {
            Value::None | Value::Note(_) | Value::Toggle(_) => Change::Chosen,
            Value::Choice(_) => {
                Change::Stepped(if (area.x..area.x + STEP_BACK_WIDTH).contains(&at.x) { -1 } else { 1 })
            }
            Value::Slider(_) if at.x < track(area).x - TRACK_HIT_MARGIN => return Command::Stay,
            Value::Slider(slider) => Change::Set(slider.at((at.x - track(area).x) / track(area).w)),
            Value::Slots { .. } => {
                self.cursor.slot = (0..SLOTS).rfind(|&slot| slot_area(area, slot).x <= at.x).unwrap_or(0);
                Change::Slot(self.cursor.slot)
            }
        };
        self.apply(row, change, cx)
    }
}
