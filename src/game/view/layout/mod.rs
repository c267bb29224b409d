//! Deals out the window: the field, and a place of its own for everything else. The field shrinks to make room.

mod arrangements;

use crate::game::sim::FIELD;
use crate::overlay::Mode;
use arrangements::{columns, rows};
use macroquad::prelude::{Rect, Vec2, vec2};

/// The heights of the boss's bar, and of the HUD when it is above the field, in their own pixels.
pub(super) const BOSS_BAR_HEIGHT: f32 = 38.0;
pub(super) const HUD_HEIGHT: f32 = 56.0;
/// Buttons and the overlay grow only in a window that is larger than this both ways.
const UNIT_WINDOW: Vec2 = vec2(390.0, 720.0);
/// The width at which the full overlay takes one line for a row, and the least size at which it is of use.
const FULL_WIDTH: f32 = 384.0;
const MIN_FULL_SIZE: Vec2 = vec2(300.0, 420.0);
/// The field gives up no more than this share of its width to the full overlay.
const MAX_SHRINK: f32 = 0.3;
/// The compact overlay, as a column and as a strip of two rows. A strip this wide needs only one.
const MIN_COMPACT_WIDTH: f32 = 170.0;
const STRIP_HEIGHT: f32 = 64.0;
const ONE_ROW_STRIP: Vec2 = vec2(620.0, 44.0);
/// Beside the overlay, rows any narrower than a small phone would make their buttons too small.
const MIN_ROWS_WIDTH: f32 = 320.0;
/// In a short window, menus need this width for their two columns.
const WIDE_MENU_WIDTH: f32 = 660.0;
/// The overlay draws nothing past this width, in a window of `UNIT_WINDOW`.
const MAX_COVERING_WIDTH: f32 = 570.0;

/// What a screen needs room for, besides the field.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Needs {
    pub controls: Controls,
    pub overlay: Mode,
    pub touch: bool,
}

/// What a screen is worked with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Controls {
    /// The touch buttons, or a pause button for the mouse.
    #[default]
    Play,
    ReplayBar,
    /// The Aquarium's panel. It has no HUD and no boss.
    Dials,
}

/// Places in the window, in logical pixels. One that isn't needed has no size. While time runs, none overlaps another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layout {
    pub window: Rect,
    pub field: Rect,
    /// Just above the field.
    pub boss_bar: Rect,
    /// Left of the field, or above it when `tall`.
    pub hud: Rect,
    pub controls: Rect,
    pub overlay: Rect,
    pub notices: Rect,
    /// Where a menu goes: all but the overlay's side of the window.
    pub menus: Rect,
    pub tall: bool,
    /// Whether the full overlay found no room, and lies over the game. Time must then be held.
    pub covered: bool,
    /// Logical pixels in one unit of a button or a notice.
    pub unit: f32,
}

impl Layout {
    /// Picks whichever arrangement gives the largest field.
    pub fn new(window: Vec2, needs: Needs) -> Self {
        let window = window.max(Vec2::ONE);
        let unit = (window / UNIT_WINDOW).min_element().max(1.0);
        let all = Rect::new(0.0, 0.0, window.x, window.y);
        let blank = Self { window: all, menus: all, unit, ..Self::default() };
        let beside = |width: f32| {
            let left = Rect { w: (all.w - width).max(0.0), ..all };
            let column = Rect { x: left.w, w: all.w - left.w, ..all };
            let (side_by_side, stacked) =
                (columns(blank, needs, width), Self { overlay: column, menus: left, ..blank });
            if width > 0.0 && left.w < MIN_ROWS_WIDTH {
                side_by_side
            } else {
                side_by_side.or_if_larger(rows(stacked, needs))
            }
        };
        let compact = || {
            let stacked = rows(blank.with_strip(), needs);
            beside(MIN_COMPACT_WIDTH * unit).or_if_larger(stacked)
        };
        match needs.overlay {
            Mode::Off => beside(0.0),
            Mode::Compact => compact(),
            Mode::Full => {
                let least_field = beside(0.0).field.w * (1.0 - MAX_SHRINK);
                let fits = |it: &Self| it.field.w >= least_field && it.overlay.size().cmpge(MIN_FULL_SIZE).all();
                let found = [FULL_WIDTH * unit, FULL_WIDTH, MIN_FULL_SIZE.x].into_iter().map(beside).find(fits);
                found.unwrap_or_else(|| {
                    let width = all.w.min(MAX_COVERING_WIDTH * unit);
                    let overlay = Rect { x: ((all.w - width) / 2.0).floor(), w: width, ..all };
                    Self { overlay, menus: all, covered: true, ..compact() }
                })
            }
        }
    }

    /// For while a menu is open. In a short window, a compact overlay moves to the top and leaves the menu the width.
    pub fn under_a_menu(self, needs: Needs) -> Self {
        let is_narrowed = self.menus.w < self.window.w.min(WIDE_MENU_WIDTH);
        if needs.overlay == Mode::Compact && is_narrowed { self.with_strip() } else { self }
    }

    /// For while time is stopped: notices take this height from the bottom of a menu's or a covering overlay's place.
    pub fn with_notices(self, height: f32) -> Self {
        let height = height.min(self.menus.h / 2.0);
        let notices = Rect { y: self.menus.bottom() - height, h: height, ..self.menus };
        let overlay = if self.covered { Rect { h: notices.y, ..self.overlay } } else { self.overlay };
        Self { notices, overlay, ..self }
    }

    fn with_strip(self) -> Self {
        let one_row = self.window.w >= ONE_ROW_STRIP.x * self.unit;
        let height = (if one_row { ONE_ROW_STRIP.y } else { STRIP_HEIGHT } * self.unit).ceil().min(self.window.h);
        let menus = Rect { y: height, h: self.window.h - height, ..self.window };
        Self { overlay: Rect { h: height, ..self.window }, menus, ..self }
    }

    fn or_if_larger(self, other: Self) -> Self {
        if other.field.w > self.field.w { other } else { self }
    }

    /// Window pixels in one pixel of the field.
    pub fn scale(&self) -> f32 {
        self.field.w / FIELD.x
    }

    pub fn to_field(&self, in_window: Vec2) -> Vec2 {
        (in_window - self.field.point()) / self.scale()
    }

    pub fn to_window(&self, in_field: Vec2) -> Vec2 {
        self.field.point() + in_field * self.scale()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_a_wide_desktop_the_overlay_moves_nothing() {
        let field = |overlay| Layout::new(vec2(1280.0, 720.0), Needs { overlay, ..Needs::default() }).field;
        assert_eq!([field(Mode::Compact), field(Mode::Full)], [field(Mode::Off); 2]);
        assert!(field(Mode::Off).h > 675.0);
    }

    #[test]
    fn a_phone_is_filled_from_side_to_side() {
        let layout = Layout::new(vec2(390.0, 844.0), Needs { touch: true, ..Needs::default() });
        assert!(layout.tall && layout.field.w == 390.0 && layout.controls.h > 150.0);
        assert!(layout.to_field(layout.to_window(vec2(7.0, 9.0))).abs_diff_eq(vec2(7.0, 9.0), 0.001));
    }
}
