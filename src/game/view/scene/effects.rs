//! Footprints and effects. The simulation only says where and when; each is animated here by its age.

use super::context::DrawContext;
use crate::game::sim::{Effect, EffectKind, Footprint, HEIGHT, Place, WIDTH};
use crate::game::view::paint::hash_unit;
use crate::game::view::palette::{ACCENT, TEXT};
use crate::game::view::{Canvas, Pose, Sprite, creatures, ease};
use macroquad::prelude::{Color, Vec2, vec2};
use std::f32::consts::PI;

const FOAM: Color = Color::from_hex(0xbdf4ff);

pub(super) fn draw_floor(canvas: &mut Canvas, cx: &DrawContext) {
    let (print, dust) = match cx.sea.place {
        Place::Shallows | Place::Aquarium => (Color::new(0.02, 0.13, 0.2, 0.6), Color::from_hex(0xbfdccb)),
        Place::Kelp => (Color::new(0.0, 0.04, 0.04, 0.75), Color::from_hex(0x7da88c)),
        Place::Trench => (Color::new(0.25, 0.8, 1.0, 0.5), Color::from_hex(0x5868a8)),
    };
    cx.sim.each_footprint(|body, footprint| {
        let left = 1.0 - cx.age(footprint.born) / Footprint::LIFE as f32;
        let pose = Pose::at(body.interpolated(cx.blend)).turned(footprint.angle);
        let pose = pose.scaled(1.2).faded(ease::out(left));
        canvas.sprite(Sprite::Footprint, pose.shifted(vec2(0.6, 1.0)).tinted(dust).faded(0.45));
        canvas.sprite(Sprite::Footprint, pose.tinted(print));
    });
    cx.sim.each_effect(|body, effect| {
        if effect.kind == EffectKind::Sand {
            let part = progress(cx, effect);
            let pose = Pose::at(body.interpolated(cx.blend)).turned(effect.angle + part);
            canvas
                .sprite(Sprite::Puff, pose.scaled(0.35 + 0.7 * ease::out(part)).tinted(dust).faded(0.6 * (1.0 - part)));
        }
    });
}

pub(super) fn draw_above(canvas: &mut Canvas, cx: &DrawContext) {
    cx.sim.each_effect(|body, effect| draw(canvas, cx, body.interpolated(cx.blend), effect));
}

fn progress(cx: &DrawContext, effect: &Effect) -> f32 {
    (cx.age(effect.born) / effect.life.max(1) as f32).min(1.0)
}

fn draw(canvas: &mut Canvas, cx: &DrawContext, at: Vec2, effect: &Effect) {
    let part = progress(cx, effect);
    let (grown, left) = (ease::out(part), 1.0 - part);
    let (size, along) = (effect.size, Vec2::from_angle(effect.angle));
    let pose = Pose::at(at).turned(effect.angle);
    match effect.kind {
        EffectKind::Muzzle => {
            canvas.sprite(Sprite::Light, pose.scaled(0.7).tinted(ACCENT).faded(0.55 * left).glowing());
            canvas.ring(at + along * 7.0 * grown, 2.0 + 4.0 * grown, 1.0, FOAM.with_alpha(0.6 * left));
        }
        EffectKind::Spark => {
            canvas.sprite(Sprite::Splash, pose.scaled(0.4 + 0.7 * grown).tinted(FOAM).faded(0.8 * left))
        }
        EffectKind::Burst => {
            for puff in 0..5 {
                let pose = pose.turned(puff as f32 * 1.257).joint(size * 1.1 * grown, 0.0);
                canvas.sprite(
                    Sprite::Puff,
                    pose.scaled(size / 16.0 * (0.7 + grown)).tinted(FOAM).faded(0.7 * left * left),
                );
            }
            canvas.sprite(Sprite::Light, pose.scaled(size / 5.0).tinted(FOAM).faded(left.powi(3)).glowing());
            canvas.ring(at, size * (0.8 + 1.7 * grown), 0.5 + 3.0 * left * left, TEXT.with_alpha(0.8 * left));
        }
        EffectKind::Debris(species) => {
            let pose =
                Pose::at(at + along * size * grown + vec2(0.0, 14.0 * part * part)).turned(effect.angle + 7.0 * grown);
            canvas.sprite(
                Sprite::Shard,
                pose.scaled((0.55 + size / 130.0) * ease::out(left * 1.5)).dyed(creatures::skin(species)),
            );
        }
        EffectKind::Pop => {
            let pose = pose.scaled(size / 8.0 * (0.8 + 0.9 * grown));
            canvas.sprite(Sprite::Splash, pose.tinted(FOAM).faded(0.8 * left));
        }
        EffectKind::Catch => {
            let pose = Pose::at(at.lerp(cx.player(), part * part)).turned(part);
            canvas.sprite(
                Sprite::Sparkle,
                pose.scaled(0.25 + 0.55 * left).tinted(ACCENT).faded(ease::out(left)).glowing(),
            );
        }
        EffectKind::Graze => {
            let near = cx.player() + along * size * 0.6;
            for spread in [-0.7, 0.0, 0.7] {
                let out = Vec2::from_angle(effect.angle + spread);
                canvas.streak(near + out * (6.0 + 20.0 * grown), near + out * 20.0 * part, 1.6, TEXT.with_alpha(left));
            }
        }
        EffectKind::Fizzle => canvas.ring(at, size * (1.0 - 0.7 * part), 1.4, FOAM.with_alpha(0.6 * left)),
        EffectKind::Sand => {}
    }
}

/// Water rushing upwards as the shrimp drops to the next stage. `part` runs from 0 to 1.
pub fn draw_stage_transition(canvas: &mut Canvas, part: f32) {
    let color = FOAM.with_alpha(0.35 * (part * PI).sin());
    for streak in 0..50 {
        let speed = 2.0 + 2.5 * hash_unit(streak, 31);
        let y = (hash_unit(streak, 32) - part * speed).rem_euclid(1.0) * (HEIGHT + 160.0) - 160.0;
        let head = vec2(hash_unit(streak, 33) * WIDTH, y);
        canvas.streak(head, head + vec2(0.0, 34.0 * speed), 0.5 * speed, color);
    }
}
