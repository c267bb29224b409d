//! A live view of a [`Runtime`]'s pools, scopes and coroutines, for any macroquad game.
//!
//! It takes one call a frame, after the game has drawn. F3 or backquote then cycles through off, compact and full.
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
//! The overlay only reads the runtime. Its history and rates use the runtime's scaled time.

mod coroutine_tree;
mod host;
mod key_tracker;
mod mode;
mod numbers;
mod panel;
mod render;
mod scope_counts;
mod slot_strip;
mod source;
mod stats;
mod suggested_prewarms;
#[doc(hidden)]
pub mod system;
mod theme;
mod tree_rows;
mod ui_state;
mod warnings;
mod window;
mod words;

use std::fmt::{self, Display, Write};
use std::sync::Arc;

use hecs::World;
use macroquad::input::KeyCode;
use macroquad::math::{Rect, Vec2};

use crate::text::Font;
pub use crate::text::FontError;
use crate::{Pool, Runtime, Scheduler};
pub use host::{Device, GameTime};
pub use mode::Mode;
use render::{DrawList, Renderer};
use source::{Source, Standalone};
use stats::Stats;
pub use suggested_prewarms::suggested_prewarms;
use ui_state::{SPEEDS, UiState};
use words::Words;
pub use words::{Argument, Translator};

/// An input event for [`Overlay::input`]. Positions are in the window's logical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Input {
    /// A key went down. The overlay uses 1 to 8, Page Up and Page Down.
    Key(KeyCode),
    /// The mouse's button or a finger went down here.
    Press(Vec2),
    /// That pointer moved here.
    Drag(Vec2),
    /// That pointer was lifted.
    Release,
    /// The wheel turned, with the mouse here, by this many notches towards the top.
    Wheel(Vec2, f32),
    /// Highlights the next button, tab or key's row: for a gamepad, which has no pointer.
    Next,
    /// Highlights the one before.
    Previous,
    /// Presses the highlighted one.
    Activate,
    /// Removes the highlight.
    Blur,
}

/// The debug overlay. Most games only call [`show`](Self::show); the other methods are optional.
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
    ui: UiState,
    stats: Stats,
    list: DrawList,
    renderer: Option<Renderer>,
    /// Text for the clipboard. It waits for `draw`, since the clipboard needs a window.
    to_copy: Option<String>,
}

impl Overlay {
    /// Creates an overlay in [`Mode::Off`].
    pub fn new() -> Self {
        Self::default()
    }

    /// The current mode.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Sets the mode. Leaving [`Mode::Full`] clears the chosen key and resets the controls.
    pub fn set_mode(&mut self, mode: Mode) {
        if std::mem::replace(&mut self.mode, mode) != mode {
            self.ui.reset();
            self.list.clear();
            self.stats.restart_scans();
            if mode == Mode::Off {
                self.stats.clear_history();
            }
        }
    }

    /// The pool key that the user has selected. The game should outline its objects.
    pub fn chosen_key(&self) -> Option<&str> {
        self.ui.chosen.as_deref()
    }

