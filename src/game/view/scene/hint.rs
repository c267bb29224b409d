//! What a snap would do now: the claw's ring, and a sight on a boss that it would reach.

use super::context::DrawContext;
use crate::game::sim::{BossStatus, Forecast, Forecaster, Outcome, Prompt, Sim};
use crate::game::view::palette::{INK, TEXT, claw_color, mix};
use crate::game::view::{Canvas, ease};
use macroquad::prelude::{Color, Vec2, vec2};
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, TAU};

/// A forecast costs a search of the field, and the eye can't follow it faster than this. In ticks.
const FORECAST_INTERVAL: u64 = 4;
/// The chain at which the claw is at its brightest.
const BRIGHTEST_CHAIN: f32 = 150.0;
const LURE_SIGHT_RADIUS: f32 = 42.0;

#[derive(Default)]
pub struct Hint {
    search: Forecaster,
    pub forecast: Forecast,
    /// These ease between 0 and 1: with the chain, with having a snap, and with reaching the boss.
    pub glow: f32,
    pub ready: f32,
    locked: f32,
    /// Eases to 1 while a lesson speaks of the ring.
    taught: f32,
}

impl Hint {
    pub fn update(&mut self, sim: &Sim) {
        let ready = sim.player().snaps() > 0 && sim.outcome() != Outcome::Lost;
        if !ready {
            self.forecast = Forecast::default();
        } else if sim.ticks().is_multiple_of(FORECAST_INTERVAL) {
            self.forecast = sim.forecast(&mut self.search);
        }
        // Damage goes by the chain, so touching the boss with no chain is nothing to aim for.
        self.forecast.hits_boss &= self.forecast.chain > 0;
        ease::approach(&mut self.glow, (self.forecast.chain as f32 / BRIGHTEST_CHAIN).sqrt().min(1.0), 0.2);
        ease::approach(&mut self.ready, f32::from(ready), 0.15);
        ease::approach(&mut self.taught, f32::from(matches!(sim.prompt(), Some(Prompt::Approach | Prompt::Snap))), 0.1);
        // It lets go more slowly than it locks, so that a forecast on the edge doesn't flicker.
        let hits_boss = self.forecast.hits_boss;
        ease::approach(&mut self.locked, f32::from(hits_boss), if hits_boss { 0.35 } else { 0.15 });
    }

    /// The ring's dashes close up into a solid line when a snap would reach the boss.
    pub(super) fn draw_ring(&self, canvas: &mut Canvas, cx: &DrawContext) {
        const DASHES: usize = 36;
        if self.ready == 0.0 || !cx.can_snap() {
            return;
        }
        let (at, claw) = (cx.player(), cx.sim.claw());
        let color = claw_color(&claw.look);
        let emphasis = self.glow.max(self.taught);
        let dashes = mix(color, TEXT, 0.3 + 0.4 * self.taught).with_alpha(self.ready * (0.4 + 0.45 * emphasis));
        let width = 1.2 + 0.6 * emphasis + 0.8 * self.taught;
        for dash in 0..DASHES {
            let angle = dash as f32 * TAU / DASHES as f32 + cx.seconds() * 0.25;
            let on_ring = |angle: f32| at + Vec2::from_angle(angle) * claw.ring_radius;
            canvas.line(on_ring(angle), on_ring(angle + 0.05 + 0.06 * emphasis), width, dashes);
        }
        let locked = self.ready * self.locked;
        canvas.halo(at, claw.ring_radius, 7.0, color.with_alpha(0.4 * locked));
        canvas.ring(at, claw.ring_radius, 2.0, mix(color, TEXT, 0.6).with_alpha(0.9 * locked));
    }

    /// A lit lure always has a sight, which waits open until a snap would reach it.
    pub(super) fn draw_sight(&self, canvas: &mut Canvas, cx: &DrawContext, lure_lit: f32) {
        let Some(BossStatus { species, pos, lure, attack: Some(_), .. }) = cx.sim.boss() else { return };
        let color = claw_color(&cx.sim.claw().look);
        let (at, radius) = lure.map_or((pos, species.radius() + 22.0), |lure| (lure, LURE_SIGHT_RADIUS));
        let waiting = if lure.is_some() { lure_lit } else { 0.0 };
        for ripple in [0.0, 0.5] {
            let part = (cx.seconds() * 0.6 + ripple).fract();
            let faint = color.with_alpha(0.8 * waiting * ease::window(part, 1.0, 0.4));
            canvas.ring(at, radius * (2.4 - 1.8 * part), 2.0, faint);
        }
        canvas.faded(self.locked.max(waiting), |canvas| {
            canvas.halo(at, radius, 9.0, color.with_alpha(0.4 * self.locked));
            let reach = radius + 12.0 * (1.0 - self.locked);
            draw_brackets(canvas, at, reach, 6.0 + self.locked, INK.with_alpha(0.5));
            draw_brackets(canvas, at, reach, 3.0 + self.locked, mix(color, TEXT, 0.7 * self.locked));
        });
    }
}

/// The four corners of a square that reaches `reach` from `middle` along each axis.
fn draw_brackets(canvas: &mut Canvas, middle: Vec2, reach: f32, width: f32, color: Color) {
    for corner in 0..4 {
        let out = Vec2::from_angle(FRAC_PI_4 + corner as f32 * FRAC_PI_2).signum();
        let at = middle + out * reach;
        canvas.line(at, at - vec2(out.x * reach * 0.42, 0.0), width, color);
        canvas.line(at, at - vec2(0.0, out.y * reach * 0.42), width, color);
    }
}
