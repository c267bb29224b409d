//! The numbers that the HUD shows.

use crate::game::sim::Sim;
use crate::game::view::KeyNames;

pub struct HudValues<'a> {
    pub sim: &'a Sim,
    pub score: u64,
    pub best: u64,
    /// The chain that a snap would make now.
    pub forecast: u32,
    /// 1 when a snap has just been refused, falling to 0.
    pub refusal: f32,
    pub seconds: f32,
    pub keys: Option<&'a KeyNames>,
}

impl HudValues<'_> {
    /// The latest cascade's chain.
    pub(super) fn chain(&self) -> u32 {
        self.sim.cascades().iter().rfind(|cascade| cascade.scoring).map_or(0, |cascade| cascade.chain)
    }
}
