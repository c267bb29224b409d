//! The overlay as the game shows it.

use super::OverlayMode;
use crate::game::input::Intent;
use crate::game::sim::Sim;
use crate::game::view::Layout;

/// The CPU time that the last frame took.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameCost {
    pub simulation_seconds: f32,
    pub drawing_seconds: f32,
}

pub struct Inspector {
    mode: OverlayMode,
}

impl Inspector {
    pub fn new(mode: OverlayMode) -> Self {
        Self { mode }
    }

    pub fn mode(&self) -> OverlayMode {
        self.mode
    }

    pub fn set_mode(&mut self, mode: OverlayMode) {
        self.mode = mode;
    }

    /// Gets first look at input during play, and returns true if that input was its own.
    pub fn handle(&mut self, _intent: Intent, _layout: &Layout) -> bool {
        false
    }

    /// The speed at which time should pass: 1, less in slow motion, 0 when held.
    pub fn pace(&self) -> f32 {
        1.0
    }

    /// How many single ticks were asked for since the last call.
    pub fn take_steps(&mut self) -> u32 {
        0
    }

    pub fn shows_hitboxes(&self) -> bool {
        false
    }

    /// Called after every tick that is shown.
    pub fn observe(&mut self, _sim: &Sim) {}

    /// Called when the simulation is a new one, or has jumped in time.
    pub fn reset(&mut self, _sim: &Sim) {}

    /// Draws with macroquad, between the world and the menus. Only the window calls this.
    pub fn paint(&mut self, _sim: &Sim, _layout: &Layout, _cost: FrameCost) {}
}
