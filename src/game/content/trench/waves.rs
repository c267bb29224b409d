//! The waves of the trench. Each sets its own darkness, and ends with its own rest.

use super::creatures::*;
pub use super::set_pieces::*;
use crate::game::sim::script::*;

/// Two arcs of lights come on, one after the other.
pub async fn lantern_dash(mut stage: Actor) {
    stage.set_darkness(0.85);
    let first = stage.random_sign();
    for side in [first, -first] {
        for fish in 0..8 {
            let across = side * (fish as f32 / 3.5 - 1.0);
            let post = vec2(WIDTH / 2.0 + across * 190.0, 190.0 - 110.0 * across * across);
            stage.spawn(Species::Lanternfish, vec2(post.x, -16.0), move |body| lanternfish(body, post));
            stage.wait(0.14).await;
        }
        stage.wait(1.5).await;
    }
    stage.wait(1.5).await;
}

pub async fn squid_ambush(mut stage: Actor) {
    stage.set_darkness(0.95);
    let first = stage.random_sign();
    for side in [first, -first, first, -first, first] {
        stage.spawn(Species::Squid, vec2(WIDTH / 2.0 - side * 120.0, -22.0), move |body| squid(body, side));
        stage.wait(0.7).await;
    }
    stage.wait(5.5).await;
}

pub async fn isopod_siege(mut stage: Actor) {
    stage.set_darkness(0.5);
    let apart = stage.random(90.0, 140.0);
    for side in [-1.0, 1.0] {
        stage.spawn(Species::Isopod, vec2(WIDTH / 2.0 + side * apart, -24.0), isopod);
        stage.wait(0.9).await;
    }
    stage.wait(8.0).await;
}

/// A flurry of flakes in the pitch dark, thick enough at its height to chain.
pub async fn marine_snow(mut stage: Actor) {
    stage.set_darkness(1.0);
    for gust in 0..44 {
        let thickness = sin(gust as f32 / 44.0 * PI) * stage.by_difficulty(3.0, 7.0, 9.5);
        for _ in 0..=thickness as u32 {
            let &(shape, hue) = stage.choose(&[(Bead, Pink), (Bead, Pink), (Bead, Orange), (Star, Gold)]);
            let flake = Volley::single().of(shape, hue).from(vec2(stage.random(0.0, WIDTH), -10.0));
            stage.fire(flake.turned(stage.random(-0.15, 0.15)).speed(stage.random(74.0, 94.0)));
        }
        stage.wait(0.1).await;
    }
    stage.wait(3.6).await;
}
