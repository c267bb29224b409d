//! The frame loop: the window, frame pacing and the stack of screens.
//!
//! [`App`] is the whole game without its window. Only `window` needs GL, so tests drive an `App` with no display.

mod launch;
mod stack;
mod status;
mod window;

pub use launch::{Capture, Launch, Opening, SCREEN_NAMES};
pub use status::Status;
pub use window::{Painter, capture, open};

use glam::Vec2;
use macroquad::math::Rect;

use crate::game::audio::Audio;
use crate::game::input::{Action, Device, DeviceEvent, Intent};
use crate::game::locale::tr;
use crate::game::platform;
use crate::game::sim::Sim;
use crate::game::store::Store;
use crate::game::ui::{
    BackgroundState, Clipboard, Command, Context, InputMode, OverlayMode, TapTarget, Transition, clamp_dt, prompts,
};
use crate::game::view::{Canvas, Controls, Layout, Needs};
use crate::overlay::{GameTime, Mode};
use launch::first_stack;
use stack::ScreenStack;

/// How long after the last input a static screen is still drawn at the full frame rate.
const IDLE_AFTER_SECONDS: f32 = 1.0;

/// How often the game needs drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Animating,
    /// Nothing changes until the player acts.
    Idle,
    /// The window is hidden or out of focus.
    Unfocused,
}

/// A stack of screens with the title at the bottom, and everything that they share.
pub struct App {
    stack: ScreenStack,
    cx: Context,
    intents: Vec<Intent>,
    background_state: BackgroundState,
    idle_seconds: f32,
    frames: u64,
    /// Whether a run or a replay that came from outside is open. Its seed and its link are forgotten once it is left.
    has_link: bool,
}

impl App {
    /// Opens as `launch` asks, with prompts for `device` until another is used.
    pub fn new(launch: &Launch, store: Store, audio: Audio, device: Device, window: Vec2) -> Result<Self, String> {
        let mut cx = Context::new(store, audio, device, launch.run.pools, launch.seed_given.then_some(launch.run.seed));
        cx.window = window.max(Vec2::ONE);
        cx.muted |= launch.muted;
        cx.language_asked_for = launch.language_choice();
        cx.apply_language();
        launch.language_problem().inspect(|problem| cx.toasts.notice(problem));
        if let Some(name) = &launch.unknown_name {
            // A notice waits until time stops, and the link may have started a run.
            let text = tr!("unknown-link-name", name = format!("{name:?}"));
            if launch.opening == Opening::Run {
                cx.toasts.feedback(&text);
            }
            cx.toasts.notice(&text);
        }
        if matches!(launch.opening, Opening::Screen(_)) {
            cx.difficulty = launch.run.difficulty;
        }
        cx.inputs = launch.inputs.clone();
        launch.overlay.inspect(|&mode| cx.overlay.set_mode(mode));
        let stack = first_stack(launch, &mut cx)?;
        let mut app = Self {
            stack,
            cx,
            intents: Vec::new(),
            background_state: BackgroundState::Animating,
            idle_seconds: 0.0,
            frames: 0,
            has_link: !matches!(launch.opening, Opening::Title | Opening::Screen(_)),
        };
        app.lay_out();
        Ok(app)
    }

    /// Tells the game its window's size, in logical pixels.
    pub fn resize(&mut self, window: Vec2) {
        self.cx.window = window.max(Vec2::ONE);
        self.lay_out();
    }

    /// Handles one device event at once.
    pub fn feed(&mut self, event: DeviceEvent) {
        let (device, focused) = (self.cx.device(), self.cx.input.is_focused());
        let mut intents = std::mem::take(&mut self.intents);
        self.cx.input.set_dead_zone(self.cx.store.settings().dead_zone);
        self.cx.input.feed(event, &self.cx.store.settings().bindings, &mut intents);
        // A press is on what was drawn, so a new device's layout comes only after it.
        intents.drain(..).for_each(|intent| self.dispatch(intent));
        if self.cx.device() != device {
            self.lay_out();
        }
        self.intents = intents;
        if self.cx.input.is_focused() != focused {
            self.save_progress();
        }
    }

    /// Opens a replay file or code that has come from outside, over whatever is open. A run pauses first.
    pub fn open_replay(&mut self, file: std::io::Result<Vec<u8>>) {
        self.dispatch(Intent::Interrupted);
        self.has_link = true;
        self.apply(Command::OpenReplay(file), None);
        self.lay_out();
    }

    /// Saves the score so far of every open run, tries again whatever couldn't be saved, and reads what other running
    /// games have saved. A run has one entry however often this is called, so call it whenever the game may be closing.
    pub fn save_progress(&mut self) {
        self.stack.save_progress(&mut self.cx.store);
        self.cx.store.sync();
    }

