//! Lays the findings out on a sheet. Nothing here touches GL.

mod compact;
mod coroutines;
mod full;
mod gauges;
mod notes;
mod pools;

use std::ops::Range;

use macroquad::math::{Rect, Vec2, vec2};

use super::Mode;
use super::desk::{Act, Desk, Pane};
use super::findings::Findings;
use super::print::{Sheet, cut_left};
use super::theme::*;
use crate::Runtime;

/// The area in which one unit is one logical pixel. A larger one is filled by larger text.
pub const DESIGN_SIZE: Vec2 = vec2(400.0, 720.0);
/// In a smaller area than this, text has to shrink.
const LEAST_SIZE: Vec2 = vec2(270.0, 190.0);
/// Text any smaller than this couldn't be read.
const LEAST_SCALE: f32 = 0.25;
/// Sizes go in steps, so that dragging a window's edge doesn't redraw the glyphs on every frame.
const SCALE_STEP: f32 = 1.0 / 16.0;
/// Around the card, and within it.
const MARGIN: f32 = 5.0;
const PADDING: f32 = 9.0;
/// A line of small text.
const LINE: f32 = 15.0;
const KEYCAP: f32 = 14.0;
const KEYCAP_GAP: f32 = 5.0;
/// With less width than this inside the card, each row of a table takes two lines.
const NARROW: f32 = 355.0;

struct Panel<'a> {
    sheet: &'a mut Sheet,
    desk: &'a mut Desk,
    findings: &'a mut Findings,
    narrow: bool,
}

/// Fills an empty sheet.
pub fn lay_out<S>(mode: Mode, area: Rect, runtime: &Runtime<S>, parts: (&mut Sheet, &mut Desk, &mut Findings)) {
    let (sheet, desk, findings) = parts;
    desk.card = None;
    desk.buttons.clear();
    desk.scrolls.iter_mut().for_each(|scroll| scroll.area = None);
    let fit = (area.size() / DESIGN_SIZE).min_element().max(1.0).min((area.size() / LEAST_SIZE).min_element());
    if !(area.point().is_finite() && area.size().is_finite() && fit >= LEAST_SCALE) {
        return;
    }
    (sheet.origin, sheet.scale) = (area.point(), (fit / SCALE_STEP).floor() * SCALE_STEP);
    let size = area.size() / sheet.scale;
    let card = inset(Rect::new(0.0, 0.0, size.x, size.y), MARGIN);
    let mut panel = Panel { sheet, desk, findings, narrow: card.w - 2.0 * PADDING < NARROW };
    match mode {
        Mode::Off => {}
        Mode::Compact => panel.compact(card),
        Mode::Full => panel.full(card, runtime),
    }
}

impl Panel<'_> {
    /// Shares `area` out among the rows of a list that are in view, and draws its scroll bar.
    fn rows(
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
        let scroll = &mut self.desk.scrolls[pane as usize];
        let shown = ((area.h / height + 0.001) as usize).min(count);
        scroll.first = scroll.first.max(0.0).min((count - shown) as f32);
        (scroll.area, scroll.row_height, scroll.rows_in_view) = (Some(area), height, shown);
        let first = (scroll.first.round() as usize).min(count - shown);
        if (1..count).contains(&shown) {
            let track = Rect::new(area.right() + 4.5, area.y, 2.5, area.h);
            let thumb = (track.h * shown as f32 / count as f32).max(10.0);
            let y = track.y + (track.h - thumb) * first as f32 / (count - shown) as f32;
            self.sheet.fill(track, RAISED);
            self.sheet.fill(Rect { y, h: thumb, ..track }, MUTED);
        }
        first..first + shown
    }

    /// A button, with the digit that presses it.
    fn button(&mut self, area: Rect, act: Act, label: &str, lit: bool) {
        self.sheet.fill_rounded(area, if lit { LIVE } else { RAISED });
        self.desk.buttons.push((inset(area, -2.0), act));
        let (mut room, pen) = (area, PLAIN.colored(if lit { INK } else { TEXT }));
        let keycap = if self.narrow { 0.0 } else { KEYCAP + KEYCAP_GAP };
        cut_left(&mut room, ((area.w - pen.face.width(label) - keycap) / 2.0).max(0.0));
        self.keycap(&mut room, act);
        self.sheet.write(room, pen, label);
    }

    /// Takes the left of `room` for the digit that does this. A narrow panel is a phone's, and does without.
    fn keycap(&mut self, room: &mut Rect, act: Act) {
        if let Some(digit) = act.digit().filter(|_| !self.narrow) {
            let cap = cut_left(room, KEYCAP + KEYCAP_GAP);
            let cap = Rect::new(cap.x, cap.center().y - KEYCAP / 2.0, KEYCAP, KEYCAP);
            self.sheet.fill_rounded(cap, IDLE);
            self.sheet.write(cap, SMALL.colored(TEXT).middle(), digit);
        }
    }
}

fn inset(area: Rect, by: f32) -> Rect {
    Rect::new(area.x + by, area.y + by, area.w - 2.0 * by, area.h - 2.0 * by)
}
