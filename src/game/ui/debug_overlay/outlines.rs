//! Rings around the objects of the key that is chosen in the overlay.

use crate::game::sim::{Body, PoolKey, Sim};
use crate::game::view::palette::{GOLD, INK};
use crate::game::view::{Canvas, Layout};

/// Between an object and its ring, in the field's pixels.
const CLEARANCE: f32 = 3.0;
/// The radius of an object that has none of its own.
const DEFAULT_RADIUS: f32 = 6.0;
/// More rings than this would merge into a blot, so beyond it only a sample of the bubbles is ringed.
const MAX_RINGS: usize = 1500;

pub fn draw(canvas: &mut Canvas, sim: &Sim, key: PoolKey, blend: f32, layout: &Layout) {
    let every = sim.pool_stats(key).live.div_ceil(MAX_RINGS).max(1) as u64;
    canvas.clipped(layout.field, |canvas| {
        canvas.transformed(layout.field.point(), layout.scale(), |canvas| {
            let mut ring = |body: &Body, radius: f32| {
                canvas.ring(body.interpolated(blend), radius + CLEARANCE, 3.2, INK.with_alpha(0.6));
                canvas.ring(body.interpolated(blend), radius + CLEARANCE, 1.4, GOLD);
            };
            match key {
                PoolKey::Shot => sim.each_shot(|body, _| ring(body, DEFAULT_RADIUS)),
                PoolKey::Bullet => sim.each_bullet(|body, bullet, _| ring(body, bullet.shape.width() / 2.0)),
                PoolKey::Bubble => sim.each_bubble(|body, bubble| {
                    if bubble.serial.is_multiple_of(every) {
                        ring(body, bubble.radius);
                    }
                }),
                PoolKey::Effect => sim.each_effect(|body, _| ring(body, DEFAULT_RADIUS)),
                PoolKey::Footprint => sim.each_footprint(|body, _| ring(body, DEFAULT_RADIUS)),
                PoolKey::Enemy => sim.each_enemy(|body, enemy| ring(body, enemy.species.radius() * 1.3)),
                PoolKey::Pearl => sim.each_pearl(|body, _| ring(body, DEFAULT_RADIUS)),
            }
        });
    });
}
