//! Turns the SVG sheets of `assets/sprites/` into the atlas and the `Sprite` enum.
//!
//! Each top-level `<g id="crab-claw" transform="translate(x y)">` of a sheet becomes `Sprite::CrabClaw`, and turns about
//! its own origin. One SVG unit is one pixel of the field. The sheet's `data-scale` is its texels per unit.

use crate::atlas::{self, SIDE, SMALL_COPIES_ROW, SPRITE_ROWS};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Node, Options, Tree};
use std::fmt::Write;
use std::fs;
use std::path::Path;

const SHEETS: &str = "assets/sprites";
const ICON: &str = "icon.svg";
/// Clear texels around each sprite, so that smaller mipmaps don't bleed between neighbours.
const MARGIN: f32 = 3.0;
/// Channels are rounded to multiples of this, which the eye doesn't see and the download does.
const CHANNEL_STEP: u16 = 5;

struct Picture {
    name: String,
    pixmap: Pixmap,
    texels_per_unit: f32,
    /// The pixmap's top left corner, in texels from the pivot.
    corner: (f32, f32),
}

pub fn bake(out: &Path) {
    let mut sheets: Vec<_> = fs::read_dir(SHEETS)
        .expect("assets/sprites exists")
        .map(|entry| entry.expect("assets/sprites is readable").path())
        .filter(|path| path.extension().is_some_and(|end| end == "svg") && !path.ends_with(ICON))
        .collect();
    sheets.sort();
    let pictures: Vec<Picture> = sheets.iter().flat_map(|path| cut_sheet(path)).collect();
    let sizes: Vec<_> = pictures.iter().map(|it| (it.pixmap.width(), it.pixmap.height())).collect();
    let places = atlas::pack(&sizes, SMALL_COPIES_ROW);

    let mut texels = vec![0; (SIDE * SPRITE_ROWS * 4) as usize];
    for (picture, &(x, y)) in pictures.iter().zip(&places) {
        let rows = picture.pixmap.data().chunks(picture.pixmap.width() as usize * 4);
        for (row, source) in (y..).zip(rows) {
            let start = ((row * SIDE + x) * 4) as usize;
            for (texel, &channel) in texels[start..].iter_mut().zip(source) {
                *texel = ((u16::from(channel) + CHANNEL_STEP / 2) / CHANNEL_STEP * CHANNEL_STEP) as u8;
            }
        }
    }
    atlas::write_colours(&out.join("sprites.zlib"), &texels);
    fs::write(out.join("sprites.rs"), table(&pictures, &places)).expect("assets/baked is writable");
    bake_icon(out);
    bake_home_screen_icon(out);
}

fn read_sheet(path: &Path) -> (String, Tree) {
    let name = path.display();
    let source = fs::read_to_string(path).unwrap_or_else(|error| panic!("{name}: {error}"));
    let tree = Tree::from_str(&source, &Options::default(), &Default::default())
        .unwrap_or_else(|error| panic!("{name}: {error}"));
    (source, tree)
}

fn cut_sheet(path: &Path) -> Vec<Picture> {
    let (source, tree) = read_sheet(path);
    let scale = source
        .split_once("data-scale=\"")
        .and_then(|(_, rest)| rest.split('"').next()?.parse().ok())
        .unwrap_or_else(|| panic!("{}: the <svg> element needs a data-scale, such as \"3\"", path.display()));
    let named = tree.root().children().iter().filter(|node| !node.id().is_empty());
    named.map(|node| draw(node, scale)).collect()
}

fn draw(node: &Node, scale: f32) -> Picture {
    let bounds = node.abs_layer_bounding_box().unwrap_or_else(|| panic!("the sprite {} is empty", node.id()));
    let pivot = node.abs_transform();
    // Whole texels from the pivot, so that a symmetric drawing stays symmetric.
    let left = ((bounds.left() - pivot.tx) * scale).floor() - MARGIN;
    let top = ((bounds.top() - pivot.ty) * scale).floor() - MARGIN;
    let right = ((bounds.right() - pivot.tx) * scale).ceil() + MARGIN;
    let bottom = ((bounds.bottom() - pivot.ty) * scale).ceil() + MARGIN;
    let ((left, right), (top, bottom)) = (balanced(left, right), balanced(top, bottom));
    let mut pixmap = Pixmap::new((right - left) as u32, (bottom - top) as u32).expect("the margin gives it a size");
    // `render_node` moves the bounds' corner to the origin; this moves the pivot there instead.
    let transform = Transform::from_row(scale, 0.0, 0.0, scale, -left, -top)
        .pre_translate(bounds.left() - pivot.tx, bounds.top() - pivot.ty);
    resvg::render_node(node, transform, &mut pixmap.as_mut());
    let name = node.id().split('-').flat_map(capitalised).collect();
    Picture { name, pixmap, texels_per_unit: scale, corner: (left, top) }
}

