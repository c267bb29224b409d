//! The animated logo: each letter bobs on a wave, and the two o's are bubbles.

use super::palette::{ACCENT, INK};
use super::{Canvas, Pose, Sprite};
use macroquad::prelude::{Rect, Vec2, vec2};

/// The width of the drawing in its own units.
const WIDTH: f32 = 420.0;
/// Each letter, how far its pivot stands from the middle, and how far it bobs.
const LETTERS: [(Sprite, f32, f32); 8] = [
    (Sprite::LogoT, -166.0, 1.5),
    (Sprite::LogoI, -121.0, 2.0),
    (Sprite::LogoD, -76.0, 2.0),
    (Sprite::LogoE, -15.0, 2.0),
    (Sprite::LogoP, 46.0, 2.0),
    (Sprite::LogoO, 106.0, 4.5),
    (Sprite::LogoO, 162.0, 4.5),
    (Sprite::LogoL, 204.0, 2.0),
];

/// Draws the logo `width` wide and about a third as tall.
pub fn logo(canvas: &mut Canvas, center: Vec2, width: f32, seconds: f32) {
    canvas.transformed(center, width / WIDTH * 0.96, |canvas| {
        canvas.shadow(Rect::new(-190.0, -26.0, 390.0, 70.0), 35.0, 70.0, INK.with_alpha(0.3));
        for (sprite, x, bob) in LETTERS {
            let swell = seconds * 1.5 - x * 0.016;
            let at = vec2(x - 4.0, 10.0 + swell.sin() * bob);
            canvas.sprite(sprite, Pose::at(at).turned(swell.cos() * bob * -0.008));
        }
        for index in 0..4 {
            let risen = (seconds * 0.22 + index as f32 * 0.25).fract();
            let at = vec2(130.0 + (risen * 5.0 + index as f32 * 2.4).sin() * 15.0, -20.0 - risen * 46.0);
            let fade = (risen * 6.0).min((1.0 - risen) * 3.0).min(1.0);
            let size = 0.5 + 0.22 * (index % 3) as f32;
            canvas.sprite(Sprite::Bubble, Pose::at(at).scaled(size).tinted(ACCENT.with_alpha(fade)));
        }
    });
}
