//! Tentacles cross into a net of diamonds. Ride in one mesh; a snap at a knot runs along every thread.

use crate::game::sim::script::*;

const SINK: f32 = 88.0;

pub async fn stinging_net(mut boss: Actor) {
    boss.set_darkness(0.75);
    let mesh = boss.by_difficulty(160.0, 112.0, 88.0);
    loop {
        let shift = boss.random(0.0, mesh);
        for knot in 0..20 {
            for (side, hue) in [(-1.0, Pink), (1.0, Orange)] {
                // Each thread's source slides along the surface, so the thread hangs at a slant as it sinks.
                let x = WIDTH / 2.0 + (shift + side * knot as f32 * 14.0) % mesh;
                let threads = Volley::row((WIDTH / mesh) as u32 + 3, mesh).of(Petal, hue);
                boss.fire(threads.from(vec2(x, -10.0)).speed(SINK));
            }
            boss.wait(0.17).await;
        }
        boss.wander(1.5);
        for _ in 0..boss.by_difficulty(1, 2, 3) {
            boss.fire(Volley::fan(boss.by_difficulty(3, 5, 7), 1.1).of(Globe, Red).toward(boss.aim()).speed(135.0));
            boss.wait(0.5).await;
        }
        boss.wait(1.2).await;
    }
}
