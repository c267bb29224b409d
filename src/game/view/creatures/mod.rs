//! Creatures, each put together from parts and moved like a puppet.

mod bosses;
mod crawlers;
mod puppet;
mod shrimp;
mod swimmers;

use super::{Canvas, Pose};
use crate::game::sim::Species;
use macroquad::prelude::Color;
pub use puppet::Life;
use puppet::Puppet;
pub use shrimp::Shrimp;

pub fn draw(canvas: &mut Canvas, species: Species, body: Pose, life: Life) {
    let animate = match species {
        Species::Minnow => swimmers::minnow,
        Species::Jelly => swimmers::jelly,
        Species::Seahorse => swimmers::seahorse,
        Species::Ray => swimmers::ray,
        Species::Nautilus => swimmers::nautilus,
        Species::Lanternfish => swimmers::lanternfish,
        Species::Squid => swimmers::squid,
        Species::Crab => crawlers::crab,
        Species::Starfish => crawlers::starfish,
        Species::Clam => crawlers::clam,
        Species::Isopod => crawlers::isopod,
        Species::Vent => crawlers::vent,
        Species::Pufferfish => bosses::pufferfish,
        Species::HermitCrab => bosses::hermit_crab,
        Species::Urchin => bosses::urchin,
        Species::Moray => bosses::moray,
        Species::Siphonophore => bosses::siphonophore,
        Species::Anglerfish => bosses::anglerfish,
    };
    animate(&mut Puppet { canvas, life }, body);
}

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
