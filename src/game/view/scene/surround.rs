//! The window around the field: the same sea, in deep shade.

use super::context::FIELD;
use crate::game::sim::Place;
use crate::game::view::backdrop::Sea;
use crate::game::view::paint::hash_unit;
use crate::game::view::palette::{INK, PANEL_EDGE};
use crate::game::view::{Canvas, Layout, Pose, Quality, Sprite};
use macroquad::prelude::{Color, Rect, vec2};

/// How brightly the water shader lights the shade, on average.
const MEAN_LIGHT: f32 = 0.93;

pub fn draw(canvas: &mut Canvas, layout: &Layout, sea: &Sea) {
    canvas.transformed(layout.field.point(), layout.scale(), |canvas| {
        let (corner, size) = (layout.to_field(layout.window.point()), layout.window.size() / layout.scale());
        let window = Rect::new(corner.x, corner.y, size.x, size.y);
        draw_water(canvas, window, sea);
        let open_sea = Sea::calm(sea.place, sea.seconds, window.w.min(2400.0));
        canvas.transformed(vec2(window.x, 0.0), 1.0, |canvas| open_sea.draw_ambient(canvas));
        if canvas.quality == Quality::High {
            draw_weed(canvas, window, sea);
        }
    });
    draw_border(canvas, layout.field);
}

fn draw_water(canvas: &mut Canvas, window: Rect, sea: &Sea) {
    if canvas.quality < Quality::High {
        return canvas.set_background(Color::from_vec(sea.shade().to_vec() * MEAN_LIGHT));
    }
    // Four strips around the field, so that the water shader runs once for each pixel. They overlap it slightly.
    let strips = [
        Rect { w: 1.0 - window.x, ..window },
        Rect { x: FIELD.w - 1.0, w: window.right() - FIELD.w + 1.0, ..window },
        Rect { y: window.y, h: 1.0 - window.y, ..FIELD },
        Rect { y: FIELD.h - 1.0, h: window.bottom() - FIELD.h + 1.0, ..FIELD },
    ];
    for strip in strips {
        sea.draw_shaded_water(canvas, strip);
    }
}

/// Four thin rectangles: an outline would be one quad as large as the field.
fn draw_border(canvas: &mut Canvas, field: Rect) {
    let (across, down) = (Rect::new(field.x - 1.5, 0.0, field.w + 3.0, 1.5), Rect { w: 1.5, ..field });
    canvas.rect(Rect { y: field.y - 1.5, ..across }, PANEL_EDGE);
    canvas.rect(Rect { y: field.bottom(), ..across }, PANEL_EDGE);
    canvas.rect(Rect { x: field.x - 1.5, ..down }, PANEL_EDGE);
    canvas.rect(Rect { x: field.right(), ..down }, PANEL_EDGE);
}

/// Silhouettes along the window's bottom edge.
fn draw_weed(canvas: &mut Canvas, window: Rect, sea: &Sea) {
    let tall = if sea.place == Place::Trench { Sprite::SeaPen } else { Sprite::KelpBlade };
    for plant in 0..(window.w / 26.0).min(90.0) as i32 {
        let x = window.x + (plant as f32 + hash_unit(plant, 51)) * 26.0;
        if window.bottom() < FIELD.h + 1.0 && (20.0..FIELD.w - 20.0).contains(&x) {
            continue;
        }
        let sway = (sea.seconds * 0.8 + plant as f32 * 0.7).sin() * 0.07 + (hash_unit(plant, 52) - 0.5) * 0.5;
        let pose =
            Pose::at(vec2(x, window.bottom() + 14.0)).turned(sway).scaled(0.8 + 0.9 * hash_unit(plant, 53).powi(2));
        let sprite = if plant % 3 == 0 { tall } else { Sprite::Grass };
        canvas.sprite(sprite, pose.tinted(INK.with_alpha(0.7)));
    }
}
