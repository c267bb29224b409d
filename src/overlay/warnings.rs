//! Turns a key's counters into warnings in plain words.

use super::key_tracker::KeyTracker;
use super::numbers::{Count, Plural};

/// A key counts as near its cap from this fraction of it.
const NEAR_CAP: f64 = 0.9;

/// Adds a sentence for each of a key's problems, the most serious first.
pub fn add_for_key(tracker: &KeyTracker, warnings: &mut Vec<String>) {
    let KeyTracker { name, settings, stats, before, .. } = tracker;
    if stats.stale > 0 {
        let releases = Plural(stats.stale, "stale release", "stale releases");
        warnings.push(format!("{name} had {releases}: that life had already ended."));
    }
    let (refused, recycled, grown) = (
        Increase::new(before.refused, stats.refused),
        Increase::new(before.recycled, stats.recycled),
        Increase::new(before.grown, stats.grown),
    );
    if let Some(cap) = settings.max_live {
        let (most, limit) = (tracker.recent_peak().min(cap), Count::of(cap));
        if refused.count > 0 {
            let takes = Plural(refused.count, "take", "takes");
            warnings.push(format!("{name} hit its cap of {limit} and refused {takes}{}.", refused.suffix));
        } else if recycled.count > 0 {
            let lives = Plural(recycled.count, "life", "lives");
            warnings.push(format!("{name} hit its cap of {limit} and cut {lives} short{}.", recycled.suffix));
        } else if most > 0 && most as f64 >= cap as f64 * NEAR_CAP {
            warnings.push(format!("{name} is near its cap: {} of {limit} live.", Count::of(most)));
        }
    }
    if grown.count > 0 {
        let (count, suffix) = (Count(grown.count), grown.suffix);
        warnings.push(match (settings.max_idle, settings.prewarm) {
            (Some(0), _) => format!("{name} isn’t reused, and has made {count} in mid-game{suffix}."),
            (_, 0) => format!("{name} has no prewarm, and grew by {count} in mid-game{suffix}."),
            (_, prewarm) => format!("{name} grew by {count} after its prewarm of {}{suffix}.", Count::of(prewarm)),
        });
    }
}

/// How far a counter has risen since the key's settings last changed.
struct Increase {
    count: u64,
    /// A suffix that explains why this is less than the table's figure, if it is.
    suffix: &'static str,
}

impl Increase {
    fn new(before: u64, now: u64) -> Self {
        Self { count: now.saturating_sub(before), suffix: if before > 0 { ", since its settings changed" } else { "" } }
    }
}
