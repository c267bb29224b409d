//! The game. It is no part of the library's API; tests and benchmarks reach it from outside.
//!
//! `keys, touch, pad or bot -> Input -> Sim::tick -> world and events -> view, audio, overlay`

pub mod app;
pub mod audio;
#[deny(clippy::disallowed_methods)]
pub mod bot;
pub mod cli;
#[deny(clippy::disallowed_methods)]
pub mod content;
pub mod earnings;
pub mod input;
pub mod locale;
pub mod platform;
pub mod replay;
pub mod run;
pub mod screens;
#[deny(clippy::disallowed_methods)]
pub mod sim;
pub mod store;
pub mod ui;
pub mod view;
