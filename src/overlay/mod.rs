//! A live view of a [`Runtime`]'s pools and coroutines, for any macroquad game.
//!
//! It takes one call a frame, after the game has drawn. F3 or backquote then goes round off, compact and full.
//!
//! ```no_run
//! use macroquad::prelude::*;
//! use tidepool::{Runtime, overlay::Overlay};
//!
//! #[macroquad::main("My game")]
//! async fn main() {
//!     let (mut game, mut overlay) = (Runtime::new(()), Overlay::new());
//!     loop {
//!         game.tick(get_frame_time());
//!         clear_background(BLACK);
//!         overlay.show(&game);
//!         next_frame().await;
//!     }
//! }
//! ```
//!
//! The overlay only reads the runtime. Its history and rates go by the runtime's scaled time.

mod desk;
mod figures;
mod findings;
mod panel;
mod prewarms;
mod print;
mod strip;
mod theme;
mod tree;
mod warnings;
mod watch;
mod window;

use std::fmt::{self, Display, Write};

use macroquad::input::KeyCode;
use macroquad::math::{Rect, Vec2};

use crate::Runtime;
use desk::{Desk, SPEEDS};
use findings::Findings;
pub use prewarms::suggested_prewarms;
use print::{Press, Sheet};

/// How much of the overlay shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// Nothing, at no cost.
    #[default]
    Off,
    /// A bar for each key, and the number of coroutines. It takes no input.
    Compact,
    /// Everything.
    Full,
}

/// Something that the user did, for [`Overlay::input`]. Places are in the window's logical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Input {
    /// A key went down. The overlay has uses for 1 to 8, Page Up and Page Down.
    Key(KeyCode),
    /// The mouse's button or a finger went down here.
    Press(Vec2),
    /// That pointer moved here.
    Drag(Vec2),
    /// That pointer was lifted.
    Release,
    /// The wheel turned, with the mouse here, by this many notches towards the top.
    Wheel(Vec2, f32),
}

/// The overlay. [`show`](Self::show) is all that it needs; the rest is for games that want more.
///
/// ```
/// use macroquad::prelude::*;
/// use tidepool::overlay::{Input, Mode, Overlay};
/// use tidepool::{Key, Runtime};
///
/// const SPARK: Key<(Vec2,)> = Key::new("spark");
/// let mut game = Runtime::new(());
/// game.take(SPARK, (Vec2::ZERO,))?;
///
/// // Everything but `show` and `draw` works without a window.
/// let mut overlay = Overlay::new();
/// overlay.set_mode(Mode::Full);
/// overlay.lay_out(&game, Rect::new(0.0, 0.0, 400.0, 720.0));
/// let (_, name) = overlay.texts().find(|&(text, _)| text == "spark").unwrap();
/// overlay.input(Input::Press(name.center()));
/// overlay.input(Input::Release);
/// assert_eq!(overlay.chosen_key(), Some("spark"));
/// # Ok::<(), tidepool::PoolError>(())
/// ```
#[derive(Default)]
pub struct Overlay {
    mode: Mode,
    desk: Desk,
    findings: Findings,
    sheet: Sheet,
    press: Option<Press>,
    /// Text on its way to the clipboard, which only a call that has a window can reach.
    to_copy: Option<String>,
}

impl Overlay {
    /// An overlay that is off.
    pub fn new() -> Self {
        Self::default()
    }

    /// How much of it shows.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Sets how much of it shows. Leaving [`Mode::Full`] clears the chosen key and the controls.
    pub fn set_mode(&mut self, mode: Mode) {
        if std::mem::replace(&mut self.mode, mode) != mode {
            self.desk.stand_down();
            self.sheet.clear();
            self.findings.tree.expire();
            if mode == Mode::Off {
                self.findings.interrupt();
            }
        }
    }

    /// The key that the user has chosen, whose objects the game should outline.
    pub fn chosen_key(&self) -> Option<&str> {
        self.desk.chosen.as_deref()
    }

