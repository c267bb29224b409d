//! Every glyph, drawn at exactly the size that the screen needs, so that no text is ever stretched.

use macroquad::math::{Rect, Vec2, vec2};

use super::font::{self, CAPITAL_HEIGHT, Face, X_HEIGHT};

pub const WIDTH: usize = 1024;
/// The radius of a rounded corner, in the sheet's units.
const CORNER: f32 = 4.0;
/// Below this many pixels to a unit, whole pixels would space letters unevenly, so each is drawn at three offsets.
const FINE_DENSITY: f32 = 1.9;

/// A picture in the atlas. All in pixels.
#[derive(Clone, Copy, Default)]
pub struct Stamp {
    pub texels: Rect,
    /// From the pen to its top left corner.
    pub offset: Vec2,
}

pub struct Atlas {
    /// Pixels to one unit of the sheet.
    pub density: f32,
    /// How many offsets within a pixel each glyph is drawn at.
    pub phases: usize,
    /// Its quarters are rounded corners, and its middle is solid.
    pub disc: Rect,
    /// Rows of `WIDTH` texels, each from 0 to 1.
    pub cover: Vec<f32>,
    stamps: Vec<Stamp>,
    /// Where the next picture goes.
    free: (usize, usize),
}

impl Atlas {
    pub fn new(density: f32) -> Self {
        let phases = if density < FINE_DENSITY { 3 } else { 1 };
        let mut atlas =
            Self { density, phases, disc: Rect::default(), cover: Vec::new(), stamps: Vec::new(), free: (1, 1) };
        atlas.add_disc((CORNER * density).round().max(2.0));
        for face in Face::ALL {
            for glyph in 0..font::glyph_count() {
                let blocks: Vec<Rect> = face.blocks(glyph).map(|block| fitted(block, face.size() * density)).collect();
                (0..phases).for_each(|phase| atlas.add_glyph(&blocks, phase as f32 / phases as f32));
            }
        }
        atlas
    }

    pub fn height(&self) -> usize {
        self.cover.len() / WIDTH
    }

    pub fn stamp(&self, face: Face, glyph: usize, phase: usize) -> Stamp {
        self.stamps[(face as usize * font::glyph_count() + glyph) * self.phases + phase]
    }

    fn add_disc(&mut self, radius: f32) {
        self.disc = self.reserve(Vec2::splat(2.0 * radius));
        for y in self.disc.y as usize..self.disc.bottom() as usize {
            for x in self.disc.x as usize..self.disc.right() as usize {
                let distance = vec2(x as f32 + 0.5, y as f32 + 0.5).distance(self.disc.center());
                self.cover[y * WIDTH + x] = (radius + 0.5 - distance).clamp(0.0, 1.0);
            }
        }
    }

    fn add_glyph(&mut self, blocks: &[Rect], shift: f32) {
        let shift = vec2(shift, 0.0);
        let Some(bounds) = blocks.iter().copied().reduce(Rect::combine_with) else {
            return self.stamps.push(Stamp::default());
        };
        let offset = (bounds.point() + shift).floor();
        let texels = self.reserve((bounds.point() + bounds.size() + shift).ceil() - offset);
        for block in blocks.iter().map(|block| block.offset(shift - offset + texels.point())) {
            for y in block.y as usize..block.bottom().ceil().min(texels.bottom()) as usize {
                let height = block.bottom().min(y as f32 + 1.0) - block.y.max(y as f32);
                for x in block.x as usize..block.right().ceil() as usize {
                    self.cover[y * WIDTH + x] += height * (block.right().min(x as f32 + 1.0) - block.x.max(x as f32));
                }
            }
        }
        self.stamps.push(Stamp { texels, offset });
    }

    /// Finds room for a picture, with an empty texel on every side.
    fn reserve(&mut self, size: Vec2) -> Rect {
        let (width, height) = (size.x as usize + 1, size.y as usize + 1);
        if self.free.0 + width > WIDTH {
            self.free = (1, self.height());
        }
        let (x, y) = self.free;
        self.free.0 += width;
        self.cover.resize(self.cover.len().max((y + height) * WIDTH), 0.0);
        Rect::new(x as f32, y as f32, size.x, size.y)
    }
}

/// Scales a block to pixels, so that the tops of small and of capital letters fall between two rows of them.
fn fitted(block: Rect, em: f32) -> Rect {
    let (small, capital) = ((X_HEIGHT * em + 0.1).round(), (CAPITAL_HEIGHT * em).round());
    let raise = |height: f32| match height {
        ..=0.0 => height * em,
        ..=X_HEIGHT => height / X_HEIGHT * small,
        ..=CAPITAL_HEIGHT => small + (height - X_HEIGHT) / (CAPITAL_HEIGHT - X_HEIGHT) * (capital - small),
        _ => capital + (height - CAPITAL_HEIGHT) * em,
    };
    let (top, bottom) = (-raise(-block.y), -raise(-block.bottom()));
    Rect::new(block.x * em, top, block.w * em, bottom - top)
}

#[test]
fn a_capital_fills_whole_rows_of_pixels_at_any_density() {
    for density in [0.75, 1.0, 1.25, 1.5, 2.0, 2.625, 3.0, 6.0] {
        let atlas = Atlas::new(density);
        assert!(atlas.height() <= 4096, "{} rows at {density}", atlas.height());
        let Stamp { texels, offset } = atlas.stamp(Face::Plain, font::glyph_of('H'), 0);
        assert_eq!((texels.h, -offset.y), ((CAPITAL_HEIGHT * 12.0 * density).round(), texels.h), "at {density}");
        let ink = |y: f32| atlas.cover[y as usize * WIDTH..][texels.x as usize..texels.right() as usize].iter().sum();
        let (top, bottom): (f32, f32) = (ink(texels.y), ink(texels.bottom() - 1.0));
        assert!(top > density && (top - bottom).abs() < 0.2 * top, "{top} and {bottom} at {density}");
    }
}
