//! The overlay's font. `./build.sh bake` traces each glyph into rectangles.

use std::ops::Range;

use macroquad::math::Rect;

include!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/baked/overlay_glyphs.rs"));
static BLOCKS: &[u8] = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/baked/overlay_blocks.bin"));

/// In ems.
pub const X_HEIGHT: f32 = 0.547;
pub const CAPITAL_HEIGHT: f32 = 0.727;

/// Measured in the cells of the grid that it was traced on.
struct Glyph {
    advance: u8,
    blocks: Range<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Plain,
    Bold,
    Small,
}

impl Face {
    pub const ALL: [Self; 3] = [Self::Plain, Self::Bold, Self::Small];

    /// One em, in layout units.
    pub fn size(self) -> f32 {
        if self == Self::Small { 11.0 } else { 12.0 }
    }

    pub fn advance(self, glyph: usize) -> f32 {
        f32::from(self.glyph(glyph).advance) * self.size() / CELLS_PER_EM
    }

    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|character| self.advance(glyph_of(character))).sum()
    }

    /// The rectangles that a glyph fills, in ems from its origin on the baseline.
    pub fn blocks(self, glyph: usize) -> impl Iterator<Item = Rect> + Clone {
        self.glyph(glyph).blocks.clone().map(|block| {
            let [left, right, top, height] =
                [0, 1, 2, 3].map(|plane| f32::from(BLOCKS[plane * BLOCKS.len() / 4 + block as usize]) / CELLS_PER_EM);
            Rect::new(left - PEN.0 / CELLS_PER_EM, top - PEN.1 / CELLS_PER_EM, right - left, height)
        })
    }

    fn glyph(self, glyph: usize) -> &'static Glyph {
        &GLYPHS[usize::from(self == Self::Bold)][glyph]
    }
}

pub fn glyph_count() -> usize {
    CHARACTERS.len()
}

/// A character that wasn't baked prints as a question mark.
pub fn glyph_of(character: char) -> usize {
    match character {
        ' '..='~' => character as usize - ' ' as usize,
        _ => CHARACTERS.binary_search(&character).unwrap_or('?' as usize - ' ' as usize),
    }
}
