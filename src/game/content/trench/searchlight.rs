//! The lamp sweeps the floor with one beam after another, while arcs of petals close the ways between.
//!
//! On hard, beams that meet a side of the field glance off it.

use crate::game::sim::script::*;

pub async fn searchlight(mut boss: Actor) {
    boss.set_darkness(0.9);
    let beams = boss.by_difficulty(5, 8, 9);
    let mut sweep = boss.random_sign();
    loop {
        let aim = boss.aim();
        for beam in 0..beams {
            let across = (beam - beams / 2) as f32 * 2.2 / beams as f32;
            boss.beam(boss.pos(), aim + sweep * across);
            if boss.on_hard() {
                boss.start("glance", move |boss| glance(boss, aim + sweep * across));
            }
            let arc =
                Volley::fan(boss.by_difficulty(13, 17, 17), 1.5).of(Petal, [Orange, Pink, Red][beam as usize % 3]);
            boss.fire(arc.toward(aim - sweep * across).speed(92.0).bowed(0.15));
            boss.wait(1.8 / beams as f32).await;
        }
        sweep = -sweep;
        boss.wait(1.4).await;
        boss.wander(1.4);
        boss.wait(2.2).await;
    }
}

async fn glance(mut boss: Actor, angle: f32) {
    let (from, way) = (boss.pos(), heading(angle));
    let distance = (if way.x < 0.0 { from.x } else { WIDTH - from.x }) / way.x.abs();
    let wall = from + way * distance;
    if (0.0..HEIGHT).contains(&wall.y) {
        // About as long as the beam takes to get there.
        boss.wait(distance / 540.0).await;
        boss.beam(wall, PI - angle);
    }
}
