//! Rows of teeth close in from both sides. Slip between them, and snap as they meet.
//!
//! On hard, the moray shakes its head as the teeth meet, and the lanes between them move.

use crate::game::sim::script::*;

const BITE: f32 = 74.0;
const ROW_SECONDS: f32 = 0.26;

pub async fn second_jaw(mut boss: Actor) {
    boss.set_current(0.0, 0.0);
    let spacing = boss.by_difficulty(168.0, 140.0, 140.0);
    loop {
        let (first, side) = (boss.random(0.0, spacing), boss.random_sign());
        // A tooth's point comes first, and it widens row by row.
        for row in 1..=5 {
            for (edge, toward, offset, hue) in [(-12.0, RIGHT, 0.0, Gold), (WIDTH + 12.0, LEFT, spacing / 2.0, Pink)] {
                let mut y = (first + offset) % spacing;
                while y < HEIGHT + 20.0 {
                    let tooth = Volley::row(row, 13.0).of(Spine, hue).from(vec2(edge, y)).toward(toward).speed(BITE);
                    if boss.on_hard() {
                        boss.fire_each(tooth, "shake", move |spine| shake(spine, row, side));
                    } else {
                        boss.fire(tooth);
                    }
                    y += spacing;
                }
            }
            boss.wait(ROW_SECONDS).await;
        }
        boss.wander(1.4);
        boss.wait(1.5).await;
        for _ in 0..boss.by_difficulty(2, 3, 4) {
            boss.fire(Volley::fan(boss.by_difficulty(5, 9, 11), 1.7).of(Orb, Red).toward(boss.aim()).speed(120.0));
            boss.wait(0.25).await;
        }
        boss.wait(1.8).await;
    }
}

/// Later rows wait less, so that the jaws move as one.
async fn shake(mut spine: Actor, row: u32, side: f32) {
    spine.wait(2.6 - row as f32 * ROW_SECONDS).await;
    let bite = heading(spine.bearing()) * BITE;
    for rise in [side, -side, 0.0] {
        let velocity = bite + vec2(0.0, rise * 50.0);
        spine.redirect(angle_of(velocity), velocity.length());
        spine.wait(0.8).await;
    }
}
