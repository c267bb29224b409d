//! Green shafts of light, and currents that bend bullets and bubbles.

mod creatures;
mod dandelion;
mod lunge;
mod pincushion;
mod second_jaw;
mod set_pieces;
mod slither;
mod undertow;
mod waves;

use super::entrances;
use crate::game::sim::script::*;

pub const STAGE: Stage = Stage {
    place: Place::Kelp,
    opening: |stage| Box::pin(opening(stage)),
    midboss: Boss {
        species: Species::Urchin,
        midboss: true,
        entrance: |boss| Box::pin(entrances::urchin(boss)),
        attacks: &[
            attack!(pincushion, "pincushion", 3800, [500, 1570, 840]),
            attack!(dandelion, "dandelion", 4400, [600, 1340, 1560]),
        ],
    },
    middle: |stage| Box::pin(middle(stage)),
    boss: Boss {
        species: Species::Moray,
        midboss: false,
        entrance: |boss| Box::pin(entrances::moray(boss)),
        attacks: &[
            attack!(slither, "slither", 3400, [950, 1960, 1940]),
            attack!(second_jaw, "second-jaw", 4200, [540, 1200, 1100]),
            attack!(undertow, "undertow", 4200, [730, 800, 760]),
            attack!(lunge, "lunge", 4000, [630, 930, 560]),
        ],
    },
    waves: &[
        wave!(seahorse_line),
        wave!(ray_crossing),
        wave!(nautilus_roll),
        wave!(spore_drift),
        wave!(shoal),
        wave!(nautilus_wheel),
        wave!(ray_squadron),
    ],
    starting_shot_level: 2,
    boss_shot_level: 3,
};

async fn opening(mut stage: Actor) {
    stage.spawn_vent(350.0);
    stage.wait(2.0).await;
    stage.play("spore_drift", waves::spore_drift).await;
    stage.play("seahorse_line", waves::seahorse_line).await;
    stage.spawn_vent(110.0);
    stage.play("ray_crossing", waves::ray_crossing).await;
    stage.play("shoal", waves::shoal).await;
    stage.play("nautilus_roll", waves::nautilus_roll).await;
}

async fn middle(mut stage: Actor) {
    stage.spawn_vent(240.0);
    stage.start("shoal", waves::shoal);
    stage.play("ray_crossing", waves::ray_crossing).await;
    stage.wait(1.0).await;
    stage.play("nautilus_wheel", waves::nautilus_wheel).await;
    stage.spawn_vent(400.0);
    stage.start("spore_drift", waves::spore_drift);
    stage.wait(4.0).await;
    stage.play("seahorse_line", waves::seahorse_line).await;
    stage.play("ray_squadron", waves::ray_squadron).await;
}
