//! The crab scuttles from side to side, hurling the scallop shells that it has outgrown. Each is one chain.

use crate::game::sim::script::*;

pub async fn moving_house(mut boss: Actor) {
    let ribs = boss.by_difficulty(7, 11, 13);
    let mut side = boss.random_sign();
    loop {
        boss.glide(vec2(WIDTH / 2.0 + side * boss.random(70.0, 140.0), boss.random(100.0, 170.0)), 2.2);
        for _ in 0..boss.by_difficulty(2, 3, 4) {
            boss.wait(boss.by_difficulty(1.0, 0.7, 0.5)).await;
            let shell = Volley::fan(ribs, 1.15).toward(boss.aim() + boss.random(-0.1, 0.1)).bowed(0.18);
            boss.fire(shell.of(Petal, Pink).speed(84.0).layers(5, 9.0));
            boss.fire(shell.of(Orb, Red).speed(131.0));
        }
        boss.wait(0.5).await;
        boss.fire(
            Volley::ring(boss.by_difficulty(25, 45, 60))
                .of(Star, Gold)
                .turned(boss.random(0.0, TAU))
                .speed(85.0)
                .lobed(5, 0.2),
        );
        side = -side;
        boss.wait(2.9).await;
    }
}
