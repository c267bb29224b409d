//! The overlay's colours and pens.

use macroquad::color::Color;

use super::print::{Face, Pen};

pub const GROUND: Color = Color::from_hex(0x061a28);
/// Behind a graph or a bar.
pub const WELL: Color = Color::from_hex(0x020b14).with_alpha(0.7);
/// Buttons and rules.
pub const RAISED: Color = Color::from_hex(0x6fd8e6).with_alpha(0.13);
pub const INK: Color = Color::from_hex(0x04101c);
pub const TEXT: Color = Color::from_hex(0xeefcff);
pub const MUTED: Color = Color::from_hex(0x9bc3d1);
/// Headings.
pub const FAINT: Color = Color::from_hex(0x759eb0);
/// Zeros, which needn't be read.
pub const SILENT: Color = Color::from_hex(0x527a8d);
pub const WARNING: Color = Color::from_hex(0xff8f85);

/// Objects in use, and whatever is switched on.
pub const LIVE: Color = Color::from_hex(0x62f2e0);
/// Objects in their entity's first life.
pub const FRESH: Color = Color::from_hex(0xffd873);
pub const IDLE: Color = Color::from_hex(0x2c5870);
pub const SIMULATION: Color = LIVE;
pub const DRAWING: Color = Color::from_hex(0x9d9bff);

pub const TITLE: Pen = Pen::new(Face::Bold, TEXT);
pub const PLAIN: Pen = Pen::new(Face::Plain, TEXT);
pub const SMALL: Pen = Pen::new(Face::Small, MUTED);
pub const HEADING: Pen = Pen::new(Face::Small, FAINT);

/// The colour `part` of the way from one to the other.
pub fn mix(from: Color, to: Color, part: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), part))
}
