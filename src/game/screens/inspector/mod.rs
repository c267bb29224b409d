//! The overlay as the game shows it. It only reads the simulation; the screens obey its time controls.

mod outlines;
mod stragglers;

use glam::Vec2;
use macroquad::math::Rect;

use super::OverlayMode;
use super::screen::Target;
use crate::game::input::{Intent, Phase, Pointer};
use crate::game::sim::{Outcome, PoolKey, Sim};
use crate::game::view::{Canvas, Layout};
use crate::overlay::{Input, Mode, Overlay};
use stragglers::Stragglers;

/// The top of the field, which the compact overlay leaves clear where it has to lie over it. In field pixels.
const BOSS_BAR_HEIGHT: f32 = 42.0;

/// The CPU time that the last frame took.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameCost {
    pub simulation_seconds: f32,
    pub drawing_seconds: f32,
}

pub struct Inspector {
    overlay: Overlay,
    stragglers: Stragglers,
    cost: FrameCost,
    blend: f32,
    mouse: Vec2,
    /// The pointer that went down on the overlay, which is the overlay's until it lifts.
    held_by: Option<Pointer>,
}

impl Inspector {
    pub fn new(mode: OverlayMode) -> Self {
        let mut inspector = Self {
            overlay: Overlay::new().with_controls(),
            stragglers: Stragglers::default(),
            cost: FrameCost::default(),
            blend: 1.0,
            mouse: Vec2::ZERO,
            held_by: None,
        };
        inspector.set_mode(mode);
        inspector
    }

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

    /// Gets first look at input during play, and returns true if that input was its own.
    pub fn handle(&mut self, intent: Intent) -> bool {
        match intent {
            // A key that the player has bound is the game's.
            Intent::Press(press) if press.action.is_some() => false,
            Intent::Press(_) => intent.key().is_some_and(|key| self.overlay.input(Input::Key(key))),
            Intent::Pointer(pointer) => self.point(pointer),
            Intent::Wheel(notches) => self.overlay.input(Input::Wheel(self.mouse, notches)),
            Intent::Interrupted => false,
        }
    }

    fn point(&mut self, pointer: Pointer) -> bool {
        if pointer.finger.is_none() {
            self.mouse = pointer.at;
        }
        let holds = self.held_by.is_some_and(|held| held.finger == pointer.finger);
        if holds && pointer.phase != Phase::Moved {
            self.held_by = None;
        }
        match pointer.phase {
            Phase::Down => {
                let on_overlay = self.overlay.input(Input::Press(pointer.at));
                self.held_by = on_overlay.then_some(pointer);
                on_overlay
            }
            Phase::Moved => holds && self.overlay.input(Input::Drag(pointer.at)),
            Phase::Up => holds && self.overlay.input(Input::Release),
            Phase::Cancelled => holds,
        }
    }

    /// The speed at which time should pass: 1, less in slow motion, 0 when held.
    pub fn pace(&self) -> f32 {
        self.overlay.speed()
    }

    /// Lets time run again, so that one run's pause doesn't cost the next its score.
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
        self.stragglers.observe(sim).iter().for_each(|warning| self.overlay.warn(warning));
    }

    /// Called when the simulation is a new one, or has jumped in time.
    pub fn reset(&mut self, _sim: &Sim) {
        self.overlay.forget();
        (self.stragglers, self.blend) = (Stragglers::default(), 1.0);
    }

    pub fn cost(&self) -> FrameCost {
        self.cost
    }

    pub fn record(&mut self, cost: FrameCost) {
        self.cost = cost;
        self.overlay.record_frame(cost.simulation_seconds, cost.drawing_seconds);
    }

    /// Says how far between the last two ticks the world is drawn, so that outlines keep to their objects.
    pub fn set_blend(&mut self, blend: f32) {
        self.blend = blend;
    }

    /// Reads the simulation, and outlines the chosen key's objects over the world.
    pub fn look_into(&mut self, canvas: &mut Canvas, sim: &Sim, layout: &Layout, touch: bool) {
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

    /// Draws with macroquad, between the world and the menus. Only the window calls this.
    pub fn paint(&mut self) {
        self.overlay.draw();
    }

    /// What the overlay says, and where.
    pub fn texts(&self) -> impl Iterator<Item = (&str, Rect)> {
        self.overlay.texts()
    }

    /// The overlay's buttons and tabs, which are its only capitalised words.
    pub fn targets(&self) -> impl Iterator<Item = Target> {
        let is_button = |text: &str| text.starts_with(char::is_uppercase) && !text.contains(' ');
        let buttons = self.texts().filter(move |(text, _)| is_button(text));
        buttons.map(|(text, area)| Target::button(&format!("overlay {text}"), area))
    }
}
