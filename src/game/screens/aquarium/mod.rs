//! The Aquarium: one vent, one pool of bubbles, and dials to see how a pool behaves.

mod commentary;
mod dials;
mod geometry;
mod meter;
mod panel;
mod stroll;

use glam::Vec2;
use macroquad::input::KeyCode;

use super::OverlayMode;
use super::context::Context;
use super::menu;
use super::play::{Pause, Viewing};
use super::screen::{Choice, Command, Keys, Role, Screen, Target, World};
use crate::game::audio::{MenuSound, Theme};
use crate::game::bot::BotKind;
use crate::game::input::{Action, Control, Fingers, Intent, Nav, PadButton, Phase, Pointer};
use crate::game::platform;
use crate::game::run::{Run, RunOptions};
use crate::game::sim::{FIELD, Input, PoolKey, Sim, WALK_SPEED};
use crate::game::store::pools;
use crate::game::view::{Canvas, Layout};
use commentary::Commentary;
use dials::{Dial, Tuning, Way};
use geometry::{Geometry, Spot};
use meter::Meter;
use stroll::Stroll;

/// What takes the place of the game's own prewarms, which are sized for a boss fight. Twelve bubbles are a few more
/// than the first rate needs, and few enough that each has its own cell in the overlay.
const OPENING_PREWARMS: [(PoolKey, u32); 4] =
    [(PoolKey::Bubble, 12), (PoolKey::Bullet, 0), (PoolKey::Enemy, 1), (PoolKey::Pearl, 0)];
/// Once a frame's ticks have taken this long, the tank slows down rather than keep the visitor waiting.
const TICKING_BUDGET_SECONDS: f64 = 0.03;

pub struct Aquarium {
    run: Run,
    viewing: Viewing,
    chosen: Dial,
    commentary: Commentary,
    meter: Meter,
    fingers: Fingers,
    stroll: Stroll,
    /// Whether the overlay was off before this visit, and should be after it.
    lent_overlay: bool,
}

impl Aquarium {
    pub fn open(mut options: RunOptions, cx: &mut Context) -> Self {
        for (key, prewarm) in OPENING_PREWARMS {
            if options.pools[key] == pools::shipped()[key] {
                options.pools[key].prewarm = prewarm;
            }
        }
        // A bot that fights has nothing to do here, so the shrimp strolls instead.
        options.bot = options.bot.filter(|&bot| bot == BotKind::Idle);
        cx.inspector.resume();
        let lent_overlay = cx.inspector.mode() == OverlayMode::Off;
        if lent_overlay {
            let covers_tank = Geometry::new(cx.window).layout.tall;
            cx.inspector.set_mode(if covers_tank { OverlayMode::Compact } else { OverlayMode::Full });
        }
        let mut meter = Meter::default();
        let run = fill(options, &mut meter);
        let mut commentary = Commentary::default();
        commentary.turn_page(run.sim().pool_stats(PoolKey::Bubble));
        let (viewing, fingers, stroll) = (Viewing::of(run.sim(), cx), Fingers::default(), Stroll::default());
        Self { run, viewing, chosen: Dial::Rate, commentary, meter, fingers, stroll, lent_overlay }
    }

    fn tuning(&self) -> Tuning {
        Tuning { rate: self.run.sim().vent_rate(), plan: self.run.sim().pool_plan()[PoolKey::Bubble] }
    }

    /// Starts with an empty tank and a new pool, whose counts then speak of this tuning alone.
    fn start_afresh(&mut self, tuning: Tuning, cx: &mut Context) {
        let mut options = self.run.options().clone();
        options.pools[PoolKey::Bubble] = tuning.plan;
        self.run = fill(options, &mut self.meter);
        self.viewing.jump_to(self.run.sim(), cx);
        self.retune(tuning);
    }

    fn retune(&mut self, tuning: Tuning) {
        if tuning.plan != self.tuning().plan {
            self.run.sim_mut().set_key_plan(PoolKey::Bubble, tuning.plan);
        }
        self.run.sim_mut().set_vent_rate(tuning.rate);
        self.commentary.turn_page(self.run.sim().pool_stats(PoolKey::Bubble));
        self.meter.note_change();
    }

    fn turn(&mut self, dial: Dial, way: Way, cx: &mut Context) {
        self.chosen = dial;
        let turned = dial.turned(self.tuning(), way);
        cx.audio.menu(if turned.is_some() { MenuSound::Move } else { MenuSound::Denied });
        match turned {
            Some(tuning) if dial == Dial::Prewarm => self.start_afresh(tuning, cx),
            Some(tuning) => self.retune(tuning),
            None => {}
        }
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context) {
        let along = match nav {
            Nav::Left => return self.turn(self.chosen, Way::Less, cx),
            Nav::Up => Dial::ALL.len() - 1,
            Nav::Down => 1,
            _ => return self.turn(self.chosen, Way::More, cx),
        };
        self.chosen = Dial::ALL[(self.chosen as usize + along) % Dial::ALL.len()];
        cx.audio.menu(MenuSound::Move);
    }

