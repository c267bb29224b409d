//! A boss that a cascade has reached. It reels for as long as the chain grows.

use crate::game::sim::{Cascade, Enemy, Sim, WIDTH};
use crate::game::view::creatures::Animation;
use crate::game::view::paint::hash_unit;
use crate::game::view::palette::{ACCENT, TEXT};
use crate::game::view::scene::context::DrawContext;
use crate::game::view::scene::text_space::{TextSpace, around};
use crate::game::view::{Canvas, Pose, Sprite, Style, ease};
use macroquad::prelude::{Vec2, vec2};
use std::f32::consts::TAU;

/// How long it takes to recover once the chain has ended, in ticks.
const RECOVERY_TICKS: u32 = 45;

/// The latest cascade to reach the boss, until the boss has recovered from it.
pub fn cause(sim: &Sim) -> Option<&Cascade> {
    let latest = sim.cascades().iter().rfind(|cascade| cascade.reached_boss)?;
    latest.ended.is_none_or(|ended| sim.now().saturating_sub(ended) < RECOVERY_TICKS).then_some(latest)
}

#[derive(Clone, Copy)]
pub(super) struct Stagger {
    /// Ticks since the cascade reached it.
    age: f32,
    /// 1 while the chain grows, then falling to 0.
    strength: f32,
}

impl Stagger {
    pub fn of(cx: &DrawContext, boss: &Enemy) -> Option<Self> {
        Some(Self { age: cx.age(boss.staggered?), strength: strength(cx, cause(cx.sim)?) })
    }

    /// Knocks it back, rocks it, and rolls its eyes. It is never moved far from its hitbox.
    pub fn reel(self, cx: &DrawContext, pose: Pose, animation: &mut Animation) -> Pose {
        let (blow, rocking) = (ease::decay(self.age, 26.0), (self.age * 0.2).sin() * self.strength);
        let tremble = if cx.options.shake { vec2((self.age * 1.9).sin(), (self.age * 2.3).cos()) } else { Vec2::ZERO };
        animation.gaze = animation.gaze.lerp(Vec2::from_angle(self.age * 0.35), self.strength);
        animation.firing = animation.firing.max(self.strength);
        let flash = (0.2 * self.strength + 0.55 * blow) * if cx.options.reduce_flashes { 0.4 } else { 1.0 };
        pose.shifted(vec2(5.0 * rocking, -6.0 * self.strength - 9.0 * blow) + 1.5 * self.strength * tremble)
            .turned(0.26 * rocking)
            .stretched(1.0 + 0.2 * blow, 1.0 - 0.2 * blow)
            .flashed(flash)
    }

    /// The blow's starburst, sparks that pour in while the chain grows, and stars that circle its head.
    pub fn draw_sparks(self, canvas: &mut Canvas, at: Vec2, radius: f32) {
        let (spread, blow) = (ease::out(self.age / 24.0), ease::decay(self.age, 30.0));
        canvas.ring(at, radius + 80.0 * spread, 1.0 + 7.0 * blow, TEXT.with_alpha(blow));
        for spark in 0..14 {
            let out = Vec2::from_angle((spark as f32 + 0.6 * hash_unit(spark, 61)) * TAU / 14.0);
            let tip = at + out * (radius + (70.0 + 70.0 * hash_unit(spark, 62)) * spread);
            canvas.streak(tip, at + out * radius, 5.0 * blow, TEXT.with_alpha(blow));
            let part = (self.age / 22.0 + hash_unit(spark, 63)).fract();
            let head = at + out * (radius * 0.8 + 70.0 * (1.0 - part * part));
            let color = ACCENT.with_alpha(self.strength.powi(4) * ease::window(part, 1.0, 0.2));
            canvas.streak(head, head + out * 26.0, 2.6, color);
        }
        for star in 0..5 {
            let orbit = Vec2::from_angle(self.age * 0.11 + star as f32 * TAU / 5.0);
            let pose = Pose::at(at + (orbit * vec2(1.0, 0.28) - vec2(0.0, 1.1)) * radius);
            canvas.sprite(Sprite::Sparkle, pose.turned(self.age * 0.1).scaled((1.0 + 0.3 * orbit.y) * self.strength));
        }
    }
}

fn strength(cx: &DrawContext, cascade: &Cascade) -> f32 {
    cascade.ended.map_or(1.0, |ended| (1.0 - cx.age(ended) / RECOVERY_TICKS as f32).max(0.0))
}

/// Writes the share of its health that it has `lost` beside the boss.
pub(super) fn draw_damage(canvas: &mut Canvas, cx: &DrawContext, lost: f32, space: &mut TextSpace) {
    let (Some(boss), Some(cascade)) = (cx.sim.boss(), cause(cx.sim)) else { return };
    let percent = (100.0 * lost).round();
    if percent == 0.0 || boss.attack.is_none() {
        return;
    }
    // The cascade's origin holds still, so the figure keeps to one side.
    let side = if cascade.origin.x < WIDTH / 2.0 { 1.0 } else { -1.0 };
    let wanted = around(boss.pos + vec2(side * (boss.species.radius() + 66.0), -20.0), 92.0, 30.0);
    if let Some(at) = space.claim_nearest(wanted) {
        let color = TEXT.with_alpha((3.0 * strength(cx, cascade)).min(1.0));
        let style = Style::new(20.0 + (percent * 0.25).min(8.0), color).bold().centered().shadowed();
        canvas.text(&format!("−{percent}%"), at, style);
    }
}
