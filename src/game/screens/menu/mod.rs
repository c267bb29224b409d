//! Menus: one model for keys, pad, mouse and touch, which each screen fills with rows.

mod geometry;
mod page;
mod paint;
mod pointing;

use glam::Vec2;
use macroquad::math::Rect;

pub use geometry::BODY_WIDTH;
pub use page::{Change, Page, Row, Shape, Value};
pub use paint::hints;

use super::context::Context;
use super::screen::{Command, Keys, Role, Screen, Target, World};
use crate::game::audio::MenuSound;
use crate::game::input::{Intent, Nav, SLOTS};
use crate::game::view::Canvas;
use geometry::{Geometry, ROW_HEIGHT};
use pointing::Grip;

/// A screen that is a page of rows.
pub trait Form: 'static {
    /// Tells its rows apart.
    type Id: Copy + PartialEq;

    /// Its name in the status probe.
    const NAME: &'static str;

    /// How long it ignores the keys of play when it opens, for screens that interrupt play.
    const GRACE_SECONDS: f32 = 0.0;

    fn page(&self, cx: &Context) -> Page<Self::Id>;

    /// Answers a change to a row.
    fn change(&mut self, id: Self::Id, change: Change, cx: &mut Context) -> Command;

    /// Answers Esc, or the button that goes back.
    fn back(&mut self) -> Command {
        Command::Pop
    }

    /// Gets first look at input, and keeps it from the rows by returning a command.
    fn intercept(&mut self, _intent: Intent, _cx: &mut Context) -> Option<Command> {
        None
    }

    /// The row that is selected when it opens, if not the first.
    fn first(&self, _cx: &Context) -> Option<Self::Id> {
        None
    }

    /// Draws the page's body, with the origin at its top left. `age` is the page's, in seconds.
    fn draw_body(&self, _canvas: &mut Canvas, _age: f32, _cx: &Context) {}

    /// Keys of its own to mention at the foot, each with what it does.
    fn hints(&self, _cx: &Context) -> Vec<(&'static str, &'static str)> {
        Vec::new()
    }

    fn update(&mut self, _seconds: f32, _cx: &mut Context) {}

    fn world(&mut self) -> Option<&mut dyn World> {
        None
    }

    fn keys(&self) -> Keys {
        Keys::Menu
    }

    /// Whether its body stands still.
    fn is_still(&self) -> bool {
        true
    }
}

/// Opens a form as a screen.
pub fn open<F: Form>(form: F, cx: &Context) -> Box<dyn Screen> {
    let (page, first) = (form.page(cx), form.first(cx));
    let row = page.rows.iter().position(|row| Some(row.id) == first).unwrap_or(0);
    let cursor = Cursor { row, slot: 0, scroll: 0.0, follows: true, glide: row as f32, age: 0.0 };
    Box::new(Menu { form, cursor, grip: None })
}

/// The command that opens a form over the present screen.
pub fn push(form: impl Form, cx: &Context) -> Command {
    Command::Push(open(form, cx))
}

struct Menu<F> {
    form: F,
    cursor: Cursor,
    grip: Option<Grip>,
}

/// Where the player is in a page.
#[derive(Clone, Copy)]
struct Cursor {
    row: usize,
    slot: usize,
    scroll: f32,
    /// Whether the scroll keeps the selected row in view. Scrolling by hand turns that off.
    follows: bool,
    /// The row at which the highlight is drawn, on its way to the selected one.
    glide: f32,
    /// Seconds since the page opened.
    age: f32,
}

/// The highlight covers all but 1/e of its way in this time.
const GLIDE_SECONDS: f32 = 0.04;

impl<F: Form> Menu<F> {
    /// The page, its geometry, and the cursor kept within both. Rows and window can change at any time.
    fn view(&self, cx: &Context) -> (Page<F::Id>, Geometry, Cursor) {
        let page = self.form.page(cx);
        let geometry = Geometry::of(&page, cx);
        let mut cursor = self.cursor;
        cursor.row = cursor.row.min(page.rows.len() - 1);
        cursor.scroll = match cursor.follows {
            true => geometry.revealing(cursor.row, cursor.scroll),
            false => cursor.scroll.clamp(0.0, geometry.overflow),
        };
        (page, geometry, cursor)
    }

    fn navigate(&mut self, nav: Nav, page: &Page<F::Id>, cx: &mut Context) -> Command {
        let row = &page.rows[self.cursor.row];
        let by = if matches!(nav, Nav::Up | Nav::Left) { -1 } else { 1 };
        self.cursor.follows = true;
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
        let command = self.form.back();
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
        self.form.change(row.id, change, cx)
    }
}

impl<F: Form> Screen for Menu<F> {
    fn name(&self) -> &'static str {
        F::NAME
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Command {
        if let Some(command) = self.form.intercept(intent, cx) {
            return command;
        }
        let (page, geometry, cursor) = self.view(cx);
        self.cursor = cursor;
        let in_grace = cursor.age < F::GRACE_SECONDS;
        match intent {
            Intent::Press(press) if in_grace && press.action.is_some() => {}
            Intent::Press(press) => return press.nav.map_or(Command::Stay, |nav| self.navigate(nav, &page, cx)),
            Intent::Pointer(pointer) if in_grace && pointer.finger.is_some() => {}
            Intent::Pointer(pointer) => return self.point(pointer, &page, &geometry, cx),
            Intent::Wheel(notches) => {
                self.cursor.follows = false;
                self.cursor.scroll = (cursor.scroll - notches * ROW_HEIGHT).clamp(0.0, geometry.overflow);
                self.cursor.row = geometry.nearest_in_view(cursor.row, self.cursor.scroll);
            }
            Intent::Interrupted => self.grip = None,
        }
        Command::Stay
    }

    fn update(&mut self, seconds: f32, cx: &mut Context) -> Command {
        let cursor = &mut self.cursor;
        cursor.age += seconds;
        cursor.glide += (cursor.row as f32 - cursor.glide) * (1.0 - libm::expf(-seconds / GLIDE_SECONDS));
        self.form.update(seconds, cx);
        Command::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let (page, geometry, mut cursor) = self.view(cx);
        self.cursor = cursor;
        if !cx.devices.is_focused() {
            // Time stands still out of focus, and a page must not stay half faded in.
            (cursor.age, cursor.glide) = (cursor.age.max(paint::SETTLED_SECONDS), cursor.row as f32);
        }
        canvas.transformed(Vec2::ZERO, cx.scale(), |canvas| {
            paint::page(canvas, &self.form, &page, &geometry, cursor, cx)
        });
    }

    fn world(&mut self) -> Option<&mut dyn World> {
        self.form.world()
    }

    fn keys(&self) -> Keys {
        self.form.keys()
    }

    fn is_still(&self) -> bool {
        self.form.is_still()
    }

    fn targets(&self, cx: &Context) -> Vec<Target> {
        let (page, geometry, cursor) = self.view(cx);
        let scale = cx.scale();
        let in_window = |area: Rect| Rect::new(area.x * scale, area.y * scale, area.w * scale, area.h * scale);
        let back = geometry.back.map(|area| Target { label: "back".into(), area: in_window(area), role: Role::Button });
        let rows = page.rows.into_iter().enumerate().filter_map(|(index, row)| {
            let (area, role) = (geometry.row(index, cursor.scroll), Role::Row { selected: index == cursor.row });
            geometry.list.contains(area.center()).then(|| Target { label: row.label, area: in_window(area), role })
        });
        rows.chain(back).collect()
    }
}
