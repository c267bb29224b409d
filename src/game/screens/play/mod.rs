//! A run, and the screens that follow it: game over, ending, results and replay.

mod attempt;
mod captions;
mod ending;
mod game_over;
mod player_controls;
mod replay;
mod replay_bar;
mod results;
mod screen;
mod verdict;

pub use screen::{Play, RunScreen};
