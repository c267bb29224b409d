//! Draws a frame.

use super::cached_frame::CachedFrame;
use crate::game::app::{Activity, App};
use crate::game::view::{Canvas, Quality, Renderer, palette};

/// Draws the game's three layers: the background, the overlay and the foreground.
pub struct Painter {
    renderer: Renderer,
    canvas: Canvas,
    cached: Option<CachedFrame>,
}

impl Painter {
    pub fn new() -> Result<Self, String> {
        Ok(Self { renderer: Renderer::new()?, canvas: Canvas::new(), cached: None })
    }

    /// Draws the frame, or shows the cached one if nothing is animating and there was no input.
    pub fn show(&mut self, app: &mut App, quality: Quality, had_input: bool) {
        let animating = app.activity() == Activity::Animating;
        if let Some(stale) = self.cached.take_if(|cached| animating || had_input || !cached.fits_window()) {
            stale.discard();
        }
        if let Some(cached) = &self.cached {
            return cached.show(&self.renderer);
        }
        self.paint(app, quality);
        self.cached = (!animating).then(CachedFrame::capture);
    }

    pub fn paint(&mut self, app: &mut App, quality: Quality) {
        self.canvas.quality = quality;
        self.canvas.clear();
        self.canvas.set_background(palette::INK);
        app.draw_background(&mut self.canvas);
        self.renderer.draw(&self.canvas);
        app.paint_overlay();
        self.canvas.clear();
        app.draw_foreground(&mut self.canvas);
        self.renderer.draw(&self.canvas);
    }
}
