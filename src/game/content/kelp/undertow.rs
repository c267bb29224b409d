//! Strands of rain come down through a current that runs one way above and the other way below.

use crate::game::sim::script::*;

pub async fn undertow(mut boss: Actor) {
    let spacing = boss.by_difficulty(80.0, 60.0, 48.0);
    let mut flow = boss.random_sign();
    loop {
        let shift = boss.random(-spacing, spacing) / 2.0;
        for drop in 0..18 {
            if drop % 9 == 0 {
                boss.set_current(flow * 75.0, flow * -60.0);
                flow = -flow;
            }
            let look = if drop % 6 == 0 { (Orb, Pink) } else { (Bead, Red) };
            let strands = Volley::row((560.0 / spacing) as u32, spacing).of(look.0, look.1);
            boss.fire(strands.from(vec2(WIDTH / 2.0 + shift, -10.0)).speed(94.0));
            boss.wait(0.17).await;
        }
        boss.wander(1.5);
        for _ in 0..boss.by_difficulty(1, 2, 3) {
            boss.fire(Volley::ring(boss.by_difficulty(12, 20, 26)).of(Star, Gold).toward(boss.aim()).speed(125.0));
            boss.wait(0.4).await;
        }
        boss.wait(1.3).await;
    }
}
