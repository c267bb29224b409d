//! Bakes two weights of Inter as signed distance fields, which stay sharp at any size.

use crate::atlas::{self, SIDE, SPRITE_ROWS};
use ab_glyph::{Font, FontRef, VariableFont};
use damascene_fonts_inter::INTER_VARIABLE;
use std::fmt::Write;
use std::path::Path;
use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::gsub::{SingleSubstitution, SubstitutionSubtable};
use ttf_parser::opentype_layout::{LayoutTable, Lookup};
use ttf_parser::{Face, GlyphId, Tag};

const WEIGHTS: [(&str, f32); 2] = [("REGULAR", 480.0), ("BOLD", 780.0)];
const SYMBOLS: &str = "–—‘’“”•…←↑→↓−∞≈≤≥▲▶▼◀★✓";
/// How far from an outline distances are kept, in ems.
const REACH: f32 = 0.1;
/// Outlines are traced on a grid this many times finer than the texels.
const FINENESS: usize = 5;

struct Field {
    width: usize,
    distances: Vec<u8>,
    texels_per_em: f32,
    /// Top left corner, in ems from the pen on the baseline.
    corner: (f32, f32),
    advance: f32,
}

pub fn bake(out: &Path) {
    let mut characters: Vec<char> = (' '..='~').chain('\u{a0}'..='ÿ').chain(SYMBOLS.chars()).collect();
    characters.sort_unstable();
    let face = Face::parse(INTER_VARIABLE, 0).expect("Inter parses");
    let ids: Vec<GlyphId> = characters.iter().map(|&character| glyph_id(&face, character)).collect();

    let mut fields = Vec::new();
    for (_, weight) in WEIGHTS {
        let mut font = FontRef::try_from_slice(INTER_VARIABLE).expect("Inter parses");
        font.set_variation(b"wght", weight);
        for (character, id) in characters.iter().zip(&ids) {
            // Only plain letters and digits are ever drawn large.
            let texels_per_em = if character.is_ascii_alphanumeric() && weight > 600.0 { 56.0 } else { 30.0 };
            fields.push(trace(&font, ab_glyph::GlyphId(id.0), texels_per_em));
        }
    }
    let sizes: Vec<_> = fields.iter().map(|it| (it.width as u32, (it.distances.len() / it.width) as u32)).collect();
    let places = atlas::pack(&sizes, SIDE - SPRITE_ROWS);

    let mut texels = vec![0; (SIDE * (SIDE - SPRITE_ROWS)) as usize];
    let mut rows = Vec::new();
    for ((field, &(x, y)), &(width, height)) in fields.iter().zip(&places).zip(&sizes) {
        for (row, source) in (y..).zip(field.distances.chunks(field.width)) {
            texels[(row * SIDE + x) as usize..][..field.width].copy_from_slice(source);
        }
        let half = (width as f32 / field.texels_per_em / 2.0, height as f32 / field.texels_per_em / 2.0);
        rows.push(format!(
            "    Glyph {{ advance: {:.3}, cell: Cell {{ texels: [{x}, {}, {width}, {height}], \
             middle: vec2({:.3}, {:.3}), half_size: vec2({:.3}, {:.3}) }} }},\n",
            field.advance,
            y + SPRITE_ROWS,
            field.corner.0 + half.0,
            field.corner.1 + half.1,
            half.0,
            half.1,
        ));
    }
    atlas::write_distances(&out.join("glyphs.zlib"), &texels);

    let count = characters.len();
    let mut table =
        format!("/// How far from an outline a glyph holds distances, in ems.\npub const REACH: f32 = {REACH};\n");
    let _ = writeln!(table, "static CHARACTERS: [char; {count}] = {characters:?};");
    for ((name, _), rows) in WEIGHTS.iter().zip(rows.chunks(count)) {
        let _ = writeln!(
            table,
            "#[allow(clippy::approx_constant)]\nstatic {name}: [Glyph; {count}] = [\n{}];",
            rows.concat()
        );
    }
    std::fs::write(out.join("glyphs.rs"), table).expect("assets/baked is writable");
    std::fs::write(out.join("kerning.bin"), kerning_table(&face, &ids[..95])).expect("assets/baked is writable");
}

/// Digits come in their tabular forms, so that a rising score doesn't jitter.
fn glyph_id(face: &Face, character: char) -> GlyphId {
    let plain = face.glyph_index(if character == '\u{ad}' { '-' } else { character });
    let plain = plain.unwrap_or_else(|| panic!("Inter has no {character:?}"));
    if !character.is_ascii_digit() {
        return plain;
    }
    lookups(face.tables().gsub, b"tnum")
        .flat_map(|lookup| lookup.subtables.into_iter::<SubstitutionSubtable>())
        .find_map(|table| match table {
            SubstitutionSubtable::Single(SingleSubstitution::Format1 { coverage, delta }) => {
                coverage.get(plain).map(|_| GlyphId(plain.0.wrapping_add_signed(delta)))
            }
            SubstitutionSubtable::Single(SingleSubstitution::Format2 { coverage, substitutes }) => {
                substitutes.get(coverage.get(plain)?)
            }
            _ => None,
        })
        .expect("Inter has tabular digits")
}

