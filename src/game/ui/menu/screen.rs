//! An open menu: its state, and how keys, gamepad buttons, the mouse and fingers move through it.

use glam::Vec2;
use macroquad::math::Rect;

use super::definition::Menu;
use super::draw;
use super::layout::{MenuLayout, ROW_HEIGHT, slot_area, track, value_area};
use super::page::{Change, Page, Row, Value};
use crate::game::audio::MenuSound;
use crate::game::input::{Intent, Nav, Phase, Pointer, SLOTS};
use crate::game::ui::background::Background;
use crate::game::ui::context::Context;
use crate::game::ui::screen::{Command, Role, Screen, ScreenInfo, TapTarget};
use crate::game::view::Canvas;

/// Makes a screen of a menu.
pub fn open<F: Menu>(menu: F, cx: &Context) -> Box<dyn Screen> {
    let (page, first) = (menu.page(cx), menu.initial_row(cx));
    let row = page.rows.iter().position(|row| Some(row.id) == first).unwrap_or(0);
    let is_at_risk = page.rows[row].is_drastic && cx.guard.is_still_pressing(Nav::Confirm);
    let row = page.rows.iter().rposition(|row| !row.is_drastic).filter(|_| is_at_risk).unwrap_or(row);
    let cursor = Cursor { row, slot: 0, scroll: 0.0, auto_scroll: true, highlight_row: row as f32, age: 0.0 };
    Box::new(MenuScreen { menu, cursor, press: None, last_tapped: None, places_to_avoid: cx.guard.tapped_places() })
}

/// The command that opens a menu over the current screen.
pub fn push(menu: impl Menu, cx: &Context) -> Command {
    Command::Push(open(menu, cx))
}

/// Runs a [`Menu`] as a [`Screen`].
struct MenuScreen<F> {
    menu: F,
    cursor: Cursor,
    press: Option<PointerPress>,
    last_tapped: Option<usize>,
    /// Where the player was tapping as it opened.
    places_to_avoid: Vec<Vec2>,
}

/// The time constant of the highlight's exponential easing.
const HIGHLIGHT_EASE_SECONDS: f32 = 0.04;

impl<F: Menu> MenuScreen<F> {
    /// The page, its layout, and the cursor clamped to both, since the rows and the window can change at any time.
    fn arrange(&self, cx: &Context) -> (Page<F::Id>, MenuLayout, Cursor) {
        let page = self.menu.page(cx);
        let layout = MenuLayout::new(&page, &self.places_to_avoid, cx);
        let mut cursor = self.cursor;
        cursor.row = cursor.row.min(page.rows.len() - 1);
        cursor.scroll = match cursor.auto_scroll {
            true => layout.scroll_to_show(cursor.row, cursor.scroll),
            false => cursor.scroll.clamp(0.0, layout.max_scroll),
        };
        (page, layout, cursor)
    }

    fn navigate(&mut self, nav: Nav, page: &Page<F::Id>, cx: &mut Context) -> Command {
        let row = &page.rows[self.cursor.row];
        let by = if matches!(nav, Nav::Up | Nav::Left) { -1 } else { 1 };
        self.cursor.auto_scroll = true;
        let change = match (nav, &row.value) {
            (Nav::Back, _) => return self.go_back(cx),
            (Nav::Up | Nav::Down, _) => {
                self.select((self.cursor.row as isize + by).rem_euclid(page.rows.len() as isize) as usize, cx);
                return Command::Stay;
            }
            (Nav::Confirm, Value::Slots { .. }) => Change::Slot(self.cursor.slot),
            (_, Value::Slots { .. }) => {
                self.cursor.slot = self.cursor.slot.saturating_add_signed(by).min(SLOTS - 1);
                cx.audio.menu(MenuSound::Move);
                return Command::Stay;
            }
            (Nav::Confirm, Value::Slider(_)) => return Command::Stay,
            (_, Value::Slider(slider)) => Change::Set(slider.stepped(by)),
            (_, Value::Choice(_)) => Change::Stepped(by),
            (Nav::Confirm, _) => Change::Chosen,
            // A held key flips a toggle once: left is off and right is on.
            (_, &Value::Toggle(on)) if on != (by > 0) => Change::Chosen,
            _ => return Command::Stay,
        };
        self.apply(row, change, cx)
    }

    fn select(&mut self, row: usize, cx: &mut Context) {
        if std::mem::replace(&mut self.cursor.row, row) != row {
            cx.audio.menu(MenuSound::Move);
        }
    }

