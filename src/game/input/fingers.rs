//! Steering by touch: the shrimp moves as the finger does, from wherever each of them is.

use glam::Vec2;

use super::{Phase, Pointer};

/// Field pixels moved for each one dragged. Over 1, so that a thumb can cross the field.
const DRAG_GAIN: f32 = 1.25;
/// How far behind the finger the shrimp may fall, in field pixels. Any more and it would run on
/// for longer than a player can plan for.
const MOST_LAG: f32 = 90.0;

/// The fingers that are on the field.
#[derive(Default)]
pub struct Fingers {
    /// Each finger's id and position. The first one steers.
    down: Vec<(u64, Vec2)>,
    /// Movement asked for and not yet made, in field pixels.
    owed: Vec2,
    snap: bool,
}

impl Fingers {
    /// Follows a finger. `scale` is the number of window pixels to one of the field's.
    pub fn feed(&mut self, pointer: Pointer, scale: f32) {
        let Some(id) = pointer.finger else { return };
        let index = self.down.iter().position(|&(other, _)| other == id);
        match (pointer.phase, index) {
            (Phase::Down, None) => {
                self.snap |= !self.down.is_empty();
                self.down.push((id, pointer.at));
            }
            (Phase::Down, Some(index)) => self.down[index].1 = pointer.at,
            (Phase::Moved, Some(index)) => {
                let dragged = pointer.at - std::mem::replace(&mut self.down[index].1, pointer.at);
                let owed = self.owed + dragged / scale * DRAG_GAIN;
                if index == 0 && owed.length().is_finite() {
                    self.owed = owed.clamp_length_max(MOST_LAG);
                }
            }
            (Phase::Up | Phase::Cancelled, Some(index)) => drop(self.down.remove(index)),
            (_, None) => {}
        }
    }

    /// Whether a second finger has come down since this was last asked.
    pub fn take_snap(&mut self) -> bool {
        std::mem::take(&mut self.snap)
    }

    /// The next tick's movement as a share of `speed`, for a shrimp at `at` that must stay
    /// between the corners `bounds`. Dragging into a wall leaves no debt to be worked off.
    pub fn movement(&mut self, at: Vec2, bounds: [Vec2; 2], speed: f32) -> Vec2 {
        if self.owed == Vec2::ZERO {
            return Vec2::ZERO;
        }
        self.owed = self.owed.clamp((bounds[0] - at).min(Vec2::ZERO), (bounds[1] - at).max(Vec2::ZERO));
        let step = self.owed.clamp_length_max(speed);
        self.owed -= step;
        step / speed
    }
}
