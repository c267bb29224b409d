//! A line of key hints, such as "Enter Select".

use glam::vec2;
use macroquad::math::Rect;

use crate::game::view::palette::MUTED;
use crate::game::view::{Canvas, Style};

const HINT_SIZE: f32 = 12.0;

/// Draws keys, each with what it does, in the middle of `area`.
pub fn draw_hints(canvas: &mut Canvas, hints: &[(&str, &str)], area: Rect) {
    const GAP: f32 = 16.0;
    let style = Style::new(HINT_SIZE + 1.0, MUTED).shadowed();
    let width = |&(key, verb): &(&str, &str)| Canvas::keycap_width(key, HINT_SIZE) + 6.0 + style.width(verb);
    let total = hints.iter().map(|hint| width(hint) + GAP).sum::<f32>() - GAP;
    let scale = (area.w / total).clamp(0.1, 1.0);
    canvas.transformed(area.center() + vec2(-total * scale / 2.0, 2.0), scale, |canvas| {
        let mut x = 0.0;
        for hint in hints {
            let cap = canvas.keycap(hint.0, vec2(x, 0.0), HINT_SIZE);
            canvas.text(hint.1, vec2(x + cap.w + 6.0, 0.0), style);
            x += width(hint) + GAP;
        }
    });
}
