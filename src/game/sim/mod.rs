//! The simulation, at a fixed 60 Hz. Nothing here knows of a window, a clock or a file.
//!
//! `state` holds the data, `systems` the rules over it, and `script` the API that content is written with. Systems
//! take a `Game`, which is the library's `Runtime` over our `State`.
//!
//! A run must not depend on which entity the pool handed out. So a loop over objects changes only its own row, or
//! adds whole numbers; any other work is deferred, and done afterwards in the order of [`Serial`].

mod checksum;
pub mod script;
mod simulation;
mod state;
mod systems;

pub use simulation::Sim;
pub use state::*;
pub use systems::bubbles::VENT_RATE;
pub use systems::fight::REST_SECONDS;
pub use systems::forecast::{Forecast, Forecaster};
pub use systems::hits::{GRAZE_RADIUS, PLAYER_RADIUS};

/// Goes up whenever a seed and its inputs stop giving the same run. `tests/golden.rs` holds it to that.
pub const RULES_VERSION: u32 = 3;
