//! Pearls sink from a kill, are drawn in when near, and raise the shot.

use super::state::for_each_marked;
use super::*;
use glam::{Vec2, vec2};

/// In px.
const DRAW_RADIUS: f32 = 84.0;
const PICK_RADIUS: f32 = 16.0;
/// A pearl scatters for this many ticks before it can be drawn in.
const SCATTER_TICKS: u32 = 20;
/// In px a tick.
const SINK: Vec2 = vec2(0.0, 1.5);
const DRAWN_SPEED: f32 = 8.0;
/// The share of the way to its sinking speed that a pearl goes each tick.
const SETTLING: f32 = 0.05;
const POINTS: u64 = 1_000;

pub(super) fn let_fall(game: &mut Game, at: Vec2, drawn: bool) {
    let state = game.state_mut();
    let velocity = vec2(state.dice.between(-2.0, 2.0), state.dice.between(-2.5, 0.0));
    let pearl = Pearl { serial: state.next_serial(), born: state.now, velocity, drawn };
    // A refused pearl is one fewer to catch; the pool counts it.
    let _ = game.take(pools::PEARL, (Body::at(at), pearl));
}

pub(super) fn sink(game: &mut Game) {
    let (player, now) = (game.state().player.body.pos, game.state().now);
    game.each_mut::<(&mut Body, &mut Pearl)>(|pass, handle, (body, pearl)| {
        let distance = body.pos.distance(player);
        pearl.drawn |= distance < DRAW_RADIUS;
        pearl.velocity = if pearl.drawn && now - pearl.born > SCATTER_TICKS {
            (player - body.pos).clamp_length_max(DRAWN_SPEED)
        } else {
            pearl.velocity.lerp(SINK, SETTLING)
        };
        body.advance(pearl.velocity);
        body.pos.x = body.pos.x.clamp(WALL, WIDTH - WALL);
        if distance < PICK_RADIUS {
            pass.state.mark(pearl.serial, handle, body.pos);
        } else if body.pos.y > HEIGHT + PICK_RADIUS {
            pass.release(handle);
        }
    });
    for_each_marked(game, |game, pearl| {
        pools::collect(game, pearl.handle);
        decoration::scatter(game, EffectKind::Catch, pearl.pos, 7.0);
        let state = game.state_mut();
        state.tally.add(POINTS);
        state.events.push(Event::PearlCaught { at: pearl.pos });
        player::add_pearl(state);
    });
}
