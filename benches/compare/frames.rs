//! Whole frames of real scenes in a 1280 × 720 window: a tick, the bot, the drawing, and showing the finished pixels.

use std::time::Instant;

use macroquad::miniquad::conf::{Conf, Platform};
use macroquad::prelude::{next_frame, vec2};
use tidepool::game::app::{App, Launch, Opening, Painter};
use tidepool::game::audio::Audio;
use tidepool::game::bot::BotKind;
use tidepool::game::content::Start;
use tidepool::game::input::Device;
use tidepool::game::platform;
use tidepool::game::replay::{Handling, Recording};
use tidepool::game::run::{Run, RunOptions};
use tidepool::game::sim::{Difficulty, Place};
use tidepool::game::store::{InputScript, Store, pools};
use tidepool::game::view::Quality;

use crate::table::{Table, Target};
use crate::window;

const SIZE: (i32, i32) = (1280, 720);
const TICK_SECONDS: f32 = 1.0 / 60.0;
const FRAME_NS: f64 = 1e9 / 60.0;
/// A scene's row is the mean of this many frames, spread evenly over 15 seconds from its first tick.
const FRAMES: u32 = 60;
const TICKS_APART: u32 = 15;
const FIRST_TICK: u32 = 300;
/// A row's name, where it starts, and its first tick. `None` is the title.
const SCENES: [(&str, Option<&str>, u32); 5] = [
    ("shallows", Some("shallows"), FIRST_TICK),
    ("kelp", Some("kelp"), FIRST_TICK),
    ("maelstrom", Some("trench/maelstrom"), FIRST_TICK),
    // From the sun's first rays until its bubbles are scored.
    ("finale", Some("trench/last-light"), 1_020),
    ("title", None, FIRST_TICK),
];
const QUALITIES: [Quality; 3] = [Quality::High, Quality::Medium, Quality::Low];
/// The Aquarium, which never ends, an hour in against a minute in.
const AGED: &str = "scene_after_an_hour";
/// A race against the same inputs played alone.
const RACE: &str = "scene_race";

pub fn rows(table: &mut Table) {
    let scenes =
        SCENES.iter().flat_map(|&(scene, start, tick)| QUALITIES.map(|quality| (scene, (start, tick), quality)));
    let scenes = scenes.map(|(scene, start, it)| (format!("scene_{scene}_{}", Quality::name(Some(it))), start, it));
    let scenes = Vec::from_iter(scenes);
    let sixty_a_second = |quality| (quality == Quality::Low).then_some(Target { floor: 1.0, goal: 1.0 });
    let mut rows = Vec::from_iter(scenes.iter().map(|(name, _, quality)| (name.as_str(), sixty_a_second(*quality))));
    rows.push((AGED, Some(Target { floor: 0.9, goal: 1.0 })));
    rows.push((RACE, Some(Target { floor: 0.91, goal: 1.0 })));
    window::rows(table, "frames", &rows, |wanted| {
        let platform = Platform { swap_interval: Some(0), ..Platform::default() };
        let conf = Conf { window_width: SIZE.0, window_height: SIZE.1, platform, ..Conf::default() };
        let scenes = scenes.clone();
        macroquad::Window::from_config(conf, async move {
            let mut painter = Painter::new().expect("the driver draws instances");
            for (name, (start, tick), quality) in scenes.into_iter().filter(|scene| wanted.contains(&scene.0)) {
                let [ours] = mean_frames(&mut painter, [app_at(start, tick)], quality).await;
                window::report(name, ours, FRAME_NS);
            }
            if wanted.iter().any(|name| name == AGED) {
                let apps = [60, 1].map(|minutes| app_at(Some("aquarium"), minutes * 60 * 60));
                let [old, young] = mean_frames(&mut painter, apps, Quality::High).await;
                window::report(AGED, old, young);
            }
            if wanted.iter().any(|name| name == RACE) {
                // The plainest quality, at which a ghost is the largest share of a frame.
                let [race, alone] = mean_frames(&mut painter, race_and_alone(), Quality::Low).await;
                window::report(RACE, race, alone);
            }
        });
    });
}

fn app_at(start: Option<&str>, ticks: u32) -> App {
    let mut run =
        RunOptions { seed: 1, bot: Some(BotKind::Expert), invincible: true, ..RunOptions::new(pools::shipped()) };
    run.start = start.map_or(run.start, |name| name.parse().expect("the game has this start"));
    let opening = if start.is_some() { Opening::Run } else { Opening::Title };
    app_after(Launch::new(opening, run), ticks)
}

fn race_and_alone() -> [App; 2] {
    let options = RunOptions {
        start: Start::Story(Place::Kelp),
        difficulty: Difficulty::Easy,
        ..RunOptions::new(pools::shipped())
    };
    let mut rival = Run::new(RunOptions { bot: Some(BotKind::Expert), ..options.clone() });
    rival.play_until(3_600);
    let file = Recording::of(&rival, Handling::default(), platform::today()).to_file();
    let inputs = InputScript::parse("", "3600 fire").ok();
    [Opening::Replay { file, race: true }, Opening::Run].map(|opening| {
        app_after(Launch { inputs: inputs.clone(), ..Launch::new(opening, options.clone()) }, FIRST_TICK)
    })
}

fn app_after(launch: Launch, ticks: u32) -> App {
    let launch = Launch { language: Some("en".into()), muted: true, ..launch };
    let size = vec2(SIZE.0 as f32, SIZE.1 as f32);
    let mut app = App::new(&launch, Store::in_memory(), Audio::silent(), Device::Keyboard, size).expect("it opens");
    (0..ticks).for_each(|_| app.advance(TICK_SECONDS));
    assert!(app.sim().is_none_or(|sim| sim.ticks() > u64::from(ticks) * 9 / 10), "the scene has played on");
    app
}

/// Each app's mean frame time, with their frames taken in turn.
async fn mean_frames<const N: usize>(painter: &mut Painter, mut apps: [App; N], quality: Quality) -> [f64; N] {
    /// The driver compiles shaders in these.
    const WARM_UP_FRAMES: u32 = 3;
    let mut means = [0.0; N];
    for frame in 0..WARM_UP_FRAMES + FRAMES {
        for (app, mean) in apps.iter_mut().zip(&mut means) {
            let began = Instant::now();
            app.advance(TICK_SECONDS);
            painter.paint(app, quality);
            next_frame().await;
            // SAFETY: the window's GL context is current on this thread.
            #[allow(unsafe_code)]
            unsafe {
                macroquad::miniquad::gl::glFinish();
            }
            if frame >= WARM_UP_FRAMES {
                *mean += began.elapsed().as_nanos() as f64 / f64::from(FRAMES);
                (1..TICKS_APART).for_each(|_| app.advance(TICK_SECONDS));
            }
        }
    }
    means
}
