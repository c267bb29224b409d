//! Predicts what a snap would do, for the hint on the claw.

use super::{blast_damage, cascade};
use crate::game::sim::state::*;
use glam::Vec2;

/// About how long a cascade takes to pass from one blast to the next.
const TICKS_A_GENERATION: f32 = 8.0;

/// What a snap would do. The chain is that of the bullets as they stand. Whether it reaches an enemy allows for how far
/// they will have flown by then, since a pattern soon leaves its boss behind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Forecast {
    pub chain: u32,
    pub hits_boss: bool,
}

struct ExpectedBlast {
    at: Vec2,
    velocity: Vec2,
    radius: f32,
}

/// Working space for a forecast; keep one and reuse it.
#[derive(Default)]
pub struct Forecaster {
    /// Each bullet, with its velocity.
    grid: Grid<Vec2>,
    blasts: Vec<ExpectedBlast>,
    next: Vec<ExpectedBlast>,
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
                self.grid.insert(body.pos, body.step());
            }
        });
        self.unreached.clear();
        self.unreached.extend(0..targets.len());
        self.blasts.push(ExpectedBlast { at: from, velocity: Vec2::ZERO, radius: claw.ring_radius });
        let mut ticks = 0.0;
        let mut forecast = Forecast::default();
        while !self.blasts.is_empty() {
            // The largest claim first, so that a bullet follows the blast that would reach it first.
            self.blasts.sort_unstable_by(|a, b| b.radius.total_cmp(&a.radius));
            for &ExpectedBlast { at, radius, .. } in &self.blasts {
                let next_radius = cascade::next_radius(claw, radius);
                self.grid.claim_within(at, radius, |at, &velocity| {
                    forecast.chain += 1;
                    self.next.extend(next_radius.map(|radius| ExpectedBlast { at, velocity, radius }));
                    true
                });
            }
            self.unreached.retain(|&index| {
                let (target, Some((spot, size))) = (&targets[index], targets[index].weak_spot) else { return false };
                let spot = spot + target.body.step() * (ticks + TICKS_A_GENERATION);
                let touches =
                    |blast: &ExpectedBlast| (blast.at + blast.velocity * ticks).distance(spot) <= blast.radius + size;
                if !self.blasts.iter().any(touches) {
                    return true;
                }
                forecast.hits_boss |= target.boss;
                if let Some(enemy) = game.get::<Enemy>(target.handle).filter(|_| !target.boss)
                    && blast_damage::creature_damage(forecast.chain) >= enemy.health
                {
                    forecast.chain += enemy.species.stats().bubbles;
                    let radius = blast_damage::burst_radius(enemy.species);
                    self.next.push(ExpectedBlast { at: target.body.pos, velocity: target.body.step(), radius });
                }
                false
            });
            ticks += TICKS_A_GENERATION;
            self.blasts.clear();
            std::mem::swap(&mut self.blasts, &mut self.next);
        }
        forecast
    }
}
