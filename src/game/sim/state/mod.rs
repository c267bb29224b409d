//! The simulation's data: components, the run's state, and the types that describe them. The rules are in `systems`.

pub mod angle;
mod cascade;
mod cues;
mod difficulty;
mod event;
mod field;
mod fight;
mod grid;
mod input;
mod movement;
mod objects;
mod player;
mod pool_config;
pub(crate) mod pools;
mod rng;
mod run_state;
mod setup;
mod species;
mod tally;

pub use cascade::*;
pub use cues::*;
pub use difficulty::*;
pub use event::*;
pub use field::*;
pub use fight::*;
pub(crate) use grid::Grid;
pub use input::*;
pub use movement::*;
pub use objects::*;
pub use player::*;
pub use pool_config::*;
pub use rng::*;
pub use run_state::*;
pub use setup::*;
pub use species::*;
pub use tally::*;
