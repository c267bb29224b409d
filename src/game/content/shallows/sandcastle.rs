//! Walls of sand come down, each with a gate. Snap from inside a gate, and the whole wall goes.

use crate::game::sim::script::*;

const BRICK: f32 = 20.0;
const BRICKS: u32 = 25;
const FALL: f32 = 78.0;

pub async fn sandcastle(mut boss: Actor) {
    let gate_width = boss.by_difficulty(6, 4, 3);
    let mut gate = 10;
    loop {
        for _ in 0..boss.by_difficulty(1, 2, 2) {
            gate = (gate + boss.random(-6.0, 7.0) as i32).clamp(2, 18);
            let course =
                Volley::row(BRICKS, BRICK).from(vec2(WIDTH / 2.0, -12.0)).speed(FALL).gap(gate as u32, gate_width);
            for _ in 0..3 {
                boss.fire(course.of(Orb, Gold));
                boss.wait(BRICK / FALL).await;
            }
            boss.fire(course.of(Orb, Orange).dashed(2));
            boss.wait(1.1).await;
        }
        boss.wander(1.4);
        for _ in 0..boss.by_difficulty(1, 2, 4) {
            boss.fire(Volley::fan(boss.by_difficulty(1, 3, 5), 0.7).of(Petal, Red).toward(boss.aim()).speed(140.0));
            boss.wait(0.3).await;
        }
        boss.wait(boss.by_difficulty(2.6, 1.0, 0.5)).await;
    }
}
