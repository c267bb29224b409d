//! The frame loop: read events, update, draw, sleep.

use std::cell::Cell;
use std::rc::Rc;

use glam::Vec2;
use macroquad::camera::{Camera2D, set_camera};
use macroquad::miniquad::window::{screen_size, set_ime_enabled};

use super::auto_quality::AutoQuality;
use super::create::run_in_window;
use super::events::EventQueue;
use super::fullscreen::Fullscreen;
use super::pacer::Pacer;
use super::painter::Painter;
use super::size::{WindowedSize, opening_size};
use crate::game::app::launch::Launch;
use crate::game::app::status::Status;
use crate::game::app::{Activity, App};
use crate::game::input::{Device, DeviceEvent};
use crate::game::locale::tr;
use crate::game::platform::{self, Pads};
use crate::game::store::Store;
use crate::game::ui::{Clipboard, FrameCost};
use crate::game::view::Quality;

/// Opens the game, and returns when its window closes. On the web it returns at once, and the page plays on.
pub fn open(launch: Launch, store: Store) -> Result<(), String> {
    run_in_window(opening_size(store.settings(), platform::desktop()), async move {
        let device = if platform::has_touch_screen() { Device::Touch } else { Device::Keyboard };
        let mut app = App::new(&launch, store, platform::sound::open(), device, use_logical_pixels())?;
        if let Some(risk) = platform::take_storage_risk() {
            app.context().toasts.notice(risk.notice());
        }
        if !platform::sound::IS_BUILT {
            app.context().toasts.notice(tr("no-sound"));
        }
        frame_loop(app, Painter::new()?, launch.probe).await;
        Ok(())
    })
}

async fn frame_loop(mut app: App, mut painter: Painter, probe: bool) {
    // An input method would take Z and X for the start of a word.
    set_ime_enabled(false);
    let (mut events, mut pads, mut pacer) = (EventQueue::subscribe(), Pads::open(), Pacer::default());
    let (mut fullscreen, mut cursor) = (Fullscreen::default(), true);
    let mut windowed_size = WindowedSize::default();
    let mut auto_quality = AutoQuality::default();
    let mut last_frame = platform::now();
    let mut slept_until = last_frame;
    let leaving = SaveOnLeaving::start();
    while !app.has_quit() && !platform::is_asked_to_quit() {
        let began = platform::now();
        let seconds = (began - std::mem::replace(&mut last_frame, began)) as f32;
        app.resize(use_logical_pixels());
        let had_input = events.drain(seconds).map(|event| app.feed(event)).count() > 0;
        app.feed(DeviceEvent::Pad(pads.poll()));
        if let Some(file) = platform::take_incoming() {
            app.open_replay(file);
        }
        app.advance(seconds);
        let fixed_quality = app.store().settings().quality;
        let is_fair_sample = fixed_quality.is_none() && app.activity() == Activity::Animating;
        auto_quality.observe(is_fair_sample.then_some(seconds));
        let quality = fixed_quality.unwrap_or(auto_quality.level());
        platform::limit_pixel_density(quality.max_density());
        let simulated = platform::now();
        painter.show(&mut app, quality, had_input);
        let drawn = platform::now();
        let [simulation_seconds, drawing_seconds] = [simulated - began, drawn - simulated].map(|it| it as f32);
        app.context().overlay.record(FrameCost { simulation_seconds, drawing_seconds });

        fullscreen.sync(&mut app);
        windowed_size.observe(&mut app);
        platform::set_playing(app.is_playing());
        sync_clipboard(app.clipboard());
        if cursor != app.wants_cursor() {
            cursor = !cursor;
            macroquad::input::show_mouse(cursor);
        }
        if probe
            && let Ok(status) = serde_json::to_string(&Status { quality: Quality::name(Some(quality)), ..app.status() })
        {
            platform::report_status(&status);
        }
        let sleep_seconds = pacer.sleep_seconds(platform::now() - slept_until, app.activity());
        slept_until = platform::now() + sleep_seconds;
        if sleep_seconds > 0.0 {
            platform::idle_for(sleep_seconds);
        }
        app = leaving.next_frame(app).await;
    }
    windowed_size.save(&mut app);
    app.save_progress();
}

/// Makes drawing use logical pixels, and returns the window's size in them. macroquad's own camera does the same, but on
/// the web it keeps the density that the page opened with.
fn use_logical_pixels() -> Vec2 {
    let size = (Vec2::from(screen_size()) / platform::pixel_density()).max(Vec2::ONE);
    set_camera(&Camera2D { target: size / 2.0, zoom: 2.0 / size, ..Camera2D::default() });
    size
}

fn sync_clipboard(clipboard: &mut Clipboard) {
    let copied = match clipboard {
        Clipboard::Requested(text) => {
            // Logged too, for wherever the clipboard can't be reached.
            platform::report(text);
            platform::copy(text)
        }
        Clipboard::Pending => platform::copy_outcome(),
        Clipboard::Idle | Clipboard::Copied | Clipboard::Refused => return,
    };
    *clipboard =
        copied.map_or(Clipboard::Pending, |copied| if copied { Clipboard::Copied } else { Clipboard::Refused });
}

/// Holds the game between frames, where the browser's events can reach it.
pub struct SaveOnLeaving(Rc<Cell<Option<App>>>);

impl SaveOnLeaving {
    pub fn start() -> Self {
        let between_frames = Rc::new(Cell::new(None::<App>));
        let this = Self(Rc::clone(&between_frames));
        platform::on_leaving(move || {
            let Some(mut app) = between_frames.take() else { return false };
            app.save_progress();
            let saved = !app.store().has_unsaved_scores();
            between_frames.set(Some(app));
            saved
        });
        this
    }

    pub async fn next_frame(&self, app: App) -> App {
        self.0.set(Some(app));
        macroquad::window::next_frame().await;
        self.0.take().expect("saving puts the game back")
    }
}
