//! The pufferfish coughs up globes that burst like fireworks. The chain is longest where the bursts overlap.
//! Enraged, it blows strings of rings, which lead back to its mouth.
//!
//! On hard, each globe hops at the player before it bursts.

use crate::game::sim::script::*;

pub async fn hiccups(mut boss: Actor) {
    boss.when_enraged("rings", blow_rings);
    let globes = boss.by_difficulty(4, 5, 5);
    loop {
        let side = boss.random_sign();
        for globe in 0..globes {
            let (across, hue) = (side * (globe as f32 / (globes - 1) as f32 - 0.5), [Pink, Gold, Red][globe % 3]);
            let lob = Volley::single().of(Globe, hue).toward(DOWN + across * 2.3).speed(boss.random(220.0, 330.0));
            boss.fire_each(lob.easing_to(12.0, 0.6), "firework", move |globe| firework(globe, hue));
            boss.wait(0.3).await;
        }
        boss.wander(1.5);
        boss.wait(2.0).await;
        boss.fire(Volley::single().of(Orb, Orange).toward(boss.aim()).speed(110.0).layers(3, 22.0));
        boss.wait(1.2).await;
    }
}

/// Each spark trails two more, so that a burst keeps its rays as it spreads.
async fn firework(mut globe: Actor, hue: Hue) {
    globe.wait(1.3).await;
    if globe.on_hard() {
        globe.redirect(globe.aim(), 130.0);
        globe.wait(0.45).await;
    }
    let sparks = Volley::ring(globe.by_difficulty(11, 17, 20)).turned(globe.random(0.0, TAU));
    globe.fire(sparks.of(Star, hue).speed(82.0));
    globe.fire(sparks.of(Bead, hue).speed(68.0).layers(2, 6.5));
    globe.despawn();
}

async fn blow_rings(mut boss: Actor) {
    loop {
        for _ in 0..boss.by_difficulty(3, 5, 6) {
            let ring = Volley::ring(10).of(Bead, Orange).from(boss.pos() + vec2(0.0, 34.0));
            boss.fire(ring.speed(50.0).sinking(115.0, 0.5));
            boss.wait(0.5).await;
        }
        boss.wait(2.2).await;
    }
}
