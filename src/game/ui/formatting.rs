//! How numbers and names are written on screen.

use crate::game::sim::{Difficulty, Medal, MedalTargets, TICKS_PER_SECOND};

/// A number with its thousands set apart: `1,234,567`.
pub fn grouped(number: impl Into<u64>) -> String {
    crate::game::view::grouped(number.into())
}

/// Ticks as minutes and seconds: `3:07`.
pub fn duration(ticks: u64) -> String {
    let seconds = ticks / u64::from(TICKS_PER_SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn difficulty(difficulty: Difficulty) -> &'static str {
    difficulty.pick("Easy", "Normal", "Hard")
}

pub fn medal(medal: Medal) -> &'static str {
    match medal {
        Medal::None => "No medal",
        Medal::Bronze => "Bronze",
        Medal::Silver => "Silver",
        Medal::Gold => "Gold",
    }
}

/// What the medal after `held` takes, or `None` after gold.
pub fn next_target(held: Medal, targets: MedalTargets) -> Option<String> {
    match held {
        Medal::None => Some("Bronze for beating it".into()),
        Medal::Bronze => Some(format!("Silver at {}", grouped(targets.silver))),
        Medal::Silver => Some(format!("Gold at {}, unhit", grouped(targets.gold))),
        Medal::Gold => None,
    }
}

/// A part as a whole percentage, rounded down so that 100% means all: `78%`. `None` if there is no whole.
pub fn percentage(part: u32, whole: u32) -> Option<String> {
    (u64::from(part) * 100).checked_div(whole.into()).map(|percent| format!("{percent}%"))
}

/// A count and its noun: `1 clear`, `2 clears`.
pub fn plural(count: u32, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// The trainer's counts: `2 clears in 5 attempts`.
pub fn clears(clears: u32, attempts: u32) -> String {
    if attempts == 0 {
        return "Not practised yet".into();
    }
    format!("{} in {}", plural(clears, "clear"), plural(attempts, "attempt"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_written_for_reading() {
        assert_eq!([0u64, 999, 1000, 12_345_678].map(grouped), ["0", "999", "1,000", "12,345,678"]);
        assert_eq!([59, 60, 11_220, 216_000].map(duration), ["0:00", "0:01", "3:07", "60:00"]);
        assert_eq!([1, 2].map(|count| plural(count, "clear")), ["1 clear", "2 clears"]);
        assert_eq!([percentage(999, 1000), percentage(0, 0)], [Some("99%".into()), None]);
    }
}
