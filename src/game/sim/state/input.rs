//! What a player, or a bot, asks of one tick.

use glam::Vec2;

/// One tick's controls. A run is a pure function of its options and a list of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    /// Rightwards, from -127 to 127. Whole numbers make a log replay exactly.
    pub x: i8,
    /// Downwards, from -127 to 127.
    pub y: i8,
    /// Walk slowly, with a narrow shot.
    pub focus: bool,
    pub fire: bool,
    /// A press, not a hold: true for one tick for each snap wanted.
    pub snap: bool,
}

impl Input {
    /// Steers by a share of top speed, with y down. Anything longer than 1 is top speed.
    pub fn steering(towards: Vec2) -> Self {
        let longest = towards.abs().max_element().max(1.0);
        let quantise = |part: f32| libm::roundf(part / longest * 127.0) as i8;
        Self { x: quantise(towards.x), y: quantise(towards.y), ..Self::default() }
    }

    /// The steering, no longer than 1, so that diagonals are no faster.
    pub fn direction(self) -> Vec2 {
        (Vec2::new(self.x.into(), self.y.into()) / 127.0).clamp_length_max(1.0)
    }
}
