//! The pufferfish swells and throws off coats of spines, which brake and bunch up. Snap into the bunch.

use crate::game::sim::script::*;

pub async fn puff(mut boss: Actor) {
    let spines = boss.by_difficulty(26, 52, 64);
    let coats = boss.by_difficulty(6, 6, 7);
    loop {
        let turn = boss.random(0.0, TAU);
        for coat in 0..coats {
            // On easy the coats line up, and leave straight lanes between them.
            let stagger = boss.by_difficulty(0.0, 0.5, 0.5) * TAU / spines as f32 * coat as f32;
            let coat_of_spines = Volley::ring(spines).of(Spine, if coat % 2 == 0 { Orange } else { Gold });
            boss.fire(coat_of_spines.turned(turn + stagger).speed(260.0).easing_to(72.0, 0.5));
            boss.wait(0.26).await;
        }
        boss.wander(1.6);
        boss.wait(1.8).await;
        for _ in 0..boss.by_difficulty(1, 3, 4) {
            boss.fire(Volley::fan(3, 0.7).of(Orb, Red).toward(boss.aim()).speed(130.0));
            boss.wait(0.22).await;
        }
        boss.wait(0.9).await;
    }
}
