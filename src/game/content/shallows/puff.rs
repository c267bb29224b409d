//! The pufferfish throws off coats of spines, which brake and bunch up: a huff, then a puff. Snap into the puff.
//!
//! On hard, the coats shear across each other once they have slowed.

use crate::game::sim::script::*;

pub async fn puff(mut boss: Actor) {
    boss.start("gasps", gasps);
    let spines = boss.by_difficulty(26, 48, 54);
    for coats in [3, 8].into_iter().cycle() {
        let turn = boss.random(0.0, TAU);
        for coat in 0..coats {
            let (hue, side) = if coat % 2 == 0 { (Orange, 1.0) } else { (Gold, -1.0) };
            // On easy the coats line up, and leave straight lanes between them.
            let stagger = boss.by_difficulty(0.0, 0.5, 0.5) * TAU / spines as f32 * coat as f32;
            // The last coats cling to the body, and lead a chain back to it.
            let ring = Volley::ring(spines).of(Spine, hue).turned(turn + stagger).speed(260.0 - coat as f32 * 28.0);
            if boss.on_hard() {
                boss.fire_each(ring.easing_to(76.0, 0.5), "shear", move |spine| shear(spine, side));
            } else {
                boss.fire(ring.easing_to(76.0, 0.5));
            }
            boss.wait(0.2).await;
        }
        boss.wait(0.5).await;
        boss.wander(1.3);
        boss.wait(1.4).await;
        for _ in 0..boss.by_difficulty(1, 2, 3) {
            boss.fire(Volley::fan(3, 0.7).of(Orb, Red).toward(boss.aim()).speed(130.0));
            boss.wait(0.4).await;
        }
        boss.wait(boss.by_difficulty(0.8, 1.0, 0.8)).await;
    }
}

/// Too sparse to chain. They keep something to graze in the water, whatever has just cleared it.
async fn gasps(mut boss: Actor) {
    loop {
        boss.wait(1.1).await;
        boss.fire(Volley::ring(12).of(Bead, Pink).turned(boss.random(0.0, TAU)).speed(105.0));
    }
}

async fn shear(mut spine: Actor, side: f32) {
    spine.wait(1.3).await;
    spine.redirect(spine.bearing() + side * 0.55, 82.0);
}
