//! How numbers and names are written on screen.

use crate::game::sim::{Difficulty, TICKS_PER_SECOND};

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

/// A count and its noun: `1 clear`, `2 clears`.
pub fn plural(count: u32, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_written_for_reading() {
        assert_eq!([0u64, 999, 1000, 12_345_678].map(grouped), ["0", "999", "1,000", "12,345,678"]);
        assert_eq!([59, 60, 11_220, 216_000].map(duration), ["0:00", "0:01", "3:07", "60:00"]);
        assert_eq!([1, 2].map(|count| plural(count, "clear")), ["1 clear", "2 clears"]);
    }
}
