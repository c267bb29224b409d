//! The words that content is written in. Times are in seconds, speeds in px a second, and angles in radians.

mod actor;
mod fight;
mod firing;
mod staging;
mod volley;

pub use super::Hue::*;
pub use super::Shape::*;
pub use super::angle::*;
pub use super::{HEIGHT, Hue, Place, Prompt, Species, Threat, WIDTH};
pub use actor::{Actor, Script};
pub use fight::{Attack, Boss};
pub use glam::{Vec2, vec2};
pub use volley::Volley;

pub(super) use actor::start_run;
pub(super) use fight::Fight;
