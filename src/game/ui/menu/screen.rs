//! An open menu: its state, and how keys and gamepad buttons move through it.

use glam::Vec2;
use macroquad::math::Rect;

use super::cursor::Cursor;
use super::definition::Menu;
use super::draw;
use super::layout::{MenuLayout, ROW_HEIGHT};
use super::page::{Change, Page, Row, Value};
use super::pointer::PointerPress;
use crate::game::audio::MenuSound;
use crate::game::input::{Intent, Nav, SLOTS};
use crate::game::ui::background::Background;
use crate::game::ui::context::Context;
use crate::game::ui::screen::{Command, InputMode, Screen};
use crate::game::ui::tap_target::{Role, TapTarget};
use crate::game::view::Canvas;

/// Makes a screen of a menu.
pub fn open<F: Menu>(menu: F, cx: &Context) -> Box<dyn Screen> {
    let (page, first) = (menu.page(cx), menu.initial_row(cx));
    let row = page.rows.iter().position(|row| Some(row.id) == first).unwrap_or(0);
    let cursor = Cursor { row, slot: 0, scroll: 0.0, auto_scroll: true, highlight_row: row as f32, age: 0.0 };
    Box::new(MenuScreen { menu, cursor, press: None })
}

/// The command that opens a menu over the current screen.
pub fn push(menu: impl Menu, cx: &Context) -> Command {
    Command::Push(open(menu, cx))
}

/// Runs a [`Menu`] as a [`Screen`].
pub(super) struct MenuScreen<F> {
    menu: F,
    pub cursor: Cursor,
    pub press: Option<PointerPress>,
}

/// The time constant of the highlight's exponential easing.
const HIGHLIGHT_EASE_SECONDS: f32 = 0.04;

impl<F: Menu> MenuScreen<F> {
    /// The page, its layout, and the cursor clamped to both, since the rows and the window can change at any time.
    fn arrange(&self, cx: &Context) -> (Page<F::Id>, MenuLayout, Cursor) {
        let page = self.menu.page(cx);
        let layout = MenuLayout::new(&page, cx);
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

    pub fn select(&mut self, row: usize, cx: &mut Context) {
        if std::mem::replace(&mut self.cursor.row, row) != row {
            cx.audio.menu(MenuSound::Move);
        }
    }

    pub fn go_back(&mut self, cx: &mut Context) -> Command {
        let command = self.menu.back();
        if !matches!(command, Command::Stay) {
            cx.audio.menu(MenuSound::Back);
        }
        command
    }

    pub fn apply(&mut self, row: &Row<F::Id>, change: Change, cx: &mut Context) -> Command {
        match (change, &row.value) {
            (Change::Set(percent), Value::Slider(slider)) if percent == slider.percent => return Command::Stay,
            (Change::Set(_) | Change::Stepped(_), _) => cx.audio.menu(MenuSound::Move),
            (Change::Chosen | Change::Slot(_), _) => cx.audio.menu(MenuSound::Confirm),
        }
        self.menu.change(row.id, change, cx)
    }
}

impl<F: Menu> Screen for MenuScreen<F> {
    fn name(&self) -> &'static str {
        F::NAME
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

    fn input_mode(&self) -> InputMode {
        self.menu.input_mode()
    }

    fn is_offer(&self) -> bool {
        F::IS_OFFER
    }

    fn is_static(&self) -> bool {
        self.menu.is_static()
    }

    fn keeps_music_playing(&self) -> bool {
        self.menu.keeps_music_playing()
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