    /// Adds buttons for pause, step, slow motion and hitboxes. The game applies them, by reading
    /// [`speed`](Self::speed), [`take_steps`](Self::take_steps) and [`shows_hitboxes`](Self::shows_hitboxes).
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
        self.ui.host.offers_controls = true;
        self
    }

    /// How fast the game should run: 1, less in slow motion, and 0 while paused.
    pub fn speed(&self) -> f32 {
        if self.ui.paused { 0.0 } else { SPEEDS[self.ui.speed_index] }
    }

    /// Ends any pause or slow motion, for example when a new round begins.
    pub fn resume(&mut self) {
        (self.ui.paused, self.ui.speed_index, self.ui.steps, self.ui.warned) = (false, 0, 0, false);
    }

    /// Says whether the game's own time runs, so that only the controls that would work are offered.
    pub fn set_game_time(&mut self, time: GameTime) {
        self.ui.host.time = time;
    }

    /// While there is a sentence, the first press of Step or Slow only shows it: for a game in which they cost the
    /// player something, such as the score.
    ///
    /// ```
    /// use macroquad::input::KeyCode;
    /// use tidepool::overlay::{Input, Mode, Overlay};
    ///
    /// let mut overlay = Overlay::new().with_controls();
    /// overlay.set_mode(Mode::Full);
    /// overlay.set_time_warning(Some("A slowed run saves no score. Press again to slow it."));
    /// overlay.input(Input::Key(KeyCode::Key3));
    /// assert_eq!(overlay.speed(), 1.0);
    /// overlay.input(Input::Key(KeyCode::Key3));
    /// assert_eq!(overlay.speed(), 0.5);
    /// ```
    pub fn set_time_warning(&mut self, sentence: Option<&str>) {
        if self.ui.host.time_warning.as_deref() != sentence {
            (self.ui.host.time_warning, self.ui.warned) = (sentence.map(str::to_owned), false);
        }
    }

    /// Whether the sentence of [`set_time_warning`](Self::set_time_warning) is showing.
    pub fn shows_time_warning(&self) -> bool {
        self.ui.warned && self.ui.host.time_warning.is_some()
    }

    /// Whether the full overlay is folded down to its buttons and totals, so that the game can be seen.
    pub fn is_folded(&self) -> bool {
        self.ui.folded
    }

    /// Fits the buttons to a device. [`show`](Self::show) switches between keyboard and touch by itself.
    pub fn set_device(&mut self, device: Device) {
        self.ui.host.device = device;
    }

    /// How many single ticks the user has asked for since the last call.
    pub fn take_steps(&mut self) -> u32 {
        std::mem::take(&mut self.ui.steps)
    }

    /// Whether the game should draw its hitboxes.
    pub fn shows_hitboxes(&self) -> bool {
        self.ui.hitboxes
    }

    /// Adds a frame to the graph: the seconds that it spent simulating, and drawing.
    ///
    /// Until a game calls this, [`show`](Self::show) graphs whole frames.
    pub fn record_frame(&mut self, simulation: f32, drawing: f32) {
        if !std::mem::replace(&mut self.stats.frames_are_split, true) {
            self.stats.frames.clear();
        }
        if self.mode != Mode::Off {
            self.stats.add_frame([simulation, drawing]);
        }
    }

    /// Sets a short text, such as the seed, that is shown beside the tick count.
    pub fn set_caption(&mut self, caption: impl Display) {
        self.stats.caption.clear();
        let _ = write!(self.stats.caption, "{caption}");
    }

    /// Sets the font for characters beyond Latin, Greek and Cyrillic, which otherwise show as `?`.
    ///
    /// `file` is a TrueType or OpenType file of any size, from `include_bytes!` or [`Vec::leak`]. Its bold is derived.
    /// Each character is drawn alone, from left to right, which suits Chinese, Japanese and Korean but not Arabic.
    ///
    /// ```no_run
    /// let mut overlay = tidepool::overlay::Overlay::new();
    /// overlay.set_font(std::fs::read("NotoSansSC-Regular.otf")?.leak())?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the file isn't such a font, or is damaged. The font that was set before then stays.
    pub fn set_font(&mut self, file: &'static [u8]) -> Result<(), FontError> {
        self.set_font_from_collection(file, 0)
    }

    /// Like [`set_font`](Self::set_font), for one font of a `.ttc` file. `set_font` takes the first.
    ///
    /// In `NotoSansCJK-Regular.ttc`, 0 is Japanese, 1 Korean, 2 Simplified Chinese and 3 Traditional. Each draws some
    /// characters its own way.
    ///
    /// # Errors
    ///
    /// As for `set_font`, and if the file has no font at `index`.
    pub fn set_font_from_collection(&mut self, file: &'static [u8], index: u32) -> Result<(), FontError> {
        self.list.fonts.fallbacks = vec![Arc::new(Font::in_collection(file, index)?)];
        Ok(())
    }

    /// Sets the function that translates the overlay's words, or with `None` goes back to English.
    ///
    /// The ids and their arguments are those of the overlay's section in this crate's `assets/locales/en.ftl`. The
    /// files beside it have them in Chinese. Other scripts may need [`set_font`](Self::set_font) too.
    ///
    /// ```
    /// use macroquad::math::Rect;
    /// use tidepool::overlay::{Argument, Mode, Overlay};
    ///
    /// let mut overlay = Overlay::new();
    /// overlay.set_translator(Some(|id, arguments| match (id, arguments) {
    ///     ("overlay-close", _) => Some("Выйти".to_owned()),
    ///     ("overlay-tick", [("count", Argument::Count(tick))]) => Some(format!("такт {tick}")),
    ///     _ => None,
    /// }));
    /// overlay.set_mode(Mode::Full);
    /// overlay.lay_out(&tidepool::Runtime::new(()), Rect::new(0.0, 0.0, 400.0, 720.0));
    /// assert!(overlay.texts().any(|(text, _)| text == "такт 0"));
    /// ```
    pub fn set_translator(&mut self, translator: Option<Translator>) {
        self.list.words = Words(translator);
    }

    /// Lists a warning of the game's own, such as that objects outlived their level. The latest 32 are kept.
    pub fn warn(&mut self, sentence: &str) {
        self.stats.warn(sentence);
    }

    /// Forgets the history and the warnings. Call it when the game starts on a new runtime.
    pub fn forget(&mut self) {
        self.stats.clear();
    }

    /// Handles one input event, and returns whether the overlay consumed it. [`show`](Self::show) calls this.
    pub fn input(&mut self, input: Input) -> bool {
        let (ui, stats) = (&mut self.ui, &self.stats);
        let used = match input {
            _ if self.mode != Mode::Full => false,
            Input::Key(key) => ui.on_key(key, stats),
            Input::Press(at) => ui.on_press(self.list.to_units(at)),
            Input::Drag(to) => ui.on_drag(self.list.to_units(to)),
            Input::Release => ui.on_release(stats),
            Input::Wheel(at, notches) => ui.on_wheel(self.list.to_units(at), notches),
            Input::Next => ui.move_highlight(true),
            Input::Previous => ui.move_highlight(false),
            Input::Activate => ui.highlight.is_some_and(|action| ui.perform(action, stats)),
            Input::Blur => ui.highlight.take().is_some(),
        };
        if let Some(mode) = self.ui.next_mode.take() {
            self.set_mode(mode);
        }
        used
    }

    /// Reads the runtime and lays the overlay out within `area`, in logical pixels. [`show`](Self::show) calls this.
    ///
    /// Everything fits at once in 400 by 720. A larger area gets larger text, and a smaller one more tabs. The compact
    /// overlay also fits a strip as low as 64.
    pub fn lay_out<S>(&mut self, runtime: &Runtime<S>, area: Rect) {
        self.lay_out_source(runtime, area);
    }

    /// [`lay_out`](Self::lay_out) for a game that has no [`Runtime`]. `world` is the one that `pool` is used with.
    pub fn lay_out_standalone<S>(&mut self, world: &World, pool: &Pool, scheduler: &Scheduler<S>, area: Rect) {
        self.lay_out_source(&Standalone { world, pool, scheduler }, area);
    }

    fn lay_out_source(&mut self, source: &impl Source, area: Rect) {
        if self.mode == Mode::Off {
            return;
        }
        if std::mem::take(&mut self.ui.copy_requested) {
            self.to_copy = Some(suggested_prewarms(source.pool()));
        }
        self.stats.observe(source);
        if !self.ui.is_pressed() {
            self.stats.put_busy_keys_first(source.time());
        }
        self.stats.gather_warnings(source, self.list.words);
        self.list.clear();
        panel::lay_out(self.mode, area, source, (&mut self.list, &mut self.ui, &mut self.stats));
    }

    /// Every text in the last layout, with its area: for tests that read or tap the overlay.
    pub fn texts(&self) -> impl Iterator<Item = (&str, Rect)> {
        self.list.labels.iter().map(|label| (self.list.text(label), self.list.to_window(label.area)))
    }

    /// Every button and tab in the last layout, with its area: for tests that tap them. The names, such as `"Slow"`,
    /// stay the same whatever their labels say.
    pub fn buttons(&self) -> impl Iterator<Item = (&'static str, Rect)> {
        self.ui.buttons.iter().filter_map(|&(area, action)| Some((action.name()?, self.list.to_window(area))))
    }
}

impl fmt::Debug for Overlay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Overlay").field("mode", &self.mode).finish_non_exhaustive()
    }
}
