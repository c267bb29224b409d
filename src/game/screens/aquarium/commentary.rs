//! A sentence on what the bubbles' pool is doing, from its counts.

use super::dials::TankSettings;
use crate::KeyStats;
use crate::game::sim::TICKS_PER_SECOND;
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
}

impl Commentary {
    /// Call with the pool's counts after each tick.
    pub fn observe(&mut self, stats: KeyStats) {
        let before = std::mem::replace(&mut self.stats, stats);
        let countdown = |left: u64, again: bool, ticks| if again { ticks } else { left.saturating_sub(1) };
        self.capped =
            countdown(self.capped, stats.refused + stats.recycled > before.refused + before.recycled, CAP_TICKS);
        self.growing = countdown(self.growing, stats.grown > before.grown, GROWTH_TICKS);
    }

    /// Forgets what happened under the previous settings.
    pub fn reset(&mut self, stats: KeyStats) {
        *self = Self { stats, ..Self::default() };
    }

    pub fn sentence(&self, settings: TankSettings) -> String {
        let KeyStats { live, idle, taken, reused, created, grown, refused, recycled, .. } = self.stats;
        let cap = grouped(settings.config.max_live.unwrap_or(0).into());
        let has_reused = reused > 0;
        let [taken, created, grown, refused, recycled] = [taken, created, grown, refused, recycled].map(grouped);
        if self.capped > 0 && settings.config.recycle_oldest {
            format!(
                "At the cap of {cap}, each new bubble takes the place of the oldest, which never reaches the surface. \
                 Recycled so far: {recycled}."
            )
        } else if self.capped > 0 {
            format!(
                "At the cap of {cap} the pool refuses, so the vent stalls until a bubble surfaces. \
                 Refused so far: {refused}."
            )
        } else if !settings.reuses() {
            format!("Reuse is off, so every bubble is a new entity, despawned at the surface. Made so far: {created}.")
        } else if self.growing > 0 {
            format!(
                "No entity was idle, so the pool grew in mid-game, which a larger prewarm would avoid. \
                 Grown so far: {grown}."
            )
        } else if !has_reused && idle + live == 0 {
            "The pool is empty, so its first take will have to make an entity.".into()
        } else if !has_reused {
            "The vent takes each bubble from the pool’s idle entities. At the surface it goes back, to wait its turn."
                .into()
        } else {
            format!(
                "Bubbles that surface go back to the pool and come out again, so nothing is made: \
                 {created} entities have served {taken} bubbles."
            )
        }
    }
}
