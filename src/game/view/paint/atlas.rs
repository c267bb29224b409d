//! The sprites and glyphs that `./build.sh bake` made, and where each one lies.

use macroquad::prelude::{Vec2, vec2};

/// One picture's place in the atlas, and its extent about its pivot.
#[derive(Clone, Copy)]
pub struct Cell {
    /// Left, top, width and height.
    pub texels: [u16; 4],
    pub middle: Vec2,
    pub half_size: Vec2,
}

/// A character's image and its advance, in ems.
pub struct Glyph {
    pub advance: f32,
    pub cell: Cell,
}

include!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/baked/sprites.rs"));
include!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/baked/glyphs.rs"));

static KERNING: &[u8; 95 * 95] = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/baked/kerning.bin"));

impl Sprite {
    #[inline]
    pub(super) fn cell(self) -> &'static Cell {
        &CELLS[self as usize]
    }

    /// Its size when drawn unscaled, with its thin clear margin.
    #[inline]
    pub fn size(self) -> Vec2 {
        self.cell().half_size * 2.0
    }

    /// Left, top, width and height of its picture in [`Renderer::atlas_texels`](super::Renderer::atlas_texels).
    #[inline]
    pub fn texels(self) -> [u16; 4] {
        self.cell().texels
    }
}

/// A character that wasn't baked shows as a question mark, and any kind of space as a space.
pub fn glyph(character: char, bold: bool) -> &'static Glyph {
    let fallback = if character.is_whitespace() { 0 } else { usize::from(b'?' - b' ') };
    let index = CHARACTERS.binary_search(&character).unwrap_or(fallback);
    if bold { &BOLD[index] } else { &REGULAR[index] }
}

/// What to add between two characters, in ems.
pub fn kerning(left: char, right: char) -> f32 {
    match (left, right) {
        (' '..='~', ' '..='~') => {
            f32::from(KERNING[(left as usize - 32) * 95 + right as usize - 32].cast_signed()) / 500.0
        }
        _ => 0.0,
    }
}

/// The whole atlas as premultiplied RGBA.
pub fn texels() -> Vec<u8> {
    let mut texels = decode(include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/baked/sprites.png")));
    let distances = decode(include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/baked/glyphs.png")));
    texels.extend(distances.into_iter().flat_map(|distance| [distance; 4]));
    texels
}

fn decode(file: &[u8]) -> Vec<u8> {
    let mut reader = png::Decoder::new(file).read_info().expect("the baker wrote a PNG");
    let mut texels = vec![0; reader.output_buffer_size()];
    reader.next_frame(&mut texels).expect("the baker wrote it whole");
    texels
}
