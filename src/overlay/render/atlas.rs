//! The glyph atlas. It is rasterised at the screen's exact density, so that text is never stretched.

use macroquad::math::{Rect, Vec2, vec2};

use super::font::{self, CAPITAL_HEIGHT, Face, X_HEIGHT};

pub const WIDTH: usize = 1024;
/// The radius of a rounded corner, in layout units.
const CORNER: f32 = 4.0;
/// Below this density, snapping to whole pixels would space letters unevenly, so each glyph is rasterised at three
/// subpixel offsets.
const FINE_DENSITY: f32 = 1.9;

/// One rasterised glyph in the atlas, measured in pixels.
#[derive(Clone, Copy, Default)]
pub struct GlyphImage {
    pub texels: Rect,
    /// From the glyph's origin on the baseline to its top left corner.
    pub offset: Vec2,
}

pub struct Atlas {
    /// Pixels per layout unit.
    pub density: f32,
    /// How many subpixel offsets each glyph is rasterised at.
    pub subpixel_steps: usize,
    /// A filled circle: its quarters give rounded corners, and its centre gives solid fills.
    pub disc: Rect,
    /// Each texel's coverage from 0 to 1, in rows of `WIDTH`.
    pub coverage: Vec<f32>,
    images: Vec<GlyphImage>,
    /// Where the next image is packed.
    next_free: (usize, usize),
}

impl Atlas {
    pub fn new(density: f32) -> Self {
        let subpixel_steps = if density < FINE_DENSITY { 3 } else { 1 };
        let mut atlas = Self {
            density,
            subpixel_steps,
            disc: Rect::default(),
            coverage: Vec::new(),
            images: Vec::new(),
            next_free: (1, 1),
        };
        atlas.add_disc((CORNER * density).round().max(2.0));
        for face in Face::ALL {
            for glyph in 0..font::glyph_count() {
                let blocks: Vec<Rect> = face.blocks(glyph).map(|block| hinted(block, face.size() * density)).collect();
                (0..subpixel_steps)
                    .for_each(|subpixel| atlas.add_glyph(&blocks, subpixel as f32 / subpixel_steps as f32));
            }
        }
        atlas
    }

    pub fn height(&self) -> usize {
        self.coverage.len() / WIDTH
    }

    pub fn image(&self, face: Face, glyph: usize, subpixel: usize) -> GlyphImage {
        self.images[(face as usize * font::glyph_count() + glyph) * self.subpixel_steps + subpixel]
    }

    fn add_disc(&mut self, radius: f32) {
        self.disc = self.reserve(Vec2::splat(2.0 * radius));
        for y in self.disc.y as usize..self.disc.bottom() as usize {
            for x in self.disc.x as usize..self.disc.right() as usize {
                let distance = vec2(x as f32 + 0.5, y as f32 + 0.5).distance(self.disc.center());
                self.coverage[y * WIDTH + x] = (radius + 0.5 - distance).clamp(0.0, 1.0);
            }
        }
    }

    fn add_glyph(&mut self, blocks: &[Rect], shift: f32) {
        let shift = vec2(shift, 0.0);
        let Some(bounds) = blocks.iter().copied().reduce(Rect::combine_with) else {
            return self.images.push(GlyphImage::default());
        };
        let offset = (bounds.point() + shift).floor();
        let texels = self.reserve((bounds.point() + bounds.size() + shift).ceil() - offset);
        for block in blocks.iter().map(|block| block.offset(shift - offset + texels.point())) {
            for y in block.y as usize..block.bottom().ceil().min(texels.bottom()) as usize {
                let height = block.bottom().min(y as f32 + 1.0) - block.y.max(y as f32);
                for x in block.x as usize..block.right().ceil() as usize {
                    self.coverage[y * WIDTH + x] +=
                        height * (block.right().min(x as f32 + 1.0) - block.x.max(x as f32));
                }
            }
        }
        self.images.push(GlyphImage { texels, offset });
    }

    /// Allocates space for an image, with an empty texel on every side.
    fn reserve(&mut self, size: Vec2) -> Rect {
        let (width, height) = (size.x as usize + 1, size.y as usize + 1);
        if self.next_free.0 + width > WIDTH {
            self.next_free = (1, self.height());
        }
        let (x, y) = self.next_free;
        self.next_free.0 += width;
        self.coverage.resize(self.coverage.len().max((y + height) * WIDTH), 0.0);
        Rect::new(x as f32, y as f32, size.x, size.y)
    }
}

/// Scales one of a glyph's rectangles to pixels, with vertical hinting: the x-height and cap height snap to whole
/// pixels.
fn hinted(block: Rect, em: f32) -> Rect {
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
        let GlyphImage { texels, offset } = atlas.image(Face::Plain, font::glyph_of('H'), 0);
        assert_eq!((texels.h, -offset.y), ((CAPITAL_HEIGHT * 12.0 * density).round(), texels.h), "at {density}");
        let ink =
            |y: f32| atlas.coverage[y as usize * WIDTH..][texels.x as usize..texels.right() as usize].iter().sum();
        let (top, bottom): (f32, f32) = (ink(texels.y), ink(texels.bottom() - 1.0));
        assert!(top > density && (top - bottom).abs() < 0.2 * top, "{top} and {bottom} at {density}");
    }
}
