//! The sizes that the library's rows are measured at.

use crate::table::Target;

#[derive(Clone, Copy)]
pub struct Size {
    pub count: usize,
    suffix: &'static str,
}

pub const STANDARD: Size = Size { count: 100_000, suffix: "" };
pub const OTHERS: [Size; 3] = [
    Size { count: 1_000, suffix: "_1k" },
    Size { count: 10_000, suffix: "_10k" },
    Size { count: 1_000_000, suffix: "_1m" },
];

impl Size {
    pub fn name(self, row: &str) -> String {
        format!("{row}{}", self.suffix)
    }

    /// Only the standard size has targets.
    pub fn target(self, floor: f64, goal: f64) -> Option<Target> {
        self.suffix.is_empty().then_some(Target { floor, goal })
    }

    /// Frames per sample: enough to warm the cache, and to last far longer than the resolution of the clock.
    pub fn frames(self) -> u32 {
        (2_000_000 / self.count).clamp(4, 500) as u32
    }
}
