//! The urchin shoots its long spines all round, and throws off stars of short ones that lean in the current.
//!
//! On hard, the stars spin, each against the last.

use crate::game::sim::script::*;

pub async fn pincushion(mut boss: Actor) {
    let points = boss.by_difficulty(6, 9, 10);
    let step = TAU / points as f32;
    loop {
        // The water is still until the first beams have flown, so that they fly true.
        boss.set_current(0.0, 0.0);
        let aim = boss.aim();
        let star = Volley::ring(points * boss.by_difficulty(8, 10, 10)).lobed(points, 0.2).speed(88.0);
        for (hue, turn, spin) in [(Pink, 0.0, 0.45), (Red, step / 2.0, -0.45), (Pink, 0.0, 0.45)] {
            for point in 0..points {
                boss.beam(boss.pos(), aim + turn + point as f32 * step);
            }
            let star = star.of(Spine, hue).toward(aim + turn + step / 4.0);
            boss.fire(if boss.on_hard() { star.curving(spin, 2.4) } else { star });
            boss.wait(0.75).await;
        }
        let flow = boss.random_sign() * 30.0;
        boss.set_current(flow, flow);
        boss.wait(0.8).await;
        boss.wander(1.6);
        boss.wait(2.2).await;
    }
}
