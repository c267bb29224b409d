//! Haloes of light hang in the dark, then each falls upon the place where the player stood.

use crate::game::sim::script::*;

pub async fn lure(mut boss: Actor) {
    loop {
        boss.set_darkness(0.95);
        let side = boss.random_sign();
        for halo in 0..boss.by_difficulty(3, 5, 6) {
            let across = side * (halo as f32 * boss.by_difficulty(1.0, 0.5, 0.4) - 1.0);
            let centre = vec2(WIDTH / 2.0 + across * 165.0, 290.0 - 110.0 * across * across + boss.random(-25.0, 25.0));
            let heart = Volley::ring(boss.by_difficulty(7, 10, 12)).of(Star, Gold).from(centre);
            boss.fire_each(heart.speed(70.0).easing_to(0.0, 0.5), "swoop", swoop);
            let rim = Volley::ring(boss.by_difficulty(24, 28, 34)).of(Bead, Orange).from(centre);
            boss.fire_each(rim.speed(130.0).easing_to(3.0, 0.5), "mote", mote);
            boss.wait(0.34).await;
        }
        boss.wait(1.0).await;
        boss.set_darkness(0.6);
        boss.wander(1.6);
        boss.wait(2.4).await;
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
