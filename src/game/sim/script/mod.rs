//! The API that stages, enemies and attacks are scripted with. Times are in seconds, speeds in px a second, and angles in radians.

mod actor;
mod fight;
mod firing;
mod lessons;
mod lure;
mod stage;
mod volley;

pub use super::state::Hue::*;
pub use super::state::Shape::*;
pub use super::state::angle::*;
pub use super::state::{HEIGHT, Hue, Place, Prompt, Species, Threat, WIDTH};
pub use super::systems::fight::HOME as BOSS_HOME;
pub use super::systems::lure::LURE_OFFSET;
pub use actor::{Actor, Script};
pub use fight::{Attack, Boss};
pub use glam::{Vec2, vec2};
pub use stage::Stage;
pub use volley::Volley;

pub(super) use actor::start_run;
