//! One quad as the GPU reads it, and the pose that a sprite is drawn in.

use macroquad::prelude::{Color, Vec2, WHITE};

/// How the shader colours a quad.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub enum Kind {
    /// The atlas times the tint.
    Picture = 0,
    /// The atlas with its red replaced by the tint.
    Dyed = 1,
    Glyph = 2,
    /// A rounded box, worked out in the shader.
    Box = 3,
}

/// The fields are the vertex shader's attributes, in order.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Instance {
    pub middle: [f32; 2],
    pub half_size: [f32; 2],
    pub angle: f32,
    /// The cell's texels; or a box's corner radius and blur in eighths of a pixel, around its outline in sixteenths.
    pub data: [u16; 4],
    /// Premultiplied. With an alpha of 0 the colour is added as light.
    pub tint: [u8; 4],
    pub kind: Kind,
    /// How white a picture flashes, or how far a glyph spreads into a halo.
    pub emphasis: u8,
    /// Whether it fades to nothing towards its bottom edge.
    pub fades: bool,
    /// How far a glyph holds distances, in sixteenths of a texel.
    pub reach: u8,
}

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
        Self { at, angle: 0.0, scale: Vec2::ONE, tint: WHITE, kind: Kind::Picture, flash: 0.0, glows: false }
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

    /// Moves within its own frame: the pose of a part joined on at that point.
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

    /// Whitens it, from 0 to 1.
    pub fn flashed(self, flash: f32) -> Self {
        Self { flash, ..self }
    }

    /// Adds its colour to what is below, as light does.
    #[inline]
    pub fn glowing(self) -> Self {
        Self { glows: true, ..self }
    }

    /// Turns back upright, where it stands.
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
