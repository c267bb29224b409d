//! A copy of the last frame, shown again for as long as nothing moves.
//!
//! macroquad must be given a picture for every frame. Without a graphics card the water is costly to draw, and
//! a copy is not.

use glam::vec2;
use macroquad::color::WHITE;
use macroquad::miniquad::{RenderingBackend, TextureFormat, TextureParams, window};
use macroquad::texture::{DrawTextureParams, Texture2D, draw_texture_ex};
use macroquad::window::{screen_height, screen_width};

pub struct CachedFrame {
    texture: Texture2D,
    /// The window's size in physical pixels.
    size: (f32, f32),
}

impl CachedFrame {
    /// Copies what has been drawn in this frame.
    pub fn capture() -> Self {
        let size = window::screen_size();
        // With no alpha channel the copy is opaque, whatever blending left in the window's.
        let (width, height, format) = (size.0.max(1.0) as u32, size.1.max(1.0) as u32, TextureFormat::RGB8);
        let id = with_gl(|gl| gl.new_render_texture(TextureParams { width, height, format, ..Default::default() }));
        let texture = Texture2D::from_miniquad_texture(id);
        texture.grab_screen();
        Self { texture, size }
    }

    pub fn fits_window(&self) -> bool {
        self.size == window::screen_size()
    }

    pub fn show(&self) {
        let dest_size = Some(vec2(screen_width(), screen_height()));
        draw_texture_ex(
            &self.texture,
            0.0,
            0.0,
            WHITE,
            DrawTextureParams { dest_size, flip_y: true, ..Default::default() },
        );
    }

    /// Frees the texture, which macroquad doesn't own.
    pub fn discard(self) {
        let id = self.texture.raw_miniquad_id();
        with_gl(|gl| gl.delete_texture(id));
    }
}

fn with_gl<R>(work: impl FnOnce(&mut dyn RenderingBackend) -> R) -> R {
    // SAFETY: this aliases macroquad's context, which is sound while no other macroquad call runs, and
    // `work` makes none.
    #[allow(unsafe_code)]
    let mut gl = unsafe { macroquad::window::get_internal_gl() };
    gl.flush();
    work(gl.quad_context)
}
