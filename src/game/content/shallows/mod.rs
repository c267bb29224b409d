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

use super::entrances;
use crate::game::sim::script::*;

pub const STAGE: Stage = Stage {
    place: Place::Shallows,
    opening: |stage| Box::pin(opening(stage)),
    midboss: Boss {
        species: Species::Pufferfish,
        midboss: true,
        entrance: |boss| Box::pin(entrances::pufferfish(boss)),
        attacks: &[attack!(puff, "puff", 2200, [510, 450, 710]), attack!(hiccups, "hiccups", 3200, [920, 1810, 1700])],
    },
    middle: |stage| Box::pin(middle(stage)),
    boss: Boss {
        species: Species::HermitCrab,
        midboss: false,
        entrance: |boss| Box::pin(entrances::hermit_crab(boss)),
        attacks: &[
            attack!(pincers, "pincers", 2700, [460, 1060, 1170]),
            attack!(whorl, "whorl", 3200, [450, 470, 470]),
            attack!(sandcastle, "sandcastle", 3200, [400, 690, 780]),
            attack!(moving_house, "moving-house", 3600, [1070, 2380, 1970]),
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
