//! Pearls sink from a kill, home in on a near player, and raise the shot level.

use super::{decoration, player};
use crate::game::sim::state::*;
use glam::{Vec2, vec2};

/// In px.
const HOMING_RADIUS: f32 = 84.0;
const PICK_RADIUS: f32 = 16.0;
/// A pearl scatters for this many ticks before it can home in.
const SCATTER_TICKS: u32 = 20;
/// In px a tick.
const SINK: Vec2 = vec2(0.0, 1.5);
const HOMING_SPEED: f32 = 8.0;
/// The share of the way to its sinking speed that a pearl goes each tick.
const EASING: f32 = 0.05;
const POINTS: u64 = 1_000;

pub(crate) fn spawn(game: &mut Game, at: Vec2, homing: bool) {
    let state = game.state_mut();
    let velocity = vec2(state.rng.between(-2.0, 2.0), state.rng.between(-2.5, 0.0));
    let pearl = Pearl { serial: state.next_serial(), born: state.now, velocity, homing };
    // A refused pearl is one fewer to catch; the pool counts it.
    let _ = game.take(pools::PEARL, (Body::at(at), pearl));
}

pub(crate) fn sink(game: &mut Game) {
    let (player, now) = (game.state().player.body.pos, game.state().now);
    game.each_of(pools::PEARL, |pass, row, (body, pearl)| {
        let distance = body.pos.distance(player);
        pearl.homing |= distance < HOMING_RADIUS;
        pearl.velocity = if pearl.homing && now - pearl.born > SCATTER_TICKS {
            (player - body.pos).clamp_length_max(HOMING_SPEED)
        } else {
            pearl.velocity.lerp(SINK, EASING)
        };
        body.advance(pearl.velocity);
        body.pos.x = body.pos.x.clamp(WALL, WIDTH - WALL);
        if distance < PICK_RADIUS {
            pass.state.defer(pearl.serial, row.handle(), body.pos);
        } else if body.pos.y > HEIGHT + PICK_RADIUS {
            pass.release(row.handle());
        }
    });
    for_each_deferred(game, |game, pearl| {
        pools::release(game, pearl.handle);
        decoration::spawn_varied_effect(game, EffectKind::Catch, pearl.pos, 7.0);
        let state = game.state_mut();
        state.tally.add(POINTS);
        state.events.push(Event::PearlCaught { at: pearl.pos });
        player::add_pearl(state);
    });
}
