//! The backdrop's upper layers: shadows of fish overhead, floating specks, and streaks that show the current.

use super::sea::Sea;
use crate::game::sim::{HEIGHT, Place};
use crate::game::view::paint::hash_unit;
use crate::game::view::{Canvas, Pose, Quality, Sprite};
use macroquad::prelude::{Color, vec2};
use std::f32::consts::{FRAC_PI_2, TAU};

const SHADOW: Color = Color::new(0.01, 0.1, 0.2, 0.17);

pub fn draw(canvas: &mut Canvas, sea: &Sea) {
    if sea.place != Place::Trench && canvas.quality == Quality::High {
        shadows(canvas, sea);
    }
    if canvas.quality > Quality::Low {
        specks(canvas, sea);
    }
    // The current moves bullets, so it shows at any quality.
    current_lines(canvas, sea);
}

/// Every so often a shoal, or a turtle, crosses overhead.
fn shadows(canvas: &mut Canvas, sea: &Sea) {
    const CROSSING_SECONDS: f32 = 16.0;
    let (crossing, part) = ((sea.seconds / CROSSING_SECONDS) as i32, (sea.seconds / CROSSING_SECONDS).fract());
    let rightward = if crossing % 2 == 0 { 1.0 } else { -1.0 };
    let course = vec2(rightward * (sea.width + 360.0), hash_unit(crossing, 1) * 300.0 - 100.0);
    let middle = vec2(sea.width / 2.0, 140.0 + hash_unit(crossing, 2) * 280.0) + course * (part - 0.5);
    let leader = Pose::at(middle).turned(course.to_angle() - FRAC_PI_2).tinted(SHADOW);
    if crossing % 3 == 1 {
        let stroke = 1.0 + 0.06 * (sea.seconds * 1.8).sin();
        canvas.sprite(Sprite::TurtleShadow, leader.scaled(1.4).stretched(stroke, 1.0));
        return;
    }
    for fish in 0..18 {
        let weave = sea.seconds * 1.6 + hash_unit(fish, 3) * 2.0;
        let place = vec2((hash_unit(fish, 4) - 0.5) * 90.0 + weave.sin() * 10.0, (hash_unit(fish, 5) - 0.5) * 220.0);
        let pose = leader.joint(place.x, place.y).turned(weave.cos() * -0.25);
        canvas.sprite(Sprite::FishShadow, pose.scaled(0.6 + 0.4 * hash_unit(fish, 6)));
    }
}

/// Too small and faint to be taken for bubbles.
fn specks(canvas: &mut Canvas, sea: &Sea) {
    let (color, strength) = match sea.place {
        Place::Kelp => (Color::from_hex(0xc8f59a), 0.36),
        Place::Trench => (Color::from_hex(0x66ccff), 0.55),
        Place::Shallows | Place::Aquarium => (Color::from_hex(0xd8fff6), 0.28),
    };
    for speck in 0..(sea.width / 9.0) as i32 {
        let (nearness, phase) = (hash_unit(speck, 11), hash_unit(speck, 12) * TAU);
        let home = hash_unit(speck, 13) * HEIGHT;
        let y = (home + sea.scroll * (1.2 + nearness) - sea.seconds * 3.0).rem_euclid(HEIGHT + 20.0) - 10.0;
        let x = hash_unit(speck, 14) * sea.width + (sea.seconds * 0.6 + phase).sin() * 9.0 + sea.drift.at(HEIGHT / 2.0);
        let twinkle = 0.65 + 0.35 * (sea.seconds * 1.4 + phase * 3.0).sin();
        let pose = Pose::at(vec2(x.rem_euclid(sea.width + 20.0) - 10.0, y)).scaled(0.1 + 0.16 * nearness);
        canvas.sprite(Sprite::Light, pose.tinted(color).faded(strength * twinkle).glowing());
    }
}

/// Streaks that run with the current: longer and brighter where it is stronger.
fn current_lines(canvas: &mut Canvas, sea: &Sea) {
    const LINES: i32 = 44;
    /// The streaks move this much faster than the water, or a gentle current would look still.
    const SPEED_FACTOR: f32 = 3.5;
    for line in 0..LINES {
        let y = (line as f32 + hash_unit(line, 21)) / LINES as f32 * HEIGHT;
        let push = sea.current.at(y).clamp(-1.2, 1.2);
        let carried = sea.drift.at(y) * SPEED_FACTOR * (0.7 + 0.6 * hash_unit(line, 22));
        let x = (hash_unit(line, 23) * 900.0 + carried).rem_euclid(sea.width + 260.0) - 130.0;
        let on_wave = |x: f32| vec2(x, y + (x * 0.018 + line as f32).sin() * 5.0);
        let color = Color::new(0.75, 1.0, 0.85, (push.abs() * 0.6).min(0.3));
        canvas.streak(on_wave(x), on_wave(x - push * (70.0 + 60.0 * hash_unit(line, 24))), 1.5, color);
    }
}
