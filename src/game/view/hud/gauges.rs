//! The HUD's gauges: lives, charge and shot level.

use super::values::{HudValues, boss_tag};
use crate::game::locale::tr;
use crate::game::sim::{MAX_CHARGE, MAX_SHOT_LEVEL, SNAP_COST};
use crate::game::view::creatures::Shrimp;
use crate::game::view::palette::{FAINT, INK, MUTED, PANEL_EDGE, TEXT, WARNING, claw_color, mix};
use crate::game::view::{Canvas, Pose, Style};
use macroquad::prelude::{Color, Rect, Vec2, vec2};

pub const LABEL: Style = Style::new(10.5, MUTED).bold().spaced(0.16);
const CELL_GAP: f32 = 4.0;

/// A shrimp for each life, or one and a number when they don't fit.
pub fn lives(canvas: &mut Canvas, area: Rect, values: &HudValues) {
    let (lives, step) = (values.sim.player().lives, area.h * 0.8);
    let counted = values.sim.invincible() || lives as f32 * step > area.w;
    for life in 0..if counted { 1 } else { lives } {
        let at = vec2(area.x + step * (life as f32 + 0.4), area.center().y);
        Shrimp { look: &values.sim.claw().look, ..Shrimp::default() }.draw(canvas, Pose::at(at).scaled(area.h / 62.0));
    }
    if counted {
        let hits = values.sim.tally().hits;
        let text = if values.sim.invincible() { tr!("hud-hits", hits = hits) } else { format!("×{lives}") };
        let style = Style::new(area.h * 0.48, TEXT).bold().fit(&text, area.w - step - 2.0);
        canvas.text(&text, vec2(area.x + step + 2.0, area.center().y), style);
    }
}

/// A cell for each snap that the claw can hold. They are grey while it is jammed.
pub fn charge(canvas: &mut Canvas, area: Rect, values: &HudValues) {
    let edge = mix(PANEL_EDGE, WARNING, values.refusal);
    let is_jammed = values.sim.player().jammed_ticks > 0;
    let color = if is_jammed { FAINT } else { claw_color(&values.sim.claw().look) };
    cells(canvas, area, (MAX_CHARGE / SNAP_COST) as u8, values.sim.player().charge / SNAP_COST, color, edge);
}

/// The chain that a snap would make, in at most `width`. It becomes a tag when the snap would reach the boss.
pub fn forecast(canvas: &mut Canvas, right_middle: Vec2, width: f32, values: &HudValues) {
    const SIZE: f32 = 12.0;
    let color = claw_color(&values.sim.claw().look);
    if let Some(tag) = boss_tag(values.sim, values.forecast) {
        canvas.tag(&tag, right_middle, SIZE * (width / Canvas::tag_width(&tag, SIZE)).clamp(0.0, 1.0), color);
    } else if values.forecast.chain > 0 {
        let text = tr!("hud-would-chain", chain = values.forecast.chain);
        canvas.text(&text, right_middle, Style::new(SIZE, color).bold().right().fit(&text, width));
    }
}

pub fn shot_level(canvas: &mut Canvas, area: Rect, values: &HudValues) {
    let player = values.sim.player();
    let filled = f32::from(player.shot_level) + player.level_progress().min(0.99);
    cells(canvas, area, MAX_SHOT_LEVEL, filled, Color::from_hex(0x8fd4ff), PANEL_EDGE);
}

/// A whole cell is bright, and one that is filling is dim.
fn cells(canvas: &mut Canvas, area: Rect, count: u8, filled: f32, color: Color, edge: Color) {
    let width = (area.w + CELL_GAP) / f32::from(count) - CELL_GAP;
    let radius = (area.h / 2.0).min(5.0);
    for index in (0..count).map(f32::from) {
        let cell = Rect { x: area.x + index * (width + CELL_GAP), w: width, ..area };
        canvas.panel(cell, radius, INK.with_alpha(0.7));
        if filled >= index + 1.0 {
            canvas.shadow(cell, radius, area.h, color.with_alpha(0.45));
            canvas.panel(cell, radius, color);
            canvas.panel(
                Rect::new(cell.x + 3.0, cell.y + area.h * 0.16, width - 6.0, area.h * 0.2),
                2.0,
                TEXT.with_alpha(0.6),
            );
        } else {
            canvas.panel(Rect { w: width * (filled - index), ..cell }, radius, color.with_alpha(0.38));
            canvas.outline(cell, radius, 1.0, edge);
        }
    }
}
