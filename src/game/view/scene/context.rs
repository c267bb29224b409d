//! What every part of the scene needs in order to draw one frame.

use crate::game::sim::{HEIGHT, Place, Sim, WIDTH};
use crate::game::view::ViewOptions;
use crate::game::view::backdrop::Sea;
use macroquad::prelude::{Rect, Vec2};

pub(super) const FIELD: Rect = Rect::new(0.0, 0.0, WIDTH, HEIGHT);

/// The simulation as one frame shows it, interpolated between two ticks.
pub(super) struct DrawContext<'a> {
    pub sim: &'a Sim,
    pub options: &'a ViewOptions,
    pub blend: f32,
    /// On the world's clock, in ticks.
    pub now: f32,
    /// On the scene's clock, in ticks.
    pub clock: f32,
    pub sea: Sea,
}

impl DrawContext<'_> {
    /// Ticks since a time on the world's clock.
    pub fn age(&self, since: u32) -> f32 {
        (self.sim.now().saturating_sub(since) as f32 + self.blend - 1.0).max(0.0)
    }

    /// Ticks since a time on the scene's clock.
    pub fn since(&self, then: u32) -> f32 {
        (self.clock - then as f32).max(0.0)
    }

    pub fn seconds(&self) -> f32 {
        self.sea.seconds
    }

    pub fn can_snap(&self) -> bool {
        self.sea.place != Place::Aquarium
    }

    pub fn player(&self) -> Vec2 {
        self.sea.lamp
    }
}
