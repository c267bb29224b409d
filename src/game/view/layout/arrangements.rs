//! The two ways to stand things round the field: in columns for a wide window, and in rows for a tall one.

use super::{BOSS_BAR_HEIGHT, Controls, FULL_WIDTH, HUD_HEIGHT, Layout, Needs};
use crate::game::sim::FIELD;
use macroquad::prelude::{Rect, Vec2, vec2};

/// Beside the field: the HUD's usual and least widths in field pixels, and its least in logical pixels.
const HUD_WIDTH: f32 = 250.0;
const HUD_LEAST_WIDTH: f32 = 150.0;
const HUD_LEGIBLE_WIDTH: f32 = 118.0;
/// The HUD and the boss's bar shrink with the field only down to this scale, so that they can still be read.
const MIN_TEXT_SCALE: f32 = 0.8;
/// The rest are in units. The footer holds the mouse's pause button, and a line of feedback.
const FOOTER_HEIGHT: f32 = 44.0;
/// In a narrower footer, feedback goes under the button and not beside it.
const MIN_FOOTER_WIDTH: f32 = 220.0;
const TOUCH_BLOCK: Vec2 = vec2(204.0, 176.0);
const MIN_TOUCH_ROW_HEIGHT: f32 = 76.0;
const REPLAY_BAR: Vec2 = vec2(270.0, 124.0);
/// A replay bar is this much taller with a line of keys.
const KEY_HINTS_HEIGHT: f32 = 26.0;
const DIALS_WIDTH: f32 = 290.0;
const MIN_DIALS_WIDTH: f32 = 250.0;
/// Under the tank, the dials are this high for their width, but take no more than this share of the window's height.
const DIALS_ASPECT: f32 = 320.0 / 390.0;
const MAX_DIALS_SHARE: f32 = 0.42;
/// In a shorter window than this the dials take two columns, and the replay bar names no keys.
const SHORT_WINDOW_HEIGHT: f32 = 560.0;
/// Keeps the field's scale above zero in a window that has no room at all.
const MIN_SCALE: f32 = 0.001;

/// The HUD or the dials, then the field, then the overlay above the controls.
pub fn columns(blank: Layout, needs: Needs, overlay_width: f32) -> Layout {
    let Layout { window, unit, .. } = blank;
    let has_dials = needs.controls == Controls::Dials;
    let controls = match needs.controls {
        Controls::Play if needs.touch => TOUCH_BLOCK * unit,
        Controls::ReplayBar => vec2(REPLAY_BAR.x, replay_bar_height(needs, blank.window)) * unit,
        Controls::Play | Controls::Dials => Vec2::ZERO,
    };
    let dials_width =
        if window.h < SHORT_WINDOW_HEIGHT { window.w * 0.4 } else { (DIALS_WIDTH * unit).min(window.w * 0.27) };
    let dials_width = dials_width.max(MIN_DIALS_WIDTH);
    let (least_left, hud, bar) =
        if has_dials { (dials_width, 0.0, 0.0) } else { (HUD_LEGIBLE_WIDTH, HUD_LEAST_WIDTH, BOSS_BAR_HEIGHT) };

    let least_right = controls.x.max(overlay_width);
    let across = scale_to_fit(window.w - least_right, FIELD.x, hud, least_left);
    let scale = across.min(scale_to_fit(window.h, FIELD.y, bar, bar * MIN_TEXT_SCALE));
    let (size, bar) = (FIELD * scale, bar * scale.max(MIN_TEXT_SCALE));
    // The field is centred, unless that leaves either side less than it would like.
    let spare = window.w - size.x;
    let wanted_right = if overlay_width > 0.0 { least_right.max(FULL_WIDTH * unit) } else { least_right };
    let liked_left = least_left.max(hud.min(1.0) * HUD_WIDTH * scale);
    let x = (spare / 2.0).min(spare - wanted_right).max(liked_left).min(spare - least_right).max(0.0).floor();
    let top = ((window.h - size.y - bar) / 2.0).max(0.0).floor();
    let field = Rect::new(x, (top + bar).floor(), size.x, size.y);

    let width = if has_dials { dials_width } else { HUD_WIDTH * scale.max(MIN_TEXT_SCALE) }.min(x);
    let y = if has_dials { 0.0 } else { top };
    let mut left = Rect::new(x - width, y, width, window.h - 2.0 * y);
    let (pause_button, notices) = cut_footer(&mut left, needs, unit);
    let mut right = Rect { x: field.right(), w: (window.w - field.right()).max(0.0), ..window };
    let under_overlay = cut_bottom(&mut right, controls.y);
    let (hud, controls) = match needs.controls {
        Controls::Dials => (Rect::default(), left),
        Controls::Play if !needs.touch => (left, pause_button),
        _ => (left, under_overlay),
    };
    let (overlay, menus) =
        if overlay_width > 0.0 { (right, Rect { w: right.x, ..window }) } else { (Rect::default(), window) };
    let boss_bar = Rect { y: top, h: field.y - top, ..field };
    Layout { field, boss_bar, hud, controls, overlay, notices, menus, tall: false, ..blank }
}

