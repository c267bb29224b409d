//! The player's shots.

use super::decoration;
use super::hits::closest_approach;
use crate::game::sim::state::angle::{UP, heading};
use crate::game::sim::state::*;
use glam::{Vec2, vec2};

/// Ticks between volleys.
const RELOAD: u32 = 5;
/// In px a tick.
const SPEED: f32 = 14.0;
const RADIUS: f32 = 5.0;
/// Each shot's damage at each level. A volley has one shot more than its level.
const DAMAGE: [u32; MAX_SHOT_LEVEL as usize] = [6, 5, 5, 5];
/// The gap in px, and the angle, between a volley's neighbours.
const WIDE: (f32, f32) = (9.0, 0.085);
const NARROW: (f32, f32) = (7.0, 0.008);
/// Where shots leave the claw, from the player's centre.
const MUZZLE: Vec2 = vec2(0.0, -20.0);

pub(crate) fn fire(game: &mut Game) {
    let player = &mut game.state_mut().player;
    player.reload = player.reload.saturating_sub(1);
    if !player.firing || player.reload > 0 {
        return;
    }
    player.reload = RELOAD;
    let (at, level) = (player.body.pos + MUZZLE, player.shot_level);
    let (gap, splay) = if player.focused { NARROW } else { WIDE };
    for stream in 0..=level {
        let across = f32::from(stream) - f32::from(level) / 2.0;
        let shot = Shot {
            serial: game.state_mut().next_serial(),
            velocity: heading(UP + across * splay) * SPEED,
            damage: DAMAGE[usize::from(level) - 1],
            level,
        };
        // Only a pools file can make a key refuse, and the run is then marked as altered.
        let _ = game.take(pools::SHOT, (Body::at(at + vec2(across * gap, 0.0)), shot));
    }
    decoration::spawn_effect(game, EffectKind::Muzzle, at, UP, 8.0);
    game.state_mut().events.push(Event::Fired { at });
}

pub(crate) fn fly(game: &mut Game) {
    game.each_mut::<(&mut Body, &Shot)>(|pass, handle, (body, shot)| {
        body.advance(shot.velocity);
        if let Some(target) = pass.state.targets.iter_mut().find(|target| strikes(*body, target)) {
            target.damage += shot.damage;
            pass.state.defer(shot.serial, handle, body.pos);
        } else if !within(body.pos, SPEED) {
            pass.release(handle);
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
