//! The lamp sweeps the floor with one beam after another, while arcs of petals close the ways between.

use crate::game::sim::script::*;

pub async fn searchlight(mut boss: Actor) {
    boss.set_darkness(0.9);
    let beams = boss.by_difficulty(5, 8, 11);
    let mut sweep = boss.random_sign();
    loop {
        let aim = boss.aim();
        for beam in 0..beams {
            let across = (beam - beams / 2) as f32 * 2.2 / beams as f32;
            boss.beam(boss.pos(), aim + sweep * across);
            let arc =
                Volley::fan(boss.by_difficulty(13, 17, 19), 1.5).of(Petal, [Orange, Pink, Red][beam as usize % 3]);
            boss.fire(arc.toward(aim - sweep * across).speed(92.0).bowed(0.15));
            boss.wait(2.0 / beams as f32).await;
        }
        sweep = -sweep;
        boss.wait(1.4).await;
        boss.wander(1.4);
        boss.wait(1.6).await;
    }
}
