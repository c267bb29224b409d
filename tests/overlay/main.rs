//! The overlay through its public API, as any game would use it, and with no window.

#![cfg(feature = "overlay")]

mod controls;
mod fit;
mod pools;
mod reader;
mod tree;
