//! The frame loop: the window, frame pacing and the stack of screens.
//!
//! [`App`] is the whole game without its window. Only `window` needs GL, so tests drive an `App` with no display.

mod headless;
mod launch;
mod opening;
mod press_guard;
mod stack;
mod status;
mod window;

pub use headless::{Activity, App};
pub use launch::{Capture, Launch, Opening};
pub use opening::SCREEN_NAMES;
pub use status::Status;
pub use window::{Painter, capture, open};
