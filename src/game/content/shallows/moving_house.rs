//! The crab scuttles from side to side, hurling the scallop shells that it has outgrown. Each is one chain.
//! Enraged, it kicks up sand, which hangs in two ribbons from its legs.
//!
//! On hard, the rim of each shell bounces back off the floor.

use crate::game::sim::script::*;

pub async fn moving_house(mut boss: Actor) {
    boss.when_enraged("sand", kick_sand);
    let ribs = boss.by_difficulty(7, 11, 11);
    let mut side = boss.random_sign();
    for shells in [1, boss.by_difficulty(3, 4, 4)].into_iter().cycle() {
        boss.glide(vec2(WIDTH / 2.0 + side * boss.random(70.0, 140.0), boss.random(100.0, 170.0)), 1.6);
        boss.wait(0.6).await;
        for _ in 0..shells {
            let shell = Volley::fan(ribs, 1.15).toward(boss.aim() + boss.random(-0.1, 0.1)).bowed(0.18);
            boss.fire(shell.of(Petal, Pink).speed(84.0).layers(5, 9.0));
            // Its hinge trails behind, and leads a chain back to the crab.
            boss.fire(Volley::strand(5).of(Bead, Pink).toward(boss.aim()).speed(70.0).easing_to(90.0, 2.5));
            if boss.on_hard() {
                boss.fire_each(shell.of(Orb, Red).speed(131.0), "bounce", bounce);
            } else {
                boss.fire(shell.of(Orb, Red).speed(131.0));
            }
            boss.wait(boss.by_difficulty(0.7, 0.5, 0.5)).await;
        }
        boss.wait(1.3).await;
        let stars = Volley::ring(boss.by_difficulty(15, 25, 35)).of(Star, Gold).toward(boss.aim());
        boss.fire(stars.speed(105.0).lobed(5, 0.2));
        side = -side;
        boss.wait(1.9).await;
    }
}

async fn bounce(mut orb: Actor) {
    while orb.pos().y < HEIGHT {
        orb.wait(0.05).await;
    }
    orb.redirect(-orb.bearing(), 80.0);
}

async fn kick_sand(mut boss: Actor) {
    loop {
        for grain in 0..boss.by_difficulty(12, 18, 22) {
            let kick = Volley::fan(2, 2.4).of(Bead, Orange).speed(130.0 + 70.0 * sin(grain as f32 * 0.5));
            boss.fire(kick.sinking(125.0, 0.5));
            boss.wait(0.12).await;
        }
        boss.wait(1.8).await;
    }
}
