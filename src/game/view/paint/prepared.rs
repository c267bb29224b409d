//! The fast way to draw many of one sprite: work its quad out once, then add copies of it.

use super::instance::Instance;
use super::{Canvas, Pose, Sprite};
use macroquad::prelude::Vec2;

/// A sprite with its size and colour worked out. It is valid only under the transform and fade that it was made in.
#[derive(Clone, Copy, Debug)]
pub struct PreparedSprite(Instance);

/// One copy. It turns about the middle of its image, so this suits sprites whose pivot is there.
#[derive(Clone, Copy, Debug)]
pub struct SpriteCopy<'a> {
    pub prepared: &'a PreparedSprite,
    pub at: Vec2,
    pub angle: f32,
    pub size: f32,
}

impl Canvas {
    /// Takes the pose's size and colours. Each copy gives its own position and angle.
    pub fn prepare(&self, sprite: Sprite, pose: Pose) -> PreparedSprite {
        PreparedSprite(self.sprite_instance(sprite, pose))
    }

    /// The copies may differ in sprite and colour, but must all be dyed, or lights, or neither.
    #[inline]
    pub fn add_copies<'a>(&mut self, copies: impl IntoIterator<Item = SpriteCopy<'a>>) {
        let (origin, scale) = (self.to_window(Vec2::ZERO), self.scale);
        self.instances.extend_alike(copies.into_iter().map(
            |SpriteCopy { prepared: PreparedSprite(model), at, angle, size }| Instance {
                middle: (origin + at * scale).into(),
                half_size: (Vec2::from(model.half_size) * size).into(),
                angle,
                ..*model
            },
        ));
    }
}

#[test]
fn a_copy_equals_a_sprite() {
    use Sprite::*;
    use macroquad::prelude::{RED, vec2};
    for sprite in [BulletBead, BulletOrb, BulletGlobe, BulletSpine, BulletPetal, BulletStar, Light, Fizz] {
        let (mut canvas, at) = (Canvas::new(), vec2(8.0, 16.0));
        canvas.transformed(vec2(3.0, 4.0), 2.0, |canvas| {
            canvas.sprite(sprite, Pose::at(at).turned(1.0).scaled(0.5).dyed(RED));
            let prepared = &canvas.prepare(sprite, Pose::at(Vec2::ZERO).dyed(RED));
            canvas.add_copies([SpriteCopy { prepared, at, angle: 1.0, size: 0.5 }]);
        });
        assert_eq!(canvas.instances[0], canvas.instances[1], "{sprite:?}");
    }
}