    /// Updates the game by one frame of `seconds`.
    pub fn advance(&mut self, seconds: f32) {
        self.frames += 1;
        self.cx.guard.update(seconds.max(0.0));
        let seconds = if self.cx.input.is_focused() { clamp_dt(seconds) } else { 0.0 };
        self.cx.seconds += seconds;
        self.cx.overlay.update(seconds);
        self.cx.mouse_idle_seconds += seconds;
        self.idle_seconds += seconds;
        if let Some(intent) = self.cx.input.repeated(seconds) {
            self.dispatch(intent);
        }
        self.background_state = self.stack.update_background(seconds);
        if self.input_mode().stops_time()
            && let Some(background) = self.stack.background()
        {
            background.step_covered(&mut self.cx);
        }
        let command = self.stack.top_mut().update(seconds, &mut self.cx);
        self.apply(command, None);
        for notice in self.cx.store.take_notices() {
            self.cx.toasts.notice(&notice);
        }
        self.cx.toasts.update(seconds, self.time_is_stopped());
        self.lay_out();
        self.update_audio(seconds);
    }

    /// Draws what goes under the overlay: the field, the HUD and the water.
    pub fn draw_background(&mut self, canvas: &mut Canvas) {
        if let Some(background) = self.stack.background() {
            background.draw_background(canvas, &self.cx);
            if let Some(sim) = background.sim() {
                self.cx.overlay.inspect(canvas, sim, &self.cx.layout);
            }
        }
    }

    /// Draws what goes over the overlay: the top screen's menu or buttons, and toasts.
    pub fn draw_foreground(&mut self, canvas: &mut Canvas) {
        if !self.cx.layout.covered {
            self.stack.top_mut().draw(canvas, &self.cx);
        }
        self.cx.toasts.draw(canvas, &self.cx.layout, self.time_is_stopped());
    }

    /// Draws the overlay. This alone needs a GL context.
    fn paint_overlay(&mut self) {
        if self.sim().is_some() {
            self.cx.overlay.paint();
        }
    }

    pub fn activity(&self) -> Activity {
        let is_static = self.stack.top().info().is_static
            && self.cx.guard.is_open()
            && self.background_state != BackgroundState::Animating;
        match self.cx.input.is_focused() {
            false => Activity::Unfocused,
            true if is_static && self.idle_seconds > IDLE_AFTER_SECONDS && self.cx.toasts.is_empty() => Activity::Idle,
            true => Activity::Animating,
        }
    }

    /// Whether the player chose to quit.
    pub fn has_quit(&self) -> bool {
        self.stack.has_quit()
    }

    /// Whether the keys are steering a run.
    pub fn is_playing(&self) -> bool {
        self.input_mode() == InputMode::Play
    }

    /// Whether the mouse cursor should show.
    pub fn wants_cursor(&self) -> bool {
        self.input_mode() != InputMode::Play || self.cx.layout.covered || self.cx.mouse_moved_recently()
    }

    /// What has been saved, and the settings in force.
    pub fn store(&self) -> &Store {
        &self.cx.store
    }

    /// The clipboard needs a window, so whoever has one carries out its requests.
    pub fn clipboard(&mut self) -> &mut Clipboard {
        &mut self.cx.clipboard
    }

    /// What a test can see of the game.
    pub fn status(&mut self) -> Status {
        let (screen, targets, ready) = (self.stack.top().info().name, self.targets(), self.cx.guard.is_open());
        Status { ready, ..Status::new(self.frames, screen, targets, self.sim_and_context()) }
    }

    /// Everything that can be tapped, the overlay's buttons included.
    pub fn targets(&self) -> Vec<TapTarget> {
        let layout = self.layout();
        let mut targets = if layout.covered { Vec::new() } else { self.stack.top().targets(&self.cx) };
        let of_overlay = self.cx.overlay.buttons().filter(|_| layout.overlay.w > 0.0);
        targets.extend(of_overlay.map(|(name, area)| TapTarget::button(&format!("overlay {name}"), area)));
        targets
    }

    pub fn layout(&self) -> &Layout {
        &self.cx.layout
    }

    /// Whether a menu or the overlay has stopped the game.
    pub fn time_is_stopped(&self) -> bool {
        self.input_mode().stops_time() || self.cx.layout.covered
    }

    /// The overlay's texts and their rectangles, as of the last `draw_background`.
    pub fn overlay_texts(&self) -> impl Iterator<Item = (&str, Rect)> {
        self.cx.overlay.texts()
    }

    /// The simulation on screen. `None` on the title, whose attract mode doesn't count.
    pub fn sim(&mut self) -> Option<&Sim> {
        self.sim_and_context().0
    }

    fn context(&mut self) -> &mut Context {
        &mut self.cx
    }

    fn sim_and_context(&mut self) -> (Option<&Sim>, &Context) {
        (self.stack.background().and_then(|background| background.sim()), &self.cx)
    }

