//! A simulation as it is seen and heard.

use crate::game::audio::Theme;
use crate::game::screens::clock::Clock;
use crate::game::screens::context::Context;
use crate::game::sim::{Outcome, Place, Sim};
use crate::game::view::{Canvas, Frame, KeyNames, Layout, Scene};

pub struct Viewing {
    scene: Scene,
    clock: Clock,
}

impl Viewing {
    pub fn of(sim: &Sim, cx: &mut Context) -> Self {
        let mut viewing = Self { scene: Scene::new(), clock: Clock::default() };
        viewing.jump_to(sim, cx);
        viewing
    }

    /// Forgets what was on its way, because `sim` is a new one or has jumped in time.
    pub fn jump_to(&mut self, sim: &Sim, cx: &mut Context) {
        self.clock = Clock::default();
        self.scene.reset(sim);
        cx.inspector.reset(sim);
    }

    /// How many ticks are due after `seconds` of game time, as the overlay bends it.
    pub fn ticks_due(&mut self, seconds: f32, cx: &mut Context) -> u32 {
        let steps = cx.inspector.take_steps();
        if cx.inspector.pace() == 0.0 {
            // Held time shows the very tick that the overlay's figures describe.
            self.clock = Clock::default();
        }
        let ticks = steps + self.clock.advance(seconds * cx.inspector.pace());
        cx.inspector.set_blend(self.clock.blend());
        ticks
    }

    /// Shows and sounds the tick that has just run.
    pub fn present(&mut self, sim: &Sim, cx: &mut Context) {
        self.scene.observe(sim);
        cx.audio.hear(sim.events());
        cx.inspector.observe(sim);
    }

    /// Lets the decoration play out after a run's last tick.
    pub fn linger(&mut self, seconds: f32, sim: &Sim) {
        (0..self.clock.advance(seconds)).for_each(|_| self.scene.observe(sim));
    }

    /// Draws the field, its surround and the HUD. Teaching prompts show if there are `keys` to name.
    pub fn draw(&self, canvas: &mut Canvas, sim: &Sim, best: u64, keys: Option<&KeyNames>, cx: &Context) {
        let moving = sim.outcome() == Outcome::Running && !sim.frozen();
        let blend = if moving { self.clock.blend() } else { 1.0 };
        self.scene.draw(canvas, sim, &cx.layout, &Frame { blend, look: cx.look(), best, keys });
    }

    /// Draws the field and its surround where `layout` says.
    pub fn draw_without_hud(&self, canvas: &mut Canvas, sim: &Sim, layout: &Layout, cx: &Context) {
        let frame = Frame { blend: self.clock.blend(), look: cx.look(), ..Frame::default() };
        self.scene.draw_without_hud(canvas, sim, layout, &frame);
    }
}

/// The music for this moment of a run.
pub fn theme(sim: &Sim) -> Theme {
    let main_boss = sim.boss().is_some_and(|boss| !boss.midboss);
    match sim.water().place {
        _ if sim.outcome() == Outcome::Lost => Theme::GameOver,
        Place::Trench if main_boss => Theme::LastBoss,
        _ if main_boss => Theme::Boss,
        place => place.into(),
    }
}
