//! The urchin shoots its long spines all round, while rings of beads sag in the current between them.

use crate::game::sim::script::*;

pub async fn pincushion(mut boss: Actor) {
    let spines = boss.by_difficulty(7, 11, 15);
    loop {
        let flow = boss.coin() * 22.0;
        boss.set_current(flow, flow);
        let aim = boss.aim();
        for spine in 0..spines {
            boss.beam(boss.pos(), aim + spine as f32 * TAU / spines as f32);
        }
        for ring in 0..boss.by_difficulty(3, 5, 6) {
            let beads = Volley::ring(boss.by_difficulty(22, 36, 44)).of(Bead, Pink);
            boss.fire(beads.turned(aim + ring as f32 * 0.09).speed(82.0));
            boss.wait(0.36).await;
        }
        boss.wait(0.6).await;
        boss.wander(1.6);
        boss.wait(2.2).await;
    }
}
