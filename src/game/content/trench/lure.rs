//! Haloes of light hang in the dark, then each falls upon the place where the player stood.
//!
//! On hard, one more halo opens round the player, and closes. Leave by its gap.

use crate::game::sim::script::*;

pub async fn lure(mut boss: Actor) {
    for haloes in [2, boss.by_difficulty(4, 6, 6)].into_iter().cycle() {
        boss.set_darkness(0.95);
        let side = boss.random_sign();
        for halo in 0..haloes {
            let across = side * (2.0 * halo as f32 / (haloes - 1) as f32 - 1.0) * (haloes as f32 * 0.3).min(1.0);
            let centre = vec2(WIDTH / 2.0 + across * 165.0, 270.0 - 100.0 * across * across + boss.random(-25.0, 25.0));
            let heart = Volley::ring(boss.by_difficulty(7, 10, 12)).of(Star, Gold).from(centre);
            boss.fire_each(heart.speed(70.0).easing_to(0.0, 0.5), "swoop", swoop);
            let rim = Volley::ring(boss.by_difficulty(24, 28, 30)).of(Bead, Orange).from(centre);
            boss.fire_each(rim.speed(130.0).easing_to(3.0, 0.5), "mote", mote);
            boss.wait(0.25).await;
        }
        boss.wait(1.2).await;
        boss.set_darkness(0.6);
        boss.wander(1.6);
        boss.wait(1.8).await;
        if boss.on_hard() {
            encircle(&mut boss);
        }
        boss.wait(1.2).await;
    }
}

async fn swoop(mut star: Actor) {
    star.wait(1.9).await;
    star.redirect(star.aim(), 125.0);
}

async fn mote(mut mote: Actor) {
    mote.wait(2.1).await;
    mote.redirect(mote.bearing() + 2.6, 92.0);
}

/// The gap is to one side of the way to the field's middle: away from the walls, and from the falling stars.
fn encircle(boss: &mut Actor) {
    let gap = angle_of(vec2(WIDTH, HEIGHT) / 2.0 - boss.player()) + boss.random_sign() * 0.9;
    for bead in 3..30 {
        let way = gap + bead as f32 * TAU / 32.0;
        let closing = Volley::single().of(Petal, Pink).from(boss.player() + heading(way) * 120.0).toward(way + PI);
        boss.fire(closing.speed(0.0).easing_to(130.0, 2.0));
    }
}
