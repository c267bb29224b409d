//! The floor erupts in fountains that arch over and rain back. Their crowns join high above it.
//!
//! On hard, the chimneys lean, one way and then the other, and the rain falls across the lanes between them.

use crate::game::sim::script::*;

const PUFFS: u32 = 18;
const PUFF_SECONDS: f32 = 0.08;

pub async fn black_smokers(mut boss: Actor) {
    boss.set_darkness(0.7);
    let mut lean = boss.random_sign() * if boss.on_hard() { 0.2 } else { 0.0 };
    // Leaning plumes are narrow, to leave ways through their rain.
    let (jets, widening) = if boss.on_hard() { (3, 0.12) } else { (5, 0.4) };
    for chimneys in [boss.by_difficulty(1, 1, 2), boss.by_difficulty(2, 3, 4)].into_iter().cycle() {
        let (shift, angle) = (boss.random(0.3, 0.7) - lean, UP + lean);
        let mouth = move |chimney: u32| vec2((chimney as f32 + shift) * WIDTH / chimneys as f32, HEIGHT + 8.0);
        boss.warn(Threat::Beam { angle }, (0..chimneys).map(mouth), 1.1).await;
        // The warning stays up while they erupt, since a plume is too fast to be seen coming.
        boss.start("eruption", move |mut boss| async move {
            boss.warn(Threat::Beam { angle }, (0..chimneys).map(mouth), PUFFS as f32 * PUFF_SECONDS).await;
        });
        for puff in 0..PUFFS {
            let spent = puff as f32 / PUFFS as f32;
            for chimney in 0..chimneys {
                let plume = Volley::fan(jets, 0.14 + widening * spent).toward(angle).bowed(0.1).warned();
                let plume = if puff % 7 == 0 { plume.of(Orb, Red) } else { plume.of(Bead, Orange) };
                boss.fire(plume.from(mouth(chimney)).speed(640.0 - 250.0 * spent).sinking(175.0, 1.5));
            }
            boss.wait(PUFF_SECONDS).await;
        }
        lean = -lean;
        boss.wander(1.6);
        boss.wait(1.6).await;
        let darts = Volley::fan(boss.by_difficulty(3, 5, 7), 0.9).of(Spine, Gold).toward(boss.aim());
        boss.fire(darts.speed(140.0).layers(3, 14.0));
        boss.wait(1.6).await;
    }
}
