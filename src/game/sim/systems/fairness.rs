//! Nothing lethal comes without warning. A bullet that would is never fired.

use super::hits::{PLAYER_RADIUS, closest_approach};
use crate::game::sim::state::*;
use glam::Vec2;

/// The least warning of anything lethal. The endless mode's tempo doesn't shorten it.
pub(crate) const WARNING_TICKS: u32 = 40;
/// Nothing fires from this near the player, in px.
const POINT_BLANK: f32 = 64.0;

pub(crate) fn point_blank(from: Vec2, player: Vec2) -> bool {
    from.distance_squared(player) < POINT_BLANK * POINT_BLANK
}

/// Whether a bullet would hit the player, where they stand, before the warning time is up.
pub(crate) fn too_sudden(from: Vec2, mut motion: Motion, shape: Shape, current: Current, player: Vec2) -> bool {
    let reach = shape.hit_radius() + PLAYER_RADIUS;
    let ticks = WARNING_TICKS as f32;
    let top_speed =
        motion.velocity.length() + motion.push.length() * ticks + current.top.abs().max(current.bottom.abs());
    let mut body = Body::at(from);
    from.distance(player) <= top_speed * ticks + reach
        && (1..WARNING_TICKS).any(|_| {
            motion.advance(&mut body, current);
            closest_approach(body, Body::at(player)) <= reach * reach
        })
}
