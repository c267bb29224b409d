//! Enemies move, take damage and die. What they do is up to their scripts.

use super::{bubbles, decoration, fairness, lure, pearls};
use crate::Handle;
use crate::game::sim::state::*;
use glam::Vec2;

/// An enemy that has been in the field is collected this far outside it, in px.
const LEAVING_MARGIN: f32 = 70.0;
/// One that never came in is collected this far out, in px.
const LOST_MARGIN: f32 = 400.0;
const DEBRIS: u32 = 6;
/// A blast reaches a boss from this far beyond its body, in px, since its own bullets soon leave it behind.
const BOSS_BLAST_MARGIN: f32 = 44.0;

impl Enemy {
    /// It has been in sight for long enough to hurt and to fire.
    pub fn is_armed(&self, now: u32) -> bool {
        self.species != Species::Vent && self.entered.is_some_and(|entered| now - entered >= fairness::WARNING_TICKS)
    }
}

pub(crate) fn spawn(game: &mut Game, species: Species, at: Vec2) -> Option<Handle> {
    let state = game.state_mut();
    let enemy = Enemy::new(species, state.next_serial(), state.now);
    game.take(pools::ENEMY, (Body::at(at), Movement::REST, enemy)).ok()
}

pub(crate) fn swim(game: &mut Game) {
    game.state_mut().targets.clear();
    let (finale, lure_lit) = (game.state().in_finale(), game.state().lure_is_lit());
    game.each_of(pools::ENEMY, |pass, row, (body, movement, enemy)| {
        body.advance(movement.step(body.pos));
        let now = pass.state.now;
        if within(body.pos, 0.0) {
            enemy.entered.get_or_insert(now);
            let (radius, boss) = (enemy.species.radius(), enemy.species.is_boss());
            let weak_spot = match (boss, finale) {
                (true, true) => lure_lit.then_some((body.pos + lure::LURE_OFFSET, lure::RADIUS)),
                (true, false) => Some((body.pos, radius + BOSS_BLAST_MARGIN)),
                (false, _) => Some((body.pos, radius)),
            };
            pass.state.targets.push(Target {
                serial: enemy.serial,
                handle: row.handle(),
                body: *body,
                radius,
                vulnerable: !(enemy.shielded || (boss && finale)),
                weak_spot: weak_spot.filter(|_| !enemy.shielded),
                hurts: enemy.is_armed(now),
                boss,
                damage: 0,
            });
        } else if !within(body.pos, if enemy.entered.is_some() { LEAVING_MARGIN } else { LOST_MARGIN }) {
            pass.release(row.handle());
        }
    });
    game.state_mut().targets.sort_unstable_by_key(|target| target.serial);
}

/// Deals the tick's damage. A boss at no health is left to its fight.
pub(crate) fn apply_damage(game: &mut Game) {
    for index in 0..game.state().targets.len() {
        let state = game.state();
        let (now, &Target { handle, body, damage, boss, .. }) = (state.now, &state.targets[index]);
        let Some(enemy) = game.get_mut::<Enemy>(handle).filter(|_| damage > 0) else { continue };
        enemy.health = enemy.health.saturating_sub(damage).max(u32::from(now < enemy.lasts_until));
        enemy.last_hit = Some(now);
        let (species, at, health_left) = (enemy.species, body.pos, enemy.health as f32 / enemy.full_health as f32);
        if enemy.health > 0 || boss {
            if let Some(BossHurt(event)) = game.get_mut(handle) {
                event.send(health_left);
            }
            game.state_mut().events.push(Event::EnemyHit { at, boss });
        } else {
            game.state_mut().events.push(Event::EnemyKilled { at, species });
            kill(game, handle, species, at, Source::Kill);
        }
    }
}

/// Collects an enemy, and leaves its points, pearls, bubbles and debris. A boss's points are its fight's to pay.
pub(crate) fn kill(game: &mut Game, enemy: Handle, species: Species, at: Vec2, bubbles_of: Source) {
    let stats = species.stats();
    pools::release(game, enemy);
    if !species.is_boss() {
        game.state_mut().tally.add(stats.points.into());
    }
    (0..stats.pearls).for_each(|_| pearls::spawn(game, at, species.is_boss()));
    (0..stats.bubbles).for_each(|_| bubbles::spawn_from_kill(game, at, stats.radius, bubbles_of));
    decoration::spawn_varied_effect(game, EffectKind::Burst, at, stats.radius);
    for _ in 0..DEBRIS {
        decoration::spawn_varied_effect(game, EffectKind::Debris(species), at, stats.radius * 3.5);
    }
}
