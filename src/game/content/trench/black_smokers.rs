//! The floor erupts in fountains that arch over and rain back. Their crowns join high above it.

use crate::game::sim::script::*;

pub async fn black_smokers(mut boss: Actor) {
    boss.set_darkness(0.7);
    let chimneys = boss.by_difficulty(2, 3, 4);
    loop {
        let shift = boss.random(0.25, 0.75);
        let mouth = move |chimney: u32| vec2((chimney as f32 + shift) * WIDTH / chimneys as f32, HEIGHT + 8.0);
        boss.warn(Threat::Beam { angle: UP }, (0..chimneys).map(mouth), 1.1).await;
        for puff in 0..26 {
            for chimney in 0..chimneys {
                let look = [(Orb, Red), (Bead, Orange), (Bead, Gold)][puff % 3];
                let plume = Volley::fan(3, boss.random(0.1, 0.42)).of(look.0, look.1).from(mouth(chimney));
                boss.fire(
                    plume.toward(UP + boss.random(-0.06, 0.06)).speed(boss.random(400.0, 520.0)).sinking(120.0, 1.6),
                );
            }
            boss.wait(0.05).await;
        }
        boss.wander(1.6);
        boss.wait(1.8).await;
        boss.fire(
            Volley::fan(boss.by_difficulty(3, 5, 7), 0.9)
                .of(Spine, Pink)
                .toward(boss.aim())
                .speed(140.0)
                .layers(3, 14.0),
        );
        boss.wait(1.8).await;
    }
}
