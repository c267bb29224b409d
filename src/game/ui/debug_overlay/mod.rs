//! The library's pool and coroutine overlay, fitted to the game.

mod adapter;
mod leaks;
mod mode;
mod outlines;
mod translator;

pub use adapter::{DebugOverlay, FrameCost};
pub use mode::OverlayMode;
