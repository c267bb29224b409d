//! The options that the rules need before the first tick.

use super::difficulty::Difficulty;
use super::field::Place;
use super::pool_config::PoolConfig;

#[derive(Clone, Copy, Debug)]
pub struct Setup {
    pub seed: u64,
    pub difficulty: Difficulty,
    pub place: Place,
    pub shot_level: u8,
    /// Hits are counted, and cost nothing.
    pub invincible: bool,
    pub pools: PoolConfig,
}
