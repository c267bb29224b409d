//! Each species' colour.

use crate::game::sim::Species;
use macroquad::prelude::Color;

/// The main colour of a species, for its eyelids and its debris.
pub fn skin(species: Species) -> Color {
    use Species::*;
    Color::from_hex(match species {
        Minnow | Clam | Siphonophore => 0x8fd4ff,
        Jelly | Squid | Nautilus => 0xc9a8ff,
        Crab | Moray => 0x5f8dff,
        Starfish | HermitCrab | Urchin => 0x8f62ee,
        Seahorse | Pufferfish => 0x9ed267,
        Ray | Lanternfish | Anglerfish => 0x5658cf,
        Isopod | Vent => 0x98a4d6,
    })
}
