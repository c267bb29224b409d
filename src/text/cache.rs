//! Glyphs rasterised at the size that they are shown, and their places in a texture that never grows.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use macroquad::math::{Rect, Vec2, vec2};

use super::fonts::{Fonts, Weight};
use super::outline::Outline;
use super::raster::Bitmap;

/// Text with more pixels to the em than this is stretched.
const MAX_EM: f32 = 384.0;
/// A size is rounded by dropping this many of its bits. That leaves 64 sizes to a doubling, so a text that pulses comes
/// back to the same images.
const DROPPED_SIZE_BITS: u32 = 17;
/// Shelves' heights are multiples of this, so that glyphs of nearly one height share a shelf.
const SHELF_STEP: usize = 4;

/// A character to draw. Lengths are in the screen's own pixels.
#[derive(Clone, Copy, Debug)]
pub struct Glyph {
    pub character: char,
    pub weight: Weight,
    pub em: f32,
    /// On the baseline, which is moved to the nearest pixel's edge.
    pub origin: Vec2,
    /// Whether to draw a soft, wider copy, to go behind the glyph itself.
    pub halo: bool,
}

/// Which texels to draw, and on which of the screen's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad {
    pub pixels: Rect,
    pub texels: Rect,
}

#[derive(Debug)]
pub struct CacheFull;

struct Shelf {
    top: usize,
    height: usize,
    used: usize,
}

pub struct GlyphCache {
    side: usize,
    fonts: Fonts,
    outlines: HashMap<(char, bool), Outline>,
    /// Each is placed as if its origin were at zero. `None` has no ink.
    images: HashMap<u64, Option<Quad>, BuildHasherDefault<KeyHasher>>,
    shelves: Vec<Shelf>,
    /// Images that the texture lacks, with their left and top.
    new_images: Vec<([usize; 2], Bitmap)>,
    /// Below 1 only while a single frame's glyphs wouldn't fit at their full size.
    resolution: f32,
}

impl GlyphCache {
    /// For a square texture with this many texels to a side.
    pub fn new(side: usize) -> Self {
        let (fonts, outlines, images, shelves, new_images) = Default::default();
        Self { side, fonts, outlines, images, shelves, new_images, resolution: 1.0 }
    }

    /// Runs `place_all`, which asks for every glyph of one draw. If they don't fit, the cache is emptied and it is run
    /// again, so no glyph is ever evicted by another of the same draw. Returns whether older quads are now invalid.
    pub fn fill(&mut self, fonts: &Fonts, mut place_all: impl FnMut(&mut Self) -> Result<(), CacheFull>) -> bool {
        let mut emptied = self.fonts != *fonts || self.resolution < 1.0;
        if emptied {
            *self = Self { fonts: fonts.clone(), ..Self::new(self.side) };
        }
        while place_all(self).is_err() {
            let resolution = if emptied { self.resolution / 2.0 } else { 1.0 };
            (*self, emptied) = (Self { fonts: fonts.clone(), resolution, ..Self::new(self.side) }, true);
        }
        emptied
    }

    /// `None` if there is nothing to draw. Always inlined, so that a line's size is worked out once.
    #[inline(always)]
    pub fn place(&mut self, glyph: Glyph) -> Result<Option<Quad>, CacheFull> {
        let sharp_em = glyph.em.min(MAX_EM) * self.resolution;
        if sharp_em < 1.0 || !glyph.em.is_finite() {
            return Ok(None);
        }
        let size = (sharp_em.to_bits() + (1 << (DROPPED_SIZE_BITS - 1))) >> DROPPED_SIZE_BITS;
        let em = f32::from_bits(size << DROPPED_SIZE_BITS);
        // On whole pixels, small letters would be unevenly spaced. So they have images for quarters of a pixel.
        let step_bits = u32::from(em < 24.0) + u32::from(em < 48.0);
        let quarters = nearest(glyph.origin.x * (1 << step_bits) as f32) << (2 - step_bits);
        let variant = (quarters & 3) as u32 | (glyph.weight as u32) << 2 | u32::from(glyph.halo) << 3;
        let key = u64::from(glyph.character) << 32 | u64::from(size << 4 | variant);
        let image = match self.images.get(&key) {
            Some(&image) => image,
            None => self.rasterise(key, Glyph { em, ..glyph }, (quarters & 3) as f32 / 4.0)?,
        };
        let origin = vec2((quarters >> 2) as f32, nearest(glyph.origin.y) as f32);
        let stretch = if sharp_em == glyph.em { 1.0 } else { glyph.em / em };
        Ok(image.map(|Quad { pixels: Rect { x, y, w, h }, texels }| Quad {
            pixels: Rect::new(origin.x + x * stretch, origin.y + y * stretch, w * stretch, h * stretch),
            texels,
        }))
    }

