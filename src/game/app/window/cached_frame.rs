//! A copy of the last frame, shown again for as long as nothing moves.
//!
//! macroquad must be given a picture for every frame. Without a graphics card a whole scene is costly to draw, and
//! a copy is not.

use macroquad::miniquad::{FilterMode, TextureFormat, TextureId, TextureParams, window};
use macroquad::texture::Texture2D;

use crate::game::view::{Renderer, with_gl};

pub struct CachedFrame {
    texture: TextureId,
    /// The window's size in physical pixels.
    size: (f32, f32),
}

impl CachedFrame {
    /// Copies what has been drawn in this frame.
    pub fn capture() -> Self {
        let size = window::screen_size();
        let params = TextureParams {
            width: size.0.max(1.0) as u32,
            height: size.1.max(1.0) as u32,
            // WebGL can't copy a channel that the page's canvas lacks.
            format: TextureFormat::RGB8,
            min_filter: FilterMode::Nearest,
            mag_filter: FilterMode::Nearest,
            ..TextureParams::default()
        };
        let texture = with_gl(|gl, _| gl.new_render_texture(params));
        Texture2D::from_miniquad_texture(texture).grab_screen();
        Self { texture, size }
    }

    pub fn fits_window(&self) -> bool {
        self.size == window::screen_size()
    }

    pub fn show(&self, renderer: &Renderer) {
        renderer.draw_copy(self.texture);
    }

    /// Frees the texture, which macroquad doesn't own.
    pub fn discard(self) {
        with_gl(|gl, _| gl.delete_texture(self.texture));
    }
}
