//! Words over the field about how it is being played. All are drawn in the field's own pixels.

use glam::vec2;
use macroquad::math::Rect;

use crate::game::input::Action;
use crate::game::screens::context::Context;
use crate::game::screens::{menu, prompts};
use crate::game::sim::{HEIGHT, Sim, WIDTH};
use crate::game::view::palette::{ACCENT, INK, MUTED};
use crate::game::view::{Canvas, Style};

/// How long the trainer's keys are shown at the start of an attempt, and how long they take to fade.
const REMINDER_TICKS: f32 = 170.0;
const FADE_TICKS: f32 = 30.0;

pub fn trainer_keys(canvas: &mut Canvas, sim: &Sim, cx: &Context) {
    let opacity = ((REMINDER_TICKS - sim.ticks() as f32) / FADE_TICKS).min(1.0);
    if opacity > 0.0 {
        let keys = prompts::hints(cx, &[(Action::Rewind, "Rewind"), (Action::Restart, "Retry")]);
        canvas.faded(opacity, |canvas| menu::hints(canvas, &keys, Rect::new(20.0, HEIGHT * 0.66, WIDTH - 40.0, 30.0)));
    }
}

/// Says that time has gone back, and closes a ring on the shrimp as `hold_left` runs from 1 to 0.
pub fn rewound(canvas: &mut Canvas, sim: &Sim, hold_left: f32) {
    if hold_left <= 0.0 {
        return;
    }
    canvas.faded((hold_left * 4.0).min(1.0), |canvas| {
        canvas.ring(sim.player().body.pos, 22.0 + 70.0 * hold_left * hold_left, 2.0, ACCENT);
        let plate = Rect::new(WIDTH / 2.0 - 62.0, 70.0, 124.0, 40.0);
        canvas.panel(plate, 20.0, INK.with_alpha(0.85));
        canvas.text("◀◀ 3 s", plate.center(), Style::new(20.0, ACCENT).bold().centered());
    });
}

pub fn speed(canvas: &mut Canvas, percent: u8) {
    if percent < 100 {
        canvas.text(&format!("{percent}% speed"), vec2(10.0, HEIGHT - 14.0), Style::new(14.0, MUTED).bold().shadowed());
    }
}
