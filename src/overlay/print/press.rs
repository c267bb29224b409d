//! Hands a sheet to macroquad as a few meshes, with every edge on the screen's pixels.

use macroquad::math::{Rect, Vec2, Vec4, vec2};
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::texture::{FilterMode, Texture2D};

use super::atlas::{Atlas, WIDTH};
use super::font::{CAPITAL_HEIGHT, glyph_of};
use super::sheet::{Label, Patch, Sheet};

/// Two of these fit in one of macroquad's batches.
const QUADS_A_MESH: usize = 400;
/// Pixels to a unit. Past the end of this range the atlas would outgrow some phones' textures, so it is stretched.
const DENSITIES: (f32, f32) = (0.25, 6.0);
/// Pale letters on a dark ground look thinner than they are, so partly covered pixels are brightened by this share.
const BOOST: f32 = 0.35;

pub struct Press {
    atlas: Atlas,
    mesh: Mesh,
    /// From the atlas's pixels to the window's logical ones.
    to_window: f32,
    to_uv: Vec2,
    origin: Vec2,
}

impl Press {
    /// Draws a sheet, making a press first unless `kept` holds one for this size of text.
    pub fn print(kept: &mut Option<Self>, sheet: &Sheet, pixels_per_logical: f32) {
        let density = (sheet.scale * pixels_per_logical).clamp(DENSITIES.0, DENSITIES.1);
        kept.take_if(|press| press.atlas.density != density);
        let press = kept.get_or_insert_with(|| Self::new(density));
        press.to_window = sheet.scale / density;
        press.origin = (sheet.origin / press.to_window).round();
        sheet.patches.iter().for_each(|patch| press.patch(patch));
        sheet.labels.iter().for_each(|label| press.label(label, sheet.text(label)));
        press.flush();
    }

    fn new(density: f32) -> Self {
        let mut atlas = Atlas::new(density);
        let height = atlas.height();
        let texel = |cover: f32| [255, 255, 255, (cover * (1.0 + BOOST * (1.0 - cover)) * 255.0).round() as u8];
        let texels: Vec<[u8; 4]> = std::mem::take(&mut atlas.cover).into_iter().map(texel).collect();
        let texture = Texture2D::from_rgba8(WIDTH as u16, height as u16, texels.as_flattened());
        texture.set_filter(FilterMode::Linear);
        let mesh = Mesh { vertices: Vec::new(), indices: Vec::new(), texture: Some(texture) };
        Self { atlas, mesh, to_window: 1.0, to_uv: vec2(WIDTH as f32, height as f32).recip(), origin: Vec2::ZERO }
    }

    fn patch(&mut self, &Patch { area, color, rounded }: &Patch) {
        let snapped = |point: Vec2| vec2(nearest(point.x * self.atlas.density), nearest(point.y * self.atlas.density));
        let near = snapped(area.point());
        let far = snapped(area.point() + area.size()).max(near + 1.0);
        let disc = self.atlas.disc;
        if !rounded {
            return self.quad([near, far], [disc.center(); 2], color);
        }
        let radius = (disc.w / 2.0).min((far - near).min_element() / 2.0);
        let cuts = [near, near + radius, far - radius, far];
        let sources = [disc.point(), disc.center(), disc.center(), disc.point() + disc.size()];
        for (x, y) in (0..9).map(|slice| (slice % 3, slice / 3)) {
            let slice = |of: [Vec2; 4]| [vec2(of[x].x, of[y].y), vec2(of[x + 1].x, of[y + 1].y)];
            self.quad(slice(cuts), slice(sources), color);
        }
    }

    fn label(&mut self, &Label { area, face, color, .. }: &Label, text: &str) {
        let (density, phases) = (self.atlas.density, self.atlas.phases);
        let baseline = nearest((area.center().y + CAPITAL_HEIGHT * face.size() / 2.0) * density);
        let mut pen = area.x * density;
        for glyph in text.chars().map(glyph_of) {
            let step = nearest(pen * phases as f32) as u32;
            let stamp = self.atlas.stamp(face, glyph, (step % phases as u32) as usize);
            let (near, Rect { x, y, w, h }) =
                (vec2((step / phases as u32) as f32, baseline) + stamp.offset, stamp.texels);
            if w > 0.0 {
                self.quad([near, near + vec2(w, h)], [vec2(x, y), vec2(x + w, y + h)], color);
            }
            pen += face.advance(glyph) * density;
        }
    }

    /// Each pair is a top left and a bottom right corner.
    fn quad(&mut self, pixels: [Vec2; 2], texels: [Vec2; 2], color: [u8; 4]) {
        let (at, uv) = (pixels.map(|pixel| (pixel + self.origin) * self.to_window), texels.map(|it| it * self.to_uv));
        let corner = |x: usize, y: usize| Vertex {
            position: vec2(at[x].x, at[y].y).extend(0.0),
            uv: vec2(uv[x].x, uv[y].y),
            color,
            normal: Vec4::ZERO,
        };
        self.mesh.vertices.extend_from_slice(&[corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)]);
        if self.mesh.vertices.len() == 4 * QUADS_A_MESH {
            self.flush();
        }
    }

    fn flush(&mut self) {
        let (indices, quads) = (&mut self.mesh.indices, self.mesh.vertices.len() / 4);
        indices.truncate(6 * quads);
        for quad in indices.len() / 6..quads {
            indices.extend([0, 1, 2, 0, 2, 3].map(|corner| 4 * quad as u16 + corner));
        }
        draw_mesh(&self.mesh);
        self.mesh.vertices.clear();
    }
}

/// Rounds a number that isn't negative, without the library call that `round` is on most x86 builds.
fn nearest(number: f32) -> f32 {
    (number + 0.5) as i32 as f32
}
