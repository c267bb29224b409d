//! Effects and footprints. Each goes back to the pool with `release_after`, and no rule ever reads one.

use crate::game::sim::state::angle::{TAU, angle_of};
use crate::game::sim::state::*;
use crate::{Handle, PoolError};
use glam::{Vec2, vec2};

/// How far to each side of the shrimp's path its prints fall, in px.
const TRACK_WIDTH: f32 = 8.0;
/// Clearing a finale would make a thousand fizzles at once; past this many effects, they are left out.
const MOST_EFFECTS: usize = 220;

impl EffectKind {
    fn ticks(self) -> u32 {
        match self {
            Self::Muzzle => 5,
            Self::Spark => 10,
            Self::Catch | Self::Graze => 14,
            Self::Pop | Self::Fizzle => 18,
            Self::Burst | Self::Sand => 28,
            Self::Debris(_) => 42,
        }
    }
}

pub(crate) fn spawn_effect(game: &mut Game, kind: EffectKind, at: Vec2, angle: f32, size: f32) {
    if kind == EffectKind::Fizzle && pools::stats(game, PoolKey::Effect).live >= MOST_EFFECTS {
        return;
    }
    let effect = Effect { kind, born: game.state().now, life: kind.ticks(), angle, size };
    let taken = game.take(pools::EFFECT, (Body::at(at), effect));
    release_after(game, taken, effect.life);
}

/// Shows an effect at a random angle, and at about this size.
pub(crate) fn spawn_varied_effect(game: &mut Game, kind: EffectKind, at: Vec2, size: f32) {
    let rng = &game.state().decoration_rng;
    spawn_effect(game, kind, at, rng.between(0.0, TAU), size * rng.between(0.8, 1.2));
}

pub(crate) fn leave_footprint(game: &mut Game, walker: Vec2, step: Vec2, left: bool) {
    let side = if left { -TRACK_WIDTH } else { TRACK_WIDTH };
    let at = walker + step.normalize_or_zero().perp() * side;
    let footprint = Footprint { born: game.state().now, angle: angle_of(step), left };
    let taken = game.take(pools::FOOTPRINT, (Body::at(at), footprint));
    release_after(game, taken, Footprint::LIFE);
    spawn_varied_effect(game, EffectKind::Sand, at, 9.0);
    game.state_mut().events.push(Event::Stepped { at });
}

pub(crate) fn scroll_footprints(game: &mut Game) {
    let step = vec2(0.0, game.state().water.scroll_speed());
    game.each_of(pools::FOOTPRINT, |_, _, (body, _)| body.advance(step));
}

/// Decoration that the pool refused is simply not shown.
fn release_after(game: &mut Game, taken: Result<Handle, PoolError>, ticks: u32) {
    if let Ok(object) = taken {
        game.release_after(object, ticks as f32 / TICKS_PER_SECOND as f32).expect("it was only just taken");
    }
}
