//! The values that the backdrop is drawn from.

use crate::game::sim::{Current, HEIGHT, Place};
use crate::game::view::paint::Water;
use macroquad::prelude::{BLANK, Color, Rect, Vec2, vec2};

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
    /// A boss's colour, laid over the floor by its alpha.
    pub dye: Color,
    /// The player's position, which is the centre of the light in the dark.
    pub lamp: Vec2,
}

impl Sea {
    pub fn calm(place: Place, seconds: f32, width: f32) -> Self {
        let scroll = if place == Place::Aquarium { 0.0 } else { seconds * 12.0 };
        let (current, drift, lamp) = (Current::STILL, Current::STILL, vec2(width, HEIGHT) / 2.0);
        Self { place, seconds, scroll, width, current, drift, darkness: 0.0, dye: BLANK, lamp }
    }

    fn lamp_radius(&self) -> f32 {
        560.0 - 330.0 * self.darkness
    }

    /// How well something at this point is lit, from 0 to 1.
    pub fn light_at(&self, point: Vec2) -> f32 {
        let beyond = (point.distance(self.lamp) / self.lamp_radius() * 1.4 - 0.4).clamp(0.0, 1.0);
        1.0 - self.darkness * beyond
    }

    pub(super) fn area(&self) -> Rect {
        Rect::new(0.0, 0.0, self.width, HEIGHT)
    }

    pub(super) fn water(&self) -> Water {
        let Self { place, seconds, scroll, lamp, dye: shade, .. } = *self;
        let (brightness, lamp_radius) = (1.0 - 0.4 * self.darkness, self.lamp_radius());
        Water { place: Some(place), seconds, scroll, brightness, shade, lamp, lamp_radius, drift: self.drift.top }
    }
}
