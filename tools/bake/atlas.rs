//! The texture that the game draws its sprites from.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fs::File;
use std::path::Path;

/// How many colours have an index of one byte.
const SHORT_INDICES: usize = 192;
/// Side of the atlas in texels. Every WebGL device takes this size.
pub const SIDE: u32 = 2048;
/// Rows that hold sprites. The rest are clear.
pub const SPRITE_ROWS: u32 = 1664;
/// Sprites are packed above this row. The game fills the sprite rows below it with smaller copies as it starts.
pub const SMALL_COPIES_ROW: u32 = 1104;

/// Finds a place for each size, tallest first, each as high up as it will go.
pub fn pack(sizes: &[(u32, u32)], rows: u32) -> Vec<(u32, u32)> {
    const STEP: u32 = 4;
    let mut order: Vec<usize> = (0..sizes.len()).collect();
    order.sort_by_key(|&index| Reverse(sizes[index].1));
    let mut skyline = vec![0; (SIDE / STEP) as usize];
    let mut places = vec![(0, 0); sizes.len()];
    for index in order {
        let (width, height) = sizes[index];
        let span = width.div_ceil(STEP) as usize;
        let (top, column) = skyline
            .windows(span)
            .enumerate()
            .map(|(column, below)| (below.iter().copied().max().unwrap_or(0), column))
            .min()
            .expect("no picture is wider than the atlas");
        assert!(top + height <= rows, "the atlas is full: lower a sheet's data-scale");
        skyline[column..column + span].fill(top + height);
        places[index] = (column as u32 * STEP, top);
    }
    places
}

/// Writes RGBA texels in a form about a third smaller than PNG, for `decode_colours` in the game's `atlas.rs`.
///
/// First comes the number of colours, then the colours from the commonest down, and then each texel's index. That is
/// one byte below [`SHORT_INDICES`], and otherwise two.
pub fn write_colours(path: &Path, texels: &[u8]) {
    let (texels, _) = texels.as_chunks::<4>();
    let mut counts = HashMap::<[u8; 4], u32>::new();
    texels.iter().for_each(|&texel| *counts.entry(texel).or_default() += 1);
    let mut palette: Vec<_> = counts.keys().copied().collect();
    palette.sort_by_key(|&colour| (Reverse(counts[&colour]), colour));
    // The order of the rest matters to the palette's own size, and hardly to the indices'.
    palette[SHORT_INDICES..].sort();
    assert!(palette.len() <= SHORT_INDICES + (256 - SHORT_INDICES) * 256, "too many colours: raise CHANNEL_STEP");

    let indices: HashMap<_, _> = palette.iter().zip(0_usize..).collect();
    let mut bytes = [&(palette.len() as u16).to_le_bytes(), palette.as_flattened()].concat();
    for texel in texels {
        match indices[texel].checked_sub(SHORT_INDICES) {
            None => bytes.push(indices[texel] as u8),
            Some(long) => bytes.extend([(SHORT_INDICES + long / 256) as u8, long as u8]),
        }
    }
    write_zlib(path, &bytes);
}

fn write_zlib(path: &Path, bytes: &[u8]) {
    let file = File::create(path).expect("assets/baked is writable");
    let options = zopfli::Options { iteration_count: 5.try_into().expect("it is not zero"), ..Default::default() };
    zopfli::compress(options, zopfli::Format::Zlib, bytes, file).expect("assets/baked is writable");
}
