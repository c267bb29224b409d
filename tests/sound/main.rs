//! Measures the samples that the game's sound makes, with no device.
#![cfg(feature = "game")]

mod controls;
#[cfg(target_os = "linux")]
mod device;
mod effects;
mod fight;
mod harness;
mod music;