    fn point(&mut self, pointer: Pointer, cx: &mut Context) -> Command {
        let geometry = Geometry::new(cx.window);
        if pointer.phase != Phase::Down || !geometry.layout.hud.contains(pointer.at) {
            self.fingers.feed(pointer, geometry.layout.scale());
            return Command::Stay;
        }
        match geometry.spots().find(|&(_, area)| geometry.to_window(area).contains(pointer.at)).map(|(spot, _)| spot) {
            Some(Spot::Turn(dial, way)) => self.turn(dial, way, cx),
            Some(Spot::Choose(dial)) => self.chosen = dial,
            Some(Spot::Overlay) => cx.inspector.set_mode(cx.inspector.mode().next()),
            Some(Spot::Pause) => return self.pause(cx),
            None => {}
        }
        Command::Stay
    }

    fn pause(&mut self, cx: &Context) -> Command {
        self.fingers = Fingers::default();
        menu::push(Pause::of(self.run.options(), self.run.sim()), cx)
    }

    fn input(&mut self, cx: &mut Context) -> Input {
        let (steering, sim) = (cx.devices.steering(&cx.store.settings().bindings), self.run.sim());
        let dragged = self.fingers.movement(sim.player().body.pos, [Vec2::ZERO, FIELD], WALK_SPEED);
        let movement = self.stroll.movement(sim, steering.movement + dragged);
        Input { fire: steering.fire, ..Input::steering(movement) }
    }
}

/// Prewarms the bubbles apart from the rest, so as to time that alone.
fn fill(mut options: RunOptions, meter: &mut Meter) -> Run {
    let plan = std::mem::take(&mut options.pools[PoolKey::Bubble]);
    let mut run = Run::unrecorded(options);
    let began = platform::now();
    run.sim_mut().set_key_plan(PoolKey::Bubble, plan);
    meter.prewarming = platform::now() - began;
    run
}

/// The arrows, Enter and the d-pad work the dials. Whatever else is bound to movement walks.
fn works_dials(intent: Intent) -> Option<(Control, Nav)> {
    use {KeyCode as K, PadButton as B};
    let control = intent.press()?.control?;
    let fixed = match control {
        Control::Key(key) => matches!(key.code(), K::Up | K::Down | K::Left | K::Right | K::Enter),
        Control::Button(button) => matches!(button, B::Up | B::Down | B::Left | B::Right),
    };
    intent.nav().filter(|_| fixed).map(|nav| (control, nav))
}

impl Screen for Aquarium {
    fn name(&self) -> &'static str {
        "aquarium"
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Command {
        if let Some((control, nav)) = works_dials(intent) {
            cx.devices.consume(control);
            self.navigate(nav, cx);
            return Command::Stay;
        }
        match (intent, intent.action()) {
            (Intent::Pointer(pointer), _) => return self.point(pointer, cx),
            (Intent::Interrupted, _) | (_, Some(Action::Pause)) => return self.pause(cx),
            _ if intent == Nav::Back.into() => return self.pause(cx),
            (_, Some(Action::Restart)) => self.start_afresh(self.tuning(), cx),
            _ => {}
        }
        Command::Stay
    }

    fn update(&mut self, seconds: f32, cx: &mut Context) -> Command {
        let (mut ticks, mut ticking) = (0, 0.0);
        for _ in 0..self.viewing.ticks_due(seconds, cx) {
            let (input, began) = (self.input(cx), platform::now());
            self.run.tick(input);
            (ticks, ticking) = (ticks + 1, ticking + platform::now() - began);
            self.viewing.present(self.run.sim(), cx);
            self.commentary.follow(self.run.sim().pool_stats(PoolKey::Bubble));
            if ticking > TICKING_BUDGET_SECONDS {
                break;
            }
        }
        self.meter.add_frame(self.tuning(), ticks, ticking, cx.inspector.cost().drawing_seconds.into());
        Command::Stay
    }

    fn resume(&mut self, choice: Choice, cx: &mut Context) -> Command {
        match choice {
            Choice::Restart => self.start_afresh(self.tuning(), cx),
            Choice::Leave if self.lent_overlay => cx.inspector.set_mode(OverlayMode::Off),
            _ => {}
        }
        if choice == Choice::Leave { Command::Pop } else { Command::Stay }
    }

    fn draw(&mut self, _: &mut Canvas, _: &Context) {}

    fn world(&mut self) -> Option<&mut dyn World> {
        Some(self)
    }

    fn keys(&self) -> Keys {
        Keys::Play
    }

    fn is_still(&self) -> bool {
        false
    }

    fn targets(&self, cx: &Context) -> Vec<Target> {
        let geometry = Geometry::new(cx.window);
        let target = |(spot, area)| {
            let (label, role) = match spot {
                Spot::Choose(dial) => (dial.label().into(), Role::Row { selected: dial == self.chosen }),
                Spot::Turn(dial, Way::Less) => (format!("{} less", dial.label()), Role::Button),
                Spot::Turn(dial, Way::More) => (format!("{} more", dial.label()), Role::Button),
                Spot::Pause => (Action::Pause.name().into(), Role::Button),
                Spot::Overlay => (Action::Overlay.name().into(), Role::Button),
            };
            Target { label, area: geometry.to_window(area), role }
        };
        geometry.spots().map(target).collect()
    }
}

impl World for Aquarium {
    fn sim(&self) -> Option<&Sim> {
        Some(self.run.sim())
    }

    fn theme(&self) -> Theme {
        Theme::Aquarium
    }

    fn layout(&self, cx: &Context) -> Layout {
        Geometry::new(cx.window).layout
    }

    fn draw_world(&mut self, canvas: &mut Canvas, cx: &Context) {
        self.viewing.draw_without_hud(canvas, self.run.sim(), &self.layout(cx), cx);
        self.draw_panel(canvas, cx);
    }
}
