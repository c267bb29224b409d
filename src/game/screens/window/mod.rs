//! The window and its frame loop: the only part of the screens that needs a display.

mod camera;
mod events;
mod pacer;
mod still;

use std::cell::Cell;
use std::rc::Rc;

use glam::vec2;
use macroquad::miniquad::conf::Conf;
use macroquad::miniquad::window::set_ime_enabled;
use macroquad::window::{clear_background, next_frame, screen_height, screen_width};

pub use camera::capture;

use super::app::{Activity, App};
use super::inspector::FrameCost;
use super::launch::Launch;
use crate::game::input::{Device, DeviceEvent};
use crate::game::platform::{self, Pads};
use crate::game::store::Store;
use crate::game::view::{Canvas, Renderer, palette, window_icon};
use events::Events;
use pacer::Pacer;
use still::Still;

const WINDOW_SIZE: (u32, u32) = (1280, 720);

/// Opens the game, and returns when its window closes. On the web it returns at once, and the page plays on.
pub fn open(launch: Launch, store: Store) -> Result<(), String> {
    in_window(WINDOW_SIZE, async move {
        let device = if platform::has_touch_screen() { Device::Touch } else { Device::Keyboard };
        let app = App::new(&launch, store, platform::sound::open(), device)?;
        frame_loop(app, Painter::new()?, launch.probe).await;
        Ok(())
    })
}

fn in_window(size: (u32, u32), work: impl Future<Output = Result<(), String>> + 'static) -> Result<(), String> {
    let conf = Conf {
        window_title: "Tidepool".into(),
        window_width: size.0 as i32,
        window_height: size.1 as i32,
        high_dpi: true,
        icon: Some(window_icon()),
        ..Conf::default()
    };
    let failure = Rc::new(Cell::new(None));
    let told = Rc::clone(&failure);
    platform::open_window(conf, async move {
        if let Err(cause) = work.await {
            // On the web nobody is left waiting for the result.
            if Rc::strong_count(&told) == 1 {
                platform::report(&cause);
            }
            told.set(Some(cause));
        }
    })?;
    failure.take().map_or(Ok(()), Err)
}

async fn frame_loop(mut app: App, mut painter: Painter, probe: bool) {
    // An input method would take Z and X for the start of a word.
    set_ime_enabled(false);
    let (mut events, mut pads, mut pacer) = (Events::subscribe(), Pads::open(), Pacer::default());
    let (mut fullscreen, mut cursor) = (Fullscreen::default(), true);
    let mut last_frame = platform::now();
    let mut rested_until = last_frame;
    while !app.has_quit() {
        let began = platform::now();
        let seconds = (began - std::mem::replace(&mut last_frame, began)) as f32;
        app.resize(vec2(screen_width(), screen_height()));
        let prodded = events.drain(seconds).map(|event| app.feed(event)).count() > 0;
        app.feed(DeviceEvent::Pad(pads.poll()));
        app.advance(seconds);
        let simulated = platform::now();
        painter.show(&mut app, prodded);
        let drawn = platform::now();
        let [simulation_seconds, drawing_seconds] = [simulated - began, drawn - simulated].map(|it| it as f32);
        app.context().inspector.record(FrameCost { simulation_seconds, drawing_seconds });

        fullscreen.keep_in_step(&mut app);
        if cursor != app.wants_cursor() {
            cursor = !cursor;
            macroquad::input::show_mouse(cursor);
        }
        if probe && let Ok(status) = serde_json::to_string(&app.status()) {
            platform::report_status(&status);
        }
        let rest = pacer.rest(platform::now() - rested_until, app.activity());
        rested_until = platform::now() + rest;
        if rest > 0.0 {
            platform::rest(rest);
        }
        next_frame().await;
    }
}

/// Draws the game's three layers: the world, the overlay and the menus.
struct Painter {
    renderer: Renderer,
    canvas: Canvas,
    still: Option<Still>,
}

impl Painter {
    fn new() -> Result<Self, String> {
        Ok(Self { renderer: Renderer::new()?, canvas: Canvas::new(), still: None })
    }

    /// Fills the window, with the last frame if nothing moves and no event has `prodded` the game.
    fn show(&mut self, app: &mut App, prodded: bool) {
        let moving = app.activity() == Activity::Moving;
        if let Some(stale) = self.still.take_if(|still| moving || prodded || !still.fits_window()) {
            stale.discard();
        }
        if let Some(still) = &self.still {
            return still.show();
        }
        self.paint(app);
        self.still = (!moving).then(Still::take);
    }

    fn paint(&mut self, app: &mut App) {
        clear_background(palette::INK);
        self.canvas.clear();
        app.draw_world(&mut self.canvas);
        self.renderer.draw(&self.canvas);
        app.paint_overlay();
        self.canvas.clear();
        app.draw_menus(&mut self.canvas);
        self.renderer.draw(&self.canvas);
    }
}

/// Keeps the window and the full-screen setting alike, whichever of them changes.
#[derive(Default)]
struct Fullscreen {
    asked: bool,
    seen: bool,
}

impl Fullscreen {
    fn keep_in_step(&mut self, app: &mut App) {
        let wanted = app.store().settings().fullscreen;
        if wanted != self.asked {
            self.asked = wanted;
            platform::set_fullscreen(wanted);
        }
        // A browser leaves full screen by itself when Esc is pressed.
        if let Some(actual) = platform::is_fullscreen().filter(|&actual| actual != self.seen) {
            (self.seen, self.asked) = (actual, actual);
            app.context().change_settings(|settings| settings.fullscreen = actual);
        }
    }
}
