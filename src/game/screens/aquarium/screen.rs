//! The Aquarium's state and input. Every change to the tank's simulation is made here.

use glam::Vec2;
use macroquad::input::KeyCode;

use super::auto_walk::AutoWalk;
use super::commentary::Commentary;
use super::dials::{Dial, Direction, TankSettings};
use super::layout::{PanelButton, PanelLayout};
use super::timings::Timings;
use crate::game::audio::{MenuSound, Theme};
use crate::game::bot::BotKind;
use crate::game::content::VentRate;
use crate::game::input::{Action, Control, Device, DragSteering, Intent, Nav, PadButton, Phase, Pointer};
use crate::game::platform;
use crate::game::run::{Run, RunOptions};
use crate::game::screens::menus::Pause;
use crate::game::screens::run_choice::{Reply, RunChoice};
use crate::game::sim::{FIELD, Input, PoolKey, Sim};
use crate::game::store::pools;
use crate::game::ui::{
    Background, Command, Context, InputMode, OverlayMode, Presenter, Role, Screen, ScreenInfo, TapTarget, menu,
};
use crate::game::view::{Canvas, Controls, Layout, Needs};
use crate::overlay::Mode;

/// These replace the game's own prewarms, which are sized for a boss fight. Twelve bubbles are a few more than the
/// starting rate needs, and few enough that each has its own cell in the overlay.
const INITIAL_PREWARMS: [(PoolKey, u32); 4] =
    [(PoolKey::Bubble, 12), (PoolKey::Bullet, 0), (PoolKey::Enemy, 1), (PoolKey::Pearl, 0)];
/// Once a frame's ticks have taken this long, the rest are skipped: the tank slows down and input stays responsive.
const TICKING_BUDGET_SECONDS: f64 = 0.03;

pub struct Aquarium {
    pub(super) run: Run,
    vent_rate: VentRate,
    vent_speed: f32,
    presenter: Presenter,
    pub(super) selected: Dial,
    pub(super) commentary: Commentary,
    pub(super) timings: Timings,
    touch: DragSteering,
    auto_walk: AutoWalk,
    /// Whether the overlay was off before this visit, and should be after it.
    restore_overlay_off: bool,
    reply: Reply,
}

impl Aquarium {
    pub fn open(mut options: RunOptions, cx: &mut Context) -> Self {
        for (key, prewarm) in INITIAL_PREWARMS {
            if options.pools[key] == pools::shipped()[key] {
                options.pools[key].prewarm = prewarm;
            }
        }
        // A bot that fights has nothing to do here, so the shrimp walks by itself instead.
        options.bot = options.bot.filter(|&bot| bot == BotKind::Idle);
        cx.overlay.resume();
        let restore_overlay_off = cx.overlay.mode() == OverlayMode::Off;
        if restore_overlay_off {
            let needs = Needs { controls: Controls::Dials, overlay: Mode::Full, touch: cx.device() == Device::Touch };
            let covers_tank = Layout::new(cx.window, needs).covered;
            cx.overlay.set_mode(if covers_tank { OverlayMode::Compact } else { OverlayMode::Full });
        }
        let mut timings = Timings::default();
        let vent_rate = VentRate::default();
        let run = prewarmed_run(options, &vent_rate, &mut timings);
        let mut commentary = Commentary::default();
        commentary.reset(run.sim().pool_stats(PoolKey::Bubble));
        let (presenter, touch, auto_walk) =
            (Presenter::new(run.sim(), cx), DragSteering::default(), AutoWalk::default());
        Self {
            run,
            vent_rate,
            vent_speed: 1.0,
            presenter,
            selected: Dial::Rate,
            commentary,
            timings,
            touch,
            auto_walk,
            restore_overlay_off,
            reply: Reply::default(),
        }
    }

    pub(super) fn settings(&self) -> TankSettings {
        let config = self.run.sim().pool_config()[PoolKey::Bubble];
        TankSettings { rate: self.vent_rate.get(), speed: self.vent_speed, config }
    }

