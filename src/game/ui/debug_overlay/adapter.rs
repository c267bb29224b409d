//! Feeds the overlay input and places it in the window. It only reads the simulation; screens apply its time controls.

use glam::Vec2;
use macroquad::math::Rect;

use super::leaks::LeakDetector;
use super::mode::OverlayMode;
use super::outlines;
use crate::game::input::{Intent, Phase, Pointer};
use crate::game::sim::{Outcome, PoolKey, Sim};
use crate::game::view::{Canvas, Layout};
use crate::overlay::{Input, Mode, Overlay};

/// The strip at the top of the field that the compact overlay leaves clear, in field pixels.
const BOSS_BAR_HEIGHT: f32 = 42.0;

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
        self.overlay.set_mode(match mode {
            OverlayMode::Off => Mode::Off,
            OverlayMode::Compact => Mode::Compact,
            OverlayMode::Full => Mode::Full,
        });
    }

    /// Returns true if the overlay used the input, which then doesn't reach the screen.
    pub fn handle(&mut self, intent: Intent) -> bool {
        match intent {
            // A key that is bound to an action goes to the game.
            Intent::Press(press) if press.action.is_some() => false,
            Intent::Press(_) => intent.key().is_some_and(|key| self.overlay.input(Input::Key(key))),
            Intent::Pointer(pointer) => self.handle_pointer(pointer),
            Intent::Wheel(notches) => self.overlay.input(Input::Wheel(self.mouse, notches)),
            Intent::Interrupted => false,
        }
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
        self.overlay.speed()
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
    pub fn inspect(&mut self, canvas: &mut Canvas, sim: &Sim, layout: &Layout, touch: bool) {
        if self.overlay.mode() == Mode::Off {
            return;
        }
        self.overlay.set_caption(format_args!("seed {}", sim.seed()));
        self.overlay.lay_out(sim.runtime(), self.area(layout, touch));
        if let Some(key) = self.overlay.chosen_key().and_then(PoolKey::from_name) {
            let moving = sim.outcome() == Outcome::Running && !sim.frozen();
            outlines::draw(canvas, sim, key, if moving { self.blend } else { 1.0 }, layout);
        }
    }

    /// Where the layout leaves the overlay no room of its own, the full one takes the HUD's place.
    fn area(&self, layout: &Layout, touch: bool) -> Rect {
        let Layout { overlay, controls, hud, .. } = *layout;
        let over_buttons = touch && overlay.intersect(controls).is_some_and(|both| both.w.min(both.h) > 1.0);
        let under_hud = layout.tall && hud.y < overlay.y;
        let boss_bar = BOSS_BAR_HEIGHT * layout.scale();
        match self.overlay.mode() {
            Mode::Full if over_buttons => Rect { x: 0.0, ..overlay },
            Mode::Full if under_hud => overlay.combine_with(hud),
            _ if over_buttons => Rect { h: controls.y - overlay.y, ..overlay },
            _ if under_hud => Rect { y: overlay.y + boss_bar, h: overlay.h - boss_bar, ..overlay },
            _ => overlay,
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

    /// The overlay's buttons and tabs, which are its only capitalised words.
    pub fn buttons(&self) -> impl Iterator<Item = (&str, Rect)> {
        self.texts().filter(|(text, _)| text.starts_with(char::is_uppercase) && !text.contains(' '))
    }
}
