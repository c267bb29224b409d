//! In the lesson on the chase, arrows lead from the shrimp to the thick of the bubbles.

use super::context::DrawContext;
use crate::game::sim::{CHASE_GOAL, Prompt, Sim, Source};
use crate::game::view::palette::{ACCENT, TEXT};
use crate::game::view::{Canvas, ease};
use macroquad::prelude::Vec2;

/// The bubbles caught of the latest cascade, up to the lesson's goal.
pub(super) fn caught(sim: &Sim) -> u32 {
    sim.cascades().iter().rfind(|cascade| cascade.chain > 0).map_or(0, |cascade| cascade.caught.min(CHASE_GOAL))
}

pub(super) fn draw(canvas: &mut Canvas, cx: &DrawContext) {
    if cx.sim.prompt() != Some(Prompt::Chase) || caught(cx.sim) == CHASE_GOAL {
        return;
    }
    // Near bubbles pull harder, so that two clouds don't point to the empty water between them.
    let (me, mut pull) = (cx.player(), Vec2::ZERO);
    cx.sim.each_bubble(|body, bubble| {
        if let Source::Cascade(_) = bubble.source {
            pull += (body.pos - me) / (body.pos - me).length_squared().max(1.0);
        }
    });
    let (Some(way), reach) = (pull.try_normalize(), cx.sim.catch_radius()) else { return };
    canvas.halo(me, reach, 6.0, ACCENT.with_alpha(0.4));
    canvas.ring(me, reach, 1.6, TEXT.with_alpha(0.8));
    for arrow in 0..3 {
        let part = (cx.seconds() * 0.9 + arrow as f32 / 3.0).fract();
        let tip = me + way * (reach + 12.0 + 66.0 * part);
        for side in [-1.0, 1.0] {
            let color = TEXT.with_alpha(ease::window(part, 1.0, 0.25));
            canvas.line(tip, tip + (way.perp() * side - way) * 12.0, 4.5, color);
        }
    }
}
