//! The sprites that `./build.sh bake` made, and where each one lies.

use macroquad::prelude::{Vec2, vec2};

/// One picture's place in the atlas, and its extent about its pivot.
#[derive(Clone, Copy)]
pub struct Cell {
    /// Left, top, width and height.
    pub texels: [u16; 4],
    pub middle: Vec2,
    pub half_size: Vec2,
}

include!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/baked/sprites.rs"));

/// The baker keeps the sprites above this row. Below it they are copied at half size, and beside that at a quarter.
pub const SMALL_COPIES_ROW: usize = 1104;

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

/// The whole atlas as premultiplied RGBA.
pub fn texels() -> Vec<u8> {
    let mut texels = decode_colours(include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/baked/sprites.zlib")));
    let rows =
        CELLS.iter().map(|cell| usize::from(cell.texels[1] + cell.texels[3])).max().unwrap_or(0).next_multiple_of(4);
    halve(&mut texels, [0, 0], [ATLAS_SIDE, rows], [0, SMALL_COPIES_ROW]);
    halve(&mut texels, [0, SMALL_COPIES_ROW], [ATLAS_SIDE / 2, rows / 2], [ATLAS_SIDE / 2, SMALL_COPIES_ROW]);
    texels.resize(4 * ATLAS_SIDE * ATLAS_SIDE, 0);
    texels
}

/// Copies a rectangle of the atlas to another place in it, at half its size.
fn halve(texels: &mut [u8], from: [usize; 2], size: [usize; 2], to: [usize; 2]) {
    let (texels, _) = texels.as_chunks_mut::<4>();
    for y in 0..size[1] / 2 {
        for x in 0..size[0] / 2 {
            let first = (from[1] + 2 * y) * ATLAS_SIDE + from[0] + 2 * x;
            let four = [0, 1, ATLAS_SIDE, ATLAS_SIDE + 1].map(|step| texels[first + step]);
            let mean = |channel: usize| (four.iter().map(|it| u16::from(it[channel])).sum::<u16>() + 2) / 4;
            texels[(to[1] + y) * ATLAS_SIDE + to[0] + x] = [0, 1, 2, 3].map(|channel| mean(channel) as u8);
        }
    }
}

/// `tools/bake/atlas.rs` describes this format.
fn decode_colours(file: &[u8]) -> Vec<u8> {
    const SHORT_INDICES: usize = 192;
    let bytes = fdeflate::decompress_to_vec(file).expect("the baker wrote it whole");
    let (palette, indices) = bytes[2..].split_at(4 * usize::from(u16::from_le_bytes([bytes[0], bytes[1]])));
    let (palette, mut indices) = (palette.as_chunks::<4>().0, indices.iter().map(|&byte| usize::from(byte)));
    let mut texels = Vec::with_capacity(ATLAS_SIDE * ATLAS_SIDE);
    while let Some(first) = indices.next() {
        let long = |high| SHORT_INDICES + high * 256 + indices.next().expect("a long index has two bytes");
        texels.push(palette[first.checked_sub(SHORT_INDICES).map_or(first, long)]);
    }
    texels.into_flattened()
}

#[test]
fn the_sprites_leave_room_for_their_small_copies() {
    assert!(CELLS.iter().all(|cell| usize::from(cell.texels[1] + cell.texels[3]) <= SMALL_COPIES_ROW));
    let ([left, top, width, height], texels) = (Sprite::BulletGlobe.texels().map(usize::from), texels());
    for (origin, shrink) in [(0, 2), (ATLAS_SIDE / 2, 4)] {
        let at = |x, y| &texels[((SMALL_COPIES_ROW + y / shrink) * ATLAS_SIDE + origin + x / shrink) * 4..][..4];
        assert_eq!((at(left + width / 2, top + height / 2), at(left + 8, top + 8)), (&[255; 4][..], &[0; 4][..]));
    }
}
