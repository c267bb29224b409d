//! What someone who has come by a link needs to know before play begins.

use glam::vec2;

use crate::game::input::Device;
use crate::game::locale::tr;
use crate::game::ui::menu::BODY_WIDTH;
use crate::game::ui::{Context, prompts};
use crate::game::view::palette::{MUTED, TEXT};
use crate::game::view::{Canvas, Style};

pub const BRIEF_HEIGHT: f32 = 128.0;

/// The game in a sentence, and the controls as they are bound.
pub fn draw_brief(canvas: &mut Canvas, top: f32, cx: &Context) {
    const KEY_SIZE: f32 = 13.0;
    canvas.paragraph(tr("brief"), vec2(4.0, top), BODY_WIDTH - 8.0, Style::new(13.5, TEXT));
    let keys = prompts::key_names(cx);
    let focus = if cx.device() == Device::Touch { tr("by-button").into() } else { keys.focus };
    let controls =
        [(tr("move"), keys.movement), (tr("fire"), keys.fire), (tr("snap"), keys.snap), (tr("focus"), focus)];
    for (index, (label, key)) in controls.iter().enumerate() {
        let at = vec2(4.0 + (index % 2) as f32 * 190.0, top + 77.0 + (index / 2) as f32 * 28.0);
        let room = if index % 2 == 0 { 132.0 } else { 92.0 };
        canvas.text(label, at, Style::new(14.0, MUTED).fit(label, 46.0));
        canvas.keycap(key, at + vec2(50.0, 0.0), KEY_SIZE * (room / Canvas::keycap_width(key, KEY_SIZE)).min(1.0));
    }
}
