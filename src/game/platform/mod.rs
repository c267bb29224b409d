//! The native and web sides of the window, clock, storage, gamepad and sound output.
//!
//! `native` and `web` export the same names, so the rest of the game has no `cfg(target)`.

mod date;
mod memory;
#[cfg(not(target_arch = "wasm32"))]
mod native;
pub mod sound;
mod storage;
#[cfg(target_arch = "wasm32")]
mod web;

use std::ffi::OsString;

use crate::game::input::PadState;

pub use date::Date;
pub use memory::MemoryStorage;
#[cfg(not(target_arch = "wasm32"))]
pub use native::*;
pub use storage::{Folder, Lock, MAX_FILE_BYTES, Storage, read_file};
#[cfg(target_arch = "wasm32")]
pub use web::*;

/// How the game was asked for.
pub enum Invocation {
    /// A command line, with the program's name first.
    Arguments(Vec<OsString>),
    /// The names and values in the page's query.
    Query(Vec<(String, String)>),
}

/// Today's date in UTC, so that everyone shares the day's `riptide`.
pub fn today() -> Date {
    Date::from_unix_seconds(macroquad::miniquad::date::now() as u64)
}

/// A seed for a new run, short enough to read out to a friend.
pub fn fresh_seed() -> u64 {
    entropy() % 1_000_000_000
}

/// Several pads as one: every button that is held, and the stick that is pushed furthest.
fn merge_pads(pads: impl Iterator<Item = PadState>) -> Option<PadState> {
    let push = |pad: &PadState| pad.stick[0].abs() + pad.stick[1].abs();
    pads.reduce(|a, b| PadState { stick: if push(&b) > push(&a) { b.stick } else { a.stick }, held: a.held | b.held })
}
