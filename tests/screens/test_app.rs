//! `TestApp`: sends input to an `App` that has no window, and reads what it shows.

use macroquad::input::KeyCode;
use macroquad::math::{Vec2, vec2};
use tidepool::game::app::{App, Launch, Opening, Status};
use tidepool::game::audio::Audio;
use tidepool::game::bot::BotKind;
use tidepool::game::input::{Device, DeviceEvent, PadButton, PadState, Phase, Pointer};
use tidepool::game::locale::Language;
use tidepool::game::run::{Run, RunOptions};
use tidepool::game::sim::{Input, Outcome, Sim};
use tidepool::game::store::{Store, pools};
use tidepool::game::ui::OverlayMode;
use tidepool::game::view::Canvas;

pub const TICK: f32 = 1.0 / 60.0;
pub const DESKTOP: Vec2 = vec2(1280.0, 720.0);
pub const PHONE: Vec2 = vec2(390.0, 844.0);

pub fn options() -> RunOptions {
    RunOptions::new(pools::shipped())
}

/// In English, whatever the system's language is.
pub fn launch(opening: Opening, run: RunOptions) -> Launch {
    let (overlay, language) = (Some(OverlayMode::Off), Some("en".into()));
    Launch { overlay, language, ..Launch::new(opening, run) }
}

pub struct TestApp {
    pub app: App,
}

impl TestApp {
    pub fn new(opening: Opening, run: RunOptions, store: Store, device: Device) -> Self {
        Self::with_overlay(opening, run, store, device, OverlayMode::Off)
    }

    pub fn with_overlay(opening: Opening, run: RunOptions, store: Store, device: Device, overlay: OverlayMode) -> Self {
        Self::launched(&Launch { overlay: Some(overlay), ..launch(opening, run) }, store, device)
    }

    pub fn in_language(language: Language, opening: Opening, run: RunOptions, store: Store, device: Device) -> Self {
        Self::launched(&Launch { language: Some(language.code().into()), ..launch(opening, run) }, store, device)
    }

    pub fn launched(launch: &Launch, store: Store, device: Device) -> Self {
        let window = if device == Device::Touch { PHONE } else { DESKTOP };
        Self { app: App::new(launch, store, Audio::silent(), device, window).unwrap() }
    }

    pub fn at(screen: &str) -> Self {
        Self::new(Opening::Screen(screen.into()), options(), Store::in_memory(), Device::Keyboard)
    }

    pub fn playing(run: RunOptions) -> Self {
        Self::new(Opening::Run, run, Store::in_memory(), Device::Keyboard)
    }

    pub fn status(&mut self) -> Status {
        self.app.status()
    }

