//! Holds time for a moment, in which to find the shrimp again: after a pause, a rewind, or a turn of the phone.

use macroquad::math::Rect;

use crate::game::locale::tr;
use crate::game::sim::{Sim, WIDTH};
use crate::game::view::palette::{ACCENT, INK};
use crate::game::view::{Canvas, Style};

const SECONDS: f32 = 0.6;
/// A field that jumps by fewer logical pixels than this hasn't lost anyone.
const MAX_UNNOTICED_JUMP: f32 = 24.0;

#[derive(Default)]
pub struct TimeHold {
    seconds_left: f32,
    after_rewind: bool,
    /// Where the field last was.
    field: Option<Rect>,
}

impl TimeHold {
    pub fn begin(&mut self) {
        (self.seconds_left, self.after_rewind) = (SECONDS, false);
    }

    pub fn begin_after_rewind(&mut self) {
        (self.seconds_left, self.after_rewind) = (SECONDS, true);
    }

    /// Returns whether time stays stopped for this frame.
    pub fn update(&mut self, seconds: f32, field: Rect) -> bool {
        let jump = |was: Rect| (was.point() - field.point()).abs().max((was.size() - field.size()).abs()).max_element();
        if self.field.replace(field).is_some_and(|was| jump(was) > MAX_UNNOTICED_JUMP) {
            self.begin();
        }
        let holds = self.seconds_left > 0.0;
        self.seconds_left = (self.seconds_left - seconds).max(0.0);
        holds
    }

    /// Closes a ring on the shrimp. It is drawn in field pixels.
    pub fn draw(&self, canvas: &mut Canvas, sim: &Sim) {
        let left = self.seconds_left / SECONDS;
        if left <= 0.0 {
            return;
        }
        canvas.faded(left * 4.0, |canvas| {
            canvas.ring(sim.player().body.pos, 22.0 + 70.0 * left * left, 2.0, ACCENT);
            if self.after_rewind {
                let badge = Rect::new(WIDTH / 2.0 - 62.0, 70.0, 124.0, 40.0);
                canvas.panel(badge, 20.0, INK.with_alpha(0.85));
                canvas.text(tr("note-rewound"), badge.center(), Style::new(20.0, ACCENT).bold().centered());
            }
        });
    }
}
