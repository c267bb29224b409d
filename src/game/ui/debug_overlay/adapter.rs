//! Feeds the overlay input and places it in the window. It only reads the simulation; screens apply its time controls.

use glam::Vec2;
use macroquad::input::KeyCode;
use macroquad::math::Rect;

use super::leaks::LeakDetector;
use super::mode::OverlayMode;
use super::outlines;
use super::translator::translate;
use crate::game::input::{Action, Device, Intent, Nav, Phase, Pointer};
use crate::game::locale::{Language, tr};
use crate::game::sim::{Outcome, PoolKey, Sim};
use crate::game::view::palette::INK;
use crate::game::view::{Canvas, Layout};
use crate::overlay::{self, GameTime, Input, Mode, Overlay};

/// Step and Slow do nothing for this long after their warning appears, so that a double press doesn't pass it unread.
const READING_SECONDS: f32 = 1.0;

/// The CPU time that the last frame took.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameCost {
    pub simulation_seconds: f32,
    pub drawing_seconds: f32,
}

pub struct DebugOverlay {
    overlay: Overlay,
    leaks: LeakDetector,
    cost: FrameCost,
    blend: f32,
    mouse: Vec2,
    /// The pointer that was pressed on the overlay. Its events go to the overlay until it is released.
    captured: Option<Pointer>,
    /// Whether it lies over the game, for lack of room.
    covers: bool,
    /// Whether the gamepad works the overlay, and not the game.
    has_pad: bool,
    /// For how long the warning of Step and Slow has shown.
    warning_seconds: f32,
}

impl Default for DebugOverlay {
    fn default() -> Self {
        let mut overlay = Self {
            overlay: Overlay::new().with_controls(),
            leaks: LeakDetector::default(),
            cost: FrameCost::default(),
            blend: 1.0,
            mouse: Vec2::ZERO,
            captured: None,
            covers: false,
            has_pad: false,
            warning_seconds: 0.0,
        };
        overlay.set_mode(OverlayMode::Off);
        overlay
    }
}

impl DebugOverlay {
    pub fn mode(&self) -> OverlayMode {
        match self.overlay.mode() {
            Mode::Off => OverlayMode::Off,
            Mode::Compact => OverlayMode::Compact,
            Mode::Full => OverlayMode::Full,
        }
    }

    pub fn set_mode(&mut self, mode: OverlayMode) {
        self.overlay.set_mode(mode.into());
    }

    /// Sets the mode that the player chose with `device`. A gamepad has no pointer, so it goes over to the full overlay.
    pub fn choose_mode(&mut self, mode: OverlayMode, device: Device) {
        self.set_mode(mode);
        if mode == OverlayMode::Full && device == Device::Pad {
            self.has_pad = true;
        }
    }

    /// `font` is one that the game has opened already. English is built into the overlay, and is quicker from there.
    pub fn set_language(&mut self, language: Language, font: &'static [u8]) {
        self.overlay.set_font(font).expect("the game has opened this font");
        self.overlay.set_translator((language != Language::ENGLISH).then_some(translate));
    }

    /// Tells it how things stand. Call it whenever the layout, the device or the top screen may have changed.
    pub fn place(&mut self, layout: &Layout, device: Device, time: GameTime, time_warning: Option<&str>) {
        self.covers = layout.covered;
        self.has_pad &= device == Device::Pad && self.mode() == OverlayMode::Full && layout.overlay.w > 0.0;
        if !self.holds_time() {
            self.overlay.input(Input::Blur);
        }
        self.overlay.set_game_time(if self.holds_time() && time == GameTime::Running { GameTime::Held } else { time });
        self.overlay.set_time_warning(time_warning);
        self.overlay.set_device(match device {
            Device::Keyboard => overlay::Device::Keyboard,
            Device::Touch => overlay::Device::Touch,
            Device::Pad => overlay::Device::Pad,
        });
    }

    /// Whether it has all the input, and stops the game as a pause does.
    pub fn holds_time(&self) -> bool {
        self.covers || self.has_pad
    }

    /// Returns true if the overlay used the input, which then doesn't reach the screen.
    pub fn handle(&mut self, intent: Intent) -> bool {
        let pauses = intent.action() == Some(Action::Pause);
        let used = match intent {
            _ if self.is_too_soon_after_warning(intent) => true,
            _ if let Some(nav) = intent.nav().or(pauses.then_some(Nav::Back)).filter(|_| self.holds_time()) => {
                self.navigate(nav)
            }
            // A key that is bound to an action goes to the game.
            Intent::Press(press) if press.action.is_some() => false,
            Intent::Press(_) => intent.key().is_some_and(|key| self.overlay.input(Input::Key(key))),
            Intent::Pointer(pointer) => self.handle_pointer(pointer),
            Intent::Wheel(notches) => self.overlay.input(Input::Wheel(self.mouse, notches)),
            Intent::UnknownKey | Intent::Interrupted => return false,
        };
        // A finger that was steering must still be seen to lift.
        let lifts = matches!(intent, Intent::Pointer(Pointer { phase: Phase::Up | Phase::Cancelled, .. }));
        used || (self.holds_time() && !lifts)
    }

