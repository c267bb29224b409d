//! A stream curls in from each claw, and the two close on the player: a nip, then a long squeeze. Snap where they cross.
//!
//! On hard, the claws follow the player as they close.

use crate::game::sim::script::*;

pub async fn pincers(mut boss: Actor) {
    let prongs = boss.by_difficulty(3, 6, 7);
    for links in [8, 18].into_iter().cycle() {
        let first_aim = boss.aim();
        for link in 0..links {
            let closing = link as f32 / links as f32;
            let aim = if boss.on_hard() { boss.aim() } else { first_aim };
            for side in [-1.0, 1.0] {
                let claw = boss.pos() + vec2(-side * 46.0, 22.0);
                let prong = Volley::fan(prongs, 1.0).of(Petal, if side < 0.0 { Red } else { Orange }).from(claw);
                boss.fire(prong.toward(aim + side * (1.35 - 0.5 * closing)).speed(135.0).curving(-side * 0.8, 1.9));
            }
            boss.wait(0.125).await;
        }
        boss.wander(1.3);
        boss.wait(1.3).await;
        boss.fire(Volley::fan(boss.by_difficulty(3, 5, 9), 1.0).of(Orb, Gold).toward(boss.aim()).speed(115.0));
        boss.wait(1.5).await;
    }
}
