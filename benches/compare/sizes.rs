//! The sizes that the library's rows are measured at, and the random numbers that both sides draw.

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

    /// Enough frames to a sample that it runs with its own data in the cache, and far outlasts the clock's step.
    pub fn frames(self) -> u32 {
        (2_000_000 / self.count).clamp(4, 500) as u32
    }
}

/// A linear congruential generator: so cheap that it hides neither side's cost.
pub struct Dice(pub u64);

impl Dice {
    #[inline]
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * limit as u64) >> 32) as usize
    }
}
