//! The blast of a creature that a cascade has killed, and the links that it adds.

use super::context::DrawContext;
use super::text_space::{TextSpace, around};
use crate::game::sim::Event;
use crate::game::view::palette::{ACCENT, TEXT};
use crate::game::view::{Canvas, Pose, Sprite, Style, ease};
use macroquad::prelude::{Vec2, vec2};
use std::f32::consts::TAU;

/// As the blast in the simulation, it has its full size after this many ticks.
const GROWTH_TICKS: f32 = 14.0;
const TICKS: u32 = 44;

struct Burst {
    at: Vec2,
    radius: f32,
    links: u32,
    /// On the world's clock.
    began: u32,
}

#[derive(Default)]
pub struct Bursts {
    list: Vec<Burst>,
}

impl Bursts {
    pub fn on_event(&mut self, event: &Event, now: u32) {
        if let Event::Burst { at, radius, links, .. } = *event {
            self.list.push(Burst { at, radius, links, began: now });
        }
    }

    pub fn remove_expired(&mut self, now: u32) {
        self.list.retain(|burst| now.saturating_sub(burst.began) < TICKS);
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, cx: &DrawContext) {
        // A whole school can burst at once, and their light adds up.
        let light = if cx.options.reduce_flashes { 0.4 } else { 1.0 } / (self.list.len() as f32).sqrt();
        for &Burst { at, radius, began, .. } in &self.list {
            let age = cx.age(began);
            let (reach, left) = (radius * (1.0 - ease::decay(age, GROWTH_TICKS)), ease::decay(age, TICKS as f32));
            canvas.halo(at, reach * 0.88, 18.0, ACCENT.with_alpha(0.6 * light * left));
            canvas.ring(at, reach, 1.0 + 4.0 * left, TEXT.with_alpha(left.sqrt() * 0.9));
            for ray in 0..10 {
                let out = Vec2::from_angle(ray as f32 * TAU / 10.0 + at.x) * reach;
                canvas.streak(at + out * 0.92, at + out * (0.9 - 0.6 * left), 3.0 * left, ACCENT.with_alpha(left));
            }
            let glint = Pose::at(at).turned(age * 0.05).scaled(4.0 * ease::decay(age, 22.0));
            canvas.sprite(Sprite::Sparkle, glint.faded(light).glowing());
        }
    }

    pub(super) fn draw_links(&self, canvas: &mut Canvas, cx: &DrawContext, space: &mut TextSpace) {
        for burst in &self.list {
            let age = cx.age(burst.began);
            let at = burst.at - vec2(0.0, 12.0 * ease::out(age / 30.0));
            let style = Style::new(17.0, TEXT.with_alpha(ease::window(age, TICKS as f32, 8.0))).bold().centered();
            let links = format!("+{}", burst.links);
            if space.claim_if_free(around(at, style.width(&links), style.size)) {
                canvas.text(&links, at, style.shadowed());
            }
        }
    }
}
