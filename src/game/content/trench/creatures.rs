//! The creatures of the trench.

use crate::game::sim::script::*;

/// Slips in, hangs, flashes a small ring, and darts at where the player was.
pub async fn lanternfish(mut fish: Actor, post: Vec2) {
    fish.glide(post, 0.9);
    fish.wait(1.2).await;
    let aim = fish.aim();
    fish.fire(Volley::ring(fish.by_difficulty(5, 9, 13)).of(Petal, Gold).toward(aim).speed(112.0));
    fish.wait(0.7).await;
    fish.swim(aim, 200.0);
}

/// Jets from place to place, and leaves a blot of ink that bursts.
pub async fn squid(mut squid: Actor, side: f32) {
    for jet in 0..3 {
        let across = if jet % 2 == 0 { side } else { -side };
        squid.glide(vec2(WIDTH / 2.0 + across * squid.random(50.0, 180.0), squid.random(70.0, 220.0)), 0.8);
        squid.wait(1.1).await;
        let ink = Volley::single().of(Globe, Red).toward(squid.aim()).speed(200.0).easing_to(10.0, 0.6);
        squid.fire_each(ink, "ink", ink_blot);
        squid.wait(0.6).await;
    }
    squid.swim(UP, 240.0);
}

async fn ink_blot(mut blot: Actor) {
    blot.wait(1.1).await;
    let drops = Volley::ring(blot.by_difficulty(18, 27, 36)).of(Bead, Red).turned(blot.random(0.0, TAU));
    blot.fire(drops.speed(76.0).lobed(3, 0.22));
    blot.despawn();
}

/// Armoured and slow. It pushes ranks of orbs ahead of it, and flicks spines to both sides.
pub async fn isopod(mut isopod: Actor) {
    isopod.swim(DOWN, 30.0);
    isopod.wait(1.7).await;
    for _ in 0..3 {
        let aim = isopod.aim();
        for rank in 0..isopod.by_difficulty(3, 4, 5) {
            isopod.fire(Volley::row(3 + rank, 19.0).of(Orb, Orange).toward(aim).speed(112.0).bowed(0.06));
            isopod.fire(Volley::fan(isopod.by_difficulty(6, 10, 14), 3.4).of(Spine, Pink).toward(aim).speed(96.0));
            isopod.wait(0.2).await;
        }
        isopod.wait(1.9).await;
    }
    isopod.swim(if isopod.pos().x < WIDTH / 2.0 { LEFT } else { RIGHT }, 60.0);
}
