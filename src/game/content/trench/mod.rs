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

use crate::game::sim::script::*;

pub const STAGE: Stage = Stage {
    place: Place::Trench,
    opening: |stage| Box::pin(opening(stage)),
    midboss: Boss {
        species: Species::Siphonophore,
        midboss: true,
        attacks: &[
            attack!(colony, "colony", 6600, [810, 1150, 1970]),
            attack!(stinging_net, "stinging-net", 5900, [500, 630, 640]),
        ],
    },
    middle: |stage| Box::pin(middle(stage)),
    boss: Boss {
        species: Species::Anglerfish,
        midboss: false,
        attacks: &[
            attack!(lure, "lure", 8400, [920, 1410, 1460]),
            attack!(searchlight, "searchlight", 8000, [820, 1970, 1610]),
            attack!(black_smokers, "black-smokers", 7400, [1060, 1220, 1000]),
            attack!(maelstrom, "maelstrom", 8400, [2350, 2680, 2420]),
            Attack { finale: true, ..attack!(last_light, "last-light", 4000, [1410, 1550, 1550]) },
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
