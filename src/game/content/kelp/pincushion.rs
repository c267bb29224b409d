//! The urchin shoots its long spines all round, and throws off stars of short ones that lean in the current.

use crate::game::sim::script::*;

pub async fn pincushion(mut boss: Actor) {
    let points = boss.by_difficulty(6, 9, 11);
    let step = TAU / points as f32;
    loop {
        let flow = boss.random_sign() * 22.0;
        boss.set_current(flow, flow);
        let aim = boss.aim();
        let star = Volley::ring(points * boss.by_difficulty(8, 10, 10)).lobed(points, 0.2).speed(88.0);
        for (hue, turn) in [(Pink, 0.0), (Red, step / 2.0), (Pink, 0.0)] {
            for point in 0..points {
                boss.beam(boss.pos(), aim + turn + point as f32 * step);
            }
            boss.fire(star.of(Spine, hue).toward(aim + turn + step / 4.0));
            boss.wait(0.75).await;
        }
        boss.wait(0.8).await;
        boss.wander(1.6);
        boss.wait(2.2).await;
    }
}
