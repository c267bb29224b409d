//! The native and web sides of the window, clock, storage, gamepad and sound output.
//!
//! `native` and `web` export the same names, so the rest of the game has no `cfg(target)`.

use crate::game::locale::Language;

mod date;
mod font_file;
mod invocation;
mod keyboard;
mod memory;
mod merge_pads;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod replay_folder;
mod resting_axis;
pub mod sound;
mod storage;
mod storage_risk;
#[cfg(target_arch = "wasm32")]
mod web;

pub use date::Date;
pub use font_file::FontFile;
pub use invocation::Invocation;
pub use keyboard::{default_bindings, follow_keyboard_layout, read_keyboard_layout};
pub use memory::MemoryStorage;
#[cfg(not(target_arch = "wasm32"))]
pub use native::*;
pub use replay_folder::{MemoryFolder, ReplayFolder};
pub use storage::{Folder, Lock, MAX_FILE_BYTES, Storage, read_file};
pub use storage_risk::StorageRisk;
#[cfg(target_arch = "wasm32")]
pub use web::*;

pub const IN_A_BROWSER: bool = cfg!(target_arch = "wasm32");

/// A desktop that sizes its windows in physical pixels.
#[derive(Clone, Copy)]
pub struct Desktop {
    pub pixels: glam::Vec2,
    /// The pixels for each logical one.
    pub density: f32,
}

/// The first of the system's or browser's languages that the game has, or else English.
pub fn system_language() -> Language {
    preferred_languages().iter().find_map(|tag| Language::for_tag(tag)).unwrap_or(Language::ENGLISH)
}

/// Today's date in UTC, so that everyone shares the day's `riptide`.
pub fn today() -> Date {
    Date::from_unix_seconds(macroquad::miniquad::date::now() as u64)
}

/// A seed for a new run, short enough to read out to a friend.
pub fn fresh_seed() -> u64 {
    entropy() % 1_000_000_000
}
