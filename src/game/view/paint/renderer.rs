//! Renders a canvas: its background, and then the water and quads under each clip.

use super::Canvas;
use super::atlas::{self, ATLAS_SIDE};
use super::gl::{Square, WHOLE_TARGET, with_gl};
use super::picture::PictureRenderer;
use super::quads::QuadRenderer;
use super::water::WaterRenderer;
use macroquad::miniquad::*;
use macroquad::prelude::{QuadGl, Rect, Vec2};

/// The GPU's side of drawing. It needs macroquad's window to be open.
pub struct Renderer {
    quads: QuadRenderer,
    water: WaterRenderer,
    pictures: PictureRenderer,
}

impl Renderer {
    /// Fails, with the cause, if the graphics driver can't do what the game needs.
    pub fn new() -> Result<Self, String> {
        with_gl(|gl, _| {
            if !gl.info().features.instancing {
                return Err("the graphics driver can't draw instances: OpenGL 3 or WebGL is needed".to_owned());
            }
            Self::create(gl).map_err(|error| format!("the graphics driver refused a shader: {error}"))
        })
    }

    /// The atlas's side, and its texels as premultiplied RGBA.
    pub fn atlas_texels() -> (u16, Vec<u8>) {
        (ATLAS_SIDE as u16, atlas::texels())
    }

    /// Draws over whatever macroquad has drawn: in the window, or in the active camera's target and at its scale.
    pub fn draw(&mut self, canvas: &Canvas) {
        self.upload(canvas);
        with_gl(|gl, macroquad| {
            let (pass, pixels, density) = target(gl, macroquad);
            if density > 0.0 {
                self.submit(gl, canvas, pass, pixels, density);
            }
        });
    }

    /// The part of [`Self::draw`] that hands the quads to the driver, without the draw calls.
    pub fn upload(&mut self, canvas: &Canvas) {
        with_gl(|gl, macroquad| {
            let (_, _, density) = target(gl, macroquad);
            self.quads.upload(gl, &canvas.instances, canvas.batches().map(|(_, range)| range), density);
        });
    }

    /// Fills the window with a texture that was copied from it.
    pub fn draw_copy(&self, texture: TextureId) {
        with_gl(|gl, _| {
            gl.begin_default_pass(PassAction::Nothing);
            self.pictures.draw(gl, texture, WHOLE_TARGET, 1.0);
            gl.end_render_pass();
        });
    }

    fn create(gl: &mut dyn RenderingBackend) -> Result<Self, ShaderError> {
        let square = Square::new(gl);
        Ok(Self {
            quads: QuadRenderer::new(gl, square)?,
            water: WaterRenderer::new(gl, square)?,
            pictures: PictureRenderer::new(gl, square)?,
        })
    }

    fn submit(
        &mut self,
        gl: &mut dyn RenderingBackend,
        canvas: &Canvas,
        pass: Option<RenderPass>,
        pixels: Vec2,
        density: f32,
    ) {
        // This comes first, so that the driver can merge it with macroquad's own clearing.
        if let Some(color) = canvas.background {
            gl.begin_pass(
                pass,
                PassAction::Clear { color: Some((color.r, color.g, color.b, 1.0)), depth: None, stencil: None },
            );
            gl.end_render_pass();
        }
        self.water.prepare(gl, canvas.batches().filter_map(|(batch, _)| batch.water.as_ref()), density, canvas.quality);

        let (window, mut floors_drawn) = (pixels.max(Vec2::ONE) / density, 0);
        gl.begin_pass(pass, PassAction::Nothing);
        for (batch, range) in canvas.batches() {
            let clip = batch.clip.unwrap_or(Rect::new(0.0, 0.0, window.x, window.y));
            let low = (clip.point() * density).round().clamp(Vec2::ZERO, pixels);
            let high = ((clip.point() + clip.size()) * density).round().min(pixels).max(low);
            gl.apply_scissor_rect(
                low.x as i32,
                (pixels.y - high.y) as i32,
                (high.x - low.x) as i32,
                (high.y - low.y) as i32,
            );
            if let Some(water) = &batch.water {
                self.water.draw(gl, &self.pictures, water, window, density, &mut floors_drawn);
            }
            self.quads.draw(gl, range, window, density);
        }
        gl.end_render_pass();
    }
}

/// Where macroquad is drawing: the pass, its size in pixels, and its pixels per logical pixel.
fn target(gl: &dyn RenderingBackend, macroquad: &QuadGl) -> (Option<RenderPass>, Vec2, f32) {
    let pass = macroquad.get_active_render_pass();
    let pixels = pass.map_or_else(window::screen_size, |pass| {
        let (width, height) = gl.texture_size(gl.render_pass_texture(pass));
        (width as f32, height as f32)
    });
    (pass, pixels.into(), pixels.0 * macroquad.get_projection_matrix().x_axis.x / 2.0)
}
