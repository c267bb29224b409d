//! The waves of the kelp forest. Each sets its own current, and ends with its own rest.

use super::creatures::*;
pub use super::set_pieces::*;
use crate::game::sim::script::*;

/// Straight strands of spores, which show what the current does as it turns.
pub async fn spore_drift(mut stage: Actor) {
    let side = stage.random_sign();
    let spacing = stage.by_difficulty(120.0, 80.0, 64.0);
    for flow in [side, -side, side] {
        stage.set_current(flow * 45.0, flow * 30.0);
        for _ in 0..6 {
            let spores = Volley::row((520.0 / spacing) as u32 + 1, spacing).of(Bead, Gold);
            stage.fire(spores.from(vec2(WIDTH / 2.0, -10.0)).speed(90.0));
            stage.wait(0.22).await;
        }
    }
    stage.set_current(side * -25.0, side * -25.0);
    stage.wait(3.0).await;
}

pub async fn seahorse_line(mut stage: Actor) {
    let side = stage.random_sign();
    stage.set_current(side * 18.0, side * -24.0);
    for post in 0..6 {
        let x = WIDTH / 2.0 + side * (post as f32 * 68.0 - 170.0);
        let depth = 90.0 + (post % 2) as f32 * 60.0;
        stage.spawn(Species::Seahorse, vec2(x, -24.0), move |horse| seahorse(horse, depth));
        stage.wait(0.45).await;
    }
    stage.wait(5.3).await;
}

pub async fn ray_crossing(mut stage: Actor) {
    let first = stage.random_sign();
    for (side, y) in [(first, 40.0), (-first, 70.0), (first, 110.0), (-first, 30.0)] {
        stage.set_current(side * -24.0, side * -36.0);
        stage.warn(Threat::Entry, [vec2(WIDTH / 2.0 * (1.0 + side), y)], 0.8).await;
        let at = vec2(WIDTH / 2.0 + side * (WIDTH / 2.0 + 28.0), y - 14.0);
        stage.spawn(Species::Ray, at, move |body| ray(body, side));
        stage.wait(0.7).await;
    }
    stage.wait(4.0).await;
}

pub async fn nautilus_roll(mut stage: Actor) {
    let first = stage.random_sign();
    stage.set_current(first * 26.0, first * -26.0);
    for (side, across) in [(first, 140.0), (-first, 140.0), (first, 20.0)] {
        let at = vec2(WIDTH / 2.0 + side * across, -22.0);
        stage.spawn(Species::Nautilus, at, move |shell| nautilus(shell, side));
        stage.wait(1.2).await;
    }
    stage.wait(5.4).await;
}

/// Two files of minnows braid through each other.
pub async fn shoal(mut stage: Actor) {
    let middle = WIDTH / 2.0 + stage.random(-60.0, 60.0);
    for _ in 0..10 {
        for side in [-1.0, 1.0] {
            stage.spawn(Species::Minnow, vec2(middle + side * 70.0, -20.0), move |fish| weaving_minnow(fish, side));
        }
        stage.wait(0.3).await;
    }
    stage.wait(2.5).await;
}
