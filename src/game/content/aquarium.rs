//! A calm tank with one vent, and nothing lethal.

use crate::game::sim::script::*;

const VENT: Vec2 = vec2(WIDTH / 2.0, 600.0);

pub async fn aquarium(mut tank: Actor) {
    tank.spawn(Species::Vent, VENT, async |mut vent| vent.bubble_away().await);
    // A run is won when its script ends, and a visit never is.
    tank.wait(f32::INFINITY).await;
}
