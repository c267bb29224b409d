//! Eels of bullets wriggle down through a swaying current. They touch at the bends.

use crate::game::sim::script::*;

pub async fn slither(mut boss: Actor) {
    let eels = boss.by_difficulty(5, 7, 9);
    let mut sway = boss.random_sign();
    loop {
        boss.set_current(sway * 20.0, sway * -26.0);
        sway = -sway;
        let aim = boss.aim();
        for link in 0..44 {
            let look = if link == 0 {
                (Globe, Red)
            } else if link % 6 < 3 {
                (Petal, Orange)
            } else {
                (Petal, Gold)
            };
            let wriggle = 0.17 * sin(link as f32 * 0.36);
            boss.fire(Volley::fan(eels, 2.5).of(look.0, look.1).toward(aim + wriggle).speed(132.0));
            boss.wait(0.06).await;
        }
        boss.wander(1.5);
        boss.wait(0.7).await;
        boss.fire(Volley::ring(boss.by_difficulty(18, 34, 48)).of(Orb, Pink).toward(boss.aim()).speed(105.0));
        boss.wait(1.5).await;
    }
}
