//! Two whirls of petals turn against each other, and weave a flower that fills the trench.
//! Enraged, the angler's lamp throws lightning, which hangs a moment, and leads back to it.
//!
//! On hard, the ring of globes is sucked back in, and comes through a second time.

use crate::game::sim::script::*;

pub async fn maelstrom(mut boss: Actor) {
    boss.when_enraged("lightning", throw_lightning);
    let petals = boss.by_difficulty(11, 16, 17);
    for rows in [26, 8].into_iter().cycle() {
        boss.set_darkness(1.0);
        let start = boss.random(0.0, TAU);
        for row in 0..rows {
            let hues = if 2 * row < rows { [Red, Orange] } else { [Pink, Gold] };
            for (side, hue) in [-1.0, 1.0].into_iter().zip(hues) {
                let whirl = Volley::ring(petals).of(Petal, hue).turned(start + side * row as f32 * 0.07);
                boss.fire(whirl.speed(100.0 - row as f32 * 0.7).curving(side * 0.3, 2.0));
            }
            boss.wait(0.09).await;
        }
        boss.set_darkness(0.45);
        boss.wait(1.2).await;
        let globes = Volley::ring(boss.by_difficulty(8, 14, 16)).of(Globe, Red).toward(boss.aim()).speed(110.0);
        if boss.on_hard() {
            boss.fire_each(globes, "backwash", backwash);
        } else {
            boss.fire(globes);
        }
        boss.wait(0.8).await;
        // It keeps off the middle, so that it has to be followed.
        boss.glide(vec2(WIDTH / 2.0 + boss.random_sign() * boss.random(70.0, 120.0), boss.random(140.0, 200.0)), 1.6);
        boss.wait(1.8).await;
    }
}

async fn backwash(mut globe: Actor) {
    globe.wait(3.0).await;
    for _ in 0..10 {
        globe.redirect(globe.bearing() + PI / 11.0, 90.0);
        globe.wait(0.1).await;
    }
}

/// A bolt is drawn a spark at a time, and forks to either side of the player.
async fn throw_lightning(mut boss: Actor) {
    loop {
        let (aim, mut tips) = (boss.aim(), [boss.pos() + heading(boss.aim()) * 40.0; 2]);
        let mut kinks = [0.0; 2];
        for step in 0..18 {
            for (fork, side) in [-1.0, 1.0].into_iter().enumerate() {
                if step % 3 == 0 {
                    kinks[fork] = boss.random(0.3, 0.8) * if step % 6 == 0 { side } else { -side };
                }
                let way = aim + side * 0.22 + kinks[fork];
                tips[fork] += heading(way) * 19.0;
                let spark = Volley::single().of(Star, Gold).from(tips[fork]).toward(aim + side * 0.22).speed(0.0);
                boss.fire_each(spark, "spark", move |mut spark| async move {
                    spark.wait(1.8 - step as f32 * 0.03).await;
                    spark.redirect(aim + side * 0.22, 170.0);
                });
            }
            boss.wait(0.05).await;
        }
        boss.wait(boss.by_difficulty(4.4, 3.2, 3.0)).await;
    }
}
