//! The shell's own spiral unwinds, rests, and winds back. Its arms join near the shell.

use crate::game::sim::script::*;

pub async fn whorl(mut boss: Actor) {
    let arms = boss.by_difficulty(3, 5, 6);
    let (beads, pause) = boss.by_difficulty((40, 0.07), (56, 0.05), (60, 0.05));
    let mut winding = boss.random_sign();
    loop {
        let start = boss.random(0.0, TAU);
        for bead in 0..beads {
            let look = if bead % 4 == 0 { (Orb, Orange) } else { (Bead, Gold) };
            let turn = start + winding * bead as f32 * pause * 1.9;
            boss.fire(Volley::ring(arms).of(look.0, look.1).turned(turn).speed(96.0));
            boss.wait(pause).await;
        }
        winding = -winding;
        boss.wander(1.7);
        boss.wait(0.9).await;
        let darts = Volley::fan(boss.by_difficulty(1, 3, 5), 0.6).of(Spine, Red).toward(boss.aim());
        boss.fire(darts.speed(125.0).layers(4, 12.0));
        boss.wait(1.3).await;
    }
}
