//! The one texture that the game draws from: sprites above, glyphs below.

use std::path::Path;

/// Side of the atlas in texels. Every WebGL device takes this size.
pub const SIDE: u32 = 2048;
/// Rows that hold sprites. The rest hold glyphs.
pub const SPRITE_ROWS: u32 = 1664;
/// Sprites are packed above this row. The game fills the sprite rows below it with smaller copies as it starts.
pub const SMALL_COPIES_ROW: u32 = 1104;

/// Finds a place for each size, tallest first, each as high up as it will go.
pub fn pack(sizes: &[(u32, u32)], rows: u32) -> Vec<(u32, u32)> {
    const STEP: u32 = 4;
    let mut order: Vec<usize> = (0..sizes.len()).collect();
    order.sort_by_key(|&index| std::cmp::Reverse(sizes[index].1));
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

/// Writes rows of [`SIDE`] texels as a PNG.
pub fn write_png(path: &Path, color: png::ColorType, texels: &[u8]) {
    let rows = texels.len() / color.samples() / SIDE as usize;
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, SIDE, rows as u32);
    encoder.set_color(color);
    encoder.set_compression(png::Compression::Default);
    // Flat colours repeat exactly, and distances change steadily.
    encoder.set_filter(match color {
        png::ColorType::Grayscale => png::FilterType::Up,
        _ => png::FilterType::NoFilter,
    });
    let mut writer = encoder.write_header().expect("the header is valid");
    writer.write_image_data(texels).expect("the rows are whole");
    writer.finish().expect("writing to memory succeeds");
    std::fs::write(path, bytes).expect("assets/baked is writable");
}
