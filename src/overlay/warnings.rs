//! What a key's counts say is amiss, in plain words.

use super::figures::{Count, Counted};
use super::watch::Watch;

/// A key is near its cap from this share of it.
const NEAR_CAP: f64 = 0.9;

/// Adds a sentence for each thing that is wrong with a key, the gravest first.
pub fn about(watch: &Watch, warnings: &mut Vec<String>) {
    let Watch { name, settings, stats, before, .. } = watch;
    if stats.stale > 0 {
        let releases = Counted(stats.stale, "stale release", "stale releases");
        warnings.push(format!("{name} had {releases}: that life had already ended."));
    }
    let (refused, recycled, grown) = (
        Since::new(before.refused, stats.refused),
        Since::new(before.recycled, stats.recycled),
        Since::new(before.grown, stats.grown),
    );
    if let Some(cap) = settings.max_live {
        let (most, limit) = (watch.recent_peak().min(cap), Count::of(cap));
        if refused.count > 0 {
            let takes = Counted(refused.count, "take", "takes");
            warnings.push(format!("{name} hit its cap of {limit} and refused {takes}{}.", refused.when));
        } else if recycled.count > 0 {
            let lives = Counted(recycled.count, "life", "lives");
            warnings.push(format!("{name} hit its cap of {limit} and cut {lives} short{}.", recycled.when));
        } else if most > 0 && most as f64 >= cap as f64 * NEAR_CAP {
            warnings.push(format!("{name} is near its cap: {} of {limit} live.", Count::of(most)));
        }
    }
    if grown.count > 0 {
        let (count, when) = (Count(grown.count), grown.when);
        warnings.push(match (settings.max_idle, settings.prewarm) {
            (Some(0), _) => format!("{name} isn’t reused, and has made {count} in mid-game{when}."),
            (_, 0) => format!("{name} has no prewarm, and grew by {count} in mid-game{when}."),
            (_, prewarm) => format!("{name} grew by {count} after its prewarm of {}{when}.", Count::of(prewarm)),
        });
    }
}

/// How far a count has risen under a key's present settings.
struct Since {
    count: u64,
    /// Says why it is less than the table's figure, if it is.
    when: &'static str,
}

impl Since {
    fn new(before: u64, now: u64) -> Self {
        Self { count: now.saturating_sub(before), when: if before > 0 { ", since its settings changed" } else { "" } }
    }
}
