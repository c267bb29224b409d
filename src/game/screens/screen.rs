//! What every screen can do, and the commands with which it moves the stack.

use macroquad::math::Rect;

use super::context::Context;
use super::launch::OverlayMode;
use crate::game::audio::Theme;
use crate::game::input::Intent;
use crate::game::sim::Sim;
use crate::game::view::{Canvas, Layout};

/// One layer of the stack. Only the top one gets input and shows its menu; behind it is the
/// world of the highest screen that has one.
pub trait Screen {
    /// Its name in the status probe.
    fn name(&self) -> &'static str;

    /// Answers one thing that the player did.
    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Command;

    /// Lets a frame's time pass while it is on top.
    fn update(&mut self, _seconds: f32, _cx: &mut Context) -> Command {
        Command::Stay
    }

    /// Takes the answer of the screen that was above it.
    fn resume(&mut self, _choice: Choice, _cx: &mut Context) -> Command {
        Command::Stay
    }

    /// Draws its menu or buttons, in front of the world and the overlay.
    fn draw(&mut self, canvas: &mut Canvas, cx: &Context);

    /// The world that it shows, if it isn't only a menu.
    fn world(&mut self) -> Option<&mut dyn World> {
        None
    }

    /// How it reads keys.
    fn keys(&self) -> Keys {
        Keys::Menu
    }

    /// Whether it stands still until the player acts, so that it can be drawn less often.
    fn is_still(&self) -> bool {
        true
    }

    /// Everything on it that can be tapped.
    fn targets(&self, cx: &Context) -> Vec<Target>;
}

/// What fills the window behind the menus.
pub trait World {
    /// The simulation that the overlay and the status probe look into.
    fn sim(&self) -> Option<&Sim>;

    /// Its music.
    fn theme(&self) -> Theme;

    /// Lets a frame's time pass while a menu covers it, and says whether it is paused by that.
    fn wait(&mut self, _seconds: f32) -> Covered {
        Covered::Paused
    }

    /// Where its field and the overlay stand.
    fn layout(&self, cx: &Context) -> Layout {
        cx.layout
    }

    /// Where menus stand in front of it. Unless it says otherwise, that is over the field, clear of the overlay.
    fn staging(&self, cx: &Context) -> Staging {
        let layout = self.layout(cx);
        let spares_overlay = cx.inspector.mode() != OverlayMode::Off && layout.overlay.x >= layout.field.right();
        let width = if spares_overlay { layout.overlay.x } else { layout.window.w };
        Staging { middle: layout.field.center().x, shaded: width }
    }

    fn draw_world(&mut self, canvas: &mut Canvas, cx: &Context);
}

/// The place of menus in the window, in logical pixels from its left.
#[derive(Clone, Copy, Debug, Default)]
pub struct Staging {
    /// Where a menu's middle should be.
    pub middle: f32,
    /// How much of the window is darkened behind a menu.
    pub shaded: f32,
}

/// What a world does behind a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Covered {
    /// It stands still, and so does its music.
    Paused,
    /// It stands still, and its music plays.
    Over,
    Moving,
}

/// Which meaning of a key a screen wants when it has two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keys {
    /// A menu key is never also mute, full screen or the overlay.
    Menu,
    /// Bindings alone count, and the overlay gets first look.
    Play,
    /// As in a menu, but the overlay gets first look.
    Watch,
    /// Every press goes to the screen, which is waiting for one to bind.
    Raw,
}

/// What a screen wants done with the stack.
pub enum Command {
    Stay,
    Push(Box<dyn Screen>),
    /// Takes the top screen's place.
    Replace(Box<dyn Screen>),
    Pop,
    /// Pops, and hands a choice to the screen beneath.
    Answer(Choice),
    Quit,
}

impl Command {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }
}

/// What the player chose to do with a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Restart,
    Rewind,
    Continue,
    /// End the run here, if it is still going, and show its results.
    Results,
    Watch,
    /// Go back to the screen that began the run.
    Leave,
}

/// Something that can be tapped or clicked.
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    pub label: String,
    /// In the window's logical pixels.
    pub area: Rect,
    pub role: Role,
}

impl Target {
    pub fn button(label: &str, area: Rect) -> Self {
        Self { label: label.into(), area, role: Role::Button }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Row { selected: bool },
    Button,
}
