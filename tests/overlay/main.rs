//! The overlay through its public API, as any game would use it, and with no window.

#![cfg(feature = "overlay")]

mod controls;
mod harness;
mod languages;
mod layout;
mod pools;
mod scopes;
mod tree;
