//! Predicts what a snap would do, for the hint on the claw.

use super::{blast_damage, cascade};
use crate::game::sim::state::*;
use glam::Vec2;

/// What a snap would do if everything stood still.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Forecast {
    pub chain: u32,
    pub hits_boss: bool,
}

/// Working space for a forecast; keep one and reuse it.
#[derive(Default)]
pub struct Forecaster {
    grid: Grid<()>,
    /// Each with its radius.
    blasts: Vec<(Vec2, f32)>,
    next: Vec<(Vec2, f32)>,
    /// The indices of the targets that no blast has reached yet.
    unreached: Vec<usize>,
}

impl Forecaster {
    /// Runs a cascade from a place, a generation at a time.
    pub(crate) fn forecast(&mut self, game: &Game, from: Vec2) -> Forecast {
        let (claw, targets) = (game.state().setup.claw, &game.state().targets);
        self.grid.clear();
        game.each::<(&Body, &Bullet)>(|_, (body, _)| {
            if within(body.pos, 0.0) {
                self.grid.insert(body.pos, ());
            }
        });
        self.unreached.clear();
        self.unreached.extend(0..targets.len());
        self.blasts.push((from, claw.ring_radius));
        let mut forecast = Forecast::default();
        while !self.blasts.is_empty() {
            // The largest claim first, so that the pool's slot order can't decide which blast a bullet follows.
            self.blasts.sort_unstable_by(|a, b| b.1.total_cmp(&a.1));
            for &(at, radius) in &self.blasts {
                let next_radius = cascade::next_radius(claw, radius);
                self.grid.claim_within(at, radius, |bullet, ()| {
                    forecast.chain += 1;
                    self.next.extend(next_radius.map(|radius| (bullet, radius)));
                    true
                });
            }
            self.unreached.retain(|&index| {
                let (target, Some((spot, size))) = (&targets[index], targets[index].weak_spot) else { return false };
                if !self.blasts.iter().any(|&(at, radius)| at.distance(spot) <= radius + size) {
                    return true;
                }
                forecast.hits_boss |= target.boss;
                if let Some(enemy) = game.get::<Enemy>(target.handle).filter(|_| !target.boss)
                    && blast_damage::kills(claw, forecast.chain, enemy.health)
                {
                    forecast.chain += enemy.species.stats().bubbles;
                    self.next.push((spot, blast_damage::burst_radius(enemy.species)));
                }
                false
            });
            self.blasts.clear();
            std::mem::swap(&mut self.blasts, &mut self.next);
        }
        forecast
    }
}
