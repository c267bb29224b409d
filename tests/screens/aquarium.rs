//! The Aquarium, with each device.

use macroquad::input::KeyCode;
use macroquad::math::{Rect, vec2};
use tidepool::KeyStats;
use tidepool::game::app::Opening;
use tidepool::game::content::Start;
use tidepool::game::input::{Device, PadButton};
use tidepool::game::run::RunOptions;
use tidepool::game::sim::{KeyConfig, PoolKey};
use tidepool::game::store::Store;
use tidepool::game::view::Canvas;

use crate::test_app::{TestApp, launch, options};

fn open_aquarium(device: Device) -> TestApp {
    TestApp::new(Opening::Run, RunOptions { start: Start::Aquarium, ..options() }, Store::in_memory(), device)
}

fn bubbles(game: &mut TestApp) -> KeyStats {
    game.sim().pool_stats(PoolKey::Bubble)
}

fn panel(game: &mut TestApp) -> Vec<(String, Rect)> {
    let mut canvas = Canvas::recording();
    game.app.draw_background(&mut canvas);
    canvas.texts().to_vec()
}

#[track_caller]
fn assert_says(game: &mut TestApp, words: &str) {
    let all = panel(game).into_iter().map(|(text, _)| text).collect::<Vec<_>>().join(" ");
    assert!(all.contains(words), "no {words:?} in {all:?}");
}

#[test]
fn it_opens_from_the_title_with_the_overlay_and_a_pool_that_suffices() {
    let mut game = TestApp::at("title");
    game.choose("aquarium");
    assert_eq!((game.screen(), game.status().overlay), ("aquarium", "full"));
    game.frames(17);
    assert_eq!(bubbles(&mut game).taken, 0);
    game.frames(1);
    assert_eq!(bubbles(&mut game).taken, 1);
    game.frames(582);
    assert_says(&mut game, "12 entities have served 33 bubbles");
    assert!(game.sim().pool_stats(PoolKey::Footprint).taken > 10, "the shrimp walks by itself");
    assert_eq!(game.overlay_line("bubble")[3], "9");

    game.key(KeyCode::Escape);
    game.choose("leave");
    assert_eq!((game.screen(), game.status().overlay), ("title", "off"));
}

#[test]
fn each_dial_changes_the_pool_and_the_sentence() {
    let mut game = open_aquarium(Device::Keyboard);
    game.select("prewarm");
    (0..5).for_each(|_| game.key(KeyCode::Left));
    assert_says(&mut game, "The pool is empty");
    game.frames(170);
    assert_eq!(bubbles(&mut game).grown, 9);
    assert_says(&mut game, "the pool grew");

    game.click("cap more");
    game.frames(300);
    assert!(bubbles(&mut game).live <= 4 && bubbles(&mut game).refused > 0);
    assert_says(&mut game, "At the cap of 4 the pool refuses");

    game.tap("at-the-cap more");
    game.frames(120);
    assert!(bubbles(&mut game).recycled > 0);
    assert_says(&mut game, "takes the place of the oldest");

    for button in [PadButton::Up, PadButton::Left, PadButton::Down, PadButton::Down, PadButton::Right] {
        game.button(button);
    }
    let before = bubbles(&mut game);
    game.frames(300);
    let after = bubbles(&mut game);
    assert_eq!((after.idle, after.reused), (0, before.reused));
    assert_eq!(after.created - before.created, after.taken - before.taken);
    assert_says(&mut game, "Reuse is off");
    game.key(KeyCode::Enter);
    assert_says(&mut game, "Tick, reuse off");
}

#[test]
fn the_vent_can_be_slowed_and_paused_and_the_overlay_shows_its_scope() {
    let mut game = TestApp::at("title");
    game.choose("aquarium");
    let after = |game: &mut TestApp, button, presses| {
        (0..presses).for_each(|_| game.click(button));
        let before = bubbles(game).taken;
        game.frames(360);
        (bubbles(game).taken - before, Vec::from_iter(game.overlay().into_iter().map(|(text, _)| text)))
    };
    let (taken, texts) = after(&mut game, "vent-time less", 1);
    assert!(taken == 10 && texts.contains(&"50%".into()), "{taken} {texts:?}");
    let (taken, texts) = after(&mut game, "vent-time less", 3);
    assert!(taken == 0 && texts.contains(&"paused".into()), "{taken} {texts:?}");
    game.key(KeyCode::R);
    assert_eq!(after(&mut game, "rate more", 0).0, 0, "a restart keeps the dial");
    assert_eq!(after(&mut game, "vent-time more", 4).0, 20);
}

