//! Screenshots: the same screens and renderer as in play, drawn into a texture of any size.

use std::path::{Path, PathBuf};

use glam::vec2;
use macroquad::camera::{Camera2D, set_camera, set_default_camera};
use macroquad::math::Rect;
use macroquad::texture::{Image, render_target};
use macroquad::window::next_frame;

use super::create::run_in_window;
use super::painter::Painter;
use crate::game::app::launch::{Capture, Launch};
use crate::game::app::{Activity, App};
use crate::game::audio::Audio;
use crate::game::input::Device;
use crate::game::platform;
use crate::game::sim::TICKS_PER_SECOND;
use crate::game::store::Store;
use crate::game::ui::{FrameCost, OverlayMode};
use crate::game::view::Canvas;

/// The window is needed only for its GL context.
const WINDOW_SIZE: (u32, u32) = (64, 64);

/// Writes pictures of the game as PNG files, with no sound.
pub fn capture(launch: Launch, store: Store, shots: Capture) -> Result<(), String> {
    let device = if shots.touch { Device::Touch } else { Device::Keyboard };
    let size = vec2(shots.size.0 as f32, shots.size.1 as f32);
    let mut app = App::new(&Launch { muted: false, ..launch }, store, Audio::silent(), device, size)?;
    run_in_window(WINDOW_SIZE, async move {
        let mut painter = Painter::new()?;
        let target = render_target(shots.size.0, shots.size.1);
        let view = Camera2D::from_display_rect(Rect::new(0.0, 0.0, size.x, size.y));
        let camera = Camera2D { render_target: Some(target.clone()), ..view };
        for frame in 0..shots.frames {
            advance_ticks(&mut app, if frame == 0 { shots.ticks } else { shots.every.into() });
            set_camera(&camera);
            painter.paint(&mut app, shots.quality);
            // Changing the camera makes macroquad draw what it has queued.
            set_default_camera();
            let path = if shots.frames == 1 { shots.path.clone() } else { numbered(&shots.path, frame + 1) };
            write_png(&target.texture.get_texture_data(), &path)
                .map_err(|cause| format!("can't write {}: {cause}", path.display()))?;
            next_frame().await;
        }
        Ok(())
    })
}

/// An overlay that covers the game stops its time, so it is compact while the ticks go by.
fn advance_ticks(app: &mut App, ticks: u64) {
    let set_overlay = |app: &mut App, mode| {
        app.context().overlay.set_mode(mode);
        app.resize(app.layout().window.size());
    };
    let mode = app.context().overlay.mode();
    set_overlay(app, if app.layout().covered { OverlayMode::Compact } else { mode });
    play_ticks(app, ticks);
    set_overlay(app, mode);
}

fn play_ticks(app: &mut App, ticks: u64) {
    /// Long enough for a menu to have faded in and counted up.
    const SETTLING_TICKS: u64 = 60;
    /// The length of the overlay's graphs. They record only frames that are drawn, so this many are drawn at the end.
    const OVERLAY_HISTORY_TICKS: u64 = 600;
    let (mut canvas, mut idle_ticks) = (Canvas::new(), 0);
    for ticks_left in (0..ticks).rev() {
        let began = platform::now();
        app.advance(1.0 / TICKS_PER_SECOND as f32);
        if ticks_left < OVERLAY_HISTORY_TICKS {
            let simulated = platform::now();
            canvas.clear();
            app.draw_background(&mut canvas);
            let [simulation_seconds, drawing_seconds] =
                [simulated - began, platform::now() - simulated].map(|it| it as f32);
            app.context().overlay.record(FrameCost { simulation_seconds, drawing_seconds });
        }
        // Once the run is over, any number of ticks leads to the same picture.
        idle_ticks = if app.activity() == Activity::Idle { idle_ticks + 1 } else { 0 };
        if idle_ticks > SETTLING_TICKS {
            return;
        }
    }
}

fn numbered(path: &Path, number: u32) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number:04}.png"));
    path.with_file_name(name)
}

fn write_png(image: &Image, path: &Path) -> Result<(), Box<dyn std::error::Error>> {
    // GL's rows run from the bottom up, and what blending leaves in the alpha channel means nothing.
    let rows = image.bytes.chunks_exact(usize::from(image.width) * 4).rev();
    let pixels: Vec<u8> = rows.flat_map(|row| row.chunks_exact(4)).flat_map(|pixel| &pixel[..3]).copied().collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, image.width.into(), image.height.into());
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()?;
    Ok(std::fs::write(path, file)?)
}

#[test]
fn the_asked_tick_is_reached_under_an_overlay_that_covers_a_small_window() {
    use crate::game::{app::Opening, run::RunOptions, store::pools};
    let launch =
        Launch { overlay: Some(OverlayMode::Full), ..Launch::new(Opening::Run, RunOptions::new(pools::shipped())) };
    let mut app = App::new(&launch, Store::in_memory(), Audio::silent(), Device::Keyboard, vec2(375.0, 553.0)).unwrap();
    for tick in [100, 200] {
        advance_ticks(&mut app, 100);
        assert_eq!((app.sim().unwrap().ticks(), app.layout().covered), (tick, true));
    }
}
