//! Tentacles cross into a net of diamonds. Ride in one mesh; a snap at a knot runs along every thread.
//! Enraged, the colony trails fishing lines, which tie the net to its body.
//!
//! On hard, the net is hauled back up a way before it sinks.

use crate::game::sim::script::*;

const SINK: f32 = 100.0;
const KNOT_SECONDS: f32 = 0.15;

pub async fn stinging_net(mut boss: Actor) {
    boss.when_enraged("lines", trail_lines);
    boss.set_darkness(0.75);
    let mesh = boss.by_difficulty(160.0, 112.0, 96.0);
    for knots in [20, 7, 7].into_iter().cycle() {
        let shift = boss.random(0.0, mesh);
        for knot in 0..knots {
            for (side, hue) in [(-1.0, Pink), (1.0, Orange)] {
                // Each thread's source slides along the surface, so the thread hangs at a slant as it sinks.
                let x = WIDTH / 2.0 + (shift + side * knot as f32 * 14.0) % mesh;
                let threads = Volley::row((WIDTH / mesh) as u32 + 3, mesh).of(Petal, hue).from(vec2(x, -10.0));
                if boss.on_hard() {
                    boss.fire_each(threads.speed(SINK), "haul", move |thread| haul(thread, knot));
                } else {
                    boss.fire(threads.speed(SINK));
                }
            }
            boss.wait(KNOT_SECONDS).await;
        }
        // It follows the net down, within reach of a chain.
        boss.glide(vec2(boss.pos().x, 150.0 + knots as f32 * 7.0), 2.4);
        boss.wait(1.9).await;
        for _ in 0..boss.by_difficulty(1, 2, 2) {
            boss.wait(0.5).await;
            boss.fire(Volley::fan(boss.by_difficulty(3, 5, 7), 1.1).of(Globe, Red).toward(boss.aim()).speed(135.0));
        }
        boss.wander(1.5);
        boss.wait(0.3).await;
    }
}

/// Later knots wait less, so that the net moves as one.
async fn haul(mut thread: Actor, knot: u32) {
    thread.wait(4.4 - knot as f32 * KNOT_SECONDS).await;
    for (toward, speed, seconds) in [(UP, 10.0, 0.4), (UP, 70.0, 0.8), (DOWN, SINK, 0.0)] {
        thread.redirect(toward, speed);
        thread.wait(seconds).await;
    }
}

async fn trail_lines(mut boss: Actor) {
    loop {
        let lines = Volley::fan(boss.by_difficulty(1, 2, 2), 0.7).toward(boss.aim()).speed(140.0);
        for link in 0..22 {
            let look = if link % 7 == 0 { (Orb, Red) } else { (Bead, Red) };
            boss.fire(lines.of(look.0, look.1).turned(0.12 * sin(link as f32 * 0.55)));
            boss.wait(0.1).await;
        }
        boss.wait(2.0).await;
    }
}
