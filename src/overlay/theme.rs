//! The overlay's colours and text styles.

use macroquad::color::Color;

use super::render::{Face, TextStyle};

pub const BACKGROUND: Color = Color::from_hex(0x061a28);
/// Behind a graph or a bar.
pub const GRAPH_BACKGROUND: Color = Color::from_hex(0x020b14).with_alpha(0.7);
/// Buttons and rules.
pub const RAISED: Color = Color::from_hex(0x6fd8e6).with_alpha(0.13);
pub const TEXT_ON_LIGHT: Color = Color::from_hex(0x04101c);
pub const TEXT: Color = Color::from_hex(0xeefcff);
pub const MUTED: Color = Color::from_hex(0x9bc3d1);
/// Headings.
pub const FAINT: Color = Color::from_hex(0x759eb0);
/// Zeros, which needn't be read.
pub const ZERO_TEXT: Color = Color::from_hex(0x527a8d);
pub const WARNING: Color = Color::from_hex(0xff8f85);

/// Objects in use, and whatever is switched on.
pub const LIVE: Color = Color::from_hex(0x62f2e0);
/// Objects whose entity is in use for the first time.
pub const FRESH: Color = Color::from_hex(0xffd873);
pub const IDLE: Color = Color::from_hex(0x2c5870);
pub const SIMULATION: Color = LIVE;
pub const DRAWING: Color = Color::from_hex(0x9d9bff);

/// The name of a scope.
pub const SCOPE: Color = Color::from_hex(0x9fe89a);
pub const PAUSED: Color = Color::from_hex(0xffb066);
/// A time scale other than 1.
pub const SCALED: Color = Color::from_hex(0x7cc4ff);

pub const TITLE: TextStyle = TextStyle::new(Face::Bold, TEXT);
pub const PLAIN: TextStyle = TextStyle::new(Face::Plain, TEXT);
pub const SMALL: TextStyle = TextStyle::new(Face::Small, MUTED);
pub const HEADING: TextStyle = TextStyle::new(Face::Small, FAINT);

/// Interpolates between two colours.
pub fn mix(from: Color, to: Color, part: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), part))
}
