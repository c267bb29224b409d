//! How a menu looks.

use glam::{Vec2, vec2};
use macroquad::color::Color;
use macroquad::math::Rect;

use super::geometry::{BODY_WIDTH, Geometry, INSET, ROW_HEIGHT, slot_area, track, value_area};
use super::{Cursor, Form, Page, Row, Shape, Value};
use crate::game::input::Nav;
use crate::game::screens::context::Context;
use crate::game::screens::prompts;
use crate::game::view::palette::{ACCENT, FAINT, GOLD, INK, MUTED, SCRIM, TEXT};
use crate::game::view::{Canvas, Style};

/// How long a page takes to fade in.
const ENTRANCE_SECONDS: f32 = 0.14;
/// By this age nothing on a page is still arriving.
pub(super) const SETTLED_SECONDS: f32 = 2.0;
const HINT_SIZE: f32 = 12.0;

pub(super) fn page<F: Form>(
    canvas: &mut Canvas,
    form: &F,
    page: &Page<F::Id>,
    geometry: &Geometry,
    cursor: Cursor,
    cx: &Context,
) {
    let bare = page.shape == Shape::Bare;
    if !bare {
        canvas.rect(geometry.shade, SCRIM);
    }
    canvas.faded((cursor.age / ENTRANCE_SECONDS).min(1.0), |canvas| {
        if !bare {
            canvas.card(geometry.card);
            header(canvas, page, geometry);
        } else if geometry.shade.w > 0.0 {
            // The world is right behind the words, so they get a soft shadow to stand on.
            let words = geometry.list.combine_with(geometry.help.unwrap_or(geometry.list));
            canvas.shadow(words, 40.0, 70.0, INK.with_alpha(0.8));
        }
        let body = geometry.body;
        if body.w > 0.0 {
            canvas.transformed(body.point(), body.w / BODY_WIDTH, |canvas| form.draw_body(canvas, cursor.age, cx));
        }
        list(canvas, page, geometry, cursor, cx);
        let selected = &page.rows[cursor.row];
        if let Some(area) = geometry.help {
            help(canvas, &selected.help, area);
        }
        let verb = match selected.value {
            Value::Choice(_) | Value::Slider(_) => (Nav::Left, "Change"),
            Value::Toggle(_) | Value::Slots { .. } => (Nav::Confirm, "Change"),
            Value::None | Value::Note(_) => (Nav::Confirm, "Select"),
        };
        let usual = [Some(verb), geometry.back.map(|_| (Nav::Back, "Back"))];
        let usual = usual.into_iter().flatten().filter_map(|(nav, verb)| Some((prompts::for_nav(cx, nav)?, verb)));
        hints(canvas, &usual.chain(form.hints(cx)).collect::<Vec<_>>(), geometry.hints);
    });
}

fn header<Id>(canvas: &mut Canvas, page: &Page<Id>, geometry: &Geometry) {
    let card = geometry.card;
    let style = Style::new(25.0, TEXT).bold().centered().fit(&page.title, card.w - 116.0);
    canvas.text(&page.title, vec2(card.center().x, card.y + 32.0), style);
    if !page.subtitle.is_empty() {
        let style = Style::new(14.0, MUTED).centered().fit(&page.subtitle, card.w - 40.0);
        canvas.text(&page.subtitle, vec2(card.center().x, card.y + 60.0), style);
    }
    if let Some(back) = geometry.back {
        canvas.disc(back.center(), 16.0, ACCENT.with_alpha(0.12));
        chevron(canvas, back.center() - vec2(1.0, 0.0), -1.0, ACCENT);
    }
}

fn list<Id>(canvas: &mut Canvas, page: &Page<Id>, geometry: &Geometry, cursor: Cursor, cx: &Context) {
    let view = geometry.list;
    // Buttons among settings line up with them; a page of buttons is centred.
    let centred = page.rows.iter().filter(|row| row.value != Value::None).count() * 2 <= page.rows.len();
    canvas.clipped(view, |canvas| {
        let top = geometry.row(0, cursor.scroll).y + cursor.glide.min((page.rows.len() - 1) as f32) * ROW_HEIGHT;
        let highlight = Rect::new(view.x + 1.0, top + 2.0, view.w - 2.0, ROW_HEIGHT - 4.0);
        canvas.panel(highlight, 12.0, ACCENT.with_alpha(0.17));
        canvas.frame(highlight, 12.0, 1.5, ACCENT.with_alpha(0.85));
        for (index, row) in page.rows.iter().enumerate() {
            let area = geometry.row(index, cursor.scroll);
            let seen = (area.bottom().min(view.bottom()) - area.y.max(view.y)) / ROW_HEIGHT;
            if seen > 0.0 {
                let slot = (index == cursor.row).then_some(cursor.slot);
                canvas.faded(seen.min(1.0), |canvas| self::row(canvas, row, area, slot, centred, cx.seconds));
            }
        }
    });
    if geometry.overflow > 0.0 {
        let length = view.h * view.h / (view.h + geometry.overflow);
        let top = view.y + (view.h - length) * cursor.scroll / geometry.overflow;
        canvas.panel(Rect::new(view.right() + 6.0, view.y, 4.0, view.h), 2.0, FAINT.with_alpha(0.25));
        canvas.panel(Rect::new(view.right() + 6.0, top, 4.0, length), 2.0, MUTED);
    }
}

