//! The window, the frame loop and every screen.
//!
//! [`App`] is the whole game but for its window: a stack of screens, each of which answers input with a
//! command. Only `window` touches GL, so tests drive an `App` with no display.

mod app;
mod aquarium;
mod clock;
mod context;
mod inspector;
mod launch;
mod menu;
mod opening;
mod pages;
mod play;
mod prompts;
mod screen;
mod status;
mod toasts;
mod trainer;
mod window;
mod wording;

pub use app::{Activity, App};
pub use launch::{Capture, Launch, Opening, OverlayMode, SCREEN_NAMES};
pub use status::Status;
pub use window::{capture, open};
