//! The waves of the shallows. Each ends with its own rest.

use super::creatures::*;
pub use super::set_pieces::*;
use crate::game::sim::script::*;

/// Two schools cross.
pub async fn minnow_run(mut stage: Actor) {
    let first = stage.random_sign();
    for side in [first, -first] {
        let x = WIDTH / 2.0 + side * stage.random(70.0, 130.0);
        for _ in 0..7 {
            stage.spawn(Species::Minnow, vec2(x, -20.0), move |fish| minnow(fish, side));
            stage.wait(0.22).await;
        }
        stage.wait(1.0).await;
    }
}

pub async fn jelly_bloom(mut stage: Actor) {
    let side = stage.random_sign();
    for across in [-130.0, 130.0, 0.0, -70.0, 70.0] {
        stage.spawn(Species::Jelly, vec2(WIDTH / 2.0 + side * across, -18.0), jelly);
        stage.wait(0.8).await;
    }
    stage.wait(4.0).await;
}

pub async fn crab_march(mut stage: Actor) {
    let first = stage.random_sign();
    for (side, y) in [(first, 70.0), (-first, 110.0)] {
        stage.warn(Threat::Entry, [vec2(WIDTH / 2.0 * (1.0 + side), y)], 0.8).await;
        for _ in 0..3 {
            let at = vec2(WIDTH / 2.0 + side * (WIDTH / 2.0 + 20.0), y);
            stage.spawn(Species::Crab, at, move |body| crab(body, side));
            stage.wait(0.7).await;
        }
    }
    stage.wait(2.5).await;
}

/// Two wheels turn into each other.
pub async fn star_wheel(mut stage: Actor) {
    let apart = stage.random(90.0, 130.0);
    for side in [-1.0, 1.0] {
        stage.spawn(Species::Starfish, vec2(WIDTH / 2.0 + side * apart, -30.0), move |star| starfish(star, side));
    }
    stage.wait(7.0).await;
}

pub async fn clam_bed(mut stage: Actor) {
    let side = stage.random_sign();
    for across in [-140.0, 140.0, 0.0] {
        stage.spawn(Species::Clam, vec2(WIDTH / 2.0 + side * across, -24.0), clam);
        stage.wait(1.1).await;
    }
    stage.wait(7.0).await;
}