/// `cursor_slot` is `Some` on the selected row.
fn row<Id>(canvas: &mut Canvas, row: &Row<Id>, area: Rect, cursor_slot: Option<usize>, centred: bool, seconds: f32) {
    let (value, y) = (value_area(area, &row.value), area.center().y);
    let (ink, mark) = if cursor_slot.is_some() { (TEXT, ACCENT) } else { (TEXT.with_alpha(0.82), MUTED) };
    if centred && row.value == Value::None {
        let style = Style::new(19.0, ink).bold().centered().shadowed();
        canvas.text(&row.label, area.center(), style.fit(&row.label, area.w - 2.0 * INSET));
        return;
    }
    let left = area.x + INSET + if row.indented { 16.0 } else { 0.0 };
    let style = if row.indented { Style::new(16.0, ink) } else { Style::new(17.0, ink).bold() };
    canvas.text(&row.label, vec2(left, y), style.fit(&row.label, value.x - left - 6.0));
    match &row.value {
        Value::None => chevron(canvas, vec2(value.x - 8.0, y), 1.0, mark),
        Value::Note(note) => {
            canvas.text(note, vec2(value.right(), y), Style::new(14.0, MUTED).right().fit(note, value.w));
        }
        &Value::Toggle(on) => {
            let pill = Rect::new(value.x, y - 12.0, value.w, 24.0);
            canvas.panel(pill, 12.0, if on { ACCENT } else { FAINT.with_alpha(0.4) });
            canvas.disc(
                vec2(if on { pill.right() - 12.0 } else { pill.x + 12.0 }, y),
                9.0,
                if on { INK } else { MUTED },
            );
        }
        Value::Choice(choice) => {
            chevron(canvas, vec2(value.x + 10.0, y), -1.0, mark);
            chevron(canvas, vec2(value.right() - 8.0, y), 1.0, mark);
            canvas.text(choice, value.center(), Style::new(17.0, ink).centered().fit(choice, value.w - 44.0));
        }
        Value::Slider(slider) => {
            let track = track(value);
            let filled = Rect { w: track.w * slider.share(), ..track };
            canvas.panel(track, 3.0, FAINT.with_alpha(0.4));
            canvas.panel(filled, 3.0, ACCENT);
            canvas.disc(vec2(filled.right(), y), 8.0, TEXT);
            canvas.text(&format!("{}%", slider.percent), vec2(value.right(), y), Style::new(15.0, ink).right());
        }
        Value::Slots { names, listening } => {
            for (slot, name) in names.iter().enumerate() {
                let area = slot_area(value, slot);
                let (text, ink, edge) = match (*listening == Some(slot), name) {
                    (true, _) => ("Press...", GOLD, GOLD.with_alpha(0.7 + 0.3 * libm::sinf(seconds * 5.0))),
                    (false, Some(name)) => (*name, ink, FAINT),
                    (false, None) => ("-", FAINT, FAINT.with_alpha(0.4)),
                };
                let aimed_at = cursor_slot == Some(slot) && listening.is_none();
                canvas.panel(area, 7.0, INK.with_alpha(0.6));
                canvas.frame(area, 7.0, if aimed_at { 2.0 } else { 1.0 }, if aimed_at { TEXT } else { edge });
                canvas.text(text, area.center(), Style::new(14.0, ink).centered().fit(text, area.w - 10.0));
            }
        }
    }
}

fn help(canvas: &mut Canvas, text: &str, area: Rect) {
    let style = Style::new(13.5, MUTED).centered().shadowed();
    let lines = style.wrap(text, area.w);
    let first = area.center().y + 2.0 - (lines.len() as f32 - 1.0) * style.line_height() / 2.0;
    for (index, line) in lines.iter().enumerate() {
        canvas.text(line, vec2(area.center().x, first + index as f32 * style.line_height()), style);
    }
}

/// Draws keys, each with what it does, in the middle of `area`.
pub fn hints(canvas: &mut Canvas, hints: &[(&str, &str)], area: Rect) {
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

fn chevron(canvas: &mut Canvas, at: Vec2, direction: f32, colour: Color) {
    for side in [-6.0, 6.0] {
        canvas.line(at + vec2(-3.0 * direction, side), at + vec2(3.0 * direction, 0.0), 2.2, colour);
    }
}
