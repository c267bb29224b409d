//! Hostile bullets fly, and are cleared.

use super::decoration;
use crate::Handle;
use crate::game::sim::state::*;
use glam::Vec2;

/// A bullet is collected this far outside the field, in px.
const MARGIN: f32 = 44.0;
/// Bullets this near the player get a closer look, in px. It covers a graze, and a tick of any bullet's flight.
const NEAR: f32 = 64.0;

/// The share of its velocity that a held bullet keeps each tick.
const HELD_RETENTION: f32 = 0.88;

/// Fires one bullet, unless it would be collected at once.
pub(crate) fn fire(game: &mut Game, Launch { at, motion, shape, hue }: Launch) -> Option<Handle> {
    let state = game.state_mut();
    if !within(at, MARGIN) {
        return None;
    }
    let bullet = Bullet { serial: state.next_serial(), born: state.now, shape, hue, grazed: false };
    game.take(pools::BULLET, (Body::at(at), motion, bullet)).ok()
}

/// Marks a bullet's place, and fires it after `ticks`.
pub(crate) fn postpone(state: &mut State, launch: Launch, ticks: u32, on_fired: Option<OnFired>) {
    let (Launch { at, shape, hue, .. }, due) = (launch, state.now + ticks);
    state.warnings.push(Warning { threat: Threat::Bullet { shape, hue }, at, from: state.now, until: due });
    state.postponed.push(Postponed { launch, due, on_fired });
}

pub(crate) fn fire_postponed(game: &mut Game) {
    let now = game.state().now;
    while let Some(index) = game.state().postponed.iter().position(|bullet| bullet.due <= now) {
        let Postponed { launch, on_fired, .. } = game.state_mut().postponed.remove(index);
        if let Some((bullet, on_fired)) = fire(game, launch).zip(on_fired) {
            on_fired(game, bullet);
        }
    }
}

/// Moves every bullet, and defers those near the player for [`hits::detect`].
pub(crate) fn fly(game: &mut Game) {
    let state = game.state();
    let (player, current) = (state.player.body.pos, state.water.current);
    game.each_of(pools::BULLET, move |pass, row, (body, motion, bullet)| {
        motion.advance(body, current);
        // Judging by the last position lets the processor do these beside the move, instead of after it.
        let gone = !within(body.prev, MARGIN);
        let near = body.prev.distance_squared(player) < NEAR * NEAR;
        if gone | near {
            std::hint::cold_path();
            if gone {
                pass.release(row.handle());
            } else {
                pass.state.defer(bullet.serial, row.handle(), body.pos);
            }
        }
    });
}

/// Collects every bullet, postponed ones too, and tells `replace` where each one in the field was, and its shape.
pub(crate) fn clear(game: &mut Game, mut replace: impl FnMut(&mut Game, Vec2, Shape)) {
    let state = game.state_mut();
    state.postponed.clear();
    state.warnings.retain(|warning| !matches!(warning.threat, Threat::Bullet { .. }));
    game.each_of(pools::BULLET, |pass, row, (body, _, bullet)| pass.state.defer(bullet.serial, row.handle(), body.pos));
    for_each_deferred(game, |game, bullet| {
        let shape = game.get_mut::<Bullet>(bullet.handle).map(|bullet| bullet.shape);
        pools::release(game, bullet.handle);
        if let Some(shape) = shape.filter(|_| within(bullet.pos, 0.0)) {
            replace(game, bullet.pos, shape);
        }
    });
}

/// Cancels the bullets within `radius` of a place.
pub(crate) fn fizzle_near(game: &mut Game, at: Vec2, radius: f32) {
    game.each_of(pools::BULLET, |pass, row, (body, _, bullet)| {
        if body.pos.distance(at) < radius {
            pass.state.defer(bullet.serial, row.handle(), body.pos);
        }
    });
    for_each_deferred(game, |game, bullet| {
        pools::release(game, bullet.handle);
        decoration::spawn_effect(game, EffectKind::Fizzle, bullet.pos, 0.0, 7.0);
    });
}

pub(crate) fn in_field(game: &Game) -> usize {
    let mut count = 0;
    game.each::<(&Body, &Bullet)>(|_, (body, _)| count += usize::from(within(body.pos, 0.0)));
    count
}

/// Brakes every bullet to a stop. Each keeps a trace of its velocity, and so still points its way.
pub(crate) fn hold(game: &mut Game) {
    game.each_of(pools::BULLET, |_, _, (_, motion, _)| {
        (motion.retention, motion.push) = (Vec2::X * HELD_RETENTION, motion.velocity * 1e-9);
    });
}

/// Cancels every bullet, and leaves no bubbles.
pub(crate) fn fizzle(game: &mut Game) {
    clear(game, |game, at, shape| decoration::spawn_effect(game, EffectKind::Fizzle, at, 0.0, shape.width() / 2.0));
}
