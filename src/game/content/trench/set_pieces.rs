//! The set pieces of the trench.

use crate::game::content::set_piece::*;
use crate::game::sim::script::*;

/// Two clouds of ink hang out of reach, and a wedge of squid points down from them. A snap at its tip burns up both
/// sides like a fuse.
pub async fn ink_fuse(mut stage: Actor) {
    stage.set_darkness(0.6);
    stage.start("drizzle", drizzle);
    stage.wait(1.6).await;
    for side in [-1.0, 1.0] {
        stage.spawn(Species::Squid, vec2(WIDTH / 2.0 + side * 60.0, -22.0), move |squid| inking_squid(squid, side));
    }
    stage.wait(1.2).await;
    for (rank, side) in (0..5).flat_map(|rank| [(rank as f32, -1.0), (rank as f32, 1.0)]) {
        let post = vec2(WIDTH / 2.0 + side * (18.0 + rank * 30.0), 390.0 - rank * 30.0);
        stage.spawn(Species::Squid, vec2(WIDTH - post.x, -22.0), move |squid| fuse_squid(squid, post));
    }
    stage.wait(7.0).await;
}

async fn inking_squid(mut squid: Actor, side: f32) {
    squid.glide(vec2(WIDTH / 2.0 + side * 190.0, 50.0), 0.8);
    squid.wait(1.0).await;
    let ink = Volley::cloud(squid.by_difficulty(80, 100, 112)).of(Bead, Red).stopping_at(88.0);
    lob(&mut squid, vec2(WIDTH / 2.0 + side * 150.0, 195.0), ink, 3.8);
    squid.swim(UP, 120.0);
}

/// It sways, which spreads the player's shots over the wedge.
async fn fuse_squid(mut squid: Actor, post: Vec2) {
    for (sway, seconds) in [(0.0, 1.5), (30.0, 0.8), (-30.0, 1.1), (30.0, 1.1)] {
        squid.glide(post + vec2(sway, 0.0), seconds);
        squid.wait(seconds).await;
    }
    squid.swim(UP, 240.0);
}

/// Isopods form a spine, and spread ribs to either side. Their armour takes a chain of one pair of ribs to crack.
pub async fn isopod_spine(mut stage: Actor) {
    stage.set_darkness(0.5);
    stage.start("drizzle", drizzle);
    stage.wait(1.0).await;
    let (x, first) = (WIDTH / 2.0 + stage.random(-20.0, 20.0), stage.random_sign());
    let entries = [(first, 100.0), (-first, 184.0), (first, 268.0), (-first, 352.0)];
    stage.warn(Threat::Entry, entries.map(|(side, y)| vec2(WIDTH / 2.0 * (1.0 + side), y)), 1.0).await;
    for (side, y) in entries {
        let at = vec2(WIDTH / 2.0 + side * (WIDTH / 2.0 + 26.0), y);
        stage.spawn(Species::Isopod, at, move |isopod| ribbed_isopod(isopod, vec2(x, y)));
    }
    stage.wait(8.0).await;
}

async fn ribbed_isopod(mut isopod: Actor, post: Vec2) {
    const HANGING_SECONDS: f32 = 3.6;
    isopod.glide(post, 1.8);
    isopod.wait(1.8).await;
    for side in [-1.0, 1.0] {
        for (offset, shape, hue) in [(-13.0, Spine, Pink), (0.0, Bead, Orange), (13.0, Spine, Pink)] {
            let rib = Volley::strand(isopod.by_difficulty(7, 9, 10)).of(shape, hue).toward(DOWN - side * 1.3);
            let reach = isopod.by_difficulty(130.0, 170.0, 185.0);
            hang(&mut isopod, rib.from(post + vec2(side * 16.0, offset)).stopping_at(reach), HANGING_SECONDS);
        }
    }
    isopod.wait(HANGING_SECONDS).await;
    isopod.swim(UP, 130.0);
}
