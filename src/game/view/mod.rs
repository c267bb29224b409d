//! What the game looks like. It reads the simulation and never writes it.
//!
//! Everything is laid out on a [`Canvas`], which needs no window, and a [`Renderer`] then draws that.

mod backdrop;
mod bullets;
mod creatures;
mod icon;
mod layout;
mod logo;
mod look;
mod paint;
pub mod palette;
pub mod portrait;
mod widgets;

pub use super::sim::Place;
pub use backdrop::backdrop;
pub use icon::window_icon;
pub use layout::Layout;
pub use logo::logo;
pub use look::Look;
pub use paint::{Canvas, Pose, Renderer, Sprite, Style};
