//! One quad as the GPU reads it.

/// How the shader colours a quad.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub enum Kind {
    /// The atlas times the tint.
    Sprite = 0,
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
    /// A sprite's atlas rectangle. For a box: its corner radius, outline width and blur, in 1/8, 1/16 and 1/8 of a
    /// pixel.
    pub data: [u16; 4],
    /// Premultiplied. With an alpha of 0 the colour is added as light.
    pub tint: [u8; 4],
    pub kind: Kind,
    /// How white a sprite flashes, or how far a glyph spreads into a halo.
    pub emphasis: u8,
    /// Whether it fades to nothing towards its bottom edge.
    pub fades: bool,
    /// The range of a glyph's distance field, in sixteenths of a texel.
    pub reach: u8,
}