    /// The texels of a filled circle, for drawing boxes in the same batch as text.
    pub fn disc(&mut self, radius: u8) -> Result<Rect, CacheFull> {
        let key = u64::MAX - u64::from(radius);
        if let Some(Some(image)) = self.images.get(&key) {
            return Ok(image.texels);
        }
        let image = self.store(Bitmap::of_disc(radius.into()))?;
        self.images.insert(key, Some(image));
        Ok(image.texels)
    }

    /// What to copy to the texture before drawing: each image's left, top, width and height, and its coverage.
    pub fn take_new_images(&mut self) -> impl Iterator<Item = ([i32; 4], Vec<u8>)> {
        let images = self.new_images.drain(..);
        images.map(|([x, y], bitmap)| ([x, y, bitmap.width, bitmap.height].map(|it| it as i32), bitmap.coverage))
    }

    #[cold]
    fn rasterise(&mut self, key: u64, glyph: Glyph, shift: f32) -> Result<Option<Quad>, CacheFull> {
        let outline = self.outlines.entry((glyph.character, glyph.weight == Weight::Bold));
        let outline = outline.or_insert_with(|| self.fonts.outline(glyph.character, glyph.weight));
        let bitmap = Bitmap::of_glyph(outline, glyph.em, shift, glyph.halo);
        let image = bitmap.map(|bitmap| self.store(bitmap)).transpose()?;
        self.images.insert(key, image);
        Ok(image)
    }

    fn store(&mut self, bitmap: Bitmap) -> Result<Quad, CacheFull> {
        let (width, height) = (bitmap.width, bitmap.height.next_multiple_of(SHELF_STEP));
        let with_room = self.shelves.iter().rposition(|it| it.height == height && it.used + width <= self.side);
        let index = with_room.unwrap_or(self.shelves.len());
        if with_room.is_none() {
            let top = self.shelves.last().map_or(0, |shelf| shelf.top + shelf.height);
            if top + height > self.side || width > self.side {
                return Err(CacheFull);
            }
            self.shelves.push(Shelf { top, height, used: 0 });
        }
        let shelf = &mut self.shelves[index];
        let (left, top) = (shelf.used, shelf.top);
        shelf.used += width;
        let inside =
            |corner: Vec2| Rect::new(corner.x + 1.0, corner.y + 1.0, width as f32 - 2.0, bitmap.height as f32 - 2.0);
        let quad = Quad { pixels: inside(bitmap.corner), texels: inside(vec2(left as f32, top as f32)) };
        self.new_images.push(([left, top], bitmap));
        Ok(quad)
    }
}

/// Rounds without the library call that `round` is on most x86 builds.
#[inline]
fn nearest(number: f32) -> i32 {
    let truncated = (number + 0.5) as i32;
    truncated.saturating_sub(i32::from(number + 0.5 < truncated as f32))
}

