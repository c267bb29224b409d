//! What the game looks like. It reads the simulation and never writes it.
//!
//! Everything is laid out on a [`Canvas`], which needs no window, and a [`Renderer`] then draws that.

mod backdrop;
mod bullets;
mod creatures;
mod ease;
mod figures;
mod hud;
mod icon;
mod layout;
mod logo;
mod look;
mod paint;
pub mod palette;
pub mod portrait;
mod scene;
mod widgets;

pub use super::sim::Place;
pub use backdrop::backdrop;
pub use figures::grouped;
pub use icon::window_icon;
pub use layout::Layout;
pub use logo::logo;
pub use look::Look;
pub use paint::{Brush, Canvas, Pose, Renderer, Sprite, Stamp, Style};
pub use scene::{Frame, KeyNames, Scene};
