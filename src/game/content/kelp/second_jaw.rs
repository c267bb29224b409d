//! Rows of teeth close in from both sides. Slip between them, and snap as they meet.

use crate::game::sim::script::*;

const BITE: f32 = 74.0;

pub async fn second_jaw(mut boss: Actor) {
    boss.set_current(0.0, 0.0);
    let spacing = boss.by_difficulty(200.0, 150.0, 128.0);
    loop {
        let first = boss.random(0.0, spacing);
        // A tooth's point comes first, and it widens row by row.
        for row in 1..=5 {
            for (edge, toward, offset, hue) in [(-12.0, RIGHT, 0.0, Gold), (WIDTH + 12.0, LEFT, spacing / 2.0, Pink)] {
                let mut y = (first + offset) % spacing;
                while y < HEIGHT + 20.0 {
                    boss.fire(Volley::row(row, 13.0).of(Spine, hue).from(vec2(edge, y)).toward(toward).speed(BITE));
                    y += spacing;
                }
            }
            boss.wait(0.26).await;
        }
        boss.wander(1.4);
        boss.wait(1.5).await;
        for _ in 0..boss.by_difficulty(2, 3, 5) {
            boss.fire(Volley::fan(boss.by_difficulty(5, 9, 11), 1.7).of(Orb, Red).toward(boss.aim()).speed(120.0));
            boss.wait(0.25).await;
        }
        boss.wait(1.4).await;
    }
}
