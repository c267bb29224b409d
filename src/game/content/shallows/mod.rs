//! Sunlit sand. It teaches moving, grazing and the cascade.

mod creatures;
mod hiccups;
mod moving_house;
mod pincers;
mod puff;
mod sandcastle;
mod waves;
mod whorl;

use crate::game::sim::script::*;

pub const STAGE: Stage = Stage {
    place: Place::Shallows,
    opening: |stage| Box::pin(opening(stage)),
    midboss: Boss {
        species: Species::Pufferfish,
        title: "Bellows the Pufferfish",
        midboss: true,
        attacks: &[attack!(puff, "puff", "Huff and Puff", 2100), attack!(hiccups, "hiccups", "Hiccups", 2100)],
    },
    middle: |stage| Box::pin(middle(stage)),
    boss: Boss {
        species: Species::HermitCrab,
        title: "Old Tenant the Hermit Crab",
        midboss: false,
        attacks: &[
            attack!(pincers, "pincers", "Pincers", 2100),
            attack!(whorl, "whorl", "Whorl", 2400),
            attack!(sandcastle, "sandcastle", "Sandcastle", 2400),
            attack!(moving_house, "moving-house", "Moving House", 1900),
        ],
    },
    waves: &[wave!(minnow_run), wave!(jelly_bloom), wave!(crab_march), wave!(star_wheel), wave!(clam_bed)],
    shot_levels: (1, 2),
};

async fn opening(mut stage: Actor) {
    stage.start("lessons", lessons);
    stage.vent(130.0);
    stage.wait(2.0).await;
    stage.play("minnow_run", waves::minnow_run).await;
    stage.play("curtain", waves::curtain).await;
    stage.play("jelly_bloom", waves::jelly_bloom).await;
    stage.vent(360.0);
    stage.play("crab_march", waves::crab_march).await;
    stage.play("star_wheel", waves::star_wheel).await;
}

async fn middle(mut stage: Actor) {
    stage.vent(240.0);
    stage.play("clam_bed", waves::clam_bed).await;
    stage.start("minnow_run", waves::minnow_run);
    stage.play("jelly_bloom", waves::jelly_bloom).await;
    stage.wait(1.5).await;
    stage.vent(90.0);
    stage.start("crab_march", waves::crab_march);
    stage.wait(3.0).await;
    stage.play("star_wheel", waves::star_wheel).await;
}

/// Timed to the opening: the snap's lesson comes as the curtain nears the player.
async fn lessons(mut stage: Actor) {
    stage.show_prompt(Prompt::Move, 5.5, |_| false).await;
    stage.wait(0.5).await;
    stage.show_prompt(Prompt::Graze, 6.0, |_| false).await;
    stage.wait(0.7).await;
    stage.show_prompt(Prompt::Snap, 7.0, |tally| tally.best_chain >= 20).await;
    if stage.tally().best_chain > 0 {
        stage.show_prompt(Prompt::Chase, 4.5, |_| false).await;
    }
    stage.wait(4.0).await;
    stage.show_prompt(Prompt::Focus, 5.0, |_| false).await;
}
