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
    /// The count of entities grown when the pool's config last changed. The overlay's warning counts from there too.
    grown_before: u64,
    /// The first takes and the reuses of the entities that were despawned while reuse was off.
    despawned: u64,
    reused_before: u64,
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
        *self = Self { stats, capped: 0, growing: 0, has_reused: false, ..*self };
    }

    /// `before` is the settings that the change replaces.
    pub fn note_new_config(&mut self, stats: KeyStats, before: TankSettings) {
        self.grown_before = stats.grown;
        if !before.reuses() {
            (self.despawned, self.reused_before) = (stats.taken - stats.reused - stats.live as u64, stats.reused);
        }
    }

    pub fn sentence(&self, settings: TankSettings) -> String {
        let KeyStats { live, idle, taken, reused, grown, refused, recycled, .. } = self.stats;
        let KeyConfig { max_live, max_idle, recycle_oldest, .. } = settings.config;
        let is_full = max_live.is_some_and(|cap| live >= cap as usize);
        let capped = self.capped > 0 || (is_full && !self.has_reused);
        // Those that have had a life, and are still there. A limit on idle entities despawns some too.
        let used = (taken - reused - self.despawned).min((live + idle) as u64);
        let (grown, served) = (grown - self.grown_before, used + reused - self.reused_before);
        match max_live.filter(|_| capped) {
            // A cap of 0 leaves nothing to recycle.
            Some(cap) if recycle_oldest && cap > 0 => tr!("tank-recycling", cap = cap, count = recycled),
            Some(cap) => tr!("tank-refusing", cap = cap, count = refused),
            None if !settings.reuses() => tr!("tank-not-reusing", count = grown),
            // A limit on idle entities limits the prewarm too.
            None if self.growing > 0 && max_idle.is_some() => {
                tr!("tank-growing", count = grown)
            }
            None if self.growing > 0 => tr!("tank-growing-avoidably", count = grown),
            None if self.has_reused && used > 1 => tr!("tank-reusing", entities = used, bubbles = served),
            None if idle > 0 => tr("tank-idle").into(),
            None if live > 0 => tr("tank-none-idle").into(),
            None => tr("tank-empty").into(),
        }
    }
}
