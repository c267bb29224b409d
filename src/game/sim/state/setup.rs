//! The options that the rules need before the first tick.

use super::claw::Claw;
use super::difficulty::Difficulty;
use super::field::Place;
use super::pool_config::PoolConfig;

#[derive(Clone, Copy, Debug)]
pub struct Setup {
    pub seed: u64,
    pub difficulty: Difficulty,
    pub claw: &'static Claw,
    pub place: Place,
    pub shot_level: u8,
    /// Hits are counted, and cost nothing.
    pub invincible: bool,
    /// The player has made a chain of [`FIRST_CHAIN`](super::FIRST_CHAIN) before, so its lesson doesn't repeat.
    pub snap_learnt: bool,
    pub pools: PoolConfig,
}
