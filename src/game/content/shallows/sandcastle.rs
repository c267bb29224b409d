//! Walls of sand come down, each with a gate. Snap from inside a gate, and the whole wall goes.
//!
//! On hard, the walls slide from side to side, and their gates with them.

use crate::game::sim::script::*;

const BRICK: f32 = 20.0;
const BRICKS: u32 = 25;
const FALL: f32 = 78.0;

pub async fn sandcastle(mut boss: Actor) {
    let gate_width = boss.by_difficulty(6, 4, 4);
    let mut gate = 10;
    loop {
        for _ in 0..boss.by_difficulty(1, 2, 2) {
            gate = (gate + boss.random(-6.0, 7.0) as i32).clamp(2, 18);
            let side = boss.random_sign();
            let wall = Volley::row(BRICKS, BRICK).from(vec2(WIDTH / 2.0, -12.0)).gap(gate as u32, gate_width);
            for course in 0..4 {
                let bricks = if course < 3 { wall.of(Orb, Gold) } else { wall.of(Orb, Orange).dashed(2) }.speed(FALL);
                if boss.on_hard() {
                    boss.fire_each(bricks, "slide", move |brick| slide(brick, course, side));
                } else {
                    boss.fire(bricks);
                }
                boss.wait(BRICK / FALL).await;
            }
            boss.wait(0.85).await;
        }
        boss.wander(1.0);
        boss.wait(0.7).await;
        for _ in 0..boss.by_difficulty(1, 2, 3) {
            boss.wait(0.3).await;
            boss.fire(Volley::fan(boss.by_difficulty(1, 3, 5), 0.7).of(Petal, Red).toward(boss.aim()).speed(140.0));
        }
        boss.wait(boss.by_difficulty(2.0, 0.8, 0.5)).await;
    }
}

/// Later courses wait less, so that a wall moves as one. It swings as far as bricks can go and stay in play.
async fn slide(mut brick: Actor, course: u32, mut side: f32) {
    brick.wait(1.2 - course as f32 * BRICK / FALL).await;
    for seconds in [0.7].into_iter().chain([1.4; 6]) {
        let velocity = vec2(side * 48.0, FALL);
        brick.redirect(angle_of(velocity), velocity.length());
        brick.wait(seconds).await;
        side = -side;
    }
}
