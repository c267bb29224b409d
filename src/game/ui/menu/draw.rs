//! Draws a menu.

use glam::{Vec2, vec2};
use macroquad::color::Color;
use macroquad::math::Rect;

use super::definition::Menu;
use super::layout::{BODY_WIDTH, INSET, MenuLayout, ROW_HEIGHT, slot_area, track, value_area};
use super::page::{Page, PageKind, Row, Value};
use super::screen::Cursor;
use crate::game::input::Nav;
use crate::game::locale::tr;
use crate::game::ui::context::Context;
use crate::game::ui::prompts;
use crate::game::view::palette::{ACCENT, FAINT, GOLD, INK, MUTED, SCRIM, TEXT};
use crate::game::view::{Canvas, Style, medal};

/// How long a page takes to fade in.
const FADE_IN_SECONDS: f32 = 0.14;
/// Rows are faint for as long as they ignore presses.
const GUARDED_OPACITY: f32 = 0.4;
const MEDAL_RADIUS: f32 = 14.0;
/// By this age, every opening animation of a page has finished.
pub(super) const SETTLED_SECONDS: f32 = 2.0;

pub(super) fn page<F: Menu>(
    canvas: &mut Canvas,
    menu: &F,
    page: &Page<F::Id>,
    layout: &MenuLayout,
    cursor: Cursor,
    cx: &Context,
) {
    let bare = page.kind == PageKind::Bare;
    if !bare {
        canvas.rect(layout.dimmed, SCRIM);
    }
    canvas.faded((cursor.age / FADE_IN_SECONDS).min(1.0), |canvas| {
        if !bare {
            canvas.card(layout.card);
            header(canvas, page, layout);
        } else if layout.dimmed.w > 0.0 {
            // There is no card, so a soft shadow keeps the text readable over the background.
            let words = layout.list.combine_with(layout.help.unwrap_or(layout.list));
            canvas.shadow(words, 40.0, 70.0, INK.with_alpha(0.8));
        }
        let body = layout.body;
        if body.w > 0.0 {
            canvas.transformed(body.point(), body.w / BODY_WIDTH, |canvas| menu.draw_body(canvas, cursor.age, cx));
        }
        let wait_left = cx.guard.wait_left();
        canvas.faded(wait_left.map_or(1.0, |_| GUARDED_OPACITY), |canvas| list(canvas, page, layout, cursor, cx));
        if let Some(left) = wait_left {
            wait_bar(canvas, layout.list, left);
        }
        let selected = &page.rows[cursor.row];
        if let Some(area) = layout.help {
            help(canvas, &selected.help, area);
        }
        let verb = match selected.value {
            Value::Choice(_) | Value::Slider(_) => (Nav::Left, tr("change")),
            Value::Toggle(_) | Value::Slots { .. } => (Nav::Confirm, tr("change")),
            Value::None | Value::Note(_) => (Nav::Confirm, tr("select")),
        };
        let standard = [Some(verb), layout.back.map(|_| (Nav::Back, tr("back")))];
        let standard =
            standard.into_iter().flatten().filter_map(|(nav, verb)| Some((prompts::for_nav(cx, nav)?, verb)));
        draw_hints(canvas, &standard.chain(menu.hints(cx)).collect::<Vec<_>>(), layout.hints);
    });
}

/// A line over the rows, which shrinks to nothing as they come to life.
fn wait_bar(canvas: &mut Canvas, list: Rect, share_left: f32) {
    let width = (list.w - 2.0 * INSET) * share_left;
    canvas.panel(Rect::new(list.center().x - width / 2.0, list.y - 3.0, width, 3.0), 1.5, ACCENT);
}

fn header<Id>(canvas: &mut Canvas, page: &Page<Id>, layout: &MenuLayout) {
    let card = layout.card;
    let style = Style::new(25.0, TEXT).bold().centered().fit(&page.title, card.w - 116.0);
    canvas.text(&page.title, vec2(card.center().x, card.y + 32.0), style);
    if !page.subtitle.is_empty() {
        let style = Style::new(14.0, MUTED).centered().fit(&page.subtitle, card.w - 40.0);
        canvas.text(&page.subtitle, vec2(card.center().x, card.y + 60.0), style);
    }
    if let Some(back) = layout.back {
        canvas.disc(back.center(), 16.0, ACCENT.with_alpha(0.12));
        chevron(canvas, back.center() - vec2(1.0, 0.0), -1.0, ACCENT);
    }
}

