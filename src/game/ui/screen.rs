//! The `Screen` trait, and the commands with which a screen changes the stack.

use super::background::Background;
use super::context::Context;
use super::tap_target::TapTarget;
use crate::game::content::Start;
use crate::game::input::Intent;
use crate::game::store::Store;
use crate::game::view::Canvas;

/// One layer of the stack. Only the top screen gets input and is drawn, over the background of the highest screen that
/// has one.
pub trait Screen {
    /// Its name in the status probe (for the e2e tests; see `app/status.rs`). The game itself never looks at it.
    fn name(&self) -> &'static str;

    /// Handles one input.
    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Command;

    /// Called once a frame while it is on top.
    fn update(&mut self, _seconds: f32, _cx: &mut Context) -> Command {
        Command::Stay
    }

    /// Called when the screen above it closes with [`Command::Return`].
    fn on_return(&mut self, _choice: RunChoice, _cx: &mut Context) -> Command {
        Command::Stay
    }

    /// Saves what it has earned so far. It is called on every open screen, often, and must count nothing twice.
    fn save_progress(&mut self, _store: &mut Store) {}

    /// Draws its menu or buttons, over the background and the overlay.
    fn draw(&mut self, canvas: &mut Canvas, cx: &Context);

    /// Its own background, if it has one.
    fn background(&mut self) -> Option<&mut dyn Background> {
        None
    }

    /// How input is routed while it is on top.
    fn input_mode(&self) -> InputMode {
        InputMode::Menu
    }

    /// Whether it shows an offer or a result, which a stray press would throw away for good.
    fn is_offer(&self) -> bool {
        false
    }

    /// Whether it looks the same until there is input, so that it can be drawn less often.
    fn is_static(&self) -> bool {
        true
    }

    /// Whether the music plays on while this screen covers a paused run.
    fn keeps_music_playing(&self) -> bool {
        false
    }

    /// Everything on it that can be tapped.
    fn targets(&self, cx: &Context) -> Vec<TapTarget>;
}

/// Input goes to the global actions (mute, full screen, overlay mode), then to the overlay, and then to the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputMode {
    /// Time is stopped. Menu keys stay menu keys, even if they are also bound to a global action.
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
    /// Pops, and passes the choice to [`Screen::on_return`] of the screen beneath.
    Return(RunChoice),
    Quit,
}

impl Command {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }
}

/// What the player chose to do with a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunChoice {
    Restart,
    Rewind,
    Continue,
    /// End the run here, if it is still going, and show its results.
    Results,
    /// Show how each attack went.
    Attacks,
    /// Practise this stage or attack, and then come back.
    Practise(Start),
    WatchReplay,
    /// Go back to the screen that began the run.
    Leave,
}
