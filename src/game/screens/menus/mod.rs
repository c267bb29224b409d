//! The menus that start no run, so the title, a run and the Aquarium can all open them.

mod brief;
mod controls;
mod credits;
mod help;
mod options;
mod pause;
mod replays;
mod scores;
mod share;

pub use brief::{BRIEF_HEIGHT, draw_brief};
pub use controls::Controls;
pub use credits::Credits;
pub use help::Help;
pub use options::Options;
pub use pause::Pause;
pub use replays::{Replays, open_kept};
pub use scores::{Scores, draw_par};
pub use share::{Share, tide_name};
