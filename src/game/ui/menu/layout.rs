//! Where a page's parts go, in menu units. Drawing and hit testing both use this.

use glam::Vec2;
use macroquad::math::Rect;

use super::page::{Page, PageKind, Value};
use crate::game::input::{Device, SLOTS};
use crate::game::ui::context::Context;

pub const BODY_WIDTH: f32 = 338.0;
pub const ROW_HEIGHT: f32 = 44.0;
/// From a row's edge to what is in it.
pub const INSET: f32 = 14.0;
const MARGIN: f32 = 10.0;
const PADDING: f32 = 16.0;
const CARD_WIDTH: f32 = BODY_WIDTH + 2.0 * PADDING;
/// The width of a list of settings, where the window has room.
const SETTINGS_WIDTH: f32 = 440.0;
const BARE_ROW_WIDTH: f32 = 250.0;
const TITLE_HEIGHT: f32 = 60.0;
const SUBTITLE_HEIGHT: f32 = 18.0;
const HELP_HEIGHT: f32 = 44.0;
const HINTS_HEIGHT: f32 = 34.0;
const VALUE_WIDTH: f32 = 168.0;
/// If the body would have to shrink more than this to fit above the rows, it goes beside them, given the width.
const MIN_STACKED_SCALE: f32 = 0.92;
/// A bare page's body always goes above its rows, and shrinks this far before they scroll.
const MIN_LOGO_SCALE: f32 = 0.6;
/// Taps that are meant for one place spread about this far.
const MIN_CLEARANCE: f32 = 20.0;

#[derive(Clone, Copy, PartialEq)]
enum Arrangement {
    /// The rows are under the body, or to its right.
    Usual,
    RowsFirst,
    RowsLower,
}

pub struct MenuLayout {
    /// What is darkened behind the card.
    pub dimmed: Rect,
    pub card: Rect,
    pub back: Option<Rect>,
    /// The body as it is drawn, which may be shrunk to fit.
    pub body: Rect,
    /// The visible part of the list of rows.
    pub list: Rect,
    pub help: Option<Rect>,
    pub hints: Rect,
    /// How far the rows can scroll.
    pub max_scroll: f32,
}

impl MenuLayout {
    /// `places_to_avoid` are in logical pixels. The rows are arranged so that no drastic one lies there.
    pub fn new<Id>(page: &Page<Id>, places_to_avoid: &[Vec2], cx: &Context) -> Self {
        let area = cx.menu_area();
        let clearance = |arrangement| Self::within(area, page, arrangement, cx).clearance(page, places_to_avoid, cx);
        let all = [Arrangement::Usual, Arrangement::RowsFirst, Arrangement::RowsLower];
        let arrangement = all.into_iter().find(|&it| clearance(it) >= MIN_CLEARANCE).unwrap_or_else(|| {
            all.into_iter().max_by(|&one, &other| clearance(one).total_cmp(&clearance(other))).unwrap_or(all[0])
        });
        let usual = Self::within(area, page, arrangement, cx);
        let excess = usual.card.bottom() - cx.menu_bottom();
        if excess <= 0.0 {
            return usual;
        }
        // A notice moves no row if it can help it, since a finger may be on its way to one.
        if usual.body.bottom() <= usual.list.y + 0.5 && usual.list.h - excess >= 1.5 * ROW_HEIGHT {
            return usual.shortened(excess);
        }
        let top = (cx.menu_bottom() - usual.card.h - 2.0 * MARGIN).max(area.y);
        let above_notice = Rect { y: top, h: cx.menu_bottom() - top, ..area };
        Self { dimmed: usual.dimmed, ..Self::within(above_notice, page, arrangement, cx) }
    }

    /// The least distance from a drastic row to one of `places`.
    fn clearance<Id>(&self, page: &Page<Id>, places: &[Vec2], cx: &Context) -> f32 {
        let drastic =
            (0..page.rows.len()).filter(|&index| page.rows[index].is_drastic).map(|index| self.row(index, 0.0));
        let distance = |row: Rect, at: Vec2| at.distance(at.clamp(row.point(), row.point() + row.size()));
        let distances = drastic.flat_map(|row| places.iter().map(move |&at| distance(row, at / cx.menu_scale())));
        distances.fold(f32::INFINITY, f32::min)
    }

    /// With this much less of the list in view.
    fn shortened(self, by: f32) -> Self {
        let (shorter, higher) = (|it: Rect| Rect { h: it.h - by, ..it }, |it: Rect| Rect { y: it.y - by, ..it });
        Self {
            card: shorter(self.card),
            list: shorter(self.list),
            help: self.help.map(higher),
            hints: higher(self.hints),
            max_scroll: self.max_scroll + by,
            ..self
        }
    }

