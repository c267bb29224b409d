//! Renders a draw list as a few macroquad meshes, with every edge snapped to the screen's pixels.

use macroquad::material::{gl_use_default_material, gl_use_material};
use macroquad::math::{Rect, Vec2, Vec4, vec2};
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::texture::{FilterMode, Texture2D};

use super::atlas::{Atlas, WIDTH};
use super::draw_list::{DrawList, Fill, Label};
use super::font::{CAPITAL_HEIGHT, glyph_of};
use super::material::precise_material;

/// Two meshes of this size fit in one of macroquad's batches.
const QUADS_PER_MESH: usize = 400;
/// The range of pixels per layout unit. A denser atlas would exceed some phones' texture limit, so text is stretched
/// instead.
const DENSITY_RANGE: (f32, f32) = (0.25, 6.0);
/// Light text on a dark background looks too thin, so partly covered pixels are brightened by this fraction.
const COVERAGE_BOOST: f32 = 0.35;

pub struct Renderer {
    atlas: Atlas,
    mesh: Mesh,
    /// From the atlas's pixels to the window's logical ones.
    to_window: f32,
    to_uv: Vec2,
    origin: Vec2,
}

impl Renderer {
    /// Draws the list. The renderer in `cached` is reused unless the density has changed.
    pub fn draw(cached: &mut Option<Self>, list: &DrawList, pixels_per_logical: f32) {
        let density = (list.scale * pixels_per_logical).clamp(DENSITY_RANGE.0, DENSITY_RANGE.1);
        cached.take_if(|renderer| renderer.atlas.density != density);
        let renderer = cached.get_or_insert_with(|| Self::new(density));
        renderer.to_window = list.scale / density;
        renderer.origin = (list.origin / renderer.to_window).round();
        precise_material().inspect(|material| gl_use_material(material));
        list.fills.iter().for_each(|fill| renderer.fill(fill));
        list.labels.iter().for_each(|label| renderer.label(label, list.text(label)));
        renderer.flush();
        gl_use_default_material();
    }

    fn new(density: f32) -> Self {
        let mut atlas = Atlas::new(density);
        let height = atlas.height();
        let texel = |coverage: f32| {
            [255, 255, 255, (coverage * (1.0 + COVERAGE_BOOST * (1.0 - coverage)) * 255.0).round() as u8]
        };
        let texels: Vec<[u8; 4]> = std::mem::take(&mut atlas.coverage).into_iter().map(texel).collect();
        let texture = Texture2D::from_rgba8(WIDTH as u16, height as u16, texels.as_flattened());
        texture.set_filter(FilterMode::Linear);
        let mesh = Mesh { vertices: Vec::new(), indices: Vec::new(), texture: Some(texture) };
        Self { atlas, mesh, to_window: 1.0, to_uv: vec2(WIDTH as f32, height as f32).recip(), origin: Vec2::ZERO }
    }

    fn fill(&mut self, &Fill { area, color, rounded }: &Fill) {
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
        let (density, subpixel_steps) = (self.atlas.density, self.atlas.subpixel_steps);
        let baseline = nearest((area.center().y + CAPITAL_HEIGHT * face.size() / 2.0) * density);
        let mut cursor = area.x * density;
        for glyph in text.chars().map(glyph_of) {
            let step = nearest(cursor * subpixel_steps as f32) as u32;
            let image = self.atlas.image(face, glyph, (step % subpixel_steps as u32) as usize);
            let (near, Rect { x, y, w, h }) =
                (vec2((step / subpixel_steps as u32) as f32, baseline) + image.offset, image.texels);
            if w > 0.0 {
                self.quad([near, near + vec2(w, h)], [vec2(x, y), vec2(x + w, y + h)], color);
            }
            cursor += face.advance(glyph) * density;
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
        if self.mesh.vertices.len() == 4 * QUADS_PER_MESH {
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
