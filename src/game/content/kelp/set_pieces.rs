//! The set pieces of the kelp forest. The water is still for them.

use crate::game::content::set_piece::*;
use crate::game::sim::script::*;

/// A wheel of nautiluses turns inside a ring of clouds. A chain from any cloud runs round the wheel to all the rest.
pub async fn nautilus_wheel(mut stage: Actor) {
    stage.set_current(0.0, 0.0);
    stage.start("drizzle", drizzle);
    stage.wait(1.0).await;
    let (hub, spin) = (vec2(WIDTH / 2.0 + stage.random(-20.0, 20.0), 250.0), stage.random_sign());
    for index in 0..6 {
        let spoke = index as f32 * TAU / 6.0;
        let at = vec2(hub.x, -100.0) + heading(spoke) * WHEEL_RADIUS;
        stage.spawn(Species::Nautilus, at, move |shell| wheeling_nautilus(shell, hub, spoke, spin));
    }
    stage.wait(8.8).await;
}

const WHEEL_RADIUS: f32 = 84.0;

async fn wheeling_nautilus(mut shell: Actor, hub: Vec2, spoke: f32, spin: f32) {
    const RATE: f32 = 1.1;
    shell.glide(hub + heading(spoke) * WHEEL_RADIUS, 1.8);
    shell.wait(1.8).await;
    shell.swim_curving(spoke + spin * FRAC_PI_2, WHEEL_RADIUS * RATE, spin * RATE);
    let cloud = Volley::cloud(shell.by_difficulty(28, 38, 44)).of(Bead, Orange).stopping_at(48.0);
    lob(&mut shell, hub + heading(spoke) * 160.0, cloud, 3.6);
    shell.wait(4.6).await;
    shell.swim(UP, 170.0);
}

/// Rays overtake the player from below, wing to wing. A chain runs up one wake, along the rays, and down the others.
pub async fn ray_squadron(mut stage: Actor) {
    stage.set_current(0.0, 0.0);
    stage.start("drizzle", drizzle);
    stage.wait(1.0).await;
    let lanes = [-2.5, -1.5, -0.5, 0.5, 1.5, 2.5].map(|lane| WIDTH / 2.0 + lane * 84.0);
    stage.warn(Threat::Entry, lanes.map(|x| vec2(x, HEIGHT)), 1.2).await;
    for x in lanes {
        stage.spawn(Species::Ray, vec2(x, HEIGHT + 26.0), climbing_ray);
    }
    stage.wait(7.8).await;
}

async fn climbing_ray(mut ray: Actor) {
    const RIPPLE_SECONDS: f32 = 0.1;
    ray.swim(UP, 140.0);
    ray.wait(1.0).await;
    for ripple in 0..18 {
        let wake = Volley::fan(2, PI).of(Petal, if ripple % 6 < 3 { Pink } else { Red }).from(ray.pos());
        let width = 9.0 + 4.0 * sin(ripple as f32 * TAU / 6.0);
        hang(&mut ray, wake.stopping_at(width), 4.8 - ripple as f32 * RIPPLE_SECONDS);
        ray.wait(RIPPLE_SECONDS).await;
    }
    ray.swim(UP, 10.0);
    ray.wait(3.2).await;
    ray.swim(UP, 170.0);
}