    fn within<Id>(area: Rect, page: &Page<Id>, arrangement: Arrangement, cx: &Context) -> Self {
        let bare = page.kind == PageKind::Bare;
        let header = match (bare, page.subtitle.is_empty()) {
            (true, _) => 0.0,
            (false, true) => TITLE_HEIGHT,
            (false, false) => TITLE_HEIGHT + SUBTITLE_HEIGHT,
        };
        let help = if page.rows.iter().any(|row| !row.help.is_empty()) { HELP_HEIGHT } else { 0.0 };
        let hints = if cx.device() == Device::Touch { 0.0 } else { HINTS_HEIGHT };
        let gap = if arrangement == Arrangement::RowsLower { 2.0 * ROW_HEIGHT } else { 0.0 };
        let chrome = header + gap + help + hints + MARGIN;
        let available = (area.h - 2.0 * MARGIN - chrome).max(ROW_HEIGHT);
        let rows = page.rows.len() as f32 * ROW_HEIGHT;

        let cramped = page.body_height > 0.0 && page.body_height * MIN_STACKED_SCALE + rows > available;
        let beside = cramped && !bare && area.w >= 2.0 * CARD_WIDTH;
        let (body_height, list_height) = if beside || page.body_height == 0.0 {
            (page.body_height.min(available), visible_height(rows, available))
        } else {
            let min_body = page.body_height * if bare { MIN_LOGO_SCALE } else { MIN_STACKED_SCALE };
            let list_height = visible_height(rows, (available - min_body).max(available * 0.35));
            (page.body_height.min(available - list_height).max(0.0), list_height)
        };
        let content = if beside { body_height.max(list_height) } else { body_height + list_height };
        let is_settings = page.body_height == 0.0 && page.kind == PageKind::Card;
        let width = match (beside, is_settings) {
            (true, _) => 2.0 * CARD_WIDTH - PADDING,
            (false, true) => SETTINGS_WIDTH.min(area.w - 2.0 * MARGIN),
            (false, false) => CARD_WIDTH,
        };
        // A card of two columns is too wide to keep to one side.
        let center_x = if beside { area.center().x } else { cx.menu_placement.center_x / cx.menu_scale() };
        let left = (center_x - width / 2.0).min(area.right() - MARGIN - width).max(area.x + MARGIN);
        let card = Rect::new(left, area.y + (area.h - content - chrome) / 2.0, width, content + chrome);

        let top = card.y + header;
        let body_width = if page.body_height > 0.0 { BODY_WIDTH * body_height / page.body_height } else { 0.0 };
        let mut body = Rect::new(card.x + (CARD_WIDTH - body_width) / 2.0, top, body_width, body_height);
        let mut list = Rect::new(card.x + PADDING, top + body_height, width - 2.0 * PADDING, list_height);
        if beside {
            body.y += (content - body_height) / 2.0;
            list = Rect::new(card.x + CARD_WIDTH, top + (content - list_height) / 2.0, BODY_WIDTH, list_height);
        }
        list.y += gap;
        let rows_first = arrangement == Arrangement::RowsFirst;
        if rows_first && beside {
            (list.x, body.x) = (card.x + PADDING, body.x + CARD_WIDTH - PADDING);
        } else if rows_first {
            (list.y, body.y) = (top, top + list_height);
        }
        if bare {
            list = Rect { x: list.center().x - BARE_ROW_WIDTH / 2.0, w: BARE_ROW_WIDTH, ..list };
        }
        let footer = |y, height| Rect::new(card.x + PADDING, y, width - 2.0 * PADDING, height);
        Self {
            dimmed: if beside || cx.menu_placement.dimmed { area } else { Rect::default() },
            card,
            back: (page.kind == PageKind::Card).then(|| Rect::new(card.x + 6.0, card.y + 8.0, 48.0, 48.0)),
            body,
            list,
            help: (help > 0.0).then(|| footer(top + gap + content, help)),
            hints: footer(top + gap + content + help, hints),
            max_scroll: rows - list_height,
        }
    }

    pub fn row(&self, index: usize, scroll: f32) -> Rect {
        Rect { y: self.list.y + index as f32 * ROW_HEIGHT - scroll, h: ROW_HEIGHT, ..self.list }
    }

    /// The row under a point. It may be one past the last.
    pub fn row_at(&self, at: Vec2, scroll: f32) -> Option<usize> {
        self.list.contains(at).then(|| ((at.y - self.list.y + scroll) / ROW_HEIGHT) as usize)
    }

    /// The row nearest to `index` that is in view.
    pub fn nearest_in_view(&self, index: usize, scroll: f32) -> usize {
        let rows_down_to = |y: f32| (y / ROW_HEIGHT).round() as usize;
        index.max(rows_down_to(scroll)).min(rows_down_to(scroll + self.list.h - 1.0).saturating_sub(1))
    }

    /// The nearest scroll position that shows a whole row and part of its neighbours.
    pub fn scroll_to_show(&self, index: usize, scroll: f32) -> f32 {
        let margin = ((self.list.h - ROW_HEIGHT) / 2.0).clamp(0.0, ROW_HEIGHT * 0.75);
        let top = index as f32 * ROW_HEIGHT;
        scroll.min(top - margin).max(top + ROW_HEIGHT + margin - self.list.h).clamp(0.0, self.max_scroll)
    }
}

/// The height of a list. One that scrolls ends in the middle of a row, to show that there is more.
fn visible_height(rows: f32, available: f32) -> f32 {
    if rows <= available {
        rows
    } else {
        (((available / ROW_HEIGHT - 0.5).floor() + 0.5) * ROW_HEIGHT).max(ROW_HEIGHT).min(rows)
    }
}

/// The part of a row that holds its value.
pub fn value_area(row: Rect, value: &Value) -> Rect {
    let width = match value {
        Value::None => 0.0,
        Value::Toggle(_) => 46.0,
        Value::Note(_) => 96.0,
        Value::Choice(_) | Value::Slider(_) => VALUE_WIDTH,
        Value::Slots { .. } => VALUE_WIDTH + 30.0,
    };
    Rect { x: row.right() - INSET - width, w: width, ..row }
}

/// A slider's track, which leaves room for its percentage.
pub fn track(value: Rect) -> Rect {
    Rect::new(value.x + 6.0, value.center().y - 3.0, value.w - 66.0, 6.0)
}

pub fn slot_area(value: Rect, slot: usize) -> Rect {
    let pitch = value.w / SLOTS as f32;
    Rect::new(value.x + pitch * slot as f32 + 6.0, value.y + 7.0, pitch - 6.0, value.h - 14.0)
}
