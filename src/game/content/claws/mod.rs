//! The claws that a player can choose from. A claw is one file, and a place in this list.

mod needle;
mod pistol;

use crate::game::sim::Claw;

/// The first is the default.
pub const CLAWS: [&Claw; 2] = [&pistol::CLAW, &needle::CLAW];
