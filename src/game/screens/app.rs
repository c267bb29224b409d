//! The whole game without its window: device events go in, and canvases come out.

use glam::Vec2;
use macroquad::math::Rect;

use super::clock::tamed;
use super::context::Context;
use super::launch::Launch;
use super::screen::{Command, Covered, Keys, Screen, World};
use super::status::Status;
use super::{opening, prompts};
use crate::game::audio::Audio;
use crate::game::input::{Action, Device, DeviceEvent, Intent};
use crate::game::sim::Sim;
use crate::game::store::Store;
use crate::game::view::{Canvas, Layout};

/// How long after the last input a menu goes on being drawn at the full rate.
const LIVELY_SECONDS: f32 = 1.0;
/// How long the mouse's arrow stays over a run after it last moved.
pub(super) const CURSOR_SECONDS: f32 = 2.0;

/// How often the game needs drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Moving,
    /// Nothing changes until the player acts.
    Still,
    /// The window is hidden or out of focus.
    Away,
}

/// A stack of screens with the title at the bottom, and everything that they share.
pub struct App {
    stack: Vec<Box<dyn Screen>>,
    cx: Context,
    intents: Vec<Intent>,
    covered: Covered,
    idle_seconds: f32,
    frames: u64,
    quit: bool,
}

impl App {
    /// Opens as `launch` asks, with prompts for `device` until another is used.
    pub fn new(launch: &Launch, store: Store, audio: Audio, device: Device) -> Result<Self, String> {
        let mut cx = Context::new(launch, store, audio, device);
        let stack = opening::stack(launch, &mut cx)?;
        Ok(Self { stack, cx, intents: Vec::new(), covered: Covered::Moving, idle_seconds: 0.0, frames: 0, quit: false })
    }

    /// Tells the game its window's size, in logical pixels.
    pub fn resize(&mut self, window: Vec2) {
        self.cx.window = window.max(Vec2::ONE);
        self.cx.layout = Layout::new(self.cx.window, self.cx.device() == Device::Touch);
        self.restage();
    }

    /// Answers one event at once.
    pub fn feed(&mut self, event: DeviceEvent) {
        let device = self.cx.device();
        let mut intents = std::mem::take(&mut self.intents);
        self.cx.devices.feed(event, &self.cx.store.settings().bindings, &mut intents);
        if self.cx.device() != device {
            self.resize(self.cx.window);
        }
        intents.drain(..).for_each(|intent| self.dispatch(intent));
        self.intents = intents;
    }

    /// Lets a frame's time pass.
    pub fn advance(&mut self, seconds: f32) {
        self.frames += 1;
        let seconds = if self.cx.devices.is_focused() { tamed(seconds) } else { 0.0 };
        self.cx.seconds += seconds;
        self.cx.mouse_idle_seconds += seconds;
        self.idle_seconds += seconds;
        if let Some(intent) = self.cx.devices.repeated(seconds) {
            self.dispatch(intent);
        }
        if let Some((top, beneath)) = self.stack.split_last_mut() {
            let top_is_still = top.is_still();
            self.covered = match (top.world(), world_of(beneath)) {
                (None, Some(world)) => world.wait(seconds),
                _ if top_is_still => Covered::Over,
                _ => Covered::Moving,
            };
            let command = top.update(seconds, &mut self.cx);
            self.obey(command);
        }
        for notice in self.cx.store.take_notices() {
            self.cx.toasts.notice(&notice);
        }
        self.cx.toasts.update(seconds);
        self.restage();
        self.conduct(seconds);
    }

    /// Draws what goes under the overlay.
    pub fn draw_world(&mut self, canvas: &mut Canvas) {
        if let Some(world) = world_of(&mut self.stack) {
            world.draw_world(canvas, &self.cx);
            if let Some(sim) = world.sim() {
                let (layout, touch) = (world.layout(&self.cx), self.cx.device() == Device::Touch);
                self.cx.inspector.look_into(canvas, sim, &layout, touch);
            }
        }
    }

    /// Draws what goes over the overlay.
    pub fn draw_menus(&mut self, canvas: &mut Canvas) {
        if let Some(top) = self.stack.last_mut() {
            top.draw(canvas, &self.cx);
        }
        canvas.transformed(Vec2::ZERO, self.cx.scale(), |canvas| self.cx.toasts.draw(canvas, self.cx.space()));
    }

    /// Draws the overlay. This alone needs a GL context.
    pub(super) fn paint_overlay(&mut self) {
        if self.sim().is_some() {
            self.cx.inspector.paint();
        }
    }

    pub fn activity(&self) -> Activity {
        let still = self.stack.last().is_some_and(|top| top.is_still()) && self.covered != Covered::Moving;
        match self.cx.devices.is_focused() {
            false => Activity::Away,
            true if still && self.idle_seconds > LIVELY_SECONDS && self.cx.toasts.is_empty() => Activity::Still,
            true => Activity::Moving,
        }
    }

    /// Whether the player chose to quit.
    pub fn has_quit(&self) -> bool {
        self.quit
    }

