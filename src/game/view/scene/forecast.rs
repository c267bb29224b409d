//! The chain that a snap would make. Nothing may hide a bullet, so it is shown in two ways that bullets can't hide:
//! as a gauge on the claw's ring, and as a number that keeps to clear water near the shrimp.

use super::context::{DrawContext, FIELD};
use super::text_space::{TextSpace, around};
use crate::game::sim::{Forecast, Sim};
use crate::game::view::palette::{INK, TEXT, claw_color, mix};
use crate::game::view::{Canvas, Style, ease};
use macroquad::prelude::{Rect, Vec2, vec2};
use std::f32::consts::{FRAC_PI_2, PI};

/// Smaller chains aren't worth a number.
const NOTABLE_CHAIN: u32 = 15;
/// The chain that closes the gauge into a circle.
const FULL_GAUGE: f32 = 250.0;
const TEXT_SIZE: f32 = 16.0;
/// The number's plate, wide enough for four digits.
const PLATE: Vec2 = vec2(54.0, 22.0);
/// Where the number can stand, from the shrimp, the best first.
const PLACES: [Vec2; 14] = [
    vec2(56.0, 0.0),
    vec2(-56.0, 0.0),
    vec2(0.0, 56.0),
    vec2(50.0, 36.0),
    vec2(-50.0, 36.0),
    vec2(50.0, -34.0),
    vec2(-50.0, -34.0),
    vec2(0.0, 84.0),
    vec2(56.0, 70.0),
    vec2(-56.0, 70.0),
    vec2(100.0, 20.0),
    vec2(-100.0, 20.0),
    vec2(0.0, -58.0),
    vec2(0.0, 116.0),
];
/// A new place has to stay clear for this many ticks, so that the number seldom moves.
const FORESIGHT_TICKS: [f32; 4] = [0.0, 5.0, 16.0, 30.0];

#[derive(Default)]
pub struct ForecastView {
    /// An index of [`PLACES`].
    place: usize,
    /// From 0 to 1.
    gauge: f32,
}

impl ForecastView {
    pub fn update(&mut self, sim: &Sim, forecast: Forecast) {
        ease::approach(&mut self.gauge, (forecast.chain as f32 / FULL_GAUGE).min(1.0), 0.25);
        if forecast.chain == 0 {
            return;
        }
        // Each place's cost is of the bullets that are on it, and of those that are coming. Sooner is worse.
        let me = sim.player().body.pos;
        let mut costs = PLACES.map(|place| if is_in_field(me + place) { [0; 2] } else { [u32::MAX / 2; 2] });
        sim.each_bullet(|body, bullet, _| {
            let reach = (PLATE + bullet.shape.width()) / 2.0;
            for (place, cost) in PLACES.iter().zip(&mut costs).filter(|_| body.pos.distance(me) < 240.0) {
                let covers = |ticks: &f32| (body.pos + body.step() * *ticks - me - *place).abs().cmplt(reach).all();
                if let Some(soonest) = FORESIGHT_TICKS.iter().position(covers) {
                    cost[soonest / 2] += 2 - soonest as u32 % 2;
                }
            }
        });
        let best = (0..PLACES.len()).min_by_key(|&place| costs[place]).unwrap_or(0);
        if costs[best][0] < costs[self.place][0] {
            self.place = best;
        }
    }

    /// Two arcs grow up the ring from its foot, and meet at the top.
    pub(super) fn draw_gauge(&self, canvas: &mut Canvas, cx: &DrawContext) {
        const STEPS: f32 = 24.0;
        let (at, claw) = (cx.player(), cx.sim.claw());
        let color = mix(claw_color(&claw.look), TEXT, 0.5 * self.gauge);
        for side in [-1.0, 1.0] {
            let on_ring = |part: f32| at + Vec2::from_angle(FRAC_PI_2 + side * PI * part) * claw.ring_radius;
            for step in 0..(self.gauge * STEPS).ceil() as u32 {
                let from = step as f32 / STEPS;
                canvas.line(on_ring(from), on_ring((from + 1.0 / STEPS).min(self.gauge)), 4.0, color);
            }
        }
    }

    /// The plate is bright when the snap would reach the boss.
    pub(super) fn draw_number(&self, canvas: &mut Canvas, cx: &DrawContext, forecast: Forecast, space: &mut TextSpace) {
        // While a cascade runs, its total is the only chain in the field.
        let is_idle = cx.sim.player().undo_ticks.is_none() && cx.sim.blasts().is_empty();
        let plate = self.plate(cx.player());
        if !is_idle || (forecast.chain < NOTABLE_CHAIN && !forecast.hits_boss) || !space.claim_if_free(plate) {
            return;
        }
        let color = claw_color(&cx.sim.claw().look);
        let (fill, ink) = if forecast.hits_boss { (color, INK) } else { (INK.with_alpha(0.8), color) };
        canvas.panel(plate, PLATE.y / 2.0, fill);
        canvas.outline(plate, PLATE.y / 2.0, 1.2, color.with_alpha(0.7));
        let text = format!("×{}", forecast.chain);
        canvas.text(&text, plate.center(), Style::new(TEXT_SIZE, ink).bold().centered().fit(&text, PLATE.x - 8.0));
    }

    pub(super) fn plate(&self, player: Vec2) -> Rect {
        around(player + PLACES[self.place], PLATE.x, PLATE.y)
    }
}

fn is_in_field(middle: Vec2) -> bool {
    FIELD.contains(middle - PLATE / 2.0) && FIELD.contains(middle + PLATE / 2.0)
}
