//! Turns a key's counters into warnings in plain words.

use super::key_tracker::KeyTracker;
use super::words::{Argument, Words};

/// Adds a sentence for each of a key's problems, the most serious first.
pub fn add_for_key(tracker: &KeyTracker, words: Words, warnings: &mut Vec<String>) {
    let KeyTracker { name, settings, stats, before, .. } = tracker;
    // `earlier` is the counter when the settings last changed. If it isn't 0, `count` is less than the table's figure.
    let mut warn = |(id, english), count: u64, earlier: u64| {
        let arguments = [
            ("key", Argument::Text(name)),
            ("count", Argument::Count(count - earlier)),
            ("cap", Argument::Count(settings.max_live.unwrap_or(0) as u64)),
            ("prewarm", Argument::Count(settings.prewarm as u64)),
        ];
        let warning = words.with(id, english, arguments);
        warnings.push(match earlier {
            0 => words.value("overlay-warning", "{value}.", &warning).to_string(),
            _ => words.value("overlay-warning-since", "{value}, since its settings changed.", &warning).to_string(),
        });
    };
    if stats.stale > 0 {
        let english = match stats.stale {
            1 => "{key} had {count} stale release: that life had already ended",
            _ => "{key} had {count} stale releases: that life had already ended",
        };
        warn(("overlay-had-stale", english), stats.stale, 0);
    }
    if settings.max_live.is_some() {
        if stats.refused > before.refused {
            let english = match stats.refused - before.refused {
                1 => "{key} hit its cap of {cap} and refused {count} take",
                _ => "{key} hit its cap of {cap} and refused {count} takes",
            };
            warn(("overlay-has-refused", english), stats.refused, before.refused);
        } else if stats.recycled > before.recycled {
            let english = match stats.recycled - before.recycled {
                1 => "{key} hit its cap of {cap} and cut {count} life short",
                _ => "{key} hit its cap of {cap} and cut {count} lives short",
            };
            warn(("overlay-has-recycled", english), stats.recycled, before.recycled);
        } else if tracker.is_near_cap {
            warn(("overlay-near-cap", "{key} is near its cap: {count} of {cap} live"), stats.live as u64, 0);
        }
    }
    if stats.grown > before.grown {
        let message = match (settings.max_idle, settings.prewarm) {
            (Some(0), _) => ("overlay-not-reused", "{key} isn’t reused, and has made {count} in mid-game"),
            (_, 0) => ("overlay-no-prewarm", "{key} has no prewarm, and grew by {count} in mid-game"),
            _ => ("overlay-has-grown", "{key} grew by {count} after its prewarm of {prewarm}"),
        };
        warn(message, stats.grown, before.grown);
    }
}
