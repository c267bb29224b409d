//! The native and web sides of storage, gamepad and sound output.

pub mod sound;
