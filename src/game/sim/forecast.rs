//! The hint on the claw: how long a chain a snap would make.

use super::cascade::reach_after;
use super::grid::Grid;
use super::*;
use glam::Vec2;

/// Working space for [`Sim::forecast`]; keep one and reuse it.
#[derive(Default)]
pub struct Forecast {
    grid: Grid<()>,
    front: Vec<Vec2>,
    next: Vec<Vec2>,
}

impl Forecast {
    /// Runs a cascade over the bullets as they stand, a generation at a time.
    pub(super) fn chain(&mut self, sim: &Sim, from: Vec2) -> u32 {
        self.grid.clear();
        sim.each_bullet(|body, _, _| {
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
            reach = reach_after(radius);
        }
        chain
    }
}