/// The HUD, the boss's bar, the field and the controls, in what the overlay has left of the window.
pub fn rows(blank: Layout, needs: Needs) -> Layout {
    let (mut room, unit) = (blank.menus, blank.unit);
    let (pause_button, notices) = cut_footer(&mut room, needs, unit);
    let controls = match needs.controls {
        Controls::Play if needs.touch => MIN_TOUCH_ROW_HEIGHT * unit,
        Controls::Play => 0.0,
        Controls::ReplayBar => replay_bar_height(needs, blank.window) * unit,
        Controls::Dials => (room.w * DIALS_ASPECT).min(blank.window.h * MAX_DIALS_SHARE),
    };
    let [hud, bar] = if needs.controls == Controls::Dials { [0.0; 2] } else { [HUD_HEIGHT, BOSS_BAR_HEIGHT] };

    let across = (room.w / FIELD.x).max(MIN_SCALE);
    let least_text = across.min(MIN_TEXT_SCALE);
    let scale = across.min(scale_to_fit(room.h - controls, FIELD.y, hud + bar, (hud + bar) * least_text));
    let (size, text) = (FIELD * scale, scale.max(least_text));
    // Thumbs need spare height more than the top does.
    let spare = (room.h - controls - size.y - (hud + bar) * text).max(0.0);
    let top = room.y + spare * if controls > 0.0 { 0.15 } else { 0.5 };
    let centred =
        |y: f32, size: Vec2| Rect::new((room.x + (room.w - size.x) / 2.0).max(0.0).floor(), y, size.x, size.y);
    let hud = centred(top, vec2(FIELD.x, hud) * text);
    let field = centred((hud.bottom() + bar * text).floor().max(hud.bottom()), size);
    let boss_bar = Rect { y: hud.bottom(), h: field.y - hud.bottom(), ..hud };
    let below = Rect { y: field.bottom(), h: (room.bottom() - field.bottom()).max(0.0), ..room };
    let controls = if controls > 0.0 { below } else { pause_button };
    Layout { field, boss_bar, hud, controls, notices, tall: true, ..blank }
}

/// The largest scale at which `room` holds the field's side, and something that scales with it but never under `least`.
fn scale_to_fit(room: f32, side: f32, scaled: f32, least: f32) -> f32 {
    (room / (side + scaled)).min((room - least) / side).max(MIN_SCALE)
}

fn replay_bar_height(needs: Needs, window: Rect) -> f32 {
    REPLAY_BAR.y + if needs.touch || window.h < SHORT_WINDOW_HEIGHT { 0.0 } else { KEY_HINTS_HEIGHT }
}

/// Returns the places of the pause button and of feedback. Touch has neither, since nothing that it does gives feedback.
fn cut_footer(area: &mut Rect, needs: Needs, unit: f32) -> (Rect, Rect) {
    let footer = cut_bottom(area, if needs.touch { 0.0 } else { FOOTER_HEIGHT * unit });
    let side = if needs.controls == Controls::Play { footer.h.min(footer.w) } else { 0.0 };
    if side > 0.0 && footer.w < MIN_FOOTER_WIDTH * unit {
        return (Rect { w: side, ..cut_bottom(area, side) }, footer);
    }
    (Rect { w: side, ..footer }, Rect { x: footer.x + side, w: footer.w - side, ..footer })
}

fn cut_bottom(area: &mut Rect, height: f32) -> Rect {
    let height = height.min(area.h);
    area.h -= height;
    Rect { y: area.bottom(), h: height, ..*area }
}
