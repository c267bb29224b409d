//! The pufferfish coughs up globes that burst like fireworks. The chain is longest where the bursts overlap.

use crate::game::sim::script::*;

pub async fn hiccups(mut boss: Actor) {
    let globes = boss.by_difficulty(4, 5, 6);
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
    let sparks = Volley::ring(globe.by_difficulty(11, 17, 21)).turned(globe.random(0.0, TAU));
    globe.fire(sparks.of(Star, hue).speed(82.0));
    globe.fire(sparks.of(Bead, hue).speed(68.0).layers(2, 6.5));
    globe.despawn();
}
