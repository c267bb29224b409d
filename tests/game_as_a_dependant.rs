//! The game's source as a crate outside the library. It compiles only while the game uses nothing but public items.
#![allow(dead_code, unused_imports)]

use tidepool::*;

#[path = "../src/game/mod.rs"]
mod game;
