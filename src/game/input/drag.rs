//! Steering by dragging: the shrimp moves as the finger or the mouse moves, wherever that is.

use glam::Vec2;

use super::event::{Phase, Pointer};

/// Field pixels moved for each one dragged. Over 1, so that a thumb can cross the field.
const DRAG_GAIN: f32 = 1.25;
/// The most movement that can be pending, in field pixels. With more, the shrimp would keep walking too long after a
/// flick.
const MAX_LAG: f32 = 90.0;

/// Turns drags into movement.
#[derive(Default)]
pub struct DragSteering {
    /// Each pointer that is down, and where. The first one steers.
    down: Vec<(Option<u64>, Vec2)>,
    /// Movement asked for and not yet made, in field pixels.
    pending: Vec2,
}

impl DragSteering {
    /// Handles a pointer event, and returns whether it is a second finger coming down. `scale` is window pixels per field
    /// pixel.
    pub fn feed(&mut self, pointer: Pointer, scale: f32) -> bool {
        let id = pointer.finger;
        let index = self.down.iter().position(|&(other, _)| other == id);
        match (pointer.phase, index) {
            (Phase::Down, None) => {
                let is_second_finger = id.is_some() && self.down.iter().any(|(other, _)| other.is_some());
                self.down.push((id, pointer.at));
                return is_second_finger;
            }
            (Phase::Down, Some(index)) => self.down[index].1 = pointer.at,
            (Phase::Moved, Some(index)) => {
                let dragged = pointer.at - std::mem::replace(&mut self.down[index].1, pointer.at);
                let pending = self.pending + dragged / scale * DRAG_GAIN;
                if index == 0 && pending.length().is_finite() {
                    self.pending = pending.clamp_length_max(MAX_LAG);
                }
            }
            (Phase::Up | Phase::Cancelled, Some(index)) => drop(self.down.remove(index)),
            (_, None) => {}
        }
        false
    }

    /// Takes up each pointer from where it is now, since its events may have gone to a menu or the overlay.
    pub fn catch_up(&mut self, still_down: &[Pointer]) {
        self.down.retain_mut(|(id, at)| still_down.iter().find(|it| it.finger == *id).map(|it| *at = it.at).is_some());
    }

    /// Whether a finger or the mouse's button is down.
    pub fn is_held(&self) -> bool {
        !self.down.is_empty()
    }

    /// The next tick's movement as a fraction of `speed`, for a shrimp at `at` that must stay between the corners
    /// `bounds`. Movement into a wall is discarded, so that dragging away from it responds at once.
    pub fn movement(&mut self, at: Vec2, bounds: [Vec2; 2], speed: f32) -> Vec2 {
        if self.pending == Vec2::ZERO {
            return Vec2::ZERO;
        }
        self.pending = self.pending.clamp((bounds[0] - at).min(Vec2::ZERO), (bounds[1] - at).max(Vec2::ZERO));
        let step = self.pending.clamp_length_max(speed);
        self.pending -= step;
        step / speed
    }
}
