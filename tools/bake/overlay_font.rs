//! Bakes two weights of Inter for the overlay. Each glyph becomes the blocks that it fills on a fine grid, from which
//! the overlay works out the coverage of a pixel of any size.

use ab_glyph::{Font, FontRef, VariableFont, point};
use damascene_fonts_inter::INTER_VARIABLE;
use std::path::Path;

const WEIGHTS: [f32; 2] = [440.0, 680.0];
const SYMBOLS: &str = "–—’…";
const CELLS_PER_EM: f32 = 128.0;
/// Where the pen stands on the grid, which is 256 cells each way.
const PEN: (f32, f32) = (32.0, 160.0);

/// Left, right, top and height, in cells.
type Block = [u8; 4];

pub fn bake(out: &Path) {
    let characters: Vec<char> = (' '..='~').chain('¡'..='¬').chain('®'..='ÿ').chain(SYMBOLS.chars()).collect();
    let (mut blocks, mut weights) = (Vec::new(), Vec::new());
    for weight in WEIGHTS {
        let mut font = FontRef::try_from_slice(INTER_VARIABLE).expect("Inter parses");
        font.set_variation(b"wght", weight);
        let mut glyphs = String::new();
        for &character in &characters {
            // Every digit is as wide as a zero, so that a changing count doesn't jitter.
            let room = advance(&font, if character.is_ascii_digit() { '0' } else { character });
            let first = blocks.len();
            blocks.extend(trace(&font, character, (room - advance(&font, character)) / 2.0));
            glyphs += &format!("Glyph {{ advance: {}, blocks: {first}..{} }},\n", room.round(), blocks.len());
        }
        weights.push(format!("[{glyphs}]"));
    }
    let (count, weights) = (characters.len(), weights.join(","));
    let table = format!(
        "const CELLS_PER_EM: f32 = {CELLS_PER_EM:?};\nconst PEN: (f32, f32) = {PEN:?};\n\
         static CHARACTERS: [char; {count}] = {characters:?};\nstatic GLYPHS: [[Glyph; {count}]; 2] = [{weights}];\n"
    );
    std::fs::write(out.join("overlay_glyphs.rs"), table).expect("assets/baked is writable");
    // One list for each of a block's four numbers compresses to half of what one list of blocks does.
    let planes: Vec<u8> = (0..4).flat_map(|plane| blocks.iter().map(move |block: &Block| block[plane])).collect();
    std::fs::write(out.join("overlay_blocks.bin"), planes).expect("assets/baked is writable");
}

fn cells_per_unit(font: &FontRef) -> f32 {
    CELLS_PER_EM / font.units_per_em().expect("Inter states its em")
}

fn advance(font: &FontRef, character: char) -> f32 {
    font.h_advance_unscaled(font.glyph_id(character)) * cells_per_unit(font)
}

fn trace(font: &FontRef, character: char, shift: f32) -> Vec<Block> {
    let scale = font.height_unscaled() * cells_per_unit(font);
    let glyph = font.glyph_id(character).with_scale_and_position(scale, point(PEN.0 + shift, PEN.1));
    let Some(outline) = font.outline_glyph(glyph) else { return Vec::new() };
    let corner = outline.px_bounds().min;
    let mut filled = vec![[false; 256]; 256];
    outline.draw(|x, y, cover| filled[corner.y as usize + y as usize][corner.x as usize + x as usize] = cover >= 0.5);

    let mut blocks: Vec<Block> = Vec::new();
    for (top, row) in (0..u8::MAX).zip(&filled) {
        let mut left = 0;
        for run in row[..255].chunk_by(|one, next| one == next) {
            let right = left + run.len() as u8;
            if run[0] {
                match blocks.iter_mut().rfind(|above| above[..2] == [left, right] && above[2] + above[3] == top) {
                    Some(above) => above[3] += 1,
                    None => blocks.push([left, right, top, 1]),
                }
            }
            left = right;
        }
    }
    blocks
}