    /// Whether the mouse's arrow should show.
    pub fn wants_cursor(&self) -> bool {
        self.keys() != Keys::Play || self.cx.mouse_idle_seconds < CURSOR_SECONDS
    }

    /// What has been saved, and the settings in force.
    pub fn store(&self) -> &Store {
        &self.cx.store
    }

    /// What a test can see of the game.
    pub fn status(&mut self) -> Status {
        let top = self.stack.last().map(|top| (top.name(), top.targets(&self.cx)));
        let (screen, mut targets) = top.unwrap_or_default();
        if matches!(self.keys(), Keys::Play | Keys::Watch) {
            targets.extend(self.cx.inspector.targets());
        }
        Status::new(self.frames, screen, targets, self.sim_and_context())
    }

    /// What the overlay said when the world was last drawn, and where.
    pub fn overlay_texts(&self) -> impl Iterator<Item = (&str, Rect)> {
        self.cx.inspector.texts()
    }

    /// The simulation on show, but for the title's.
    pub fn sim(&mut self) -> Option<&Sim> {
        self.sim_and_context().0
    }

    pub(super) fn context(&mut self) -> &mut Context {
        &mut self.cx
    }

    fn sim_and_context(&mut self) -> (Option<&Sim>, &Context) {
        (world_of(&mut self.stack).and_then(|world| world.sim()), &self.cx)
    }

    fn restage(&mut self) {
        if let Some(world) = world_of(&mut self.stack) {
            self.cx.staging = world.staging(&self.cx);
        }
    }

    fn keys(&self) -> Keys {
        self.stack.last().map_or(Keys::Menu, |top| top.keys())
    }

    fn dispatch(&mut self, intent: Intent) {
        self.idle_seconds = 0.0;
        if matches!(intent, Intent::Pointer(pointer) if pointer.finger.is_none()) {
            self.cx.mouse_idle_seconds = 0.0;
        }
        let taken = match self.keys() {
            Keys::Menu => intent.nav().is_none() && self.act_anywhere(intent),
            Keys::Play => self.act_anywhere(intent) || self.cx.inspector.handle(intent),
            Keys::Watch => (intent.nav().is_none() && self.act_anywhere(intent)) || self.cx.inspector.handle(intent),
            Keys::Raw => false,
        };
        if !taken && let Some(top) = self.stack.last_mut() {
            let command = top.handle(intent, &mut self.cx);
            self.obey(command);
        }
        self.restage();
    }

    /// Carries out the actions that work on every screen, and says whether this was one.
    fn act_anywhere(&mut self, intent: Intent) -> bool {
        match intent.action() {
            Some(Action::Mute) => {
                self.cx.toggle_mute();
                let remark = match prompts::first(&self.cx, Action::Mute) {
                    Some(key) if self.cx.muted => format!("Sound off. {key} brings it back."),
                    _ => "Sound on".into(),
                };
                self.cx.toasts.remark(remark);
            }
            Some(Action::Fullscreen) => self.cx.change_settings(|settings| settings.fullscreen ^= true),
            Some(Action::Overlay) => {
                let mode = self.cx.inspector.mode().next();
                self.cx.inspector.set_mode(mode);
                if self.sim().is_none() {
                    self.cx.toasts.remark(format!("Overlay during a run: {}", mode.name()));
                }
            }
            _ => return false,
        }
        true
    }

    fn obey(&mut self, mut command: Command) {
        loop {
            let above_title = (self.stack.len() - 1).max(1);
            match std::mem::replace(&mut command, Command::Stay) {
                Command::Stay => return,
                Command::Push(screen) => self.stack.push(screen),
                Command::Replace(screen) => {
                    self.stack.truncate(above_title);
                    self.stack.push(screen);
                }
                Command::Pop => self.stack.truncate(above_title),
                Command::Answer(choice) => {
                    self.stack.truncate(above_title);
                    command = self.stack[above_title - 1].resume(choice, &mut self.cx);
                }
                Command::Quit => self.quit = true,
            }
            self.idle_seconds = 0.0;
            self.cx.devices.forget_presses();
        }
    }

    fn conduct(&mut self, seconds: f32) {
        let (audio, settings) = (&mut self.cx.audio, self.cx.store.settings());
        if let Some(world) = world_of(&mut self.stack) {
            audio.set_theme(world.theme());
        }
        audio.set_volumes(f32::from(settings.music_volume) / 100.0, f32::from(settings.effects_volume) / 100.0);
        audio.set_muted(self.cx.muted);
        audio.set_suspended(!self.cx.devices.is_focused());
        // The music's volume can't be set by ear in silence.
        let in_options = self.stack.last().is_some_and(|top| top.name() == super::pages::options::NAME);
        audio.set_paused(self.covered == Covered::Paused && !in_options);
        audio.update(seconds);
    }
}

/// The highest world in a stack.
fn world_of(stack: &mut [Box<dyn Screen>]) -> Option<&mut dyn World> {
    stack.iter_mut().rev().find_map(|screen| screen.world())
}
