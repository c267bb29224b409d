//! Smooth changes of gain.

use super::block::BLOCK_SECONDS;

/// A gain that never jumps, since a jump clicks.
#[derive(Clone, Copy, Default)]
pub(super) struct Fader {
    pub level: f32,
}

impl Fader {
    /// Advances one block towards `target`, at a rate that covers 0 to 1 in `seconds`. Returns the levels before and
    /// after.
    pub fn ramp(&mut self, target: f32, seconds: f32) -> (f32, f32) {
        let (from, max_change) = (self.level, BLOCK_SECONDS / seconds);
        self.level = target.clamp(from - max_change, from + max_change);
        (from, self.level)
    }
}
