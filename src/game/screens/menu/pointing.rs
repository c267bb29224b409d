//! A menu under the mouse or a finger.

use glam::Vec2;

use super::geometry::{Geometry, slot_area, track, value_area};
use super::{Change, Form, Menu, Page, Value};
use crate::game::input::{Phase, Pointer, SLOTS};
use crate::game::screens::context::Context;
use crate::game::screens::screen::Command;

/// How far a press may wander, in a menu's units, and still be a tap.
const TAP_SLOP: f32 = 9.0;
/// How far outside a slider's track a press still takes hold of it.
const TRACK_REACH: f32 = 16.0;
/// The width at the left of a choice that steps it back.
const STEP_BACK_WIDTH: f32 = 52.0;

/// A press that has not been let go.
#[derive(Clone, Copy)]
pub(super) struct Grip {
    finger: Option<u64>,
    began: Vec2,
    scroll: f32,
    row: Option<usize>,
    drag: Option<Drag>,
}

#[derive(Clone, Copy, PartialEq)]
enum Drag {
    List,
    Slider,
}

impl<F: Form> Menu<F> {
    /// Rows act on release, so that a press can still become a scroll.
    pub(super) fn point(
        &mut self,
        pointer: Pointer,
        page: &Page<F::Id>,
        geometry: &Geometry,
        cx: &mut Context,
    ) -> Command {
        let at = pointer.at / cx.scale();
        let row = geometry.row_at(at, self.cursor.scroll).filter(|&row| row < page.rows.len());
        let grip = self.grip.filter(|grip| grip.finger == pointer.finger);
        match (pointer.phase, grip) {
            (Phase::Down, _) => {
                self.grip =
                    Some(Grip { finger: pointer.finger, began: at, scroll: self.cursor.scroll, row, drag: None });
                self.hover(row, cx);
            }
            (Phase::Moved, None) if pointer.finger.is_none() => self.hover(row, cx),
            (Phase::Moved, Some(grip)) => return self.drag(grip, at, page, geometry, cx),
            (Phase::Up, Some(grip)) => {
                self.grip = None;
                if geometry.back.is_some_and(|back| back.contains(at) && back.contains(grip.began)) {
                    return self.go_back(cx);
                }
                if let Some(row) = row.filter(|_| grip.drag.is_none() && grip.row == row) {
                    return self.tap(row, at, page, geometry, cx);
                }
            }
            (Phase::Cancelled, Some(_)) => self.grip = None,
            _ => {}
        }
        Command::Stay
    }

    fn hover(&mut self, row: Option<usize>, cx: &mut Context) {
        if let Some(row) = row {
            // Scrolling it into view would slide another row under the pointer.
            self.cursor.follows = false;
            self.select(row, cx);
        }
    }

    fn drag(&mut self, mut grip: Grip, at: Vec2, page: &Page<F::Id>, geometry: &Geometry, cx: &mut Context) -> Command {
        let moved = at - grip.began;
        let slider = grip.row.and_then(|index| {
            let row = page.rows.get(index)?;
            let Value::Slider(slider) = row.value else { return None };
            let track = track(value_area(geometry.row(index, self.cursor.scroll), &row.value));
            (grip.began.x >= track.x - TRACK_REACH).then(|| (row, slider.at((at.x - track.x) / track.w)))
        });
        if grip.drag.is_none() && moved.length() > TAP_SLOP {
            let slides = slider.is_some() && moved.x.abs() >= moved.y.abs();
            grip.drag = if slides { Some(Drag::Slider) } else { (geometry.overflow > 0.0).then_some(Drag::List) };
        }
        self.grip = Some(grip);
        match (grip.drag, slider) {
            (Some(Drag::Slider), Some((row, percent))) => return self.apply(row, Change::Set(percent), cx),
            (Some(Drag::List), _) => (self.cursor.follows, self.cursor.scroll) = (false, grip.scroll - moved.y),
            _ => {}
        }
        Command::Stay
    }

    fn tap(&mut self, index: usize, at: Vec2, page: &Page<F::Id>, geometry: &Geometry, cx: &mut Context) -> Command {
        let row = &page.rows[index];
        let area = value_area(geometry.row(index, self.cursor.scroll), &row.value);
        let change = match row.value {
            Value::None | Value::Note(_) | Value::Toggle(_) => Change::Chosen,
            Value::Choice(_) => {
                Change::Stepped(if (area.x..area.x + STEP_BACK_WIDTH).contains(&at.x) { -1 } else { 1 })
            }
            Value::Slider(_) if at.x < track(area).x - TRACK_REACH => return Command::Stay,
            Value::Slider(slider) => Change::Set(slider.at((at.x - track(area).x) / track(area).w)),
            Value::Slots { .. } => {
                self.cursor.slot = (0..SLOTS).rfind(|&slot| slot_area(area, slot).x <= at.x).unwrap_or(0);
                Change::Slot(self.cursor.slot)
            }
        };
        self.apply(row, change, cx)
    }
}
