//! The shell's own spiral unwinds, rests, and winds back with twice the arms. They join near the shell.
//!
//! On hard, the spiral doubles back as it unwinds, and folds its lanes into hooks.

use crate::game::sim::script::*;

const BEADS: u32 = 42;

pub async fn whorl(mut boss: Actor) {
    let (arms, winding) = (boss.by_difficulty(3, 4, 4), boss.random_sign());
    for (arms, mut winding) in [(arms, winding), (2 * arms, -winding)].into_iter().cycle() {
        let mut turn = boss.random(0.0, TAU);
        for bead in 1..=BEADS {
            let look = if bead % 4 == 1 { (Orb, Orange) } else { (Bead, Gold) };
            boss.fire(
                Volley::ring(arms)
                    .of(look.0, look.1)
                    .turned(turn)
                    .speed(190.0 - bead as f32 * 3.6)
                    .easing_to(90.0, 0.8),
            );
            if boss.on_hard() && bead % 14 == 0 {
                winding = -winding;
            }
            turn += winding * 0.1;
            boss.wait(0.05).await;
        }
        boss.wander(1.3);
        boss.wait(1.3).await;
        let darts = Volley::fan(boss.by_difficulty(1, 3, 5), 0.6).of(Spine, Red).toward(boss.aim());
        boss.fire(darts.speed(125.0).layers(4, 12.0));
        boss.wait(1.3).await;
    }
}
