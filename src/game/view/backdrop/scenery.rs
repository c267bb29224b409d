//! Rocks, corals and plants on the sea floor. Large ones keep to the sides, where they hide nothing that matters.

use super::sea::Sea;
use crate::game::sim::{HEIGHT, Place};
use crate::game::view::paint::hash_unit;
use crate::game::view::{Canvas, Pose, Quality, Sprite};
use macroquad::prelude::{Color, Vec2, vec2};
use std::f32::consts::{PI, TAU};

/// How far scenery can reach from where it stands, in px.
const OVERHANG: f32 = 150.0;
/// The kelp canopy is nearer the camera than the floor is, so it scrolls this much faster.
const CANOPY_SPEED: f32 = 1.45;

/// The position of one piece of scenery, and the seed for its random choices.
#[derive(Clone, Copy)]
struct Spot {
    at: Vec2,
    seed: i32,
}

impl Spot {
    fn random(self, salt: u32) -> f32 {
        hash_unit(self.seed, salt)
    }

    fn pick<T: Copy>(self, choices: &[T]) -> T {
        choices[(self.random(7) * choices.len() as f32) as usize]
    }
}

/// The number and y of each visible row, `spacing` apart on a layer that has moved down by `scroll`.
fn rows(scroll: f32, spacing: f32) -> impl Iterator<Item = (i32, f32)> {
    let first = ((-scroll - OVERHANG) / spacing).floor() as i32;
    let count = ((HEIGHT + 2.0 * OVERHANG) / spacing) as i32 + 2;
    (first..first + count).map(move |row| (row, row as f32 * spacing + scroll))
}

/// Spots along both sides of the field, in bands of varying width.
fn side_spots(sea: &Sea, scroll: f32, spacing: f32, layer: i32) -> impl Iterator<Item = Spot> {
    rows(scroll, spacing).flat_map(move |(row, y)| {
        [0, 1].map(|side| {
            let seed = (row * 2 + side) * 8 + layer;
            let swell = (row as f32 * spacing * 0.009 + side as f32 * 2.4).sin();
            let inset = (swell * 30.0 + hash_unit(seed, 1) * 46.0 - 14.0) * (sea.width / 480.0).clamp(1.0, 2.2);
            let x = if side == 0 { inset } else { sea.width - inset };
            Spot { at: vec2(x, y + hash_unit(seed, 2) * spacing), seed }
        })
    })
}

/// Spots all over the floor.
fn floor_spots(sea: &Sea, spacing: f32) -> impl Iterator<Item = Spot> {
    let columns = (sea.width / 240.0).ceil() as i32;
    rows(sea.scroll, spacing).flat_map(move |(row, y)| {
        (0..columns).map(move |column| {
            let seed = row * 31 + column * 7919;
            Spot { at: vec2((column as f32 + hash_unit(seed, 3)) * 240.0, y + hash_unit(seed, 4) * spacing), seed }
        })
    })
}

pub fn draw(canvas: &mut Canvas, sea: &Sea) {
    use Sprite::*;
    let (water, small, large): (u32, &[Sprite], &[Sprite]) = match sea.place {
        Place::Shallows => (
            0x74aab4,
            &[Scallop, Whelk, SandDollar, Grass, Scallop],
            &[BrainCoral, StagCoral, PlateCoral, Anemone, Grass],
        ),
        Place::Aquarium => (0x6c9cc4, &[Scallop, Whelk, Grass], &[StagCoral, PlateCoral, Anemone, Grass, BrainCoral]),
        Place::Kelp => (0x3c6c60, &[Stone, Grass, Whelk, Grass], &[Grass, Anemone, Stone, Grass]),
        Place::Trench => (
            0x3c4c74,
            &[Stone, TubeWorms, SeaPen, WhaleRib, SeaPen, Stone, Anemone],
            &[TubeWorms, Smoker, SeaPen, Anemone, SeaPen],
        ),
    };
    let water = Color::from_hex(water);
    for spot in floor_spots(sea, 120.0) {
        draw_piece(canvas, sea, spot, spot.pick(small), 0.55 + 0.35 * spot.random(5), water.with_alpha(0.7));
    }
    let shaded = Color::new(water.r * 0.68, water.g * 0.78, water.b * 0.86, 1.0);
    // A lower quality thins each layer out, and what stays keeps its place.
    let quality = canvas.quality;
    for spot in side_spots(sea, sea.scroll, 62.0, 0).filter(|_| quality > Quality::Low) {
        draw_piece(canvas, sea, spot, spot.pick(&[Boulder, Boulder, Stone]), 0.8 + 0.45 * spot.random(5), shaded);
    }
    for spot in side_spots(sea, sea.scroll, 50.0, 1).filter(|spot| quality > Quality::Low || spot.random(8) < 0.6) {
        draw_piece(canvas, sea, spot, spot.pick(large), 0.62 + 0.45 * spot.random(5), water);
    }
    if sea.place == Place::Kelp {
        for spot in floor_spots(sea, 380.0).filter(|_| quality == Quality::High) {
            draw_kelp(canvas, sea, spot, 0.6, Color::from_hex(0x1c4850).with_alpha(0.7));
        }
        for spot in side_spots(sea, sea.scroll * 1.15, 110.0, 2).filter(|_| quality > Quality::Low) {
            draw_kelp(canvas, sea, spot, 0.85, Color::from_hex(0x286070));
        }
        for spot in side_spots(sea, sea.scroll * CANOPY_SPEED, 210.0, 3) {
            draw_kelp(canvas, sea, spot, 1.15, Color::from_hex(0x68a090));
        }
    }
}

