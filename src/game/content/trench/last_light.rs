//! The finale. Strands of light wind out from the lure, and only a cascade that runs back along them can put it out.

use crate::game::sim::script::*;

pub async fn last_light(mut boss: Actor) {
    boss.set_darkness(1.0);
    let strands = boss.by_difficulty(5, 7, 9);
    loop {
        let (lure, winding) = (boss.pos() + LURE_OFFSET, boss.random_sign());
        let aim = angle_of(boss.player() - lure);
        for bead in 0..24 {
            let strand = Volley::ring(strands).of(Star, Gold).from(lure).speed(120.0);
            boss.fire(strand.toward(aim + winding * bead as f32 * 0.04));
            boss.wait(0.12).await;
        }
        boss.wait(2.0).await;
    }
}