    pub fn screen(&mut self) -> &'static str {
        self.status().screen
    }

    pub fn sim(&mut self) -> &Sim {
        self.app.sim().expect("a run is on show")
    }

    pub fn position(&mut self) -> Vec2 {
        self.sim().player().body.pos
    }

    pub fn frames(&mut self, count: u32) {
        (0..count).for_each(|_| self.app.advance(TICK));
    }

    /// Waits for another screen, and then for it to take keys.
    pub fn wait_for(&mut self, screen: &str) {
        for _ in 0..6000 {
            if self.screen() == screen {
                self.frames(30);
                return self.wait_until_ready();
            }
            self.app.advance(0.1);
        }
        panic!("ten minutes on, the screen is {} and not {screen}", self.screen());
    }

    /// Waits as a person would between one screen and the next.
    pub fn wait_until_ready(&mut self) {
        while !self.status().ready {
            self.frames(1);
        }
    }

    /// Waits for an opened replay to have been played through.
    pub fn wait_for_proof(&mut self) {
        assert_eq!(self.screen(), "opened-replay");
        while self.rows() == ["replay.cancel"] {
            self.frames(1);
        }
        self.frames(20);
    }

    /// Waits out the moment for which time is held after a pause.
    pub fn wait_until_running(&mut self) {
        let tick = self.sim().ticks();
        assert!((0..60).any(|_| (self.frames(1), self.sim().ticks() != tick).1), "time is still held");
    }

    pub fn hold(&mut self, code: KeyCode) {
        self.app.feed(DeviceEvent::KeyDown { code, repeat: false });
    }

    pub fn release(&mut self, code: KeyCode) {
        self.app.feed(DeviceEvent::KeyUp(code));
    }

    /// Presses and releases a key, with no time between.
    pub fn key(&mut self, code: KeyCode) {
        self.hold(code);
        self.release(code);
    }

    pub fn pad(&mut self, stick: [f32; 2], held: u32) {
        self.app.feed(DeviceEvent::Pad(Some(PadState { stick, held })));
    }

    pub fn button(&mut self, button: PadButton) {
        self.pad([0.0; 2], button.bit());
        self.pad([0.0; 2], 0);
    }

    /// Plays `run` with the pad's stick and buttons as the expert does, until it ends or `stop` says so.
    pub fn play_like_the_expert(&mut self, run: &RunOptions, stop: impl Fn(&Sim) -> bool) {
        self.play_like(&mut Run::new(RunOptions { bot: Some(BotKind::Expert), ..run.clone() }), stop);
    }

    /// As [`Self::play_like_the_expert`], with a run that may have been played already.
    pub fn play_like(&mut self, expert: &mut Run, stop: impl Fn(&Sim) -> bool) {
        while self.sim().outcome() == Outcome::Running && !stop(self.sim()) {
            let tick = self.sim().ticks();
            expert.play_until(tick + 1);
            let input: Input = *expert.log().get(tick as usize).expect("the pad plays as the expert did");
            let direction = input.direction();
            // Undoes the stick's dead zone.
            let stick = direction.normalize_or_zero() * (0.2 + 0.7 * direction.length());
            let held = [(input.fire, 7), (input.snap, 1), (input.focus, 5)].map(|(down, bit)| u32::from(down) << bit);
            self.pad(stick.into(), held.iter().sum());
            self.frames(1);
        }
        self.pad([0.0; 2], 0);
    }

    /// Ends the run from the pause menu.
    pub fn end_run(&mut self) {
        self.key(KeyCode::Escape);
        self.choose("end-run");
        self.wait_for("results");
    }

    pub fn rows(&mut self) -> Vec<String> {
        self.status().items.into_iter().map(|item| item.id).collect()
    }

    pub fn point(&mut self, finger: Option<u64>, phase: Phase, at: Vec2) {
        self.app.feed(DeviceEvent::Pointer(Pointer { finger, phase, at }));
    }

    /// Where the row or button with this id is.
    pub fn find(&mut self, id: &str) -> Vec2 {
        let status = self.status();
        let row = status.items.iter().find(|item| item.id == id).map(|item| [item.x, item.y]);
        row.or(status.buttons.get(id).copied()).unwrap_or_else(|| panic!("no {id:?} in {status:?}")).into()
    }

    pub fn press_at(&mut self, finger: Option<u64>, at: Vec2) {
        self.point(finger, Phase::Down, at);
        self.point(finger, Phase::Up, at);
    }

    pub fn click(&mut self, id: &str) {
        self.wait_until_ready();
        let at = self.find(id);
        self.press_at(None, at);
    }

    pub fn tap(&mut self, id: &str) {
        self.wait_until_ready();
        let at = self.find(id);
        self.press_at(Some(9), at);
    }

    /// Goes down the menu to a row.
    pub fn select(&mut self, id: &str) {
        self.wait_until_ready();
        for _ in 0..40 {
            if self.status().selected.as_deref() == Some(id) {
                return;
            }
            self.key(KeyCode::Down);
        }
        panic!("no row {id:?} in {:?}", self.status());
    }

    pub fn choose(&mut self, id: &str) {
        self.select(id);
        self.key(KeyCode::Enter);
    }

    pub fn back(&mut self) {
        self.wait_until_ready();
        self.key(KeyCode::Escape);
    }

    /// What is drawn over the background.
    pub fn foreground(&mut self) -> Canvas {
        let mut canvas = Canvas::recording();
        self.app.draw_foreground(&mut canvas);
        canvas
    }

    /// The texts of the field and the HUD, and then those over them.
    pub fn all_texts(&mut self) -> String {
        let mut canvas = Canvas::recording();
        self.app.draw_background(&mut canvas);
        self.app.draw_foreground(&mut canvas);
        Vec::from_iter(canvas.texts().iter().map(|(text, _)| text.as_str())).join(" ")
    }

    #[track_caller]
    pub fn assert_shows(&mut self, words: &str) {
        let texts: Vec<String> = self.foreground().texts().iter().map(|(text, _)| text.clone()).collect();
        assert!(texts.join(" ").contains(words), "{words:?} is not in {texts:?}");
    }
}
