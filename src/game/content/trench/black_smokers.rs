//! The floor erupts in fountains that arch over and rain back. Their crowns join high above it.

use crate::game::sim::script::*;

const PUFFS: u32 = 22;

pub async fn black_smokers(mut boss: Actor) {
    boss.set_darkness(0.7);
    let chimneys = boss.by_difficulty(2, 3, 4);
    loop {
        let shift = boss.random(0.2, 0.8);
        let mouth = move |chimney: u32| vec2((chimney as f32 + shift) * WIDTH / chimneys as f32, HEIGHT + 8.0);
        boss.warn(Threat::Beam { angle: UP }, (0..chimneys).map(mouth), 1.1).await;
        for puff in 0..PUFFS {
            let spent = puff as f32 / PUFFS as f32;
            for chimney in 0..chimneys {
                let plume = Volley::fan(5, 0.14 + 0.4 * spent).toward(UP).bowed(0.1).warned();
                let plume = if puff % 7 == 0 { plume.of(Orb, Red) } else { plume.of(Bead, Orange) };
                boss.fire(plume.from(mouth(chimney)).speed(640.0 - 250.0 * spent).sinking(175.0, 1.5));
            }
            boss.wait(0.07).await;
        }
        boss.wander(1.6);
        boss.wait(1.6).await;
        let darts = Volley::fan(boss.by_difficulty(3, 5, 7), 0.9).of(Spine, Gold).toward(boss.aim());
        boss.fire(darts.speed(140.0).layers(3, 14.0));
        boss.wait(1.8).await;
    }
}
