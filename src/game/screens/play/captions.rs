//! Captions over the field: the trainer's keys, the speed, and why the go doesn't count. All are drawn in field pixels.

use glam::vec2;
use macroquad::math::Rect;

use crate::game::earnings::Aid;
use crate::game::input::Action;
use crate::game::locale::{names, tr};
use crate::game::sim::{HEIGHT, Sim, WIDTH};
use crate::game::ui::{Context, menu, prompts};
use crate::game::view::palette::MUTED;
use crate::game::view::{Canvas, Style};

/// How long the trainer's keys are shown at the start of an attempt, and how long they take to fade.
const REMINDER_TICKS: f32 = 170.0;
const FADE_TICKS: f32 = 30.0;

pub fn trainer_keys(canvas: &mut Canvas, sim: &Sim, cx: &Context) {
    let opacity = ((REMINDER_TICKS - sim.ticks() as f32) / FADE_TICKS).min(1.0);
    if opacity > 0.0 {
        let keys = prompts::hints(cx, &[(Action::Rewind, tr("rewind")), (Action::Restart, tr("retry"))]);
        canvas.faded(opacity, |canvas| {
            menu::draw_hints(canvas, &keys, Rect::new(20.0, HEIGHT * 0.66, WIDTH - 40.0, 30.0))
        });
    }
}

pub fn speed(canvas: &mut Canvas, percent: u8) {
    if percent < 100 {
        canvas.text(
            &tr!("note-speed", percent = percent),
            vec2(10.0, HEIGHT - 14.0),
            Style::new(14.0, MUTED).bold().shadowed(),
        );
    }
}

pub fn aid(canvas: &mut Canvas, aid: Aid, is_practice: bool) {
    let text = tr!(if is_practice { "note-no-medal" } else { "note-no-more-score" }, reason = names::aid(aid));
    let style = Style::new(14.0, MUTED).bold().shadowed().right().fit(&text, WIDTH * 0.72);
    canvas.text(&text, vec2(WIDTH - 10.0, HEIGHT - 14.0), style);
}
