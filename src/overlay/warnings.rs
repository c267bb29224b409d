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
    if let Some(cap) = settings.max_live {
        let (refused, recycled) =
            (stats.refused.saturating_sub(before.refused), stats.recycled.saturating_sub(before.recycled));
        let (most, limit) = (watch.recent_peak().min(cap), Count::of(cap));
        if refused > 0 {
            warnings.push(format!("{name} hit its cap of {limit} and refused {}.", Counted(refused, "take", "takes")));
        } else if recycled > 0 {
            let lives = Counted(recycled, "life", "lives");
            warnings.push(format!("{name} hit its cap of {limit} and cut {lives} short."));
        } else if most > 0 && most as f64 >= cap as f64 * NEAR_CAP {
            warnings.push(format!("{name} is near its cap: {} of {limit} live.", Count::of(most)));
        }
    }
    let grown = Count(stats.grown.saturating_sub(before.grown));
    if grown.0 > 0 {
        warnings.push(match (settings.max_idle, settings.prewarm) {
            (Some(0), _) => format!("{name} isn’t reused, so it has made {grown} in mid-game."),
            (_, 0) => format!("{name} grew by {grown} in mid-game: it has no prewarm."),
            (_, prewarm) => format!("{name} grew by {grown} after its prewarm of {}.", Count::of(prewarm)),
        });
    }
}
