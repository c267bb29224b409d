//! The colours of menus and the HUD. Inside the field, warm colours belong to hostile bullets alone.

use crate::game::sim::ClawLook;
use macroquad::color::Color;

/// The darkest blue, for outlines, shadows and the window's background.
pub const INK: Color = Color::from_hex(0x04101c);
pub const PANEL: Color = Color::from_hex(0x08202f).with_alpha(0.92);
pub const PANEL_EDGE: Color = Color::from_hex(0x6fd8e6).with_alpha(0.24);
pub const TEXT: Color = Color::from_hex(0xeefcff);
/// Labels and second lines.
pub const MUTED: Color = Color::from_hex(0x9bc3d1);
/// What is switched off or empty.
pub const FAINT: Color = Color::from_hex(0x557b8c);
/// What is chosen, charged or won.
pub const ACCENT: Color = Color::from_hex(0x62f2e0);
/// A boss's health and its announcements.
pub const BOSS: Color = Color::from_hex(0xc9a8ff);
/// The other run, in a race.
pub const GHOST: Color = Color::from_hex(0xc08cff);
pub const GOLD: Color = Color::from_hex(0xffd873);
pub const WARNING: Color = Color::from_hex(0xff7a70);
/// Laid over the game behind a menu.
pub const SCRIM: Color = INK.with_alpha(0.66);

/// The colour of a claw, its shots, its ring and its charge.
pub fn claw_color(look: &ClawLook) -> Color {
    Color::from_hex(look.colour)
}

/// Interpolates between two colours. `part` is clamped between 0 and 1.
pub fn mix(from: Color, to: Color, part: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), part.clamp(0.0, 1.0)))
}
