//! The finale: two whirls of petals turn against each other, and weave a flower that fills the trench.

use crate::game::sim::script::*;

pub async fn maelstrom(mut boss: Actor) {
    let petals = boss.by_difficulty(11, 16, 18);
    loop {
        boss.set_darkness(1.0);
        let start = boss.random(0.0, TAU);
        for row in 0..32 {
            let fading = row as f32 / 32.0;
            for (side, hue) in [(-1.0, if row < 16 { Red } else { Pink }), (1.0, if row < 16 { Orange } else { Gold })]
            {
                let whirl = Volley::ring(petals).of(Petal, hue).turned(start + side * row as f32 * 0.07);
                boss.fire(whirl.speed(92.0 - 22.0 * fading).curving(side * 0.3, 2.0));
            }
            boss.wait(0.09).await;
        }
        boss.set_darkness(0.45);
        boss.wait(0.9).await;
        boss.fire(Volley::ring(boss.by_difficulty(8, 14, 20)).of(Globe, Red).toward(boss.aim()).speed(110.0));
        boss.glide(vec2(WIDTH / 2.0 + boss.random(-90.0, 90.0), boss.random(140.0, 200.0)), 1.8);
        boss.wait(2.2).await;
    }
}
