//! A head of tufted seeds opens and hangs, until the current blows it apart. Snap while it is whole.
//! Enraged, the urchin puts out runners, each of which trails a root and flowers at its end.
//!
//! On hard, the wind turns while the seeds fall, and swings them back.

use crate::game::sim::script::*;

pub async fn dandelion(mut boss: Actor) {
    boss.when_enraged("runners", put_out_runners);
    let stalks = boss.by_difficulty(10, 14, 15);
    let mut wind = boss.random_sign();
    loop {
        let turn = boss.random(0.0, TAU);
        let seed = move |seed| blow_away(seed, wind);
        let stalk = Volley::ring(stalks).of(Bead, Pink).turned(turn).speed(40.0).layers(11, 40.0);
        boss.fire_each(stalk.easing_to(3.0, 0.5), "seed", seed);
        boss.wait(0.9).await;
        for tip in 0..stalks {
            let along = turn + DOWN + tip as f32 * TAU / stalks as f32;
            let tuft = Volley::fan(boss.by_difficulty(7, 9, 9), 3.4).of(Petal, Gold).toward(along).speed(70.0);
            boss.fire_each(tuft.from(boss.pos() + heading(along) * 245.0).easing_to(3.0, 0.5), "seed", seed);
        }
        boss.wait(1.5).await;
        boss.set_current(wind * 45.0, wind * -45.0);
        boss.wander(2.0);
        boss.wait(1.6).await;
        if boss.on_hard() {
            boss.set_current(wind * -30.0, wind * 70.0);
        }
        boss.wait(1.2).await;
        boss.set_current(0.0, 0.0);
        boss.wait(1.0).await;
        boss.fire(Volley::fan(boss.by_difficulty(1, 3, 5), 0.6).of(Orb, Red).toward(boss.aim()).speed(150.0));
        boss.wait(1.0).await;
        wind = -wind;
    }
}

/// The windward seeds go first, so the head tears away in one sweep.
async fn blow_away(mut seed: Actor, wind: f32) {
    seed.wait(1.4).await;
    seed.wait(0.8 + wind * (seed.pos().x / WIDTH - 0.5) * 1.6).await;
    seed.redirect(DOWN + 0.18 * sin(seed.bearing() - DOWN), 128.0);
}

async fn put_out_runners(mut boss: Actor) {
    loop {
        let tips = Volley::fan(boss.by_difficulty(1, 2, 2), 0.9).of(Globe, Orange).toward(boss.aim());
        boss.fire_each(tips.speed(130.0), "runner", runner);
        boss.wait(4.0).await;
    }
}

async fn runner(mut tip: Actor) {
    for node in 0..14 {
        // It has no bearing until it has moved.
        tip.wait(0.14).await;
        tip.redirect(tip.bearing() + 0.3 * sin(node as f32 * 0.9 + FRAC_PI_2), 130.0);
        tip.fire(Volley::single().of(Bead, Orange).speed(0.0).sinking(150.0, 5.0));
    }
    tip.fire(Volley::ring(tip.by_difficulty(8, 12, 14)).of(Petal, Orange).speed(20.0).easing_to(100.0, 1.0));
    tip.despawn();
}