    fn go_back(&mut self, cx: &mut Context) -> Command {
        let command = self.menu.back();
        if !matches!(command, Command::Stay) {
            cx.audio.menu(MenuSound::Back);
        }
        command
    }

    fn apply(&mut self, row: &Row<F::Id>, change: Change, cx: &mut Context) -> Command {
        match (change, &row.value) {
            (Change::Set(percent), Value::Slider(slider)) if percent == slider.percent => return Command::Stay,
            (Change::Set(_) | Change::Stepped(_), _) => cx.audio.menu(MenuSound::Move),
            (Change::Chosen | Change::Slot(_), _) => cx.audio.menu(MenuSound::Confirm),
        }
        self.menu.change(row.id, change, cx)
    }

    /// Rows act on release, so that a press can still become a scroll.
    fn handle_pointer(
        &mut self,
        pointer: Pointer,
        page: &Page<F::Id>,
        layout: &MenuLayout,
        cx: &mut Context,
    ) -> Command {
        let at = pointer.at / cx.menu_scale();
        let row = layout.row_at(at, self.cursor.scroll).filter(|&row| row < page.rows.len());
        let press = self.press.filter(|press| press.finger == pointer.finger);
        match (pointer.phase, press) {
            (Phase::Down, _) => {
                self.press = Some(PointerPress {
                    finger: pointer.finger,
                    origin: at,
                    scroll: self.cursor.scroll,
                    row,
                    drag: None,
                });
                self.hover(row, cx);
            }
            (Phase::Moved, None) if pointer.finger.is_none() => self.hover(row, cx),
            (Phase::Moved, Some(press)) => return self.drag(press, at, page, layout, cx),
            (Phase::Up, Some(press)) => {
                self.press = None;
                if press.drag.is_some() || at.distance(press.origin) > TAP_SLOP {
                    return Command::Stay;
                }
                if layout.back.is_some_and(|back| back.contains(at)) {
                    return self.go_back(cx);
                }
                if let Some(row) = row.filter(|_| press.row == row) {
                    let is_first_tap = pointer.finger.is_some() && self.last_tapped.replace(row) != Some(row);
                    if !(F::FIRST_TAP_SELECTS && is_first_tap) {
                        return self.tap(row, at, page, layout, cx);
                    }
                }
            }
            (Phase::Cancelled, Some(_)) => self.press = None,
            _ => {}
        }
        Command::Stay
    }

    fn hover(&mut self, row: Option<usize>, cx: &mut Context) {
        if let Some(row) = row {
            // Scrolling it into view would slide another row under the pointer.
            self.cursor.auto_scroll = false;
            self.select(row, cx);
        }
    }

    fn drag(
        &mut self,
        mut press: PointerPress,
        at: Vec2,
        page: &Page<F::Id>,
        layout: &MenuLayout,
        cx: &mut Context,
    ) -> Command {
        let moved = at - press.origin;
        let slider = press.row.and_then(|index| {
            let row = page.rows.get(index)?;
            let Value::Slider(slider) = row.value else { return None };
            let track = track(value_area(layout.row(index, self.cursor.scroll), &row.value));
            is_on_track(track, press.origin).then(|| (row, slider.at((at.x - track.x) / track.w)))
        });
        if press.drag.is_none() && moved.length() > TAP_SLOP {
            let slides = slider.is_some() && moved.x.abs() >= moved.y.abs();
            let otherwise = if layout.max_scroll > 0.0 { Drag::List } else { Drag::Swipe };
            press.drag = Some(if slides { Drag::Slider } else { otherwise });
        }
        self.press = Some(press);
        match (press.drag, slider) {
            (Some(Drag::Slider), Some((row, percent))) => return self.apply(row, Change::Set(percent), cx),
            (Some(Drag::List), _) => (self.cursor.auto_scroll, self.cursor.scroll) = (false, press.scroll - moved.y),
            _ => {}
        }
        Command::Stay
    }

    fn tap(&mut self, index: usize, at: Vec2, page: &Page<F::Id>, layout: &MenuLayout, cx: &mut Context) -> Command {
        let row = &page.rows[index];
        let area = value_area(layout.row(index, self.cursor.scroll), &row.value);
        let change = match row.value {
            Value::None | Value::Note(_) | Value::Toggle(_) => Change::Chosen,
            Value::Choice(_) => {
                Change::Stepped(if (area.x..area.x + STEP_BACK_WIDTH).contains(&at.x) { -1 } else { 1 })
            }
            Value::Slider(_) if !is_on_track(track(area), at) => return Command::Stay,
            Value::Slider(slider) => Change::Set(slider.at((at.x - track(area).x) / track(area).w)),
            Value::Slots { .. } => {
                self.cursor.slot = (0..SLOTS).rfind(|&slot| slot_area(area, slot).x <= at.x).unwrap_or(0);
                Change::Slot(self.cursor.slot)
            }
        };
        self.apply(row, change, cx)
    }
}