    /// Starts again with an empty tank and a new pool, so that its counts reflect only these settings.
    fn restart(&mut self, settings: TankSettings, cx: &mut Context) {
        let mut options = self.run.options().clone();
        options.pools[PoolKey::Bubble] = settings.config;
        self.vent_rate = VentRate::default();
        self.run = prewarmed_run(options, &self.vent_rate, &mut self.timings);
        self.presenter.jump_to(self.run.sim(), cx);
        self.commentary = Commentary::default();
        self.apply_settings(settings);
    }

    fn apply_settings(&mut self, settings: TankSettings) {
        if settings.config != self.settings().config {
            self.commentary.note_new_config(self.run.sim().pool_stats(PoolKey::Bubble), self.settings());
            self.run.sim_mut().configure_key(PoolKey::Bubble, settings.config);
        }
        self.vent_rate.set(settings.rate);
        self.vent_speed = settings.speed;
        self.run.sim_mut().set_vent_speed(settings.speed);
        self.commentary.reset(self.run.sim().pool_stats(PoolKey::Bubble));
        self.timings.note_change();
    }

    fn turn(&mut self, dial: Dial, direction: Direction, cx: &mut Context) {
        self.selected = dial;
        let turned = dial.turned(self.settings(), direction);
        cx.audio.menu(if turned.is_some() { MenuSound::Move } else { MenuSound::Denied });
        match turned {
            Some(settings) if dial == Dial::Prewarm => self.restart(settings, cx),
            Some(settings) => self.apply_settings(settings),
            None => {}
        }
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context) {
        let step = match nav {
            Nav::Left => return self.turn(self.selected, Direction::Less, cx),
            Nav::Up => Dial::ALL.len() - 1,
            Nav::Down => 1,
            _ => return self.turn(self.selected, Direction::More, cx),
        };
        self.selected = Dial::ALL[(self.selected as usize + step) % Dial::ALL.len()];
        cx.audio.menu(MenuSound::Move);
    }

    fn handle_pointer(&mut self, pointer: Pointer, cx: &mut Context) -> Command {
        let layout = PanelLayout::new(&cx.layout);
        if pointer.phase != Phase::Down || !cx.layout.controls.contains(pointer.at) {
            self.touch.feed(pointer, cx.layout.scale());
            return Command::Stay;
        }
        match layout.buttons().find(|&(_, area)| layout.to_window(area).contains(pointer.at)).map(|(button, _)| button)
        {
            Some(PanelButton::Turn(dial, direction)) => self.turn(dial, direction, cx),
            Some(PanelButton::Select(dial)) => self.selected = dial,
            Some(PanelButton::Overlay) => cx.choose_overlay(cx.overlay.mode().next()),
            Some(PanelButton::Pause) => return self.pause(cx),
            None => {}
        }
        Command::Stay
    }

    fn pause(&mut self, cx: &Context) -> Command {
        menu::push(Pause::new(self.run.options(), self.run.sim(), self.reply.clone()), cx)
    }

    fn input(&mut self, cx: &mut Context) -> Input {
        if let Some(inputs) = &cx.inputs {
            return inputs.at(self.run.sim().ticks());
        }
        let (steering, sim) = (cx.input.steering(&cx.store.settings().bindings), self.run.sim());
        let dragged = self.touch.movement(sim.player().body.pos, [Vec2::ZERO, FIELD], sim.claw().walk_speed);
        let movement = self.auto_walk.movement(sim, steering.movement + dragged);
        Input { fire: steering.fire, ..Input::steering(movement) }
    }
}

/// Starts a run, prewarming the bubbles separately so that this alone is timed.
fn prewarmed_run(mut options: RunOptions, vent_rate: &VentRate, timings: &mut Timings) -> Run {
    let config = std::mem::take(&mut options.pools[PoolKey::Bubble]);
    let mut run = Run::aquarium(options, vent_rate.clone());
    let began = platform::now();
    run.sim_mut().configure_key(PoolKey::Bubble, config);
    timings.prewarming = platform::now() - began;
    run
}

