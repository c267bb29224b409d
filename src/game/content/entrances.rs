//! How each boss comes in. Nothing can hurt meanwhile, and each is at [`BOSS_HOME`] within 2.4 s.

use crate::game::sim::script::*;

/// Comes to rest at each place in turn, taking the seconds beside it.
async fn travel<const N: usize>(boss: &mut Actor, from: Vec2, legs: [(Vec2, f32); N]) {
    boss.appear_at(from);
    for (to, seconds) in legs {
        boss.glide(to, seconds);
        boss.wait(seconds).await;
    }
}

/// Paddles in from the side, in three strokes.
pub async fn pufferfish(mut boss: Actor) {
    travel(&mut boss, vec2(-50.0, 190.0), [(vec2(70.0, 120.0), 0.5), (vec2(160.0, 170.0), 0.5), (BOSS_HOME, 0.6)])
        .await;
}

/// Scuttles right across, and back.
pub async fn hermit_crab(mut boss: Actor) {
    let legs = [(vec2(70.0, 150.0), 1.0), (vec2(330.0, 110.0), 0.7), (BOSS_HOME, 0.5)];
    travel(&mut boss, vec2(WIDTH + 65.0, 90.0), legs).await;
}

/// Drops to the floor, and bounces.
pub async fn urchin(mut boss: Actor) {
    let legs = [(vec2(130.0, 440.0), 0.7), (vec2(330.0, 70.0), 0.7), (vec2(290.0, 180.0), 0.4), (BOSS_HOME, 0.4)];
    travel(&mut boss, vec2(40.0, -60.0), legs).await;
}

/// Peers out, strikes the length of the field, and draws back.
pub async fn moray(mut boss: Actor) {
    let legs = [(vec2(390.0, 40.0), 0.7), (vec2(150.0, 470.0), 0.45), (BOSS_HOME, 1.15)];
    travel(&mut boss, vec2(420.0, -65.0), legs).await;
}

/// Floats up from the deep, beneath the player.
pub async fn siphonophore(mut boss: Actor) {
    travel(&mut boss, vec2(340.0, 560.0), [(BOSS_HOME, 2.3)]).await;
}

/// The light fails. A lure wanders by itself in the dark, and then the rest of it is there.
pub async fn anglerfish(mut boss: Actor) {
    boss.set_darkness(1.0);
    let legs = [(vec2(300.0, 170.0), 1.0), (vec2(240.0, 110.0), 0.5), (vec2(240.0, 180.0), 0.25), (BOSS_HOME, 0.55)];
    travel(&mut boss, vec2(150.0, 120.0), legs).await;
}
