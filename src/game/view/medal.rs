//! Medals, for menus and the field. Each has its own outline, so none needs its colour to be told from another.

use super::palette::{FAINT, GOLD, INK, TEXT, mix};
use super::{Canvas, Pose, Sprite};
use crate::game::sim::Medal;
use macroquad::prelude::{Color, Vec2, vec2};
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

/// The colour of a medal's metal, which also suits its name.
pub fn medal_color(medal: Medal) -> Color {
    match medal {
        Medal::None => FAINT,
        Medal::Bronze => Color::from_hex(0xd99058),
        Medal::Silver => Color::from_hex(0xcfdfee),
        Medal::Gold => GOLD,
    }
}

/// Draws a medal within `radius` of `middle`: a bronze coin, a silver diamond, a gold sun, or an empty ring.
pub fn medal(canvas: &mut Canvas, medal: Medal, middle: Vec2, radius: f32) {
    let metal = medal_color(medal);
    let (shade, shine) = (mix(metal, INK, 0.42), mix(metal, TEXT, 0.75));
    canvas.transformed(middle, radius / 10.0, |canvas| {
        if medal == Medal::None {
            canvas.disc(Vec2::ZERO, 6.0, INK.with_alpha(0.4));
            return canvas.ring(Vec2::ZERO, 6.0, 1.0, metal);
        }
        plate(canvas, medal, Vec2::ZERO, 1.0, INK);
        plate(canvas, medal, Vec2::ZERO, 0.92, shade);
        plate(canvas, medal, vec2(-0.15, -0.3), 0.86, metal);
        let emblem = Pose::at(Vec2::ZERO).tinted(shade);
        match medal {
            Medal::Gold => {
                canvas.disc(Vec2::ZERO, 5.5, shade);
                canvas.sprite(Sprite::Sparkle, Pose::at(Vec2::ZERO).turned(FRAC_PI_4).scaled(0.4).tinted(metal));
                canvas.sprite(Sprite::Sparkle, Pose::at(Vec2::ZERO).scaled(0.58).tinted(shine));
            }
            Medal::Silver => canvas.sprite(Sprite::Sparkle, emblem.scaled(0.62)),
            _ => {
                canvas.ring(Vec2::ZERO, 4.2, 0.7, shade);
                canvas.disc(Vec2::ZERO, 1.7, shade);
            }
        }
    });
}

/// A medal's silhouette, which reaches about 10 px from its middle at a `size` of 1.
fn plate(canvas: &mut Canvas, medal: Medal, middle: Vec2, size: f32, color: Color) {
    match medal {
        Medal::Gold => (0..3).for_each(|turn| canvas.square(middle, 14.6 * size, turn as f32 * FRAC_PI_2 / 3.0, color)),
        Medal::Silver => canvas.square(middle, 14.6 * size, FRAC_PI_4, color),
        Medal::Bronze | Medal::None => canvas.disc(middle, 7.8 * size, color),
    }
}

#[test]
fn no_two_medals_differ_only_in_colour() {
    let mut quads = Medal::ALL.map(|it| {
        let mut canvas = Canvas::new();
        medal(&mut canvas, it, Vec2::ZERO, 12.0);
        canvas.quad_count()
    });
    quads.sort_unstable();
    assert!(quads[0] > 0 && quads.windows(2).all(|pair| pair[0] < pair[1]), "{quads:?}");
}
