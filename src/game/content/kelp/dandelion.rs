//! A head of tufted seeds opens and hangs, until the current blows it apart. Snap while it is whole.

use crate::game::sim::script::*;

pub async fn dandelion(mut boss: Actor) {
    let stalks = boss.by_difficulty(10, 14, 17);
    let mut wind = boss.random_sign();
    loop {
        boss.set_current(0.0, 0.0);
        let turn = boss.random(0.0, TAU);
        let seed = move |seed| blow_away(seed, wind);
        let stalk = Volley::ring(stalks).of(Bead, Pink).turned(turn).speed(120.0).layers(9, 40.0);
        boss.fire_each(stalk.easing_to(3.0, 0.5), "seed", seed);
        boss.wait(0.9).await;
        for tip in 0..stalks {
            let along = turn + DOWN + tip as f32 * TAU / stalks as f32;
            let tuft = Volley::fan(boss.by_difficulty(7, 9, 11), 3.4).of(Petal, Gold).toward(along).speed(70.0);
            boss.fire_each(tuft.from(boss.pos() + heading(along) * 245.0).easing_to(3.0, 0.5), "seed", seed);
        }
        boss.wait(1.2).await;
        boss.set_current(wind * 45.0, wind * -45.0);
        wind = -wind;
        boss.wander(2.0);
        for _ in 0..3 {
            boss.wait(0.7).await;
            boss.fire(Volley::fan(boss.by_difficulty(1, 3, 5), 0.6).of(Orb, Red).toward(boss.aim()).speed(150.0));
        }
        boss.wait(1.6).await;
    }
}

/// The windward seeds go first, so the head tears away in one sweep.
async fn blow_away(mut seed: Actor, wind: f32) {
    seed.wait(1.4).await;
    seed.wait(0.8 + wind * (seed.pos().x / WIDTH - 0.5) * 1.6).await;
    seed.redirect(DOWN + 0.18 * sin(seed.bearing() - DOWN), 128.0);
}