#[test]
fn the_rate_stops_at_a_hundred_thousand_live() {
    let mut game = open_aquarium(Device::Touch);
    (0..30).for_each(|_| game.tap("rate more"));
    game.frames(175);
    assert!((99_000..=101_000).contains(&bubbles(&mut game).live), "{:?}", bubbles(&mut game));

    (0..9).for_each(|_| game.tap("cap more"));
    (0..2).for_each(|_| game.tap("overlay"));
    game.frames(5);
    for window in [vec2(390.0, 844.0), vec2(844.0, 390.0), vec2(1280.0, 720.0)] {
        game.app.resize(window);
        let texts = game.overlay();
        assert!(texts.iter().any(|(text, _)| text == "100,000"));
        assert!(texts.iter().all(|(text, _)| !text.contains('…')), "{texts:?}");
    }
}

#[test]
fn a_pools_file_sets_the_dials_and_they_step_from_there() {
    let mut run = RunOptions { start: Start::Aquarium, ..options() };
    run.pools[PoolKey::Bubble] = KeyConfig { prewarm: 5, max_live: Some(u32::MAX), ..KeyConfig::default() };
    let mut game = TestApp::playing(run);
    assert_eq!(bubbles(&mut game).created, 5);
    ["prewarm more", "cap more", "cap less"].into_iter().for_each(|button| game.click(button));
    assert_eq!(bubbles(&mut game).created, 8);
    assert_eq!(game.sim().pool_config()[PoolKey::Bubble].max_live, Some(100_000));
}

#[test]
fn arrows_work_the_dials_and_the_other_movement_keys_walk() {
    let [mut left_alone, mut arrowed, mut walked] = [Device::Keyboard; 3].map(open_aquarium);
    arrowed.hold(KeyCode::Up);
    walked.hold(KeyCode::W);
    [&mut left_alone, &mut arrowed, &mut walked].into_iter().for_each(|game| game.frames(60));
    assert_eq!(arrowed.position(), left_alone.position());
    assert!(walked.position().y < left_alone.position().y - 100.0);
    assert_eq!([arrowed, walked].map(|mut game| game.status().selected.unwrap()), ["vent-time", "rate"]);
}

#[test]
fn no_words_collide_in_any_state() {
    for window in [vec2(1280.0, 720.0), vec2(1920.0, 1080.0), vec2(390.0, 844.0), vec2(844.0, 390.0)] {
        let mut game = open_aquarium(if window.x < 1000.0 { Device::Touch } else { Device::Keyboard });
        game.app.resize(window);
        let buttons = ["rate more", "rate more", "cap more", "at-the-cap more", "cap less", "reuse more", "reuse more"];
        for (step, button) in ["overlay", "overlay"].into_iter().chain(buttons).enumerate() {
            if window.x < 1000.0 {
                game.tap(button)
            } else {
                game.click(button)
            }
            game.frames(if step % 2 == 0 { 100 } else { 250 });
            let mut texts = if game.app.layout().covered { Vec::new() } else { panel(&mut game) };
            texts.extend(game.overlay());
            if game.app.layout().covered {
                game.tap("overlay Compact");
            }
            for (index, (text, area)) in texts.iter().enumerate() {
                let inside = area.point().min_element() >= 0.0 && (area.point() + area.size()).cmple(window).all();
                assert!(inside && (text == "…" || !text.contains('…')), "{text:?} at {area:?} in {window}");
                for (other, place) in &texts[..index] {
                    let apart = area.intersect(*place).is_none_or(|both| both.w.min(both.h) < 1.0);
                    assert!(apart, "{text:?} is on {other:?} in {window}");
                }
            }
        }
    }
}

#[test]
fn a_link_opens_it_with_the_fullest_overlay_that_leaves_the_tank_running() {
    for (device, overlay) in [(Device::Keyboard, "full"), (Device::Touch, "compact")] {
        let mut launch = launch(Opening::Run, RunOptions { start: Start::Aquarium, ..options() });
        launch.overlay = None;
        let mut game = TestApp::launched(&launch, Store::in_memory(), device);
        game.frames(30);
        assert_eq!((game.status().overlay, game.sim().ticks()), (overlay, 30));
    }
}
