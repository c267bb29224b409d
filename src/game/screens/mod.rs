//! The screens. `docs/adding.md` shows how to write one.
//!
//! Imports follow the way in which screens open each other: the files here lead to `play` and `aquarium`, and all
//! of them to `menus`. A screen never imports the one beneath it; it returns a command.

mod aquarium;
mod attract_mode;
mod claw_row;
mod difficulty;
mod menus;
mod play;
mod replay_menu;
mod run_choice;
mod start_run;
mod title;
mod trainer;

pub use difficulty::DifficultyMenu;
pub use menus::{Controls, Credits, Help, Options, Replays, Scores};
pub use play::{Play, RunScreen};
pub use replay_menu::ReplayMenu;
pub use start_run::start_run;
pub use title::Title;
pub use trainer::{TrainerList, TrainerSetup};
