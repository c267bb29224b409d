//! The game's rules, content and bots, with no window.
#![cfg(feature = "game")]

mod baked;
mod balance;
mod cascade;
mod content;
mod determinism;
mod fairness;
mod fights;
mod hits;
mod lessons;
mod pools;
mod replay_files;
mod rewind;
mod riptide;
mod rules;
mod scene;
#[path = "../../tools/balance/search.rs"]
mod search;
#[path = "../../tools/balance/trials.rs"]
mod trials;
