//! How numbers and records are written on screen.

use crate::game::earnings::Aid;
use crate::game::locale::{names, tr};
use crate::game::sim::TICKS_PER_SECOND;

/// A number with its thousands set apart: `1,234,567`.
pub fn grouped(number: impl Into<u64>) -> String {
    crate::game::view::grouped(number.into())
}

/// Ticks as minutes and seconds: `3:07`.
pub fn duration(ticks: u64) -> String {
    let seconds = ticks / u64::from(TICKS_PER_SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A part as a whole percentage, rounded down so that 100% means all: `78%`. `None` if there is no whole.
pub fn percentage(part: u32, whole: u32) -> Option<String> {
    (u64::from(part) * 100).checked_div(whole.into()).map(|percent| format!("{percent}%"))
}

/// The trainer's counts: `2 clears in 5 attempts`.
pub fn clears(clears: u32, attempts: u32) -> String {
    if attempts == 0 {
        return tr("not-practised").into();
    }
    tr!("clears", clears = clears, attempts = attempts)
}

/// A sentence that says how a run was aided, if it was. `speed` is its lowest, in percent.
pub fn aids(aids: &[Aid], speed: u8) -> Option<String> {
    let reason = |&aid| if aid == Aid::Slowed { tr!("aid-speed", percent = speed) } else { names::aid(aid).into() };
    let reasons = Vec::from_iter(aids.iter().map(reason)).join(" · ");
    (!aids.is_empty()).then(|| tr!("replay-aided", reasons = reasons))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_written_for_reading() {
        assert_eq!([0u64, 999, 1000, 12_345_678].map(grouped), ["0", "999", "1,000", "12,345,678"]);
        assert_eq!([59, 60, 11_220, 216_000].map(duration), ["0:00", "0:01", "3:07", "60:00"]);
        assert_eq!([clears(1, 1), clears(2, 1_500)], ["1 clear in 1 attempt", "2 clears in 1,500 attempts"]);
        assert_eq!([percentage(999, 1000), percentage(0, 0)], [Some("99%".into()), None]);
    }
}
