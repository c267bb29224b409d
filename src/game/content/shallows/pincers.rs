//! A stream curls in from each claw, and the two close on the player. Snap where they cross.

use crate::game::sim::script::*;

pub async fn pincers(mut boss: Actor) {
    let prongs = boss.by_difficulty(3, 6, 7);
    let (links, pause) = boss.by_difficulty((18, 0.125), (16, 0.14), (20, 0.11));
    loop {
        let aim = boss.aim();
        for link in 0..links {
            let closing = link as f32 / links as f32;
            for side in [-1.0, 1.0] {
                let claw = boss.pos() + vec2(-side * 46.0, 22.0);
                let prong = Volley::fan(prongs, 1.0).of(Petal, if side < 0.0 { Red } else { Orange }).from(claw);
                boss.fire(prong.toward(aim + side * (1.35 - 0.5 * closing)).speed(135.0).curving(-side * 0.8, 1.9));
            }
            boss.wait(pause).await;
        }
        boss.wander(1.6);
        boss.wait(1.0).await;
        boss.fire(Volley::fan(boss.by_difficulty(3, 5, 9), 1.0).of(Orb, Gold).toward(boss.aim()).speed(115.0));
        boss.wait(1.7).await;
    }
}
