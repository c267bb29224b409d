//! The title and the menus that lead off it.

pub mod controls;
pub mod credits;
mod demo;
pub mod difficulty;
pub mod help;
pub mod options;
pub mod scores;
pub mod title;
