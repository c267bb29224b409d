//! A sentence on what the bubbles' pool is doing, from its counts.

use super::dials::TankSettings;
use crate::KeyStats;
use crate::game::locale::tr;
use crate::game::sim::{KeyConfig, TICKS_PER_SECOND};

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
            Some(cap) if recycle_oldest && cap > 0 => tr!("tank-recycling", cap = cap, count = recycled),
            Some(cap) => tr!("tank-refusing", cap = cap, count = refused),
            None if !settings.reuses() => tr!("tank-not-reusing", count = created),
            // A limit on idle entities limits the prewarm too.
            None if self.growing > 0 && max_idle.is_some() => {
                tr!("tank-growing", count = grown)
            }
            None if self.growing > 0 => tr!("tank-growing-avoidably", count = grown),
            None if self.has_reused && used > 1 => tr!("tank-reusing", entities = used, bubbles = taken),
            None if idle > 0 => tr("tank-idle").into(),
            None if live > 0 => tr("tank-none-idle").into(),
            None => tr("tank-empty").into(),
        }
    }
}
