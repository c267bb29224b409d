//! Draws a simulation and plays its sounds, for a run, a replay or the Aquarium.

use super::clock::Clock;
use super::context::Context;
use crate::game::audio::Theme;
use crate::game::earnings::Earnings;
use crate::game::sim::{Outcome, Place, Sim};
use crate::game::view::{Canvas, FrameParams, Ghost, KeyNames, Scene};

/// With no tick for this long, the run has stopped, whatever stopped it: a menu, the overlay or a replay's end.
const STOPPED_AFTER_SECONDS: f32 = 0.1;

pub struct Presenter {
    /// The other run, in a race.
    pub ghost: Option<Ghost>,
    scene: Scene,
    clock: Clock,
    /// On the clock of `Context::seconds`.
    last_tick_at: f32,
}

impl Presenter {
    pub fn new(sim: &Sim, cx: &mut Context) -> Self {
        let mut presenter =
            Self { ghost: None, scene: Scene::new(), clock: Clock::default(), last_tick_at: cx.seconds };
        presenter.jump_to(sim, cx);
        presenter
    }

    /// Clears animations and history. Call it when `sim` is a new one or has jumped in time.
    pub fn jump_to(&mut self, sim: &Sim, cx: &mut Context) {
        self.clock = Clock::default();
        self.scene.reset(sim);
        cx.overlay.reset();
    }

    /// How many ticks are due after `seconds` of game time, given the overlay's pause, step and slow motion.
    pub fn ticks_due(&mut self, seconds: f32, cx: &mut Context) -> u32 {
        let steps = cx.overlay.take_steps();
        if cx.overlay.time_scale() == 0.0 {
            // While paused, draw exactly the tick that the overlay's figures describe.
            self.clock = Clock::default();
        }
        let ticks = steps + self.clock.advance(seconds * cx.overlay.time_scale());
        cx.overlay.set_blend(self.clock.blend());
        ticks
    }

    /// Passes the tick that has just run to the scene, the audio and the overlay.
    pub fn present(&mut self, sim: &Sim, cx: &mut Context) {
        if self.is_stopped(cx) {
            self.scene.finish_counting(sim);
        }
        self.last_tick_at = cx.seconds;
        self.scene.observe(sim);
        cx.audio.handle_events(sim.events());
        cx.overlay.observe(sim);
    }

    /// Lets visual effects finish after a run's last tick.
    pub fn update_after_end(&mut self, seconds: f32, sim: &Sim) {
        (0..self.clock.advance(seconds)).for_each(|_| self.scene.observe(sim));
    }

    /// Draws the field, its surround and the HUD. Teaching prompts show if there are `keys` to name.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        sim: &Sim,
        earnings: &Earnings,
        best: u64,
        keys: Option<&KeyNames>,
        cx: &Context,
    ) {
        let moving = sim.outcome() == Outcome::Running && !sim.frozen();
        let blend = if moving { self.clock.blend() } else { 1.0 };
        let frame = FrameParams {
            blend,
            options: cx.view_options(),
            earnings: Some(earnings),
            best,
            ghost: self.ghost,
            stopped: self.is_stopped(cx),
            keys,
            behind_text: false,
        };
        self.scene.draw(canvas, sim, &cx.layout, &frame);
    }

    fn is_stopped(&self, cx: &Context) -> bool {
        // That clock itself stops while the window is out of focus.
        cx.seconds - self.last_tick_at > STOPPED_AFTER_SECONDS || !cx.input.is_focused()
    }

    /// Draws the field and its surround.
    pub fn draw_without_hud(&self, canvas: &mut Canvas, sim: &Sim, cx: &Context) {
        let frame = FrameParams { blend: self.clock.blend(), options: cx.view_options(), ..FrameParams::default() };
        self.scene.draw_without_hud(canvas, sim, &cx.layout, &frame);
    }
}

/// The music for this moment of a run.
pub fn music_for(sim: &Sim) -> Theme {
    let main_boss = sim.boss().is_some_and(|boss| !boss.midboss);
    match sim.water().place {
        _ if sim.outcome() == Outcome::Lost => Theme::GameOver,
        Place::Trench if main_boss => Theme::LastBoss,
        _ if main_boss => Theme::Boss,
        place => place.into(),
    }
}