    /// Call it once a frame.
    pub fn update(&mut self, seconds: f32) {
        self.warning_seconds = if self.overlay.shows_time_warning() { self.warning_seconds + seconds } else { 0.0 };
    }

    fn is_too_soon_after_warning(&self, intent: Intent) -> bool {
        let bends_time = || match intent {
            Intent::Pointer(Pointer { phase: Phase::Down, at, .. }) => {
                self.buttons().any(|(name, area)| ["Step", "Slow"].contains(&name) && area.contains(at))
            }
            _ if self.holds_time() && intent.nav() == Some(Nav::Confirm) => true,
            _ => intent.action().is_none() && matches!(intent.key(), Some(KeyCode::Key2 | KeyCode::Key3)),
        };
        self.overlay.shows_time_warning() && self.warning_seconds < READING_SECONDS && bends_time()
    }

    fn navigate(&mut self, nav: Nav) -> bool {
        let input = match nav {
            Nav::Left => Input::Previous,
            Nav::Right => Input::Next,
            Nav::Up => Input::Key(KeyCode::PageUp),
            Nav::Down => Input::Key(KeyCode::PageDown),
            Nav::Confirm => Input::Activate,
            Nav::Back => {
                self.has_pad = false;
                self.set_mode(if self.covers { OverlayMode::Compact } else { OverlayMode::Full });
                return true;
            }
        };
        self.overlay.input(input)
    }

    fn handle_pointer(&mut self, pointer: Pointer) -> bool {
        if pointer.finger.is_none() {
            self.mouse = pointer.at;
        }
        let is_captured = self.captured.is_some_and(|held| held.finger == pointer.finger);
        if is_captured && pointer.phase != Phase::Moved {
            self.captured = None;
        }
        match pointer.phase {
            Phase::Down => {
                let on_overlay = self.overlay.input(Input::Press(pointer.at));
                self.captured = on_overlay.then_some(pointer);
                on_overlay
            }
            Phase::Moved => is_captured && self.overlay.input(Input::Drag(pointer.at)),
            Phase::Up => is_captured && self.overlay.input(Input::Release),
            Phase::Cancelled => is_captured,
        }
    }

    /// The speed of time: 1 normally, less in slow motion, 0 when paused.
    pub fn time_scale(&self) -> f32 {
        if self.holds_time() { 0.0 } else { self.overlay.speed() }
    }

    /// Restores normal speed, so that a pause left on from one run doesn't disqualify the next one's score.
    pub fn resume(&mut self) {
        self.overlay.resume();
    }

    pub fn warn(&mut self, sentence: &str) {
        self.overlay.warn(sentence);
    }

    /// How many single ticks were asked for since the last call.
    pub fn take_steps(&mut self) -> u32 {
        self.overlay.take_steps()
    }

    pub fn shows_hitboxes(&self) -> bool {
        self.overlay.shows_hitboxes()
    }

    /// Called after every tick that is shown.
    pub fn observe(&mut self, sim: &Sim) {
        self.leaks.observe(sim).iter().for_each(|warning| self.overlay.warn(warning));
    }

    /// Called when the simulation is a new one, or has jumped in time.
    pub fn reset(&mut self) {
        self.overlay.forget();
        (self.leaks, self.blend) = (LeakDetector::default(), 1.0);
    }

    pub fn cost(&self) -> FrameCost {
        self.cost
    }

    pub fn record(&mut self, cost: FrameCost) {
        self.cost = cost;
        self.overlay.record_frame(cost.simulation_seconds, cost.drawing_seconds);
    }

    /// Sets the interpolation factor, so that outlines stay on their objects.
    pub fn set_blend(&mut self, blend: f32) {
        self.blend = blend;
    }

    /// Lays out the overlay from `sim`, and outlines the objects of the selected pool key.
    pub fn inspect(&mut self, canvas: &mut Canvas, sim: &Sim, layout: &Layout) {
        if self.overlay.mode() == Mode::Off {
            return;
        }
        self.overlay.set_caption(tr!("seed-number", seed = sim.seed().to_string()));
        self.overlay.lay_out(sim.runtime(), layout.overlay);
        if let Some(key) = self.overlay.chosen_key().and_then(PoolKey::from_name) {
            let moving = sim.outcome() == Outcome::Running && !sim.frozen();
            outlines::draw(canvas, sim, key, if moving { self.blend } else { 1.0 }, layout);
        }
        if self.covers && !self.overlay.is_folded() {
            canvas.rect(layout.window, INK.with_alpha(0.85));
        }
    }

    /// Draws the overlay with macroquad, so it needs a window.
    pub fn paint(&mut self) {
        self.overlay.draw();
    }

    /// What the overlay says, and where.
    pub fn texts(&self) -> impl Iterator<Item = (&str, Rect)> {
        self.overlay.texts()
    }

    /// The overlay's buttons and tabs.
    pub fn buttons(&self) -> impl Iterator<Item = (&'static str, Rect)> {
        self.overlay.buttons()
    }
}
