//! Renders a draw list as a few macroquad meshes, with every edge snapped to the screen's pixels.

use std::mem::take;

use macroquad::material::{gl_use_default_material, gl_use_material};
use macroquad::math::{Rect, Vec2, Vec4, vec2};
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::texture::{FilterMode, Image, Texture2D};

use super::draw_list::{DrawList, Fill, Label};
use super::material::precise_material;
use crate::text::{CAP_HEIGHT, CacheFull, Glyph, GlyphCache, Quad};

/// Two meshes of this size fit in one of macroquad's batches.
const QUADS_PER_MESH: usize = 400;
/// The radius of a rounded corner, in layout units.
const CORNER: f32 = 4.0;
/// From this many pixels per layout unit, the glyphs get the larger texture.
const HIGH_DENSITY: f32 = 2.5;
const TEXTURE_SIDES: [u16; 2] = [1024, 2048];

/// A top left and a bottom right corner.
type Corners = [Vec2; 2];

pub struct Renderer {
    side: u16,
    glyphs: GlyphCache,
    texture: Option<Texture2D>,
    meshes: Meshes,
}

#[derive(Default)]
struct Meshes {
    /// Each quad's pixels, texels and colour.
    quads: Vec<(Corners, Corners, [u8; 4])>,
    /// Reused for one mesh after another, since a whole frame's vertices would fall out of the CPU's cache.
    vertices: Vec<Vertex>,
    indices: Vec<u16>,
    /// Pixels per layout unit.
    density: f32,
    /// In pixels.
    origin: Vec2,
    /// From pixels to the window's logical ones.
    to_window: f32,
    to_uv: f32,
}

impl Renderer {
    /// Draws the list. The renderer in `cached` is reused unless the density calls for another size of texture.
    pub fn draw(cached: &mut Option<Self>, list: &DrawList, pixels_per_logical: f32) {
        let density = list.scale * pixels_per_logical;
        let side = TEXTURE_SIDES[usize::from(density >= HIGH_DENSITY)];
        cached.take_if(|renderer| renderer.side != side);
        let new = || Self { side, glyphs: GlyphCache::new(side.into()), texture: None, meshes: Meshes::default() };
        let Self { glyphs, texture, meshes, .. } = cached.get_or_insert_with(new);
        (meshes.density, meshes.origin) = (density, (list.origin * pixels_per_logical).round());
        (meshes.to_window, meshes.to_uv) = (pixels_per_logical.recip(), f32::from(side).recip());

        // macroquad draws at the end of the frame, so texels that were in use are never written over.
        if glyphs.fill(&list.fonts, |glyphs| meshes.build(list, glyphs)) {
            *texture = None;
        }
        let texture = texture.get_or_insert_with(|| blank_texture(side));
        for ([left, top, width, height], coverage) in glyphs.take_new_images() {
            let bytes = coverage.into_iter().flat_map(|alpha| [255, 255, 255, alpha]).collect();
            texture.update_part(&Image { bytes, width: width as u16, height: height as u16 }, left, top, width, height);
        }
        precise_material().inspect(|material| gl_use_material(material));
        meshes.draw(texture);
        gl_use_default_material();
    }
}

fn blank_texture(side: u16) -> Texture2D {
    let texture = Texture2D::from_rgba8(side, side, &vec![0; 4 * usize::from(side).pow(2)]);
    texture.set_filter(FilterMode::Linear);
    texture
}

impl Meshes {
    fn build(&mut self, list: &DrawList, glyphs: &mut GlyphCache) -> Result<(), CacheFull> {
        self.quads.clear();
        let disc = glyphs.disc((CORNER * self.density).round().max(2.0) as u8)?;
        list.fills.iter().for_each(|fill| self.fill(fill, disc));
        list.labels.iter().try_for_each(|label| self.label(list, label, glyphs))
    }

    /// The disc's quarters give rounded corners, and its centre gives solid colour.
    fn fill(&mut self, &Fill { area, color, rounded }: &Fill, disc: Rect) {
        let snapped = |point: Vec2| vec2(nearest(point.x * self.density), nearest(point.y * self.density));
        let near = snapped(area.point());
        let far = snapped(area.point() + area.size()).max(near + 1.0);
        if !rounded {
            return self.quads.push(([near, far], [disc.center(); 2], color));
        }
        let radius = (disc.w / 2.0).min((far - near).min_element() / 2.0);
        let cuts = [near, near + radius, far - radius, far];
        let sources = [disc.point(), disc.center(), disc.center(), disc.point() + disc.size()];
        for (x, y) in (0..9).map(|slice| (slice % 3, slice / 3)) {
            let slice = |of: [Vec2; 4]| [vec2(of[x].x, of[y].y), vec2(of[x + 1].x, of[y + 1].y)];
            self.quads.push((slice(cuts), slice(sources), color));
        }
    }

    fn label(&mut self, list: &DrawList, label: &Label, glyphs: &mut GlyphCache) -> Result<(), CacheFull> {
        let (em, weight) = (label.face.size() * self.density, label.face.weight());
        // Many baselines fall just between two rows of pixels, and must all go the same way.
        let drop = CAP_HEIGHT * em / 2.0 - 0.01;
        let baseline = vec2(label.area.x, label.area.center().y) * self.density + vec2(0.0, drop);
        for (character, start, _) in list.fonts.lay_out(list.text(label), weight, 0.0).filter(|it| it.0 != ' ') {
            let glyph = Glyph { character, weight, em, origin: baseline + vec2(start * em, 0.0), halo: false };
            if let Some(Quad { pixels, texels }) = glyphs.place(glyph)? {
                let corners = |rect: Rect| [vec2(rect.x, rect.y), vec2(rect.x + rect.w, rect.y + rect.h)];
                self.quads.push((corners(pixels), corners(texels), label.color));
            }
        }
        Ok(())
    }

    fn draw(&mut self, texture: &Texture2D) {
        let (vertices, indices) = (take(&mut self.vertices), take(&mut self.indices));
        let mut mesh = Mesh { vertices, indices, texture: Some(texture.weak_clone()) };
        for quads in self.quads.chunks(QUADS_PER_MESH) {
            mesh.vertices.clear();
            for &(pixels, texels, color) in quads {
                let at = pixels.map(|pixel| (pixel + self.origin) * self.to_window);
                let uv = texels.map(|texel| texel * self.to_uv);
                let corner = |x: usize, y: usize| Vertex {
                    position: vec2(at[x].x, at[y].y).extend(0.0),
                    uv: vec2(uv[x].x, uv[y].y),
                    color,
                    normal: Vec4::ZERO,
                };
                mesh.vertices.extend_from_slice(&[corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)]);
            }
            mesh.indices.truncate(6 * quads.len());
            for quad in mesh.indices.len() / 6..quads.len() {
                mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| 4 * quad as u16 + corner));
            }
            draw_mesh(&mesh);
        }
        (self.vertices, self.indices) = (mesh.vertices, mesh.indices);
    }
}

/// Rounds a number that isn't negative, without the library call that `round` is on most x86 builds.
fn nearest(number: f32) -> f32 {
    (number + 0.5) as i32 as f32
}
