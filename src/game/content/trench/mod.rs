//! Black water and glowing life. Darkness hides scenery and enemies, but never a bullet.

mod black_smokers;
mod colony;
mod creatures;
mod last_light;
mod lure;
mod maelstrom;
mod searchlight;
mod set_pieces;
mod stinging_net;
mod waves;

use super::entrances;
use crate::game::sim::script::*;

pub const STAGE: Stage = Stage {
    place: Place::Trench,
    opening: |stage| Box::pin(opening(stage)),
    midboss: Boss {
        species: Species::Siphonophore,
        midboss: true,
        entrance: |boss| Box::pin(entrances::siphonophore(boss)),
        attacks: &[
            attack!(colony, "colony", 4600, [840, 1440, 2010]),
            attack!(stinging_net, "stinging-net", 4400, [630, 600, 840]),
        ],
    },
    middle: |stage| Box::pin(middle(stage)),
    boss: Boss {
        species: Species::Anglerfish,
        midboss: false,
        entrance: |boss| Box::pin(entrances::anglerfish(boss)),
        attacks: &[
            attack!(lure, "lure", 5600, [900, 1520, 2040]),
            attack!(searchlight, "searchlight", 5000, [560, 1300, 1840]),
            attack!(black_smokers, "black-smokers", 5200, [1030, 1390, 1200]),
            attack!(maelstrom, "maelstrom", 7000, [3840, 4420, 4130]),
            Attack { finale: true, ..attack!(last_light, "last-light", 4000, [5930, 6740, 7730]) },
        ],
    },
    waves: &[
        wave!(lantern_dash),
        wave!(squid_ambush),
        wave!(isopod_siege),
        wave!(marine_snow),
        wave!(isopod_spine),
        wave!(ink_fuse),
    ],
    starting_shot_level: 3,
    boss_shot_level: 4,
};

async fn opening(mut stage: Actor) {
    stage.spawn_vent(120.0);
    stage.wait(2.5).await;
    stage.play("lantern_dash", waves::lantern_dash).await;
    stage.play("squid_ambush", waves::squid_ambush).await;
    stage.spawn_vent(380.0);
    stage.play("marine_snow", waves::marine_snow).await;
    stage.play("isopod_siege", waves::isopod_siege).await;
}

async fn middle(mut stage: Actor) {
    stage.spawn_vent(240.0);
    stage.start("lantern_dash", waves::lantern_dash);
    stage.play("marine_snow", waves::marine_snow).await;
    stage.play("isopod_spine", waves::isopod_spine).await;
    stage.spawn_vent(100.0);
    stage.play("squid_ambush", waves::squid_ambush).await;
    stage.play("ink_fuse", waves::ink_fuse).await;
}
