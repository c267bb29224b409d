//! The trait that a menu implements.

use super::page::{Change, Page};
use crate::game::input::Intent;
use crate::game::ui::background::Background;
use crate::game::ui::context::Context;
use crate::game::ui::screen::{Command, InputMode};
use crate::game::view::Canvas;

/// A screen that is a page of rows. `menu::open` or `menu::push` makes a `Screen` of it.
pub trait Menu: 'static {
    /// Identifies a row.
    type Id: Copy + PartialEq;

    /// Its name in the status probe (for the e2e tests; see `app/status.rs`).
    const NAME: &'static str;

    /// See [`ScreenInfo::is_offer`](crate::game::ui::ScreenInfo::is_offer).
    const IS_OFFER: bool = false;

    /// A finger can't hover, so where a row's help is worth reading first, it takes a second tap to choose the row.
    const FIRST_TAP_SELECTS: bool = false;

    /// Describes the menu. It is called for every frame and input, so it always shows the current state.
    fn page(&self, cx: &Context) -> Page<Self::Id>;

    /// Handles a change to a row.
    fn change(&mut self, id: Self::Id, change: Change, cx: &mut Context) -> Command;

    /// Handles Esc, or the back button.
    fn back(&mut self) -> Command {
        Command::Pop
    }

    /// Sees each input first. Returning a command keeps the input from the rows.
    fn intercept(&mut self, _intent: Intent, _cx: &mut Context) -> Option<Command> {
        None
    }

    /// The row that is selected when it opens, if not the first.
    fn initial_row(&self, _cx: &Context) -> Option<Self::Id> {
        None
    }

    /// Draws the page's body, with the origin at its top left. `age` is the page's, in seconds.
    fn draw_body(&self, _canvas: &mut Canvas, _age: f32, _cx: &Context) {}

    /// Extra key hints for the footer, as (key, what it does).
    fn hints(&self, _cx: &Context) -> Vec<(&'static str, &'static str)> {
        Vec::new()
    }

    fn update(&mut self, _seconds: f32, _cx: &mut Context) {}

    fn background(&mut self) -> Option<&mut dyn Background> {
        None
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Menu
    }

    /// Whether its body is free of animation.
    fn is_static(&self) -> bool {
        true
    }

    /// Whether the music plays on while this menu covers a paused run.
    fn keeps_music_playing(&self) -> bool {
        false
    }
}
