//! Nothing lethal comes without warning. A bullet that would is postponed, and its place is marked meanwhile.
//!
//! None is ever left out, so there is nowhere that a player can stand to thin a pattern.

use super::hits::{PLAYER_RADIUS, closest_approach};
use crate::game::sim::state::*;
use glam::Vec2;

/// The least warning of anything lethal. Riptide's tempo doesn't shorten it.
pub(crate) const WARNING_TICKS: u32 = 40;
/// A bullet that starts this near the player gets the whole warning, whichever way it flies. In px.
const POINT_BLANK: f32 = 56.0;

/// The ticks by which to postpone a bullet, so that it can't reach the player's place before the warning time is up.
pub(crate) fn delay(Launch { at, mut motion, shape, .. }: Launch, current: Current, player: Vec2) -> u32 {
    let (distance, reach, ticks) = (at.distance(player), shape.hit_radius() + PLAYER_RADIUS, WARNING_TICKS as f32);
    if distance < POINT_BLANK {
        return WARNING_TICKS;
    }
    let top_speed =
        motion.velocity.length() + motion.push.length() * ticks + current.top.abs().max(current.bottom.abs());
    if distance > top_speed * ticks + reach {
        return 0;
    }
    let mut body = Body::at(at);
    let arrival = (1..WARNING_TICKS).find(|_| {
        motion.advance(&mut body, current);
        closest_approach(body, Body::at(player)) <= reach * reach
    });
    arrival.map_or(0, |ticks| WARNING_TICKS - ticks)
}
