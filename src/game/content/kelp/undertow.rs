//! Strands of rain come down through a current that runs one way above and the other way below. Every other shower
//! is a downpour, whose strands are near enough to chain.
//!
//! On hard, the light showers well up from the floor instead.

use crate::game::sim::script::*;

pub async fn undertow(mut boss: Actor) {
    let mut flow = boss.random_sign();
    for downpour in [true, false].into_iter().cycle() {
        let spacing =
            if downpour { boss.by_difficulty(56.0, 42.0, 40.0) } else { boss.by_difficulty(110.0, 80.0, 80.0) };
        let (count, x) = ((560.0 / spacing) as u32, WIDTH / 2.0 + boss.random(-spacing, spacing) / 2.0);
        let (y, toward) = if boss.on_hard() && !downpour { (HEIGHT + 10.0, UP) } else { (-10.0, DOWN) };
        if toward == UP {
            let mouths =
                (0..count).map(|strand| vec2(x + (strand as f32 - (count - 1) as f32 / 2.0) * spacing, HEIGHT));
            boss.warn(Threat::Entry, mouths, 0.8).await;
        }
        for drop in 0..14 {
            if drop % 7 == 0 {
                boss.set_current(flow * 75.0, flow * -60.0);
                flow = -flow;
            }
            let look = if drop % 6 == 0 { (Orb, Pink) } else { (Bead, Red) };
            boss.fire(Volley::row(count, spacing).of(look.0, look.1).from(vec2(x, y)).toward(toward).speed(94.0));
            boss.wait(0.17).await;
        }
        boss.set_current(0.0, 0.0);
        boss.wander(1.2);
        boss.wait(0.8).await;
        for _ in 0..boss.by_difficulty(1, 2, 2) {
            boss.wait(0.4).await;
            boss.fire(Volley::ring(boss.by_difficulty(12, 16, 22)).of(Star, Gold).toward(boss.aim()).speed(150.0));
        }
        boss.wait(1.2).await;
    }
}
