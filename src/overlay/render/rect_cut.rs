//! Layout by cutting strips off the sides of a rectangle.

use macroquad::math::Rect;

/// Removes a strip from the top of `area` and returns it. It takes all of an area that is too small.
pub fn cut_top(area: &mut Rect, height: f32) -> Rect {
    let strip = Rect { h: height.min(area.h), ..*area };
    (area.y, area.h) = (area.y + strip.h, area.h - strip.h);
    strip
}

pub fn cut_bottom(area: &mut Rect, height: f32) -> Rect {
    let height = height.min(area.h);
    area.h -= height;
    Rect { y: area.bottom(), h: height, ..*area }
}

pub fn cut_left(area: &mut Rect, width: f32) -> Rect {
    let strip = Rect { w: width.min(area.w), ..*area };
    (area.x, area.w) = (area.x + strip.w, area.w - strip.w);
    strip
}

pub fn cut_right(area: &mut Rect, width: f32) -> Rect {
    let width = width.min(area.w);
    area.w -= width;
    Rect { x: area.right(), w: width, ..*area }
}
