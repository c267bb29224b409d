//! Predicts the chain that a snap would make, for the hint on the claw.

use super::state::*;
use super::systems::cascade::next_radius;
use glam::Vec2;

/// Working space for [`Sim::forecast`](super::Sim::forecast); keep one and reuse it.
#[derive(Default)]
pub struct Forecast {
    grid: Grid<()>,
    front: Vec<Vec2>,
    next: Vec<Vec2>,
}

impl Forecast {
    /// Runs a cascade over the bullets as they stand, a generation at a time.
    pub(super) fn chain(&mut self, game: &Game, from: Vec2) -> u32 {
        self.grid.clear();
        game.each::<(&Body, &Bullet)>(|_, (body, _)| {
            if within(body.pos, 0.0) {
                self.grid.insert(body.pos, ());
            }
        });
        self.front.clear();
        self.front.push(from);
        let (mut chain, mut reach) = (0, Some(RING_RADIUS));
        while let Some(radius) = reach.filter(|_| !self.front.is_empty()) {
            for blast in self.front.drain(..) {
                self.grid.claim_within(blast, radius, |bullet, ()| {
                    self.next.push(bullet);
                    true
                });
            }
            std::mem::swap(&mut self.front, &mut self.next);
            chain += self.front.len() as u32;
            reach = next_radius(radius);
        }
        chain
    }
}
