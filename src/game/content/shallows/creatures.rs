//! The creatures of the shallows.

use crate::game::sim::script::*;

/// Dives in an arc across the field, and spits once at the player.
pub async fn minnow(mut minnow: Actor, side: f32) {
    minnow.swim_curving(DOWN, 150.0, side * 0.5);
    minnow.wait(minnow.random(1.0, 1.6)).await;
    let spit = Volley::fan(minnow.by_difficulty(1, 2, 3), 0.3).of(Petal, Orange);
    minnow.fire(spit.toward(minnow.aim()).speed(125.0));
    minnow.wait(1.4).await;
    minnow.swim(minnow.bearing(), 190.0);
}

/// Sinks in pulses, and sheds a ring with each.
pub async fn jelly(mut jelly: Actor) {
    for _ in 0..4 {
        jelly.glide(jelly.pos() + vec2(jelly.random(-25.0, 25.0), 62.0), 1.2);
        jelly.wait(1.35).await;
        let ring = Volley::ring(jelly.by_difficulty(16, 24, 32)).of(Bead, Pink);
        jelly.fire(ring.turned(jelly.random(0.0, TAU)).speed(120.0).easing_to(70.0, 0.5));
    }
    jelly.swim(if jelly.pos().x < WIDTH / 2.0 { LEFT } else { RIGHT }, 80.0);
}

/// Scuttles sideways, and stops to throw a fan.
pub async fn crab(mut crab: Actor, side: f32) {
    loop {
        crab.crawl(-side * 95.0);
        crab.wait(1.2).await;
        crab.crawl(0.0);
        let fan = Volley::fan(crab.by_difficulty(3, 5, 7), 0.8).of(Orb, Red).toward(crab.aim());
        crab.fire(fan.speed(105.0).layers(crab.by_difficulty(1, 2, 3), 18.0));
        crab.wait(0.5).await;
    }
}

/// Settles, and spins a five-armed wheel.
pub async fn starfish(mut star: Actor, spin: f32) {
    star.glide(star.pos() + vec2(0.0, 190.0), 1.4);
    star.wait(1.4).await;
    let (turns, pause) = star.by_difficulty((18, 0.17), (24, 0.13), (31, 0.1));
    for turn in 0..turns {
        star.fire(Volley::ring(5).of(Star, Gold).turned(spin * turn as f32 * pause * 1.3).speed(92.0));
        star.wait(pause).await;
    }
    star.swim(UP, 70.0);
}

/// Passes with the floor, and opens to let out arcs of beads.
pub async fn clam(mut clam: Actor) {
    clam.crawl(0.0);
    clam.wait(1.8).await;
    for _ in 0..3 {
        let aim = clam.aim();
        for _ in 0..clam.by_difficulty(4, 4, 5) {
            clam.fire(Volley::fan(clam.by_difficulty(7, 12, 15), 1.9).of(Bead, Orange).toward(aim).speed(88.0));
            clam.wait(0.24).await;
        }
        clam.wait(1.9).await;
    }
}
