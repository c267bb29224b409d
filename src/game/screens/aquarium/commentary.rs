//! A sentence on what the bubbles' pool is doing, from its counts.

use super::dials::TankSettings;
use crate::KeyStats;
use crate::game::sim::{KeyConfig, TICKS_PER_SECOND};
use crate::game::view::grouped;

/// How long a refusal or recycling stays in the sentence. A cap just below demand is hit only once per bubble lifetime,
/// so this is longer than that.
const CAP_TICKS: u64 = 4 * TICKS_PER_SECOND as u64;
const GROWTH_TICKS: u64 = 2 * TICKS_PER_SECOND as u64;

#[derive(Default)]
pub struct Commentary {
    stats: KeyStats,
    /// Ticks left for which the sentence mentions the cap, and growth.
    capped: u64,
    growing: u64,
    /// Whether an entity has been reused under the present settings.
    has_reused: bool,
}

impl Commentary {
    /// Call with the pool's counts after each tick.
    pub fn observe(&mut self, stats: KeyStats) {
        let before = std::mem::replace(&mut self.stats, stats);
        let countdown = |left: u64, again: bool, ticks| if again { ticks } else { left.saturating_sub(1) };
        self.capped =
            countdown(self.capped, stats.refused + stats.recycled > before.refused + before.recycled, CAP_TICKS);
        self.growing = countdown(self.growing, stats.grown > before.grown, GROWTH_TICKS);
        self.has_reused |= stats.reused > before.reused;
    }

    /// Forgets what happened under the previous settings.
    pub fn reset(&mut self, stats: KeyStats) {
        *self = Self { stats, ..Self::default() };
    }

    pub fn sentence(&self, settings: TankSettings) -> String {
        let KeyStats { live, idle, taken, reused, created, grown, refused, recycled, .. } = self.stats;
        let KeyConfig { max_live, max_idle, recycle_oldest, .. } = settings.config;
        let is_full = max_live.is_some_and(|cap| live >= cap as usize);
        let capped = self.capped > 0 || (is_full && !self.has_reused);
        // Not `created`, which counts entities that were prewarmed and never taken.
        let used = taken - reused;
        match max_live.filter(|_| capped) {
            // A cap of 0 leaves nothing to recycle.
            Some(cap) if recycle_oldest && cap > 0 => format!(
                "At the cap of {}, each new bubble takes the place of the oldest, which never reaches the surface. \
                 Recycled so far: {}.",
                grouped(cap.into()),
                grouped(recycled)
            ),
            Some(cap) => format!(
                "At the cap of {} the pool refuses, so the vent stalls until there is room. Refused so far: {}.",
                grouped(cap.into()),
                grouped(refused)
            ),
            None if !settings.reuses() => format!(
                "Reuse is off, so every bubble is a new entity, despawned at the surface. Made so far: {}.",
                grouped(created)
            ),
            // A limit on idle entities limits the prewarm too.
            None if self.growing > 0 && max_idle.is_some() => {
                format!("No entity was idle, so the pool grew in mid-game. Grown so far: {}.", grouped(grown))
            }
            None if self.growing > 0 => format!(
                "No entity was idle, so the pool grew in mid-game, which a larger prewarm could avoid. \
                 Grown so far: {}.",
                grouped(grown)
            ),
            None if self.has_reused && used > 1 => format!(
                "Bubbles that surface go back to the pool and come out again, so nothing is made: \
                 {} entities have served {} bubbles.",
                grouped(used),
                grouped(taken)
            ),
            None if idle > 0 => {
                "The vent takes each bubble from the pool’s idle entities. At the surface it goes back, to wait its turn."
                    .into()
            }
            None if live > 0 => {
                "No entity is idle, so the next take will have to make one, unless a bubble surfaces first.".into()
            }
            None => "The pool is empty, so its next take will have to make an entity.".into(),
        }
    }
}