    /// Deals out the window for the screens that are open now.
    fn lay_out(&mut self) {
        let (under_a_menu, cx) = (self.input_mode().stops_time(), &mut self.cx);
        if cx.apply_language() {
            self.idle_seconds = 0.0;
        }
        if let Some(mode) = cx.overlay_to_come.filter(|_| !under_a_menu || self.stack.is_at_title()) {
            cx.choose_overlay(mode);
        }
        let background = self.stack.background();
        let of_a_run = background.as_deref().filter(|background| background.sim().is_some());
        let needs = Needs {
            controls: of_a_run.map_or(Controls::Play, |background| background.controls()),
            overlay: of_a_run.map_or(Mode::Off, |_| cx.overlay.mode().into()),
            touch: cx.device() == Device::Touch,
        };
        cx.layout = Layout::new(cx.window, needs);
        if under_a_menu || cx.layout.covered {
            cx.layout = cx.layout.under_a_menu(needs);
            cx.layout = cx.layout.with_notices(cx.toasts.height(&cx.layout));
        }
        let time = match self.background_state {
            _ if !under_a_menu => GameTime::Running,
            BackgroundState::Stopped => GameTime::Over,
            _ => GameTime::Held,
        };
        cx.overlay.place(&cx.layout, cx.device(), time, of_a_run.and_then(|background| background.time_warning()));
        cx.menu_placement = background.map(|background| background.menu_placement(cx)).unwrap_or_default();
    }

    fn input_mode(&self) -> InputMode {
        self.stack.top().info().input_mode
    }

    fn dispatch(&mut self, intent: Intent) {
        self.idle_seconds = 0.0;
        if matches!(intent, Intent::Pointer(pointer) if pointer.finger.is_none()) {
            self.cx.mouse_idle_seconds = 0.0;
        }
        let mode = self.input_mode();
        let may_be_global = mode == InputMode::Play || intent.nav().is_none();
        let has_overlay = self.cx.layout.overlay.w > 0.0;
        // A finger on the field only steers, so it needn't wait out the tap that started the run.
        let on_field = matches!(intent, Intent::Pointer(pointer) if self.cx.layout.field.contains(pointer.at));
        let steers = mode == InputMode::Play && on_field && !self.cx.layout.covered;
        self.cx.guard.note(intent, mode == InputMode::Play);
        let overlay_to_come = self.cx.overlay_to_come;
        let handled = !(steers || self.cx.guard.admits(intent))
            || (mode != InputMode::Raw && may_be_global && self.handle_global_action(intent))
            || (mode != InputMode::Raw && has_overlay && self.cx.overlay.handle(intent));
        if !handled {
            let command = self.stack.top_mut().handle(intent, &mut self.cx);
            self.apply(command, Some(intent));
        }
        self.lay_out();
        if let Some(mode) = self.cx.overlay_to_come.filter(|&mode| Some(mode) != overlay_to_come) {
            self.show_overlay_chosen_in_menu(mode, matches!(intent, Intent::Pointer(_)));
        }
    }

    /// A menu must hold still under a pointer, so a mode that would move or cover it waits until the menus close.
    fn show_overlay_chosen_in_menu(&mut self, mode: OverlayMode, by_pointer: bool) {
        let (shown, rows) = (self.cx.overlay.mode(), self.stack.top().targets(&self.cx));
        self.cx.choose_overlay(mode);
        self.lay_out();
        if by_pointer && (self.cx.layout.covered || self.stack.top().targets(&self.cx) != rows) {
            self.cx.overlay.set_mode(shown);
            self.cx.overlay_to_come = Some(mode);
            self.lay_out();
        }
    }

    /// Handles mute, full screen and the overlay key, which work on every screen. Returns whether `intent` was one.
    fn handle_global_action(&mut self, intent: Intent) -> bool {
        match intent.action() {
            Some(Action::Mute) => {
                self.cx.toggle_mute();
                let feedback = match prompts::first_name(&self.cx, Action::Mute) {
                    Some(key) if self.cx.muted => tr!("sound-off", key = key),
                    _ => tr("sound-on").into(),
                };
                self.cx.toasts.feedback(feedback);
            }
            Some(Action::Fullscreen) => self.cx.change_settings(|settings| settings.fullscreen ^= true),
            Some(Action::Overlay) => {
                let mode = self.cx.overlay_choice().next();
                self.cx.choose_overlay(mode);
                if self.sim().is_none() {
                    self.cx.toasts.feedback(tr!("mode-for-runs", mode = mode.label()));
                }
            }
            _ => return false,
        }
        true
    }

    fn apply(&mut self, command: Command, cause: Option<Intent>) {
        if !matches!(command, Command::Stay) {
            self.idle_seconds = 0.0;
            self.save_progress();
            let from_play = self.input_mode() == InputMode::Play;
            self.stack.apply(command, &mut self.cx);
            self.cx.guard.screen_changed(Transition { cause, from_play, to_offer: self.stack.top().info().is_offer });
            if self.stack.is_at_title() && std::mem::take(&mut self.has_link) {
                self.cx.forget_launch();
                platform::forget_link();
            }
        }
    }

    fn update_audio(&mut self, seconds: f32) {
        let (audio, settings) = (&mut self.cx.audio, self.cx.store.settings());
        if let Some(background) = self.stack.background() {
            audio.set_theme(background.theme());
        }
        audio.set_volumes(f32::from(settings.music_volume) / 100.0, f32::from(settings.effects_volume) / 100.0);
        audio.set_muted(self.cx.muted);
        audio.set_suspended(!self.cx.input.is_focused());
        audio.set_paused(
            self.background_state == BackgroundState::Paused && !self.stack.top().info().keeps_music_playing,
        );
        audio.update(seconds);
    }
}
