//! A beaten boss's end: it shudders, and bursts.

use crate::game::sim::Species;
use crate::game::view::creatures::{self, Animation};
use crate::game::view::paint::hash_unit;
use crate::game::view::palette::{ACCENT, TEXT};
use crate::game::view::scene::context::DrawContext;
use crate::game::view::{Canvas, Pose, Sprite, ease};
use macroquad::prelude::{Vec2, vec2};
use std::f32::consts::TAU;

/// It shudders for this long, and then its pieces fly for this long. In ticks.
pub const BUILDUP_TICKS: u32 = 56;
const EXPLOSION_TICKS: f32 = 70.0;

pub(super) fn draw(canvas: &mut Canvas, cx: &DrawContext, species: Species, at: Vec2, age: f32, lure: (Vec2, f32)) {
    if age < BUILDUP_TICKS as f32 {
        draw_buildup(canvas, cx, species, at, age, lure);
    } else if age < BUILDUP_TICKS as f32 + EXPLOSION_TICKS {
        draw_explosion(canvas, species, at, (age - BUILDUP_TICKS as f32) / EXPLOSION_TICKS);
    }
}

/// It swells and whitens, while rays of light break out of it.
fn draw_buildup(
    canvas: &mut Canvas,
    cx: &DrawContext,
    species: Species,
    at: Vec2,
    age: f32,
    lowered_lure: (Vec2, f32),
) {
    let part = age / BUILDUP_TICKS as f32;
    for ray in 0..12 {
        let length = ease::out(part * 4.0 - ray as f32 * 0.25) * (130.0 + 140.0 * hash_unit(ray, 41));
        let out = Vec2::from_angle(ray as f32 * 2.4 + part * 0.3);
        canvas.streak(at, at + out * length, 3.0 + 9.0 * hash_unit(ray, 42), ACCENT.with_alpha(0.6));
    }
    canvas.glow(at, species.radius() * (2.0 + 3.0 * part), ACCENT.with_alpha(0.6 * part));
    let tremble = if cx.options.shake { vec2((age * 1.9).sin(), (age * 2.3).cos()) * 3.0 * part } else { Vec2::ZERO };
    let animation = Animation {
        seconds: age / 20.0,
        gaze: Vec2::from_angle(age * 0.35),
        firing: 1.0,
        lowered_lure,
        ..Animation::default()
    };
    creatures::draw(
        canvas,
        species,
        Pose::at(at + tremble).scaled(1.0 + 0.15 * part * part).flashed(part * part),
        animation,
    );
}

fn draw_explosion(canvas: &mut Canvas, species: Species, at: Vec2, part: f32) {
    let (grown, left, radius) = (ease::out(part), 1.0 - part, species.radius());
    canvas.glow(at, radius * 6.0, TEXT.with_alpha(0.8 * left.powi(4)));
    canvas.halo(at, radius + 330.0 * grown, 26.0, ACCENT.with_alpha(0.5 * left * left));
    canvas.ring(at, radius + 350.0 * grown, 1.0 + 6.0 * left * left, TEXT.with_alpha(left));
    canvas.ring(at, radius + 190.0 * grown, 2.0, ACCENT.with_alpha(left));
    for piece in 0..60 {
        let (out, reach) = (Vec2::from_angle(hash_unit(piece, 43) * TAU), 50.0 + 230.0 * hash_unit(piece, 44));
        let pose = Pose::at(at + out * reach * grown).turned(piece as f32 + 6.0 * grown);
        let pose = pose.scaled((0.8 + 1.2 * hash_unit(piece, 45)) * ease::out(left));
        match piece % 3 {
            0 => canvas.sprite(Sprite::Shard, pose.dyed(creatures::skin(species))),
            1 => canvas.sprite(Sprite::Sparkle, pose.tinted(ACCENT).glowing()),
            _ => canvas.sprite(Sprite::Puff, pose.scaled(1.0 + 2.0 * part).faded(0.5 * left)),
        }
    }
}
