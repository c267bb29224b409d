//! A head of seeds opens and hangs, until the current blows it apart. Snap while it is whole.

use crate::game::sim::script::*;

pub async fn dandelion(mut boss: Actor) {
    let mut wind = boss.coin();
    loop {
        boss.set_current(0.0, 0.0);
        let rings = boss.by_difficulty(4, 6, 7);
        for ring in (1..=rings).rev() {
            let reach = 250.0 * ring as f32 / rings as f32;
            let count = (reach * boss.by_difficulty(0.2, 0.29, 0.36)) as u32;
            let seeds = Volley::ring(count).of(Petal, if ring % 2 == 0 { Gold } else { Orange });
            boss.fire_each(seeds.turned(boss.random(0.0, TAU)).speed(reach * 2.0).easing_to(4.0, 0.5), "seed", seed);
            boss.wait(0.12).await;
        }
        boss.wait(1.5).await;
        boss.set_current(wind * 50.0, wind * -30.0);
        wind = -wind;
        boss.wander(2.0);
        for _ in 0..3 {
            boss.wait(0.7).await;
            boss.fire(Volley::fan(boss.by_difficulty(1, 3, 5), 0.6).of(Orb, Red).toward(boss.aim()).speed(150.0));
        }
        boss.wait(1.2).await;
    }
}

async fn seed(mut seed: Actor) {
    seed.wait(seed.random(2.0, 3.0)).await;
    seed.redirect(DOWN + seed.random(-0.5, 0.5), seed.random(85.0, 130.0));
}
