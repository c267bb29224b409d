//! The creatures of the kelp forest.

use crate::game::sim::script::*;

/// Bobs in place, and pipes strings of spines at the player.
pub async fn seahorse(mut horse: Actor, depth: f32) {
    let post = vec2(horse.pos().x, depth);
    horse.glide(post, 1.2);
    horse.wait(1.3).await;
    for bob in [18.0, -18.0, 18.0] {
        horse.glide(post + vec2(0.0, bob), 1.3);
        let aim = horse.aim();
        for _ in 0..horse.by_difficulty(7, 7, 9) {
            horse.fire(Volley::fan(horse.by_difficulty(1, 2, 3), 0.42).of(Spine, Gold).toward(aim).speed(165.0));
            horse.wait(0.09).await;
        }
        horse.wait(0.9).await;
    }
    horse.swim(UP, 90.0);
}

/// Glides across, and lays a wake that hangs before it sinks.
pub async fn ray(mut ray: Actor, side: f32) {
    ray.swim_curving(DOWN + side * 1.05, 105.0, side * 0.13);
    loop {
        let wake = Volley::row(ray.by_difficulty(2, 3, 4), 20.0).of(Petal, Pink).toward(ray.bearing() + PI);
        ray.fire(wake.speed(30.0).sinking(105.0, 1.6));
        ray.wait(ray.by_difficulty(0.28, 0.25, 0.2)).await;
    }
}

/// Rolls down in a slow arc, unwinding curved arms.
pub async fn nautilus(mut shell: Actor, side: f32) {
    shell.swim_curving(DOWN, 56.0, side * 0.24);
    shell.wait(1.3).await;
    for _ in 0..2 {
        let start = shell.random(0.0, TAU);
        for chamber in 0..shell.by_difficulty(7, 7, 9) {
            let arms = Volley::ring(shell.by_difficulty(7, 10, 12)).of(if chamber == 0 { Orb } else { Bead }, Orange);
            shell.fire(arms.turned(start).speed(100.0).curving(side * 0.7, 1.6));
            shell.wait(0.14).await;
        }
        shell.wait(1.7).await;
    }
    shell.swim(shell.bearing(), 100.0);
}

/// Weaves down the field, and spits once, forwards.
pub async fn weaving_minnow(mut minnow: Actor, side: f32) {
    for bend in 0..3 {
        let turn = if bend % 2 == 0 { side } else { -side };
        minnow.swim_curving(DOWN - turn * 0.9, 150.0, turn * 1.6);
        minnow.wait(1.125).await;
        if bend == 0 {
            let spit = Volley::fan(minnow.by_difficulty(1, 3, 5), 0.7).of(Petal, Red);
            minnow.fire(spit.toward(minnow.aim()).speed(130.0));
        }
    }
    minnow.swim(minnow.bearing(), 170.0);
}
