//! The `Screen` trait, and the commands with which a screen changes the stack.

use macroquad::math::Rect;

use super::background::Background;
use super::context::Context;
use crate::game::input::Intent;
use crate::game::view::Canvas;

/// One layer of the stack. Only the top screen gets input and is drawn, over the background of the highest screen that
/// has one.
pub trait Screen {
    fn info(&self) -> ScreenInfo;

    /// Handles one input.
    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Command;

    /// Called once a frame while it is on top, and with no time as soon as the screen above it closes.
    fn update(&mut self, seconds: f32, cx: &mut Context) -> Command;

    /// Draws its menu or buttons, over the background and the overlay.
    fn draw(&mut self, canvas: &mut Canvas, cx: &Context);

    /// Everything on it that can be tapped.
    fn targets(&self, cx: &Context) -> Vec<TapTarget>;

    /// Its own background, if it has one.
    fn background(&mut self) -> Option<&mut dyn Background>;
}

/// How the game treats a screen while it is on top.
#[derive(Clone, Copy, Debug, Default)]
pub struct ScreenInfo {
    /// Its name in the status probe (for the e2e tests; see `app/status.rs`). The game itself never looks at it.
    pub name: &'static str,
    pub input_mode: InputMode,
    /// Whether it shows an offer or a result, which a stray press would throw away for good.
    pub is_offer: bool,
    /// Whether it looks the same until there is input, so that it can be drawn less often.
    pub is_static: bool,
    /// Whether the music plays on while it covers a paused run.
    pub keeps_music_playing: bool,
}

/// Input goes to the global actions (mute, full screen, overlay mode), then to the overlay, and then to the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum InputMode {
    /// Time is stopped. Menu keys stay menu keys, even if they are also bound to a global action.
    #[default]
    Menu,
    Play,
    /// As `Menu`, but time runs.
    Replay,
    /// Everything goes to the screen, which is waiting for a key to bind.
    Raw,
}

impl InputMode {
    pub fn stops_time(self) -> bool {
        matches!(self, Self::Menu | Self::Raw)
    }
}

/// What a screen wants done with the stack.
pub enum Command {
    Stay,
    Push(Box<dyn Screen>),
    /// Pops, then pushes.
    Replace(Box<dyn Screen>),
    Pop,
    /// Pushes the menu of a replay file or code, or of why there is none.
    OpenReplay(std::io::Result<Vec<u8>>),
    Quit,
}

impl Command {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }
}

/// Something that can be tapped or clicked.
#[derive(Clone, Debug, PartialEq)]
pub struct TapTarget {
    /// The same in every language.
    pub name: String,
    /// In the window's logical pixels.
    pub area: Rect,
    pub role: Role,
}

impl TapTarget {
    pub fn button(name: &str, area: Rect) -> Self {
        Self { name: name.into(), area, role: Role::Button }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Row { selected: bool },
    Button,
}
