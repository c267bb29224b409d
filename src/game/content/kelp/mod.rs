//! Green shafts of light, and currents that bend bullets and bubbles.

mod creatures;
mod dandelion;
mod lunge;
mod pincushion;
mod second_jaw;
mod slither;
mod undertow;
mod waves;

use crate::game::sim::script::*;

pub const STAGE: Stage = Stage {
    place: Place::Kelp,
    opening: |stage| Box::pin(opening(stage)),
    midboss: Boss {
        species: Species::Urchin,
        title: "Thistle the Urchin",
        midboss: true,
        attacks: &[
            attack!(pincushion, "pincushion", "Pincushion", 2700),
            attack!(dandelion, "dandelion", "Sea Dandelion", 2500),
        ],
    },
    middle: |stage| Box::pin(middle(stage)),
    boss: Boss {
        species: Species::Moray,
        title: "Grin the Moray",
        midboss: false,
        attacks: &[
            attack!(slither, "slither", "Slither", 2600),
            attack!(second_jaw, "second-jaw", "Second Jaw", 3200),
            attack!(undertow, "undertow", "Undertow", 3200),
            attack!(lunge, "lunge", "Lunge", 3000),
        ],
    },
    waves: &[wave!(seahorse_line), wave!(ray_crossing), wave!(nautilus_roll), wave!(spore_drift), wave!(shoal)],
    shot_levels: (2, 3),
};

async fn opening(mut stage: Actor) {
    stage.vent(350.0);
    stage.wait(2.0).await;
    stage.play("spore_drift", waves::spore_drift).await;
    stage.play("seahorse_line", waves::seahorse_line).await;
    stage.vent(110.0);
    stage.play("ray_crossing", waves::ray_crossing).await;
    stage.play("shoal", waves::shoal).await;
    stage.play("nautilus_roll", waves::nautilus_roll).await;
}

async fn middle(mut stage: Actor) {
    stage.vent(240.0);
    stage.start("shoal", waves::shoal);
    stage.play("ray_crossing", waves::ray_crossing).await;
    stage.wait(1.0).await;
    stage.play("nautilus_roll", waves::nautilus_roll).await;
    stage.vent(400.0);
    stage.start("spore_drift", waves::spore_drift);
    stage.wait(4.0).await;
    stage.play("seahorse_line", waves::seahorse_line).await;
    stage.wait(1.5).await;
}
