//! Creatures. Each is a function that assembles sprites on animated joints.

mod bosses;
mod crawlers;
mod rig;
mod shrimp;
mod skin;
mod swimmers;

use super::{Canvas, Pose};
use crate::game::sim::Species;
pub use rig::Animation;
use rig::Rig;
pub use shrimp::Shrimp;
pub use skin::skin;

pub fn draw(canvas: &mut Canvas, species: Species, body: Pose, animation: Animation) {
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
    animate(&mut Rig { canvas, animation }, body);
}
