//! The playing field and its water. Lengths are in field pixels, with y down.

use crate::Scope;
use glam::Vec2;

pub const TICKS_PER_SECOND: u32 = 60;
pub const WIDTH: f32 = 480.0;
pub const HEIGHT: f32 = 640.0;
pub const FIELD: Vec2 = Vec2::new(WIDTH, HEIGHT);
/// How fast the sea floor passes under a run, in px a tick.
pub const SCROLL_SPEED: f32 = 0.6;

/// A duration in whole ticks.
pub fn ticks(seconds: f32) -> u32 {
    libm::roundf(seconds * TICKS_PER_SECOND as f32) as u32
}

/// Whether a point lies in the field, grown by `margin` on every side.
#[inline]
pub fn within(point: Vec2, margin: f32) -> bool {
    let off_centre = (point - FIELD / 2.0).abs();
    (off_centre.x <= WIDTH / 2.0 + margin) & (off_centre.y <= HEIGHT / 2.0 + margin)
}

/// Where a run is, which decides its backdrop and music.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Shallows,
    Kelp,
    Trench,
    Aquarium,
}

impl Place {
    pub fn name(self) -> &'static str {
        match self {
            Self::Shallows => "shallows",
            Self::Kelp => "kelp",
            Self::Trench => "trench",
            Self::Aquarium => "aquarium",
        }
    }

    /// How dark it is until a script says otherwise.
    pub(crate) fn darkness(self) -> f32 {
        if self == Self::Trench { 0.6 } else { 0.0 }
    }
}

/// A sideways flow that carries bullets and bubbles, in px a tick. It blends from top to bottom.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Current {
    pub top: f32,
    pub bottom: f32,
}

impl Current {
    pub const STILL: Self = Self { top: 0.0, bottom: 0.0 };

    /// The rightward push at a height.
    #[inline]
    pub fn at(self, y: f32) -> f32 {
        self.top + (self.bottom - self.top) / HEIGHT * y
    }
}

/// The surroundings.
#[derive(Clone, Debug)]
pub struct Water {
    pub place: Place,
    pub current: Current,
    /// From 0 to 1. It hides scenery and enemies, never a bullet.
    pub darkness: f32,
    /// How far the floor has moved down, in px.
    pub scrolled: f64,
    /// Holds the tweens of the current and the darkness, which outlive the scripts that ask for them.
    pub(crate) scope: Scope,
}

impl Water {
    pub(crate) fn of(place: Place) -> Self {
        Self { place, current: Current::STILL, darkness: place.darkness(), scrolled: 0.0, scope: Scope::DANGLING }
    }

    /// In px a tick.
    pub fn scroll_speed(&self) -> f32 {
        if self.place == Place::Aquarium { 0.0 } else { SCROLL_SPEED }
    }

    pub(crate) fn scroll(&mut self) {
        self.scrolled += f64::from(self.scroll_speed());
    }
}
