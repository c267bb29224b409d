//! The player's shots.

use super::decoration;
use super::hits::closest_approach;
use crate::game::sim::state::angle::{UP, heading};
use crate::game::sim::state::*;
use glam::{Vec2, vec2};

/// A shot is collected this far outside the field, in px.
const MARGIN: f32 = 14.0;
const RADIUS: f32 = 5.0;
/// Where shots leave the claw, from the player's centre.
const MUZZLE: Vec2 = vec2(0.0, -20.0);

pub(crate) fn fire(game: &mut Game) {
    let gun = &game.state().setup.claw.gun;
    let player = &mut game.state_mut().player;
    player.reload = player.reload.saturating_sub(1);
    if !player.firing || player.reload > 0 {
        return;
    }
    player.reload = gun.reload_ticks;
    let (at, level) = (player.body.pos + MUZZLE, player.shot_level);
    let spread = if player.focused { &gun.focused } else { &gun.unfocused };
    let (streams, damage) = gun.levels[usize::from(level) - 1];
    for stream in 0..streams {
        let across = f32::from(stream) - f32::from(streams - 1) / 2.0;
        let shot = Shot {
            serial: game.state_mut().next_serial(),
            velocity: heading(UP + across * spread.angle) * gun.speed,
            damage,
            level,
        };
        // Only a pools file can make a key refuse, and the run is then marked as altered.
        let _ = game.take(pools::SHOT, (Body::at(at + vec2(across * spread.gap, 0.0)), shot));
    }
    decoration::spawn_effect(game, EffectKind::Muzzle, at, UP, 8.0);
    game.state_mut().events.push(Event::Fired { at });
}

pub(crate) fn fly(game: &mut Game) {
    game.each_of(pools::SHOT, |pass, row, (body, shot)| {
        body.advance(shot.velocity);
        if let Some(target) = pass.state.targets.iter_mut().find(|target| strikes(*body, target)) {
            target.damage += shot.damage;
            pass.state.defer(shot.serial, row.handle(), body.pos);
        } else if !within(body.pos, MARGIN) {
            pass.release(row.handle());
        }
    });
    for_each_deferred(game, |game, shot| {
        pools::release(game, shot.handle);
        decoration::spawn_varied_effect(game, EffectKind::Spark, shot.pos, 10.0);
    });
}

/// Tests the whole of the tick's path, so that a fast shot can't tunnel.
fn strikes(shot: Body, target: &Target) -> bool {
    let reach = target.radius + RADIUS;
    target.vulnerable && closest_approach(shot, target.body) <= reach * reach
}
