//! The rules, at a fixed 60 Hz.

pub mod angle;
mod course;
mod dice;
mod difficulty;
mod event;
mod field;
mod input;
mod notice;
mod objects;
mod pool_plan;
mod species;

pub use course::*;
pub use dice::*;
pub use difficulty::*;
pub use event::*;
pub use field::*;
pub use input::*;
pub use notice::*;
pub use objects::*;
pub use pool_plan::*;
pub use species::*;
