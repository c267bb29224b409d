//! The texture of glyphs. A canvas doesn't know the screen's density, so its glyphs get their images here.

use super::instance::{Instance, Kind};
use crate::game::view::fonts;
use crate::text::{CacheFull, Glyph, GlyphCache, Quad, Weight};
use macroquad::miniquad::*;
use macroquad::prelude::Vec2;

/// The texture's side. Every WebGL device takes this size.
pub const SIDE: usize = 2048;

impl Instance {
    /// A glyph that has no image yet, in logical pixels.
    pub(super) fn glyph(Glyph { character, weight, em, origin, halo }: Glyph, tint: [u8; 4]) -> Self {
        let code = u32::from(character);
        Self {
            middle: origin.into(),
            half_size: [em / 2.0; 2],
            angle: 0.0,
            data: [code as u16, (code >> 16) as u16, weight as u16, halo.into()],
            tint,
            kind: Kind::Glyph,
            emphasis: 0,
            fades: false,
            padding: 0,
        }
    }

    fn with_image(self, cache: &mut GlyphCache, density: f32) -> Result<Self, CacheFull> {
        let [low, high, weight, halo] = self.data;
        let image = cache.place(Glyph {
            character: char::from_u32(u32::from(high) << 16 | u32::from(low)).unwrap_or_default(),
            weight: if weight == Weight::Bold as u16 { Weight::Bold } else { Weight::Regular },
            em: 2.0 * self.half_size[0] * density,
            origin: Vec2::from(self.middle) * density,
            halo: halo != 0,
        })?;
        Ok(image.map_or(Self { half_size: [0.0; 2], ..self }, |Quad { pixels, texels }| Self {
            middle: (pixels.center() / density).into(),
            half_size: (pixels.size() / (2.0 * density)).into(),
            data: [texels.x, texels.y, texels.w, texels.h].map(|it| it as u16),
            ..self
        }))
    }
}

pub struct GlyphTexture {
    pub id: TextureId,
    cache: GlyphCache,
    quads: Vec<Instance>,
}

impl GlyphTexture {
    pub fn new(gl: &mut dyn RenderingBackend) -> Self {
        let side = SIDE as u32;
        let params = TextureParams { width: side, height: side, format: TextureFormat::Alpha, ..Default::default() };
        let id = gl.new_texture_from_data_and_format(&vec![0; SIDE * SIDE], params);
        Self { id, cache: GlyphCache::new(SIDE), quads: Vec::new() }
    }

    /// Returns `runs` end to end, with each glyph's image found and in the texture.
    pub fn find_images<'a>(
        &mut self,
        gl: &mut dyn RenderingBackend,
        runs: impl Iterator<Item = &'a [Instance]> + Clone,
        density: f32,
    ) -> &[Instance] {
        self.cache.fill(fonts(), |cache| {
            self.quads.clear();
            runs.clone().for_each(|run| self.quads.extend_from_slice(run));
            for quad in self.quads.iter_mut().filter(|quad| quad.kind == Kind::Glyph) {
                *quad = quad.with_image(cache, density)?;
            }
            Ok(())
        });
        for ([left, top, width, height], coverage) in self.cache.take_new_images() {
            gl.texture_update_part(self.id, left, top, width, height, &coverage);
        }
        &self.quads
    }
}
