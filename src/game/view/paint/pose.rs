//! The position, rotation, scale and colour that a sprite is drawn with.

use super::instance::Kind;
use macroquad::prelude::{Color, Vec2, WHITE};

/// Where and how a sprite is drawn. It turns and scales about its pivot.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    pub(super) at: Vec2,
    pub(super) angle: f32,
    pub(super) scale: Vec2,
    pub(super) tint: Color,
    pub(super) kind: Kind,
    pub(super) flash: f32,
    pub(super) glows: bool,
}

impl Pose {
    #[inline]
    pub const fn at(at: Vec2) -> Self {
        Self { at, angle: 0.0, scale: Vec2::ONE, tint: WHITE, kind: Kind::Sprite, flash: 0.0, glows: false }
    }

    /// Clockwise, in radians. A mirrored pose turns the other way.
    #[inline]
    pub fn turned(self, angle: f32) -> Self {
        Self { angle: self.angle + angle * (self.scale.x * self.scale.y).signum(), ..self }
    }

    #[inline]
    pub fn scaled(self, by: f32) -> Self {
        Self { scale: self.scale * by, ..self }
    }

    /// Scales along its own axes. A negative factor mirrors it.
    #[inline]
    pub fn stretched(self, across: f32, along: f32) -> Self {
        Self { scale: self.scale * Vec2::new(across, along), ..self }
    }

    /// The pose of a part that is attached at this point, given in this pose's own axes.
    pub fn joint(self, x: f32, y: f32) -> Self {
        Self { at: self.at + Vec2::from_angle(self.angle).rotate(Vec2::new(x, y) * self.scale), ..self }
    }

    /// Moves by the canvas's axes, however it is turned.
    pub fn shifted(self, by: Vec2) -> Self {
        Self { at: self.at + by, ..self }
    }

    /// Drops its tint but not its opacity: for parts that shine in the dark.
    pub fn untinted(self) -> Self {
        Self { tint: WHITE.with_alpha(self.tint.a), ..self }
    }

    /// Multiplies the colours.
    #[inline]
    pub fn tinted(self, tint: Color) -> Self {
        Self { tint: Color::from_vec(self.tint.to_vec() * tint.to_vec()), ..self }
    }

    #[inline]
    pub fn faded(self, opacity: f32) -> Self {
        Self { tint: self.tint.with_alpha(self.tint.a * opacity), ..self }
    }

    /// Replaces the sprite's red with a colour, and leaves its white and black.
    #[inline]
    pub fn dyed(self, dye: Color) -> Self {
        Self { kind: Kind::Dyed, ..self.tinted(dye) }
    }

    /// Turns a green sprite's `base` colour into a pale `color`, shades included, and leaves its white.
    pub fn recolored(self, base: Color, color: Color) -> Self {
        // The shader gives a dyed texel `green + (red - green) * dye`, which is solved here for the dye.
        let dye = |channel: f32| (base.g - channel) / (base.g - base.r);
        Self { kind: Kind::Dyed, tint: Color::new(dye(color.r), dye(color.g), dye(color.b), self.tint.a), ..self }
    }

    /// Whitens it, from 0 to 1.
    pub fn flashed(self, flash: f32) -> Self {
        Self { flash, ..self }
    }

    /// Adds its colour to what is below, as light does.
    #[inline]
    pub fn glowing(self) -> Self {
        Self { glows: true, ..self }
    }

    /// Removes its rotation and mirroring.
    pub fn upright(self) -> Self {
        Self { angle: 0.0, scale: self.scale.abs(), ..self }
    }

    pub fn tint(self) -> Color {
        self.tint
    }

    pub fn position(self) -> Vec2 {
        self.at
    }
}