/// One multiplication: the standard hasher would cost more than all the rest of placing a glyph.
#[derive(Default)]
struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    #[inline]
    fn write_u64(&mut self, key: u64) {
        self.0 = (self.0 ^ key).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(24);
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::CAP_HEIGHT;

    const SIDE: usize = 256;

    /// A cache, and the texture that a renderer would keep for it.
    struct Screen {
        cache: GlyphCache,
        texture: Vec<u8>,
    }

    impl Screen {
        fn new() -> Self {
            Self { cache: GlyphCache::new(SIDE), texture: vec![0; SIDE * SIDE] }
        }

        /// Each character's place, and the rows of texels that would be drawn there.
        fn draw(&mut self, text: &str, em: f32, halo: bool) -> Vec<(Rect, Vec<Vec<u8>>)> {
            let mut quads = Vec::new();
            self.cache.fill(&Fonts::default(), |cache| {
                quads.clear();
                for character in text.chars() {
                    quads.extend(cache.place(Glyph {
                        character,
                        weight: Weight::Regular,
                        em,
                        origin: Vec2::ZERO,
                        halo,
                    })?);
                }
                Ok(())
            });
            for ([left, top, width, _], coverage) in self.cache.take_new_images() {
                for (y, row) in (top as usize..).zip(coverage.chunks(width as usize)) {
                    self.texture[y * SIDE + left as usize..][..row.len()].copy_from_slice(row);
                }
            }
            let row = |it: Rect, y: usize| self.texture[y * SIDE..][it.x as usize..it.right() as usize].to_vec();
            let rows = |it: Rect| (it.y as usize..it.bottom() as usize).map(|y| row(it, y)).collect();
            quads.into_iter().map(|quad| (quad.pixels, rows(quad.texels))).collect()
        }
    }

    fn ink(row: &[u8]) -> f32 {
        row.iter().map(|&coverage| f32::from(coverage) / 255.0).sum()
    }

    #[test]
    fn a_capital_fills_whole_rows_of_pixels_at_any_size() {
        for em in [9.0, 12.0, 13.5, 15.0, 24.0, 31.5, 72.0] {
            let (place, rows) = &Screen::new().draw("H", em, false)[0];
            assert_eq!((place.h, place.bottom()), ((CAP_HEIGHT * em).round(), 0.0), "at {em}");
            let (top, bottom) = (ink(&rows[0]), ink(&rows[rows.len() - 1]));
            assert!(top > em / 7.0 && (top - bottom).abs() < 0.05 * top, "{top} and {bottom} at {em}");
        }
    }

    #[test]
    fn a_halo_is_dark_under_its_glyph_and_reaches_past_it() {
        let [(glyph, _), (halo, rows)] = [false, true].map(|halo| Screen::new().draw("l", 40.0, halo).remove(0));
        assert!(halo.x <= glyph.x - 3.0 && halo.right() >= glyph.right() + 3.0 && halo.y <= glyph.y - 3.0);
        let middle = &rows[rows.len() / 2];
        assert!(middle[middle.len() / 2] == 255 && middle[0] < 100, "{middle:?}");
    }

    #[test]
    fn text_that_changes_size_for_ever_is_always_whole_and_the_cache_stays_small() {
        let mut screen = Screen::new();
        for frame in 0..600 {
            let em = 30.0 + 20.0 * (frame as f32 * 0.37).sin();
            assert_eq!(screen.draw("Chain ×12", em, false), Screen::new().draw("Chain ×12", em, false), "at {em}");
            assert!(screen.cache.images.len() < 600);
        }
    }

    #[test]
    fn a_frame_that_cannot_fit_is_coarser_but_complete_and_the_next_is_sharp() {
        let mut screen = Screen::new();
        for em in [150.0, 5000.0] {
            let drawn = screen.draw("BDEFHIKLMNPRTZ", em, false);
            assert_eq!(drawn.len(), 14);
            assert!(drawn.iter().all(|(place, rows)| (place.h / em - CAP_HEIGHT).abs() < 0.03 && ink(&rows[0]) > 1.0));
        }
        assert_eq!(screen.draw("H", 20.0, false), Screen::new().draw("H", 20.0, false));
        assert!([0.0, -3.0, f32::NAN, f32::INFINITY].iter().all(|&em| screen.draw("H", em, false).is_empty()));
    }
}
