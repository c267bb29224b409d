//! The sea floor and the water above it, in layers that pass at different speeds.
//!
//! It has no state: everything follows from the time and the distance scrolled.

mod drifters;
mod scenery;

use super::paint::Water;
use super::{Canvas, Look};
use crate::game::sim::{Current, HEIGHT, Place};
use macroquad::prelude::{Color, Rect, Vec2, vec2};

const GLOOM: Color = Color::new(0.0, 0.05, 0.2, 1.0);

/// The sea at one moment, in field pixels.
#[derive(Clone, Copy, Debug)]
pub struct Sea {
    pub place: Place,
    pub seconds: f32,
    pub scroll: f32,
    pub width: f32,
    pub current: Current,
    /// How far the current has carried things so far.
    pub drift: Current,
    pub darkness: f32,
    /// How far the whole floor is dimmed, as it is for a boss.
    pub gloom: f32,
    /// Where the player is, with the only light in the dark.
    pub lamp: Vec2,
}

impl Sea {
    pub fn calm(place: Place, seconds: f32, width: f32) -> Self {
        let scroll = if place == Place::Aquarium { 0.0 } else { seconds * 12.0 };
        let (current, drift, lamp) = (Current::STILL, Current::STILL, vec2(width, HEIGHT) / 2.0);
        Self { place, seconds, scroll, width, current, drift, darkness: 0.0, gloom: 0.0, lamp }
    }

    fn lamp_reach(&self) -> f32 {
        560.0 - 330.0 * self.darkness
    }

    /// How well something at this point is lit, from 0 to 1.
    pub fn light_at(&self, point: Vec2) -> f32 {
        let beyond = (point.distance(self.lamp) / self.lamp_reach() * 1.4 - 0.4).clamp(0.0, 1.0);
        1.0 - self.darkness * beyond
    }

    fn area(&self) -> Rect {
        Rect::new(0.0, 0.0, self.width, HEIGHT)
    }

    fn water(&self) -> Water {
        let Self { place, seconds, scroll, lamp, .. } = *self;
        let (brightness, lamp_reach) = (1.0 - 0.4 * self.darkness, self.lamp_reach());
        let shade = GLOOM.with_alpha(self.gloom);
        Water { place: Some(place), seconds, scroll, brightness, shade, lamp, lamp_reach, drift: self.drift.top }
    }

    /// The water alone, dark enough to carry text.
    pub fn draw_shaded_water(&self, canvas: &mut Canvas, area: Rect) {
        let shade = Color::from_hex(match self.place {
            Place::Shallows => 0x08283a,
            Place::Kelp => 0x072426,
            Place::Trench => 0x0a1029,
            Place::Aquarium => 0x09243e,
        });
        canvas.water(area, Water { place: None, shade, ..self.water() });
    }

    pub fn draw_drifters(&self, canvas: &mut Canvas) {
        drifters::draw(canvas, self);
    }

    /// Everything. Scenery overhangs the edges, so the caller clips it.
    pub fn draw(&self, canvas: &mut Canvas, look: &Look) {
        canvas.water(self.area(), self.water());
        scenery::draw(canvas, self);
        self.draw_drifters(canvas);
        if look.colour_blind && self.place == Place::Kelp {
            canvas.rect(self.area(), Color::new(0.03, 0.14, 0.36, 0.5));
        }
        if look.dim_backdrop {
            canvas.rect(self.area(), Color::new(0.0, 0.02, 0.05, 0.58));
        }
    }
}

/// Fills any rectangle with living water, as a ground for menus.
pub fn backdrop(canvas: &mut Canvas, rect: Rect, place: Place, seconds: f32) {
    // A sliver of a window shows a part of the floor enlarged, not miles of it.
    let scale = (rect.h / HEIGHT).max(rect.w / 2400.0).max(0.001);
    let sea = Sea::calm(place, seconds, rect.w / scale);
    canvas.clipped(rect, |canvas| canvas.transformed(rect.point(), scale, |canvas| sea.draw(canvas, &Look::default())));
}