/// The arrows, Enter and the D-pad control the dials. Any other key bound to movement still moves the shrimp.
fn dial_input(intent: Intent) -> Option<(Control, Nav)> {
    use {KeyCode as K, PadButton as B};
    let control = intent.press()?.control?;
    let fixed = match control {
        Control::Key(key) => matches!(key.code(), K::Up | K::Down | K::Left | K::Right | K::Enter),
        Control::Button(button) => matches!(button, B::Up | B::Down | B::Left | B::Right),
    };
    intent.nav().filter(|_| fixed).map(|nav| (control, nav))
}

impl Screen for Aquarium {
    fn info(&self) -> ScreenInfo {
        ScreenInfo { name: "aquarium", input_mode: InputMode::Play, ..ScreenInfo::default() }
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Command {
        if let Some((control, nav)) = dial_input(intent) {
            cx.input.consume(control);
            self.navigate(nav, cx);
            return Command::Stay;
        }
        match (intent, intent.action()) {
            (Intent::Pointer(pointer), _) => return self.handle_pointer(pointer, cx),
            (Intent::Interrupted, _) | (_, Some(Action::Pause)) => return self.pause(cx),
            // The right mouse button, which has nothing to snap at here.
            (Intent::Press(press), Some(Action::Snap)) if press.control.is_none() => return self.pause(cx),
            (_, Some(Action::Restart)) => self.restart(self.settings(), cx),
            _ => {}
        }
        Command::Stay
    }

    fn update(&mut self, seconds: f32, cx: &mut Context) -> Command {
        self.touch.catch_up(cx.input.pointers());
        match self.reply.take() {
            Some(RunChoice::Restart) => self.restart(self.settings(), cx),
            Some(RunChoice::Leave) => {
                if self.restore_overlay_off {
                    cx.choose_overlay(OverlayMode::Off);
                }
                return Command::Pop;
            }
            _ => {}
        }
        let (mut ticks, mut ticking) = (0, 0.0);
        for _ in 0..self.presenter.ticks_due(seconds, cx) {
            let (input, began) = (self.input(cx), platform::now());
            self.run.tick(input);
            (ticks, ticking) = (ticks + 1, ticking + platform::now() - began);
            self.presenter.present(self.run.sim(), cx);
            self.commentary.observe(self.run.sim().pool_stats(PoolKey::Bubble));
            if ticking > TICKING_BUDGET_SECONDS {
                break;
            }
        }
        if seconds > 0.0 {
            self.timings.add_frame(self.settings(), ticks, ticking, cx.overlay.cost().drawing_seconds.into());
        }
        Command::Stay
    }

    fn draw(&mut self, _: &mut Canvas, _: &Context) {}

    fn background(&mut self) -> Option<&mut dyn Background> {
        Some(self)
    }

    fn targets(&self, cx: &Context) -> Vec<TapTarget> {
        let layout = PanelLayout::new(&cx.layout);
        let target = |(button, area)| {
            let (name, role) = match button {
                PanelButton::Select(dial) => (dial.name().into(), Role::Row { selected: dial == self.selected }),
                PanelButton::Turn(dial, Direction::Less) => (format!("{} less", dial.name()), Role::Button),
                PanelButton::Turn(dial, Direction::More) => (format!("{} more", dial.name()), Role::Button),
                PanelButton::Pause => (Action::Pause.name().into(), Role::Button),
                PanelButton::Overlay => (Action::Overlay.name().into(), Role::Button),
            };
            TapTarget { name, area: layout.to_window(area), role }
        };
        layout.buttons().map(target).collect()
    }
}

impl Background for Aquarium {
    fn sim(&self) -> Option<&Sim> {
        Some(self.run.sim())
    }

    fn theme(&self) -> Theme {
        Theme::Aquarium
    }

    fn step_covered(&mut self, cx: &mut Context) {
        self.update(0.0, cx);
    }

    fn controls(&self) -> Controls {
        Controls::Dials
    }

    fn draw_background(&mut self, canvas: &mut Canvas, cx: &Context) {
        self.presenter.draw_without_hud(canvas, self.run.sim(), cx);
        self.draw_panel(canvas, cx);
    }
}
