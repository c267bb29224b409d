//! The moray strikes down a warned line, and its wake peels off like a fish's bones. Snap beside the spine.
//! Enraged, it lashes its tail, and each lash leads back to it.
//!
//! On hard, it strikes a second time, from where the first strike ended.

use crate::game::sim::script::*;

const RIBS: u32 = 18;

pub async fn lunge(mut boss: Actor) {
    boss.when_enraged("tail", lash_tail);
    boss.set_current(0.0, 0.0);
    loop {
        strike(&mut boss, 400.0).await;
        if boss.on_hard() {
            strike(&mut boss, 200.0).await;
        }
        boss.wait(0.6).await;
        boss.wander(1.3);
        boss.wait(1.3).await;
        for hue in [Pink, Gold] {
            boss.fire(Volley::ring(boss.by_difficulty(14, 22, 30)).of(Petal, hue).toward(boss.aim()).speed(115.0));
            boss.wait(0.5).await;
        }
        boss.wait(0.9).await;
    }
}

async fn strike(boss: &mut Actor, reach: f32) {
    let den = boss.pos();
    let prey = (den + heading(boss.aim()) * reach).clamp(vec2(50.0, 80.0), vec2(WIDTH - 50.0, HEIGHT - 130.0));
    let along = angle_of(prey - den);
    boss.beam(den, along);
    boss.wait(1.1).await;
    boss.glide(prey, 1.0);
    for rib in 1..=RIBS {
        boss.wait(1.2 / RIBS as f32).await;
        let wake = Volley::fan(2, 4.0).from(den.lerp(prey, rib as f32 / (RIBS + 3) as f32)).toward(along);
        // A short strike has as many ribs to a length as a long one.
        if rib % (boss.by_difficulty(3, 2, 2) * (400.0 / reach) as u32) == 0 {
            for bone in 0..8 {
                let look = if bone == 7 { (Orb, Red) } else { (Spine, Orange) };
                boss.fire(wake.of(look.0, look.1).speed(bone as f32 * 6.0).easing_to(48.0 + bone as f32 * 9.0, 1.0));
            }
        }
    }
}

async fn lash_tail(mut boss: Actor) {
    for side in [-1.0, 1.0].into_iter().cycle() {
        let aim = boss.aim();
        for link in 0..22 {
            let left = 1.0 - link as f32 / 21.0;
            let look = if link == 0 { (Globe, Red) } else { (Bead, Gold) };
            let lash = Volley::single().of(look.0, look.1).toward(aim + side * (0.3 - left * 0.7));
            boss.fire(lash.speed(40.0 + 170.0 * left).easing_to(130.0, 2.0));
            boss.wait(0.03).await;
        }
        boss.wait(boss.by_difficulty(2.6, 1.6, 1.4)).await;
    }
}
