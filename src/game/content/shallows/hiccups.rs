//! The pufferfish coughs up globes that burst like fireworks. The chain is longest where the bursts overlap.

use crate::game::sim::script::*;

pub async fn hiccups(mut boss: Actor) {
    let globes = boss.by_difficulty(4, 5, 6);
    loop {
        let side = boss.coin();
        for globe in 0..globes {
            let across = side * (globe as f32 / (globes - 1) as f32 - 0.5);
            let lob = Volley::single().of(Globe, Pink).toward(DOWN + across * 2.3);
            boss.fire_each(lob.speed(boss.random(210.0, 300.0)).easing_to(12.0, 0.6), "firework", firework);
            boss.wait(0.3).await;
        }
        boss.wander(1.5);
        boss.wait(2.0).await;
        boss.fire(Volley::single().of(Orb, Red).toward(boss.aim()).speed(110.0).layers(3, 22.0));
        boss.wait(1.2).await;
    }
}

async fn firework(mut globe: Actor) {
    globe.wait(1.3).await;
    let sparks = Volley::ring(globe.by_difficulty(16, 24, 30)).turned(globe.random(0.0, TAU));
    globe.fire(sparks.of(Petal, Pink).speed(78.0));
    globe.fire(sparks.of(Bead, Gold).speed(58.0));
    globe.vanish();
}
