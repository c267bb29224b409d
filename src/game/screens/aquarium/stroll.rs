//! How the shrimp walks about when nobody steers it.

use glam::{Vec2, vec2};

use crate::game::sim::{FIELD, Sim, TICKS_PER_SECOND, WALK_SPEED};

/// In px a tick.
const PACE: f32 = 1.5;
/// How long it stands after a visitor's last step.
const PATIENCE_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// The middle of its figure of eight and how far that reaches, as shares of the field.
const MIDDLE: Vec2 = vec2(0.5, 0.68);
const REACH: Vec2 = vec2(0.36, 0.13);
const SECONDS_A_ROUND: f32 = 13.0;

#[derive(Default)]
pub struct Stroll {
    ticks_to_wait: u32,
}

impl Stroll {
    /// This tick's movement, as a share of top speed: the visitor's if there is any.
    pub fn movement(&mut self, sim: &Sim, steered: Vec2) -> Vec2 {
        self.ticks_to_wait = if steered == Vec2::ZERO { self.ticks_to_wait.saturating_sub(1) } else { PATIENCE_TICKS };
        if self.ticks_to_wait > 0 {
            return steered;
        }
        let rounds = f64::from(sim.now()) / f64::from(TICKS_PER_SECOND as f32 * SECONDS_A_ROUND);
        let angle = (rounds.fract() * std::f64::consts::TAU) as f32;
        let goal = (MIDDLE + REACH * vec2(libm::sinf(angle), libm::sinf(2.0 * angle))) * FIELD;
        (goal - sim.player().body.pos).clamp_length_max(PACE) / WALK_SPEED
    }
}
