//! The game's source as a crate outside the library. It compiles only while the game uses nothing but public items.
// Nothing here is exported, which these lints take into account.
#![allow(dead_code, unused_imports, clippy::wrong_self_convention)]

use tidepool::*;

#[path = "../src/game/mod.rs"]
mod game;
// The overlay and the game share this source. It is no part of the API, so an outside game has its own copy.
#[path = "../src/text/mod.rs"]
mod text;