fn draw_piece(canvas: &mut Canvas, sea: &Sea, spot: Spot, sprite: Sprite, size: f32, water: Color) {
    let light = sea.light_at(spot.at) * (1.0 - 0.7 * sea.dye.a);
    let lit = Pose::at(spot.at).scaled(size).tinted(water).tinted(Color::new(light, light, light, 0.3 + 0.7 * light));
    let phase = spot.random(6) * TAU;
    let sway = (sea.seconds * 1.3 + phase).sin();
    let bent = 0.12 * sway + sea.current.at(spot.at.y) * 0.5;
    match sprite {
        Sprite::Grass | Sprite::TubeWorms => canvas.sprite(sprite, lit.turned(bent)),
        Sprite::Anemone => {
            let pose = lit.turned(phase + 0.12 * sway).scaled(1.0 + 0.06 * sway);
            canvas.sprite(sprite, pose);
            if sea.place == Place::Trench {
                draw_glowing(canvas, sprite, pose.untinted().tinted(Color::from_hex(0x7a6cff)), sway);
            }
        }
        Sprite::Scallop | Sprite::Whelk => canvas.sprite(sprite, lit.turned(phase)),
        Sprite::SeaPen => {
            draw_glowing(canvas, sprite, Pose::at(spot.at).scaled(size * 1.2).turned(bent + phase.sin() * 0.5), sway)
        }
        Sprite::WhaleRib => {
            for rib in [-2.0_f32, -1.0, 0.0, 1.0, 2.0, 3.0] {
                canvas.sprite(
                    sprite,
                    lit.turned(phase).joint(rib * rib, rib * 19.0).stretched(1.0 - 0.07 * rib * rib, 1.0),
                );
            }
        }
        Sprite::Smoker => {
            canvas.sprite(sprite, lit.scaled(1.2));
            draw_smoke(canvas, sea, spot.at - vec2(2.0, 18.0) * size, phase);
        }
        // The light on rocks and corals comes from one side, so they turn only a little.
        _ => canvas.sprite(sprite, lit.turned(phase.sin() * 0.6)),
    }
}

/// Draws a bioluminescent plant, which darkness doesn't dim.
fn draw_glowing(canvas: &mut Canvas, sprite: Sprite, pose: Pose, pulse: f32) {
    if canvas.quality == Quality::High {
        canvas.sprite(
            Sprite::Light,
            pose.joint(0.0, -10.0).scaled(3.6).tinted(Color::new(0.1, 0.45, 0.9, 0.2)).glowing(),
        );
    }
    canvas.sprite(sprite, pose.faded(0.3 + 0.12 * pulse).glowing());
}

fn draw_smoke(canvas: &mut Canvas, sea: &Sea, mouth: Vec2, phase: f32) {
    canvas.sprite(Sprite::Light, Pose::at(mouth).scaled(2.0).tinted(Color::new(0.1, 0.55, 0.8, 0.4)).glowing());
    if canvas.quality == Quality::Low {
        return;
    }
    for puff in 0..7 {
        let risen = (sea.seconds * 0.2 + puff as f32 / 7.0 + phase).fract();
        let at = mouth + vec2((risen * 4.0 + phase).sin() * 14.0, -96.0) * risen;
        let color = Color::new(0.2, 0.24, 0.45, (risen * PI).sin() * (1.0 - risen) * 0.9);
        canvas.sprite(Sprite::Puff, Pose::at(at).scaled(0.7 + 2.8 * risen).turned(puff as f32 + risen).tinted(color));
    }
}

/// Draws a stalk that leans in from the side, with a blade at each joint. The current bends it.
fn draw_kelp(canvas: &mut Canvas, sea: &Sea, spot: Spot, size: f32, tint: Color) {
    let inward = if spot.at.x < sea.width / 2.0 { 1.0 } else { -1.0 };
    let (phase, push) = (spot.random(6) * TAU, sea.current.at(spot.at.y).clamp(-1.2, 1.2));
    let root = spot.at + vec2(-inward * 16.0, 80.0);
    let mut joint = Pose::at(root).scaled(size).tinted(tint).turned(inward * 0.1);
    let stalk = Color::new(tint.r * 0.6, tint.g * 0.75, tint.b * 0.4, tint.a);
    // The base of the stalk fades out.
    canvas.streak(root, joint.joint(0.0, 60.0).position(), 2.6 * size, stalk);
    let blades: [Pose; 6] = std::array::from_fn(|index| {
        let sway = (sea.seconds * 1.1 + phase - index as f32 * 0.7).sin();
        let next = joint.turned(0.08 * sway + push * 0.15 + inward * 0.03).joint(0.0, -17.0);
        canvas.line(joint.position(), next.position(), 2.6 * size, stalk);
        joint = next;
        let side = if index % 2 == 0 { 1.0 } else { -1.0 };
        let splay = side * (0.85 - 0.13 * index as f32) + 0.16 * sway + push * 0.5;
        joint.turned(splay).stretched(side, 0.72 + 0.03 * index as f32)
    });
    // After the whole stalk, so that they make one draw call.
    blades.into_iter().for_each(|pose| canvas.sprite(Sprite::KelpBlade, pose));
}