impl<F: Menu> Screen for MenuScreen<F> {
    fn info(&self) -> ScreenInfo {
        ScreenInfo {
            name: F::NAME,
            input_mode: self.menu.input_mode(),
            is_offer: F::IS_OFFER,
            is_static: self.menu.is_static(),
            keeps_music_playing: self.menu.keeps_music_playing(),
        }
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Command {
        if let Some(command) = self.menu.intercept(intent, cx) {
            return command;
        }
        let (page, layout, cursor) = self.arrange(cx);
        self.cursor = cursor;
        match intent {
            Intent::Press(press) => return press.nav.map_or(Command::Stay, |nav| self.navigate(nav, &page, cx)),
            Intent::Pointer(pointer) => return self.handle_pointer(pointer, &page, &layout, cx),
            Intent::Wheel(notches) => {
                self.cursor.auto_scroll = false;
                self.cursor.scroll = (cursor.scroll - notches * ROW_HEIGHT).clamp(0.0, layout.max_scroll);
                self.cursor.row = layout.nearest_in_view(cursor.row, self.cursor.scroll);
            }
            Intent::Interrupted => self.press = None,
            Intent::UnknownKey => {}
        }
        Command::Stay
    }

    fn update(&mut self, seconds: f32, cx: &mut Context) -> Command {
        let cursor = &mut self.cursor;
        cursor.age += seconds;
        cursor.highlight_row +=
            (cursor.row as f32 - cursor.highlight_row) * (1.0 - libm::expf(-seconds / HIGHLIGHT_EASE_SECONDS));
        self.menu.update(seconds, cx);
        Command::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let (page, layout, mut cursor) = self.arrange(cx);
        self.cursor = cursor;
        if !cx.input.is_focused() {
            // Time stops while the window is out of focus, and a page must not stay half faded in.
            (cursor.age, cursor.highlight_row) = (cursor.age.max(draw::SETTLED_SECONDS), cursor.row as f32);
        }
        canvas.transformed(Vec2::ZERO, cx.menu_scale(), |canvas| {
            draw::page(canvas, &self.menu, &page, &layout, cursor, cx)
        });
    }

    fn background(&mut self) -> Option<&mut dyn Background> {
        self.menu.background()
    }

    fn targets(&self, cx: &Context) -> Vec<TapTarget> {
        let (page, layout, cursor) = self.arrange(cx);
        let scale = cx.menu_scale();
        let in_window = |area: Rect| Rect::new(area.x * scale, area.y * scale, area.w * scale, area.h * scale);
        let back = layout.back.map(|area| TapTarget { name: "back".into(), area: in_window(area), role: Role::Button });
        let rows = page.rows.into_iter().enumerate().filter_map(|(index, row)| {
            let (area, role) = (layout.row(index, cursor.scroll), Role::Row { selected: index == cursor.row });
            layout.list.contains(area.center()).then(|| TapTarget { name: row.name, area: in_window(area), role })
        });
        rows.chain(back).collect()
    }
}

/// How far a press may move, in menu units, and still be a tap.
const TAP_SLOP: f32 = 9.0;
/// How far outside a slider's track a press still grabs it.
const TRACK_HIT_MARGIN: f32 = 16.0;
/// The width at the left of a choice that steps it back.
const STEP_BACK_WIDTH: f32 = 52.0;

/// A press that has not been let go.
#[derive(Clone, Copy)]
struct PointerPress {
    finger: Option<u64>,
    origin: Vec2,
    scroll: f32,
    row: Option<usize>,
    drag: Option<Drag>,
}

#[derive(Clone, Copy, PartialEq)]
enum Drag {
    List,
    Slider,
    /// It does nothing, but is no tap.
    Swipe,
}

/// The percentage beside a slider is only its label.
fn is_on_track(track: Rect, at: Vec2) -> bool {
    (track.x - TRACK_HIT_MARGIN..=track.right() + TRACK_HIT_MARGIN).contains(&at.x)
}

/// Where the player is in a page.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    pub row: usize,
    pub slot: usize,
    pub scroll: f32,
    /// Whether the scroll keeps the selected row in view. Scrolling by hand turns that off.
    pub auto_scroll: bool,
    /// The row at which the highlight is drawn, on its way to the selected one.
    pub highlight_row: f32,
    /// Seconds since the page opened.
    pub age: f32,
}
