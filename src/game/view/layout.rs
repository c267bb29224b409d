//! Where the field, the HUD and the overlay stand in a window of any shape.

use crate::game::sim::FIELD;
use macroquad::prelude::{Rect, Vec2, vec2};

/// Beside the field: the HUD's usual and least widths, and what the overlay would like. In field pixels.
const HUD_WIDTH: f32 = 250.0;
const HUD_LEAST_WIDTH: f32 = 150.0;
const OVERLAY_WIDTH: f32 = 365.0;
/// Above the field: the HUD's height, and the strip below that touch buttons need. In field pixels.
pub(super) const HUD_HEIGHT: f32 = 84.0;
const CONTROLS_HEIGHT: f32 = 100.0;

/// Areas of the window, in logical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub window: Rect,
    pub field: Rect,
    /// Left of the field, or above it when `tall`.
    pub hud: Rect,
    /// Right of the field. Where the window has no room there, it lies over the field.
    pub overlay: Rect,
    /// Free for touch buttons: under the field when `tall`, else the lower right of the window.
    pub controls: Rect,
    pub tall: bool,
}

impl Layout {
    /// Picks whichever arrangement gives the larger field. With `touch` it keeps room for buttons.
    pub fn new(window: Vec2, touch: bool) -> Self {
        let window = window.max(Vec2::ONE);
        let sides = if touch { 2.0 * HUD_LEAST_WIDTH } else { HUD_LEAST_WIDTH };
        let strips = HUD_HEIGHT + if touch { CONTROLS_HEIGHT } else { 0.0 };
        let wide_scale = (window / (FIELD + vec2(sides, 0.0))).min_element();
        let tall_scale = (window / (FIELD + vec2(0.0, strips))).min_element();
        if tall_scale > wide_scale {
            Self::stacked(window, tall_scale, strips)
        } else {
            Self::side_by_side(window, wide_scale, touch)
        }
    }

    fn side_by_side(window: Vec2, scale: f32, touch: bool) -> Self {
        let size = FIELD * scale;
        let spare = (window.x - size.x).max(0.0);
        // The field is centred, unless moving it left gives the overlay or the HUD the room that it lacks.
        let least =
            if spare >= (HUD_WIDTH + OVERLAY_WIDTH * 0.8) * scale { HUD_WIDTH } else { HUD_LEAST_WIDTH } * scale;
        let left =
            if touch { spare / 2.0 } else { (spare / 2.0).min(spare - OVERLAY_WIDTH * scale).max(least).min(spare) };
        let field = Rect::new(left.floor(), ((window.y - size.y) / 2.0).max(0.0).floor(), size.x, size.y);
        let hud_width = field.x.min(HUD_WIDTH * scale);
        let right = Rect::new(field.right(), 0.0, (window.x - field.right()).max(0.0), window.y);
        let overlay_width = if right.w >= 200.0 { right.w } else { window.x.min(380.0) };
        Self {
            window: Rect::new(0.0, 0.0, window.x, window.y),
            field,
            hud: Rect::new(field.x - hud_width, field.y, hud_width, field.h),
            overlay: Rect::new(window.x - overlay_width, 0.0, overlay_width, window.y),
            controls: Rect { y: window.y / 2.0, h: window.y / 2.0, ..right },
            tall: false,
        }
    }

    fn stacked(window: Vec2, scale: f32, strips: f32) -> Self {
        let size = FIELD * scale;
        let spare = (window.y - size.y - strips * scale).max(0.0);
        // Thumbs need the spare height more than the HUD does.
        let top = (HUD_HEIGHT * scale + spare * 0.15).floor();
        let field = Rect::new(((window.x - size.x) / 2.0).max(0.0).floor(), top, size.x, size.y);
        Self {
            window: Rect::new(0.0, 0.0, window.x, window.y),
            field,
            hud: Rect::new(field.x, 0.0, field.w, top),
            overlay: field,
            controls: Rect::new(0.0, field.bottom(), window.x, (window.y - field.bottom()).max(0.0)),
            tall: true,
        }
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
    fn every_window_holds_the_field_and_hud_apart() {
        let sides = [1.0, 2.0, 37.0, 320.0, 390.0, 600.0, 720.0, 844.0, 1024.0, 1280.0, 2160.0, 3840.0];
        for (width, height) in sides.iter().flat_map(|&width| sides.map(|height| (width, height))) {
            for touch in [false, true] {
                let layout = Layout::new(vec2(width, height), touch);
                for area in [layout.field, layout.hud, layout.overlay, layout.controls] {
                    assert!(area.x >= 0.0 && area.y >= 0.0 && area.w >= 0.0 && area.h >= 0.0, "{layout:?}");
                    assert!(area.right() <= width + 0.01 && area.bottom() <= height + 0.01, "{layout:?}");
                }
                for area in [layout.hud, layout.controls] {
                    assert!(area.intersect(layout.field).is_none_or(|both| both.w.min(both.h) < 0.01), "{layout:?}");
                }
                assert!((layout.field.w / layout.field.h - 0.75).abs() < 0.001);
            }
        }
    }

    #[test]
    fn a_desktop_window_leaves_the_overlay_room_beside_the_field() {
        let layout = Layout::new(vec2(1280.0, 720.0), false);
        assert_eq!(layout.field.h, 720.0);
        assert!(layout.overlay.w >= 380.0 && layout.overlay.x >= layout.field.right());
    }

    #[test]
    fn a_phone_is_filled_from_side_to_side() {
        let layout = Layout::new(vec2(390.0, 844.0), true);
        assert!(layout.tall && layout.field.w == 390.0 && layout.controls.h > 150.0);
        assert!(layout.to_field(layout.to_window(vec2(7.0, 9.0))).abs_diff_eq(vec2(7.0, 9.0), 0.001));
    }
}
