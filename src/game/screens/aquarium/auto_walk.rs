//! How the shrimp walks about when nobody steers it.

use glam::{Vec2, vec2};

use crate::game::sim::{FIELD, Sim, TICKS_PER_SECOND};

/// In px a tick.
const SPEED: f32 = 1.5;
/// How long it waits after the player's last input.
const IDLE_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// The centre and half-size of its figure of eight, as fractions of the field.
const CENTER: Vec2 = vec2(0.5, 0.68);
const EXTENT: Vec2 = vec2(0.36, 0.13);
const LAP_SECONDS: f32 = 13.0;

#[derive(Default)]
pub struct AutoWalk {
    ticks_to_wait: u32,
}

impl AutoWalk {
    /// This tick's movement, as a fraction of top speed. The player's input overrides it.
    pub fn movement(&mut self, sim: &Sim, steered: Vec2) -> Vec2 {
        self.ticks_to_wait = if steered == Vec2::ZERO { self.ticks_to_wait.saturating_sub(1) } else { IDLE_TICKS };
        if self.ticks_to_wait > 0 {
            return steered;
        }
        let laps = f64::from(sim.now()) / f64::from(TICKS_PER_SECOND as f32 * LAP_SECONDS);
        let angle = (laps.fract() * std::f64::consts::TAU) as f32;
        let goal = (CENTER + EXTENT * vec2(libm::sinf(angle), libm::sinf(2.0 * angle))) * FIELD;
        (goal - sim.player().body.pos).clamp_length_max(SPEED) / sim.claw().walk_speed
    }
}