    /// Adds buttons for pause, step, slow motion and hitboxes, which it is the game's part to obey.
    ///
    /// ```
    /// use macroquad::input::KeyCode;
    /// use tidepool::overlay::{Input, Mode, Overlay};
    ///
    /// let mut overlay = Overlay::new().with_controls();
    /// overlay.set_mode(Mode::Full);
    /// overlay.input(Input::Key(KeyCode::Key2));
    /// assert_eq!((overlay.speed(), overlay.take_steps(), overlay.take_steps()), (0.0, 1, 0));
    /// ```
    #[must_use]
    pub fn with_controls(mut self) -> Self {
        self.desk.offers_controls = true;
        self
    }

    /// How fast the game should run: 1, less in slow motion, and 0 while paused.
    pub fn speed(&self) -> f32 {
        if self.desk.paused { 0.0 } else { SPEEDS[self.desk.slowness].0 }
    }

    /// Lifts the pause and the slow motion, as a game may want to when a new round begins.
    pub fn resume(&mut self) {
        (self.desk.paused, self.desk.slowness, self.desk.steps) = (false, 0, 0);
    }

    /// How many single ticks the user has asked for since the last call.
    pub fn take_steps(&mut self) -> u32 {
        std::mem::take(&mut self.desk.steps)
    }

    /// Whether the game should draw its hitboxes.
    pub fn shows_hitboxes(&self) -> bool {
        self.desk.hitboxes
    }

    /// Adds a frame to the graph: the seconds that it spent simulating, and drawing.
    ///
    /// Until a game calls this, [`show`](Self::show) graphs whole frames.
    pub fn record_frame(&mut self, simulation: f32, drawing: f32) {
        if !std::mem::replace(&mut self.findings.frames_are_split, true) {
            self.findings.frames.clear();
        }
        if self.mode != Mode::Off {
            self.findings.add_frame([simulation, drawing]);
        }
    }

    /// Sets a few words to stand beside the tick, such as the seed.
    pub fn set_caption(&mut self, caption: impl Display) {
        self.findings.caption.clear();
        let _ = write!(self.findings.caption, "{caption}");
    }

    /// Lists a warning of the game's own, such as that objects outlived their level. The latest 32 are kept.
    pub fn warn(&mut self, sentence: &str) {
        self.findings.warn(sentence);
    }

    /// Forgets the history and the warnings. Call it when the game starts on a new runtime.
    pub fn forget(&mut self) {
        self.findings.forget();
    }

    /// Answers one input, and says whether it was meant for the overlay. [`show`](Self::show) calls this.
    pub fn input(&mut self, input: Input) -> bool {
        let (desk, keys) = (&mut self.desk, &self.findings.keys);
        match input {
            _ if self.mode != Mode::Full => false,
            Input::Key(key) => desk.key(key, keys),
            Input::Press(at) => desk.press(self.sheet.to_units(at)),
            Input::Drag(to) => desk.drag(self.sheet.to_units(to)),
            Input::Release => desk.release(keys),
            Input::Wheel(at, notches) => desk.wheel(self.sheet.to_units(at), notches),
        }
    }

    /// Reads the runtime and arranges the picture within `area`, in logical pixels. [`show`](Self::show) calls this.
    ///
    /// Everything fits at once in 400 by 720. A larger area gets larger text, and a smaller one more tabs.
    pub fn lay_out<S>(&mut self, runtime: &Runtime<S>, area: Rect) {
        if self.mode == Mode::Off {
            return;
        }
        if std::mem::take(&mut self.desk.copy_wanted) {
            self.to_copy = Some(suggested_prewarms(runtime.pool()));
        }
        self.findings.observe(runtime);
        self.findings.gather_warnings(runtime);
        self.sheet.clear();
        panel::lay_out(self.mode, area, runtime, (&mut self.sheet, &mut self.desk, &mut self.findings));
    }

    /// Every piece of text in the picture, and where it stands: for tests that read or tap the overlay.
    pub fn texts(&self) -> impl Iterator<Item = (&str, Rect)> {
        self.sheet.labels.iter().map(|label| (self.sheet.text(label), self.sheet.to_window(label.area)))
    }
}

impl fmt::Debug for Overlay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Overlay").field("mode", &self.mode).finish_non_exhaustive()
    }
}
