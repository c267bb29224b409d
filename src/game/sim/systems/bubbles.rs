//! Bubbles rise, and are caught or pop at the surface.

use super::{cascade, decoration, player};
use crate::game::sim::state::angle::{TAU, heading};
use crate::game::sim::state::*;
use glam::{Vec2, vec2};

/// From the player's centre, in px.
const CATCH_RADIUS: f32 = 40.0;
/// A vent's bubbles a second.
pub const VENT_RATE: f32 = 1.0 / 0.3;

/// In px a tick.
const RISE: Vec2 = vec2(0.0, -0.8);
/// The share of its impulse that a bubble keeps each tick.
const DRAG: f32 = 0.9;
/// A cancelled bullet's bubble waits this many ticks before homing, so that the cancel can be seen.
const HOMING_DELAY: u32 = 24;
/// In px a tick each tick.
const HOMING_ACCELERATION: f32 = 0.35;
const CANCEL_POINTS: u64 = 100;
/// For a bubble from a vent or a kill.
const PLAIN_POINTS: u64 = 100;
const KILL_CHARGE: f32 = 2.0;
/// A vent's bubble charges more, but only up to one snap: a way back for a player with no charge.
const VENT_CHARGE: f32 = 4.0;
/// More pops or catches than this in one tick get no effect of their own.
const EFFECTS_A_TICK: u32 = 6;
/// A bubble this far beyond the sides is out of reach for good, in px.
const MARGIN: f32 = 60.0;

pub(crate) fn catch_radius(state: &State) -> f32 {
    CATCH_RADIUS * state.twist.catch_radius
}

pub(crate) fn spawn(game: &mut Game, at: Vec2, source: Source, radius: f32, rise: Vec2, impulse: Vec2) {
    let state = game.state_mut();
    let rise = rise * state.twist.bubble_rise;
    let bubble = Bubble { serial: state.next_serial(), born: state.now, source, radius, rise, impulse };
    // A refused bubble is one fewer to catch; the pool counts it.
    let _ = game.take(pools::BUBBLE, (Body::at(at), bubble));
}

/// Makes the bubble that a bullet turns into. It keeps a little of the bullet's velocity.
pub(crate) fn spawn_from_bullet(game: &mut Game, bullet: Body, shape: Shape, source: Source) {
    spawn(game, bullet.pos, source, 3.5 + shape.width() * 0.3, RISE, bullet.step().clamp_length_max(2.0));
}

/// Makes one of the bubbles that burst from a kill.
pub(crate) fn spawn_from_kill(game: &mut Game, at: Vec2, body_radius: f32, source: Source) {
    let rng = &game.state().rng;
    let impulse = heading(rng.between(0.0, TAU)) * rng.between(0.1, 0.3) * body_radius;
    spawn(game, at, source, rng.between(4.0, 8.0), RISE, impulse);
}

pub(crate) fn spawn_from_vent(game: &mut Game, at: Vec2) {
    let rng = &game.state().rng;
    spawn(game, at, Source::Vent, rng.between(4.0, 7.5), RISE, vec2(rng.between(-1.2, 1.2), -1.0));
    game.state_mut().events.push(Event::Vented { at });
}

pub(crate) fn rise(game: &mut Game) {
    let state = game.state();
    let (player, current, now) = (state.player.body.pos, state.water.current, state.now);
    // The aquarium's bubbles are for watching.
    let reach = if state.water.place == Place::Aquarium { 0.0 } else { catch_radius(state) };
    game.each_of(pools::BUBBLE, |pass, row, (body, bubble)| {
        let homing_for = (now - bubble.born).saturating_sub(HOMING_DELAY);
        if bubble.source == Source::Cancel {
            body.advance((player - body.pos).clamp_length_max(homing_for as f32 * HOMING_ACCELERATION));
        } else {
            // Stopping it short keeps the impulse out of the subnormal range, where arithmetic is slow.
            bubble.impulse = if bubble.impulse.length_squared() < 1e-4 { Vec2::ZERO } else { bubble.impulse * DRAG };
            body.advance(bubble.rise + bubble.impulse + vec2(current.at(body.pos.y), 0.0));
        }
        if body.pos.y <= 0.0 || body.pos.distance_squared(player) < reach * reach {
            pass.state.defer(bubble.serial, row.handle(), body.pos);
        } else if !within(body.pos, MARGIN) {
            pass.release(row.handle());
        }
    });

    let (mut caught, mut popped, mut last_pop) = (0, 0, Vec2::ZERO);
    for_each_deferred(game, |game, deferred| {
        let Some(&mut Bubble { source, radius, .. }) = game.get_mut::<Bubble>(deferred.handle) else { return };
        pools::release(game, deferred.handle);
        let (kind, count) = if deferred.pos.y > 0.0 {
            catch(game.state_mut(), source);
            (EffectKind::Catch, &mut caught)
        } else {
            last_pop = deferred.pos;
            (EffectKind::Pop, &mut popped)
        };
        *count += 1;
        if *count <= EFFECTS_A_TICK {
            decoration::spawn_varied_effect(game, kind, deferred.pos, radius);
        }
    });
    let events = &mut game.state_mut().events;
    events.extend((caught > 0).then_some(Event::Caught { at: player, count: caught }));
    events.extend((popped > 0).then_some(Event::Popped { at: last_pop, count: popped }));
}

/// Bursts the bubbles of every cascade.
pub(crate) fn burst_cascades(game: &mut Game) {
    game.each_of(pools::BUBBLE, |pass, row, (body, bubble)| {
        if let Source::Cascade(_) = bubble.source {
            pass.state.defer(bubble.serial, row.handle(), body.pos);
        }
    });
    for_each_deferred(game, |game, bubble| {
        pools::release(game, bubble.handle);
        decoration::spawn_effect(game, EffectKind::Fizzle, bubble.pos, 0.0, 7.0);
    });
}

fn catch(state: &mut State, source: Source) {
    state.tally.bubbles_caught += 1;
    match source {
        Source::Cascade(id) => cascade::catch(state, id),
        Source::Cancel => _ = state.tally.add(CANCEL_POINTS),
        Source::Kill => {
            state.tally.add_for_bubbles(PLAIN_POINTS);
            player::add_charge(state, KILL_CHARGE);
        }
        Source::Vent => {
            state.tally.add_for_bubbles(PLAIN_POINTS);
            player::add_charge(state, (SNAP_COST - state.player.charge).clamp(0.0, VENT_CHARGE));
        }
    }
}