fn list<Id>(canvas: &mut Canvas, page: &Page<Id>, layout: &MenuLayout, cursor: Cursor, cx: &Context) {
    let view = layout.list;
    // Buttons among settings or notes line up with them; a page of buttons, or a lone one, is centred.
    let centred = page.rows.len() <= 2 || page.rows.iter().all(|row| row.value == Value::None);
    canvas.clipped(view, |canvas| {
        let top = layout.row(0, cursor.scroll).y + cursor.highlight_row.min((page.rows.len() - 1) as f32) * ROW_HEIGHT;
        let highlight = Rect::new(view.x + 1.0, top + 2.0, view.w - 2.0, ROW_HEIGHT - 4.0);
        canvas.panel(highlight, 12.0, ACCENT.with_alpha(0.17));
        canvas.outline(highlight, 12.0, 1.5, ACCENT.with_alpha(0.85));
        for (index, row) in page.rows.iter().enumerate() {
            let area = layout.row(index, cursor.scroll);
            let visible = (area.bottom().min(view.bottom()) - area.y.max(view.y)) / ROW_HEIGHT;
            if visible > 0.0 {
                let slot = (index == cursor.row).then_some(cursor.slot);
                canvas.faded(visible.min(1.0), |canvas| self::row(canvas, row, area, slot, centred, cx.seconds));
            }
        }
    });
    if layout.max_scroll > 0.0 {
        let length = view.h * view.h / (view.h + layout.max_scroll);
        let top = view.y + (view.h - length) * cursor.scroll / layout.max_scroll;
        canvas.panel(Rect::new(view.right() + 6.0, view.y, 4.0, view.h), 2.0, FAINT.with_alpha(0.25));
        canvas.panel(Rect::new(view.right() + 6.0, top, 4.0, length), 2.0, MUTED);
    }
}

/// `cursor_slot` is `Some` on the selected row.
fn row<Id>(canvas: &mut Canvas, row: &Row<Id>, area: Rect, cursor_slot: Option<usize>, centred: bool, seconds: f32) {
    let (value, y) = (value_area(area, &row.value), area.center().y);
    let (colour, mark) = if cursor_slot.is_some() { (TEXT, ACCENT) } else { (TEXT.with_alpha(0.82), MUTED) };
    if centred && row.value == Value::None {
        let style = Style::new(19.0, colour).bold().centered().shadowed();
        let (style, rise) = if row.detail.is_empty() { (style, 0.0) } else { (style.sized(17.0), 7.5) };
        canvas.text(&row.label, area.center() - vec2(0.0, rise), style.fit(&row.label, area.w - 2.0 * INSET));
        if !row.detail.is_empty() {
            let detail = Style::new(12.5, MUTED).centered().shadowed().fit(&row.detail, area.w - 2.0 * INSET);
            canvas.text(&row.detail, area.center() + vec2(0.0, 9.5), detail);
        }
        return;
    }
    let mut left = area.x + INSET;
    if let Some(earned) = row.medal {
        medal(canvas, earned, vec2(left + MEDAL_RADIUS - 2.0, y), MEDAL_RADIUS);
        left += 2.0 * MEDAL_RADIUS + 6.0;
    }
    // With a second line, the label and its note move up, and that line has the row's whole width.
    let (style, y) = if row.detail.is_empty() {
        (Style::new(17.0, colour).bold(), y)
    } else {
        let detail = Style::new(12.5, MUTED).fit(&row.detail, value.right() - left);
        canvas.text(&row.detail, vec2(left, y + 8.5), detail);
        (Style::new(15.5, colour).bold(), y - 7.5)
    };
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
            canvas.text(choice, value.center(), Style::new(17.0, colour).centered().fit(choice, value.w - 44.0));
        }
        Value::Slider(slider) => {
            let track = track(value);
            let filled = Rect { w: track.w * slider.fraction(), ..track };
            canvas.panel(track, 3.0, FAINT.with_alpha(0.4));
            canvas.panel(filled, 3.0, ACCENT);
            canvas.disc(vec2(filled.right(), y), 8.0, TEXT);
            canvas.text(&format!("{}%", slider.percent), vec2(value.right(), y), Style::new(15.0, colour).right());
        }
        Value::Slots { names, listening } => {
            for (slot, name) in names.iter().enumerate() {
                let area = slot_area(value, slot);
                let (text, colour, edge) = match (*listening == Some(slot), name) {
                    (true, _) => (tr("bind-listening"), GOLD, GOLD.with_alpha(0.7 + 0.3 * libm::sinf(seconds * 5.0))),
                    (false, Some(name)) => (*name, colour, FAINT),
                    (false, None) => ("-", FAINT, FAINT.with_alpha(0.4)),
                };
                let selected = cursor_slot == Some(slot) && listening.is_none();
                canvas.panel(area, 7.0, INK.with_alpha(0.6));
                canvas.outline(area, 7.0, if selected { 2.0 } else { 1.0 }, if selected { TEXT } else { edge });
                canvas.text(text, area.center(), Style::new(14.0, colour).centered().fit(text, area.w - 10.0));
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

fn chevron(canvas: &mut Canvas, at: Vec2, direction: f32, colour: Color) {
    for side in [-6.0, 6.0] {
        canvas.line(at + vec2(-3.0 * direction, side), at + vec2(3.0 * direction, 0.0), 2.2, colour);
    }
}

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