fn lookups<'a>(table: Option<LayoutTable<'a>>, feature: &[u8; 4]) -> impl Iterator<Item = Lookup<'a>> {
    let table = table.expect("Inter has layout tables");
    let feature = table.features.into_iter().find(|it| it.tag == Tag::from_bytes(feature));
    feature.into_iter().flat_map(|it| it.lookup_indices).filter_map(move |index| table.lookups.get(index))
}

/// One signed byte for each pair of glyphs, in 500ths of an em.
fn kerning_table(face: &Face, ids: &[GlyphId]) -> Vec<u8> {
    let tables: Vec<PairAdjustment> = lookups(face.tables().gpos, b"kern")
        .flat_map(|lookup| lookup.subtables.into_iter::<PositioningSubtable>())
        .filter_map(|table| match table {
            PositioningSubtable::Pair(pairs) => Some(pairs),
            _ => None,
        })
        .collect();
    let kern = |left: GlyphId, right: GlyphId| {
        let found = tables.iter().find_map(|table| {
            let index = table.coverage().get(left)?;
            match table {
                PairAdjustment::Format1 { sets, .. } => sets.get(index)?.get(right),
                PairAdjustment::Format2 { classes, matrix, .. } => {
                    matrix.get((classes.0.get(left), classes.1.get(right)))
                }
            }
        });
        let ems = f32::from(found.map_or(0, |(first, _)| first.x_advance)) / f32::from(face.units_per_em());
        ((ems * 500.0).round() as i8).cast_unsigned()
    };
    ids.iter()
        .flat_map(|&left| ids.iter().map(move |&right| (left, right)))
        .map(|(left, right)| kern(left, right))
        .collect()
}

fn trace(font: &FontRef, id: ab_glyph::GlyphId, texels_per_em: f32) -> Field {
    let units = font.units_per_em().expect("Inter states its em");
    let advance = font.h_advance_unscaled(id) / units;
    let fine_per_em = texels_per_em * FINENESS as f32;
    let Some(outline) = font.outline_glyph(id.with_scale(fine_per_em * font.height_unscaled() / units)) else {
        return Field { width: 1, distances: vec![0], texels_per_em, corner: (0.0, 0.0), advance };
    };
    let reach = REACH * texels_per_em;
    let border = reach.ceil() as usize * FINENESS;
    let bounds = outline.px_bounds();
    let width = (bounds.width() as usize + 2 * border).div_ceil(FINENESS);
    let height = (bounds.height() as usize + 2 * border).div_ceil(FINENESS);
    let stride = width * FINENESS;
    let mut cover = vec![0.0; stride * height * FINENESS];
    outline.draw(|x, y, amount| cover[(y as usize + border) * stride + x as usize + border] = amount.min(1.0));

    // Wherever the outline passes between two fine cells, tell the texels near that point.
    let mut nearest = vec![reach * reach; width * height];
    for index in 0..cover.len() - stride {
        for (next, along) in [(index + 1, (1.0, 0.0)), (index + stride, (0.0, 1.0))] {
            if (cover[index] >= 0.5) == (cover[next] >= 0.5) {
                continue;
            }
            let part = (0.5 - cover[index]) / (cover[next] - cover[index]);
            let x = ((index % stride) as f32 + 0.5 + along.0 * part) / FINENESS as f32 - 0.5;
            let y = ((index / stride) as f32 + 0.5 + along.1 * part) / FINENESS as f32 - 0.5;
            for row in (y - reach).ceil() as usize..height.min((y + reach) as usize + 1) {
                for column in (x - reach).ceil() as usize..width.min((x + reach) as usize + 1) {
                    let (across, down) = (column as f32 - x, row as f32 - y);
                    let slot = &mut nearest[row * width + column];
                    *slot = slot.min(across * across + down * down);
                }
            }
        }
    }
    let distances = nearest.iter().enumerate().map(|(index, squared)| {
        let middle = (index / width * FINENESS + FINENESS / 2) * stride + index % width * FINENESS + FINENESS / 2;
        let inward = if cover[middle] >= 0.5 { squared.sqrt() } else { -squared.sqrt() };
        // 52 levels are as sharp as 256, and compress far better.
        ((0.5 + 0.5 * inward / reach) * 51.0).round() as u8 * 5
    });
    let corner = ((bounds.min.x - border as f32) / fine_per_em, (bounds.min.y - border as f32) / fine_per_em);
    Field { width, distances: distances.collect(), texels_per_em, corner, advance }
}
