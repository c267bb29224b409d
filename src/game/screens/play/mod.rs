//! A run, and the screens that follow it: game over, ending, results, attacks and replay.

mod attacks;
mod attempt;
mod captions;
mod ending;
mod game_over;
mod greeting;
mod player_controls;
mod preview;
mod recorder;
mod replay;
mod replay_bar;
mod results;
mod screen;
mod time_hold;
mod verdict;

pub use preview::RunScreen;
pub use replay::ReplayScreen;
pub use screen::Play;
