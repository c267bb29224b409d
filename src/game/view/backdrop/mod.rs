//! The backdrop: the sea floor and the water above it, in parallax layers.
//!
//! It has no state: everything follows from the time and the distance scrolled.

mod ambient;
mod scenery;
mod sea;

pub use sea::Sea;

use super::paint::Water;
use super::{Canvas, ViewOptions};
use crate::game::sim::{HEIGHT, Place};
use macroquad::prelude::{Color, Rect};

impl Sea {
    /// The colour of its open water, dark enough to read text on.
    pub fn shade(&self) -> Color {
        Color::from_hex(match self.place {
            Place::Shallows => 0x08283a,
            Place::Kelp => 0x072426,
            Place::Trench => 0x0a1029,
            Place::Aquarium => 0x09243e,
        })
    }

    /// Draws the water alone, in its shade.
    pub fn draw_shaded_water(&self, canvas: &mut Canvas, area: Rect) {
        canvas.water(area, Water { place: None, shade: self.shade(), ..self.water() });
    }

    pub fn draw_ambient(&self, canvas: &mut Canvas) {
        ambient::draw(canvas, self);
    }

    /// Draws every layer. Scenery overhangs the edges, so the caller clips it.
    pub fn draw(&self, canvas: &mut Canvas, options: &ViewOptions) {
        canvas.water(self.area(), self.water());
        scenery::draw(canvas, self);
        self.draw_ambient(canvas);
        // Red bullets are lost on green water, whether the kelp or a boss has turned it so.
        if options.colour_blind && (self.place == Place::Kelp || (self.dye.a > 0.2 && self.dye.g > self.dye.b)) {
            canvas.rect(self.area(), Color::new(0.03, 0.14, 0.36, 0.5));
        }
        if options.dim_backdrop {
            canvas.rect(self.area(), Color::new(0.0, 0.02, 0.05, 0.58));
        }
    }
}

/// Fills any rectangle with the animated sea, as a background for menus.
pub fn backdrop(canvas: &mut Canvas, rect: Rect, place: Place, seconds: f32) {
    // A very wide, low window zooms in, which bounds the amount of scenery.
    let scale = (rect.h / HEIGHT).max(rect.w / 2400.0).max(0.001);
    let sea = Sea::calm(place, seconds, rect.w / scale);
    canvas.clipped(rect, |canvas| {
        canvas.transformed(rect.point(), scale, |canvas| sea.draw(canvas, &ViewOptions::default()))
    });
}
