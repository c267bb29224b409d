//! Hostile bullets: the only things in the field that are warm-coloured and solid, with a white core and a dark rim.

use super::{Canvas, Pose, PreparedSprite, Quality, Sprite, SpriteCopy, ViewOptions};
use crate::game::sim::{Hue, Shape};
use macroquad::prelude::{Color, Vec2};

/// In declaration order, so that `as usize` indexes them.
const HUES: [Hue; 4] = [Hue::Red, Hue::Orange, Hue::Gold, Hue::Pink];
const SHAPES: [Shape; 6] = [Shape::Bead, Shape::Orb, Shape::Globe, Shape::Spine, Shape::Petal, Shape::Star];
/// In radians a tick.
const STAR_SPIN: f32 = 0.09;
const GLOBE_SPIN: f32 = 0.03;
/// A new bullet grows to its size over this many ticks, so that a volley doesn't hide whoever fired it.
const GROW_TICKS: f32 = 14.0;
/// It starts at this fraction of its size, which is still larger than its hitbox.
const START_SIZE: f32 = 0.55;
/// With more bullets than this their glow fades, and is gone at twice as many.
const GLOW_FADE_COUNT: f32 = 600.0;

/// One bullet as a frame shows it.
#[derive(Clone, Copy, Debug)]
pub struct BulletSprite {
    pub shape: Shape,
    pub hue: Hue,
    pub at: Vec2,
    pub heading: Vec2,
    /// In ticks.
    pub age: f32,
}

pub fn color(hue: Hue, options: &ViewOptions) -> Color {
    // With red-green colour blindness, red and pink vanish against green water. Yellow on blue works for nearly
    // everyone.
    let (usual, safe) = match hue {
        Hue::Red => (0xff4038, 0xff7a00),
        Hue::Orange => (0xff8a1c, 0xffab1f),
        Hue::Gold => (0xffd52b, 0xfff23d),
        Hue::Pink => (0xff58ac, 0xffd9a3),
    };
    Color::from_hex(if options.colour_blind { safe } else { usual })
}

fn sprite(shape: Shape) -> Sprite {
    match shape {
        Shape::Bead => Sprite::BulletBead,
        Shape::Orb => Sprite::BulletOrb,
        Shape::Globe => Sprite::BulletGlobe,
        Shape::Spine => Sprite::BulletSpine,
        Shape::Petal => Sprite::BulletPetal,
        Shape::Star => Sprite::BulletStar,
    }
}

pub fn draw<'a>(
    canvas: &mut Canvas,
    bullets: impl ExactSizeIterator<Item = &'a BulletSprite> + Clone,
    options: &ViewOptions,
) {
    let pose = Pose::at(Vec2::ZERO);
    // All glows are drawn first, so that none covers another bullet.
    let glow_strength = 0.62 * (2.0 - bullets.len() as f32 / GLOW_FADE_COUNT).min(1.0);
    if glow_strength > 0.0 && canvas.quality == Quality::High {
        let glows =
            HUES.map(|hue| canvas.prepare(Sprite::Light, pose.tinted(color(hue, options)).faded(glow_strength)));
        canvas.add_copies(bullets.clone().map(|bullet| {
            let size = 0.25 + bullet.shape.width() / 16.0;
            SpriteCopy { prepared: &glows[bullet.hue as usize], at: bullet.at, angle: 0.0, size }
        }));
    }
    let prepared: [[PreparedSprite; HUES.len()]; SHAPES.len()] =
        SHAPES.map(|shape| HUES.map(|hue| canvas.prepare(sprite(shape), pose.dyed(color(hue, options)))));
    canvas.add_copies(bullets.map(|&BulletSprite { shape, hue, at, heading, age }| {
        let angle = match shape {
            Shape::Bead | Shape::Orb => 0.0,
            Shape::Spine | Shape::Petal => heading.to_angle(),
            Shape::Globe => age * GLOBE_SPIN,
            Shape::Star => age * STAR_SPIN,
        };
        let size = START_SIZE + (1.0 - START_SIZE) * (age / GROW_TICKS).min(1.0);
        SpriteCopy { prepared: &prepared[shape as usize][hue as usize], at, angle, size }
    }));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::view::Renderer;

    #[test]
    fn the_tables_are_in_order_and_every_hue_is_warm() {
        assert_eq!(SHAPES.map(|shape| shape as usize), [0, 1, 2, 3, 4, 5]);
        assert_eq!(HUES.map(|hue| hue as usize), [0, 1, 2, 3]);
        for options in [false, true].map(|colour_blind| ViewOptions { colour_blind, ..ViewOptions::default() }) {
            assert!(HUES.map(|hue| color(hue, &options)).iter().all(|it| it.r == 1.0 && it.b < 0.7));
        }
    }

    /// This is what tells them apart in greyscale.
    #[test]
    fn bullets_have_a_white_core_a_dark_rim_and_their_stated_width_and_bubbles_are_hollow() {
        let (side, texels) = Renderer::atlas_texels();
        let down_the_middle = |sprite: Sprite| -> Vec<&[u8]> {
            let [left, top, width, height] = sprite.texels().map(usize::from);
            (top..top + height).map(|row| &texels[(row * usize::from(side) + left + width / 2) * 4..][..4]).collect()
        };
        for shape in SHAPES {
            let column = down_the_middle(sprite(shape));
            assert_eq!(column[column.len() / 2], [255; 4], "{shape:?}");
            let solid: Vec<_> = column.iter().filter(|texel| texel[3] > 200).collect();
            assert!(solid[0][0] < 64 && solid[solid.len() - 1][0] < 64, "{shape:?}");
            let width = sprite(shape).size().y * solid.len() as f32 / column.len() as f32;
            assert!((0.8..1.1).contains(&(width / shape.width())), "{shape:?} is {width} px wide");
        }
        let bubble = down_the_middle(Sprite::Bubble);
        assert!(bubble[bubble.len() / 2][3] < 32);
    }
}
