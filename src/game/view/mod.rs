//! What the game looks like. It reads the simulation and never writes it.
//!
//! Everything is laid out on a [`Canvas`], which needs no window, and a [`Renderer`] then draws that.

mod backdrop;
mod bullets;
mod creatures;
mod ease;
mod fonts;
mod hud;
mod icon;
mod key_names;
mod layout;
mod logo;
mod medal;
mod options;
mod paint;
pub mod palette;
pub mod portrait;
mod quality;
mod scene;
mod widgets;

pub use super::locale::grouped;
pub use super::sim::Place;
pub use backdrop::backdrop;
pub(crate) use fonts::fonts;
pub use fonts::{LANGUAGE_NAMES_FONT, install_font};
pub use icon::window_icon;
pub use key_names::KeyNames;
pub use layout::{Controls, Layout, Needs};
pub use logo::logo;
pub use medal::{medal, medal_color};
pub use options::ViewOptions;
pub use paint::{Canvas, Pose, PreparedSprite, Renderer, Sprite, SpriteCopy, Style, with_gl};
pub use quality::Quality;
pub use scene::{FrameParams, Ghost, Scene};
