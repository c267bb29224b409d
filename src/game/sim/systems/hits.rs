//! What touches the player, or nearly does, and what a hit costs.

use super::{bubbles, bullets, decoration, player};
use crate::game::sim::state::angle::angle_of;
use crate::game::sim::state::*;

/// The hitbox, in px.
pub const PLAYER_RADIUS: f32 = 2.0;
/// From the player's centre to a bullet's hitbox, in px.
pub const GRAZE_RADIUS: f32 = 20.0;

/// Enough for a snap about every other burst of an attack. Easy has fewer bullets to graze, so each gives more.
const GRAZE_CHARGE: [f32; 3] = [8.0, 4.0, 3.0];
const MOST_GRAZE_CHARGE_A_SECOND: f32 = 24.0;
const GRAZE_POINTS: u64 = 200;
/// The share of an enemy's radius that hurts; fins and spines are forgiven.
const HITBOX_SHARE: f32 = 0.8;
const HIT_STOP_TICKS: u32 = 5;
/// The time in which a snap undoes a touch, after the hit-stop, on easy, normal and hard.
const UNDO_TICKS: [u32; 3] = [20, 18, 12];
/// After a hit nothing hurts for this long. The claw is jammed meanwhile, so the safety can't be put to use.
const RECOVERY_TICKS: u32 = 180;
/// A shield that breaks clears this far round the player, in px, and leaves them safe for this long.
const SHIELD_RADIUS: f32 = 110.0;
const SHIELD_SECONDS: f32 = 1.0;
/// Enough that one bullet counts as one hit.
const INVINCIBLE_RUN_TICKS: u32 = 45;

/// The square of the least distance between two bodies during the last tick.
pub(crate) fn closest_approach(a: Body, b: Body) -> f32 {
    let (start, travel) = (a.prev - b.prev, a.step() - b.step());
    let share = (-start.dot(travel) / travel.length_squared().max(1e-6)).clamp(0.0, 1.0);
    (start + travel * share).length_squared()
}

/// Looks at the bullets that [`bullets::fly`] deferred, and at the enemies.
pub(crate) fn detect(game: &mut Game) {
    let state = game.state_mut();
    if state.now.is_multiple_of(TICKS_PER_SECOND) {
        state.player.graze_charge = 0.0;
    }
    if state.player.invulnerable_ticks > 0 || state.player.undo_ticks.is_some() {
        state.deferred.clear();
        return;
    }
    let player = state.player.body;
    let reaches = |body: Body, reach: f32| closest_approach(body, player) <= reach * reach;
    let mut touched = state.targets.iter().any(|enemy| enemy.hurts && reaches(enemy.body, enemy.radius * HITBOX_SHARE));

    for_each_deferred(game, |game, near| {
        let Some((body, bullet)) = game.query_one::<(&Body, &mut Bullet)>(near.handle) else { return };
        let radius = bullet.shape.hit_radius();
        if reaches(*body, radius + PLAYER_RADIUS) {
            touched = true;
        } else if !bullet.grazed && reaches(*body, radius + GRAZE_RADIUS) {
            bullet.grazed = true;
            graze(game.state_mut());
            decoration::spawn_effect(
                game,
                EffectKind::Graze,
                player.pos,
                angle_of(near.pos - player.pos),
                GRAZE_RADIUS,
            );
        }
    });

    if touched {
        touch(game);
    }
}

fn touch(game: &mut Game) {
    let state = game.state_mut();
    let at = state.player.body.pos;
    state.hit_stop = HIT_STOP_TICKS;
    if std::mem::take(&mut state.player.shield) {
        player::make_safe(state, SHIELD_SECONDS);
        state.events.push(Event::HitUndone { at });
        bullets::fizzle_near(game, at, SHIELD_RADIUS);
    } else {
        // One more than the window, since this tick's `resolve` is still to come.
        state.player.undo_ticks = Some(UNDO_TICKS[state.setup.difficulty as usize] + 1);
        state.events.push(Event::Touched { at });
    }
}

fn graze(state: &mut State) {
    state.tally.grazes += 1;
    state.tally.add(GRAZE_POINTS);
    state.events.push(Event::Grazed { at: state.player.body.pos });
    if state.player.graze_charge < MOST_GRAZE_CHARGE_A_SECOND {
        let charge = GRAZE_CHARGE[state.setup.difficulty as usize];
        state.player.graze_charge += charge;
        // A higher tide brings both faster bullets and more of them, and would otherwise fill the claw ever sooner.
        player::add_charge(state, charge * state.twist.graze_charge / (state.tempo() * state.tempo()));
    }
}

/// Counts a hit once the time to undo it has run out. It leaves a chance to recover, and nothing to score with.
pub(crate) fn resolve(game: &mut Game) {
    let state = game.state_mut();
    let Some(ticks_left) = state.player.undo_ticks else { return };
    state.player.undo_ticks = Some(ticks_left - 1).filter(|&left| left > 0);
    if state.player.undo_ticks.is_some() {
        return;
    }
    state.tally.hits += 1;
    state.events.push(Event::Hit { at: state.player.body.pos });
    if state.setup.invincible {
        state.player.invulnerable_ticks = INVINCIBLE_RUN_TICKS;
        return;
    }
    state.player.lives -= 1;
    (state.player.invulnerable_ticks, state.player.jammed_ticks) = (RECOVERY_TICKS, RECOVERY_TICKS);
    state.player.shield = true;
    if state.player.lives == 0 {
        state.outcome = Outcome::Lost;
        state.events.push(Event::Lost);
    } else {
        bullets::fizzle(game);
        bubbles::burst_cascades(game);
    }
}
