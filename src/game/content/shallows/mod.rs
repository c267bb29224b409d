//! Sunlit sand. It teaches moving, grazing and the cascade.

mod creatures;
mod hiccups;
mod lessons;
mod moving_house;
mod pincers;
mod puff;
mod sandcastle;
mod set_pieces;
mod waves;
mod whorl;

use crate::game::sim::script::*;

pub const STAGE: Stage = Stage {
    place: Place::Shallows,
    opening: |stage| Box::pin(opening(stage)),
    midboss: Boss {
        species: Species::Pufferfish,
        midboss: true,
        attacks: &[attack!(puff, "puff", 4000, [440, 400, 630]), attack!(hiccups, "hiccups", 4400, [1020, 1440, 2160])],
    },
    middle: |stage| Box::pin(middle(stage)),
    boss: Boss {
        species: Species::HermitCrab,
        midboss: false,
        attacks: &[
            attack!(pincers, "pincers", 4000, [420, 850, 960]),
            attack!(whorl, "whorl", 4600, [420, 460, 420]),
            attack!(sandcastle, "sandcastle", 4600, [380, 660, 600]),
            attack!(moving_house, "moving-house", 4600, [700, 2190, 3450]),
        ],
    },
    waves: &[
        wave!(minnow_run),
        wave!(jelly_bloom),
        wave!(crab_march),
        wave!(star_wheel),
        wave!(clam_bed),
        wave!(crab_convoy),
        wave!(star_chart),
    ],
    starting_shot_level: 1,
    boss_shot_level: 2,
};

async fn opening(mut stage: Actor) {
    stage.start("first prompts", lessons::move_and_graze);
    stage.spawn_vent(130.0);
    stage.wait(2.0).await;
    stage.play("minnow_run", waves::minnow_run).await;
    stage.play("snap lesson", lessons::snap).await;
    stage.start("focus prompt", lessons::focus);
    stage.play("jelly_bloom", waves::jelly_bloom).await;
    stage.spawn_vent(360.0);
    stage.play("crab_march", waves::crab_march).await;
    stage.play("star_wheel", waves::star_wheel).await;
}

async fn middle(mut stage: Actor) {
    stage.spawn_vent(240.0);
    stage.play("clam_bed", waves::clam_bed).await;
    stage.play("crab_convoy", waves::crab_convoy).await;
    stage.spawn_vent(90.0);
    stage.start("minnow_run", waves::minnow_run);
    stage.play("jelly_bloom", waves::jelly_bloom).await;
    stage.wait(1.5).await;
    stage.play("star_chart", waves::star_chart).await;
}
