//! The rules, at a fixed 60 Hz. Nothing here knows of a window, a clock or a file.
//!
//! A run must not depend on which entity the pool handed out. So a loop over objects changes only its own row, or
//! adds whole numbers; whatever else it wants done is listed, sorted by [`Serial`], and done afterwards.

pub mod angle;
mod bubbles;
mod bullets;
mod cascade;
mod checksum;
mod course;
mod decoration;
mod dice;
mod difficulty;
mod enemies;
mod event;
mod fairness;
mod field;
mod forecast;
mod grid;
mod hits;
mod input;
mod notice;
mod objects;
mod pearls;
mod player;
mod pool_plan;
mod pools;
pub mod script;
mod shots;
mod simulation;
mod species;
mod state;
mod tally;

pub use bubbles::CATCH_RADIUS;
pub use cascade::{Blast, Cascade, RING_RADIUS};
pub use course::*;
pub use dice::*;
pub use difficulty::*;
pub use event::*;
pub use field::*;
pub use forecast::Forecast;
pub use hits::{GRAZE_RADIUS, PLAYER_RADIUS};
pub use input::*;
pub use notice::*;
pub use objects::*;
pub use player::{FOCUS_SPEED, MAX_CHARGE, MAX_SHOT_LEVEL, Player, SNAP_COST, WALK_SPEED, WALL};
pub use pool_plan::*;
pub use simulation::{Setup, Sim};
pub use species::*;
pub use state::{Outcome, State};
pub use tally::Tally;

/// Goes up whenever a seed and its inputs stop giving the same run. `tests/golden.rs` holds it to that.
pub const RULES_VERSION: u32 = 1;

type Game = crate::Runtime<State>;
