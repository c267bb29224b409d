//! What the set pieces share. A set piece is a wave whose clouds of bullets hang apart, with creatures between them:
//! a creature that a cascade kills bursts, and carries the chain across.

use crate::game::sim::script::*;

/// Fires a volley that stops, and lets it sink after `seconds`.
#[track_caller]
pub fn hang(actor: &mut Actor, volley: Volley, seconds: f32) {
    actor.fire_each(volley, "hang", move |mut bullet| async move {
        bullet.wait(seconds).await;
        bullet.redirect(DOWN, 50.0);
        bullet.wait(0.5).await;
        bullet.redirect(DOWN, 125.0);
    });
}

/// Lobs a globe to a place. After a second it opens into `cloud`, which hangs for `seconds`.
#[track_caller]
pub fn lob(actor: &mut Actor, to: Vec2, cloud: Volley, seconds: f32) {
    let (from, way) = (actor.pos(), to - actor.pos());
    let globe = Volley::single().of(Globe, Red).from(from).toward(angle_of(way)).stopping_at(way.length());
    actor.fire_each(globe, "cloud", move |mut globe| async move {
        globe.wait(1.0).await;
        hang(&mut globe, cloud.from(to), seconds);
        globe.despawn();
    });
}

/// Drops pairs of spines to either side of the player, too far apart to chain. Grazing them all charges a snap.
pub async fn drizzle(mut stage: Actor) {
    for _ in 0..14 {
        stage.fire(Volley::row(2, 36.0).of(Spine, Gold).from(vec2(stage.player().x, -10.0)).speed(200.0));
        stage.wait(0.3).await;
    }
}
