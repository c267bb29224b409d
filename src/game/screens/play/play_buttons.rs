//! Where the on-screen buttons stand in the layout's place for controls.

use glam::{Vec2, vec2};

use crate::game::input::Action;
use crate::game::view::Layout;

/// In the layout's units, where there is room.
const SNAP_RADIUS: f32 = 46.0;
const FOCUS_RADIUS: f32 = 34.0;
const SMALL_RADIUS: f32 = 22.0;
const GAP: f32 = 6.0;
/// In a row that is short of width, Snap and Focus shrink to this share of their size before the rest do.
const MIN_LARGE_SCALE: f32 = 0.76;
/// A row's buttons stay this near to the field, however much room is under it.
const MAX_ROW_MIDDLE: f32 = 84.0;

pub struct Button {
    pub action: Action,
    pub at: Vec2,
    pub radius: f32,
}

/// A pause button, for a player who has only the mouse.
pub fn for_mouse(layout: &Layout) -> Button {
    Button { action: Action::Pause, at: layout.controls.center(), radius: layout.controls.size().min_element() * 0.4 }
}

/// Snap and Focus are at the right. Retry can't be undone, so it is as far from them and from Rewind as can be.
pub fn for_touch(layout: &Layout, practice: bool) -> Vec<Button> {
    use Action::{Focus, Overlay, Pause, Restart, Rewind, Snap};
    let small: &[Action] = if practice { &[Restart, Overlay, Pause, Rewind] } else { &[Pause, Overlay] };
    let small_pitch = 2.0 * SMALL_RADIUS + GAP;
    let (small_width, large_width) = (small.len() as f32 * small_pitch, 2.0 * (SNAP_RADIUS + FOCUS_RADIUS));
    let area = layout.controls;
    let least_width = if layout.tall { small_width + large_width * MIN_LARGE_SCALE + 5.0 * GAP } else { small_width };
    let scale = (area.w / least_width).min(layout.unit).max(f32::EPSILON);
    let size = area.size() / scale;

    // In a row, all share one line. In a block, the small ones are along its top.
    let (small_left, small_y, large_y, large_scale) = if layout.tall {
        let fit = ((size.x - small_width - 5.0 * GAP) / large_width).min((size.y / 2.0 - 3.0) / SNAP_RADIUS);
        let y = (size.y / 2.0).min(MAX_ROW_MIDDLE);
        (GAP, y, y, fit.clamp(0.0, 1.0))
    } else {
        (size.x - small_width, small_pitch / 2.0, size.y - SNAP_RADIUS - 2.0 * GAP, 1.0)
    };
    let (snap, focus) = (SNAP_RADIUS * large_scale, FOCUS_RADIUS * large_scale);
    let snap_x = size.x - snap - 1.5 * GAP;
    let focus_at = vec2(snap_x - snap - focus - 1.5 * GAP, large_y + snap - focus);
    let small = (0..)
        .zip(small)
        .map(|(index, &action)| (action, vec2(small_left + small_pitch * (index as f32 + 0.5), small_y), SMALL_RADIUS));
    let all = [(Snap, vec2(snap_x, large_y), snap), (Focus, focus_at, focus)].into_iter().chain(small);
    all.map(|(action, at, radius)| Button { action, at: area.point() + at * scale, radius: radius * scale }).collect()
}
