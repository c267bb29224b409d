//! The other run's shrimp, in a race. It is violet, faint and under everything, and has no bright dot, so that it can't
//! be taken for a bullet or for the player.

use super::context::DrawContext;
use crate::game::view::creatures::Shrimp;
use crate::game::view::palette::GHOST;
use crate::game::view::{Canvas, Pose, ease};
use macroquad::prelude::Vec2;
use std::f32::consts::TAU;

const OPACITY: f32 = 0.42;
/// It grows fainter still within this many px of the player.
const NEAR: f32 = 60.0;
const RING_DASHES: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ghost {
    pub at: Vec2,
    /// Where it was a tick ago.
    pub previous: Vec2,
    pub opacity: f32,
    /// Where it last snapped, and how far that ring has spread, from 0 to 1.
    pub snap: Option<(Vec2, f32)>,
    pub score: u64,
}

impl Ghost {
    pub(super) fn draw(&self, canvas: &mut Canvas, cx: &DrawContext) {
        let (at, claw) = (self.previous.lerp(self.at, cx.blend), cx.sim.claw());
        let apart = (at.distance(cx.player()) / NEAR).clamp(0.3, 1.0);
        let step = self.at - self.previous;
        let shrimp = Shrimp {
            look: &claw.look,
            seconds: cx.seconds(),
            walked: at.x + at.y,
            lean: (step.x / claw.walk_speed).clamp(-1.0, 1.0) / 2.0,
            recoil: self.snap.map_or(0.0, |(_, spread)| 1.0 - spread),
            ..Shrimp::default()
        };
        canvas.faded(self.opacity * OPACITY * apart, |canvas| shrimp.draw(canvas, Pose::at(at).tinted(GHOST)));
        // Dashed, where the player's own rings are whole.
        if let Some((middle, spread)) = self.snap {
            let (radius, colour) =
                (claw.ring_radius * ease::out(spread), GHOST.with_alpha(self.opacity * (1.0 - spread)));
            let on_ring = |dash: f32| middle + Vec2::from_angle(dash * TAU / RING_DASHES as f32) * radius;
            for dash in (0..RING_DASHES).map(|dash| dash as f32) {
                canvas.line(on_ring(dash), on_ring(dash + 0.55), 3.0, colour);
            }
        }
    }
}