/// Widens a span that is nearly centred on the pivot until it is. Such a sprite is cheaper to turn.
fn balanced(low: f32, high: f32) -> (f32, f32) {
    let reach = high.max(-low);
    if (low + high).abs() <= 0.12 * (high - low) { (-reach, reach) } else { (low, high) }
}

fn capitalised(word: &str) -> impl Iterator<Item = char> {
    word.chars().enumerate().map(|(index, letter)| if index == 0 { letter.to_ascii_uppercase() } else { letter })
}

fn table(pictures: &[Picture], places: &[(u32, u32)]) -> String {
    let (mut variants, mut cells) = (String::new(), String::new());
    for (picture, (x, y)) in pictures.iter().zip(places) {
        let (width, height) = (picture.pixmap.width(), picture.pixmap.height());
        let scale = picture.texels_per_unit;
        let half = (width as f32 / 2.0, height as f32 / 2.0);
        let _ = writeln!(variants, "    {},", picture.name);
        let _ = writeln!(
            cells,
            "    Cell {{ texels: [{x}, {y}, {width}, {height}], middle: vec2({:.3}, {:.3}), half_size: vec2({:.3}, {:.3}) }},",
            (picture.corner.0 + half.0) / scale,
            (picture.corner.1 + half.1) / scale,
            half.0 / scale,
            half.1 / scale,
        );
    }
    format!(
        "/// A picture in the atlas: one named group of a sheet in `assets/sprites/`.\n\
         #[derive(Clone, Copy, Debug, PartialEq, Eq)]\npub enum Sprite {{\n{variants}}}\n\
         static CELLS: [Cell; {}] = [\n{cells}];\n\
         /// Side of the atlas in texels.\npub const ATLAS_SIDE: usize = {SIDE};\n",
        pictures.len()
    )
}

fn bake_icon(out: &Path) {
    let (_, tree) = read_sheet(&Path::new(SHEETS).join(ICON));
    for side in [16, 32, 64] {
        let mut pixmap = Pixmap::new(side, side).expect("the side is not zero");
        let scale = side as f32 / tree.size().width();
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        let straight = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
        let bytes: Vec<u8> = straight.flat_map(|it| [it.red(), it.green(), it.blue(), it.alpha()]).collect();
        fs::write(out.join(format!("icon-{side}.rgba")), bytes).expect("assets/baked is writable");
    }
}

/// A phone cuts its own shape out of this one, so the sea fills the square and the claw keeps clear of the edges.
fn bake_home_screen_icon(out: &Path) {
    const PIXELS: u32 = 192;
    const CLAW_SHARE: f32 = 0.72;
    let (_, tree) = read_sheet(&Path::new(SHEETS).join(ICON));
    let mut pixmap = Pixmap::new(PIXELS, PIXELS).expect("the side is not zero");
    for (index, node) in tree.root().children().iter().enumerate() {
        // The sea comes first, and is enlarged until its round corners are outside.
        let share = if index == 0 { 1.2 } else { CLAW_SHARE };
        let (scale, margin) = (share * PIXELS as f32 / tree.size().width(), (1.0 - share) * PIXELS as f32 / 2.0);
        let bounds = node.abs_layer_bounding_box().expect("no part of the icon is empty");
        let place = Transform::from_row(scale, 0.0, 0.0, scale, margin, margin);
        resvg::render_node(node, place.pre_translate(bounds.left(), bounds.top()), &mut pixmap.as_mut());
    }
    let rgb: Vec<u8> = pixmap.pixels().iter().flat_map(|it| [it.red(), it.green(), it.blue()]).collect();
    let file = fs::File::create(out.join("icon-192.png")).expect("assets/baked is writable");
    let mut encoder = png::Encoder::new(file, PIXELS, PIXELS);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Best);
    encoder.write_header().and_then(|mut writer| writer.write_image_data(&rgb)).expect("assets/baked is writable");
}
