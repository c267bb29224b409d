//! The numbers that the HUD shows.

use crate::game::locale::tr;
use crate::game::sim::{Forecast, Sim};
use crate::game::view::palette::{ACCENT, GHOST};
use crate::game::view::{KeyNames, grouped};
use macroquad::color::Color;

pub struct HudValues<'a> {
    pub sim: &'a Sim,
    pub score: u64,
    pub best: u64,
    /// Whether `best` is this run's own.
    pub leading: bool,
    /// In a race, the score less the ghost's. It takes the place of `best`.
    pub lead: Option<i128>,
    pub forecast: Forecast,
    /// 1 when a snap has just been refused, falling to 0.
    pub refusal: f32,
    pub seconds: f32,
    pub keys: Option<&'a KeyNames>,
}

/// The words for a snap that would reach the boss.
pub fn boss_tag(sim: &Sim, forecast: Forecast) -> Option<String> {
    let id = if sim.boss().is_some_and(|boss| boss.lure.is_some()) { "hud-reaches-lure" } else { "hud-reaches-boss" };
    forecast.hits_boss.then(|| tr!(id, chain = forecast.chain.to_string()))
}

impl HudValues<'_> {
    pub(super) fn best_text(&self) -> String {
        if self.best == 0 { "–".into() } else { grouped(self.best) }
    }

    pub(super) fn lead_text(&self) -> Option<(String, Color)> {
        let (sign, colour) = if self.lead? < 0 { ('−', GHOST) } else { ('+', ACCENT) };
        Some((format!("{sign}{}", grouped(self.lead?.unsigned_abs() as u64)), colour))
    }

    /// The latest cascade's chain.
    pub(super) fn chain(&self) -> u32 {
        self.sim.cascades().iter().rfind(|cascade| cascade.scoring).map_or(0, |cascade| cascade.chain)
    }
}
