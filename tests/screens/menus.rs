//! Options, rebinding and notices.

use macroquad::input::KeyCode;
use macroquad::math::vec2;
use tidepool::game::app::Opening;
use tidepool::game::input::{Action, Device, DeviceEvent, PadButton, Phase};
use tidepool::game::store::{Settings, Store};
use tidepool::game::view::Quality;

use crate::test_app::{TestApp, options};

fn settings(game: &TestApp) -> Settings {
    game.app.store().settings().clone()
}

#[test]
fn the_mouse_opens_and_leaves_every_menu() {
    let mut game = TestApp::at("title");
    let pages = [
        ("play", "difficulty"),
        ("riptide", "difficulty"),
        ("trainer", "trainer"),
        ("how-to-play", "help"),
        ("scores", "scores"),
        ("options", "options"),
        ("credits", "credits"),
    ];
    for (row, screen) in pages {
        game.click(row);
        assert_eq!(game.screen(), screen);
        game.click("back");
    }
    for label in ["play", "hard", "pause", "leave", "quit"] {
        game.click(label);
    }
    assert!(game.app.has_quit());
}

#[test]
fn every_option_changes_its_own_setting_and_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(Some(folder.path()));
    let mut game = TestApp::new(Opening::Screen("options".into()), options(), store, Device::Keyboard);
    type Expected = fn(&mut Settings);
    let rows: [(&str, KeyCode, Expected); 12] = [
        ("music", KeyCode::Left, |settings| settings.music_volume -= 10),
        ("effects", KeyCode::Right, |settings| settings.effects_volume += 10),
        ("mute", KeyCode::Enter, |settings| settings.muted = true),
        ("automatic-fire", KeyCode::Right, |settings| settings.auto_fire = true),
        ("game-speed", KeyCode::Left, |settings| settings.game_speed = 95),
        ("dead-zone", KeyCode::Right, |settings| settings.dead_zone = 25),
        ("full-screen", KeyCode::Enter, |settings| settings.fullscreen = true),
        ("quality", KeyCode::Left, |settings| settings.quality = Some(Quality::Low)),
        ("screen-shake", KeyCode::Left, |settings| settings.shake = false),
        ("reduce-flashes", KeyCode::Enter, |settings| settings.reduce_flashes = true),
        ("dim-backdrop", KeyCode::Enter, |settings| settings.dim_backdrop = true),
        ("colour-blind-palette", KeyCode::Enter, |settings| settings.colour_blind = true),
    ];
    let mut expected = settings(&game);
    for (row, key, change) in rows {
        game.select(row);
        game.key(key);
        change(&mut expected);
        assert_eq!(settings(&game), expected, "{row}");
    }
    assert_eq!(*Store::open(Some(folder.path())).settings(), expected);

    game.key(KeyCode::Escape);
    game.choose("play");
    game.key(KeyCode::Enter);
    game.frames(30);
    assert!(game.status().shots > 0, "fire is automatic");
}

#[test]
fn a_slider_follows_the_mouse_to_both_ends() {
    let mut game = TestApp::at("options");
    let row = game.find("music");
    game.point(None, Phase::Down, row + vec2(100.0, 0.0));
    for (x, volume) in [(900.0, 100), (-900.0, 0)] {
        game.point(None, Phase::Moved, row + vec2(x, 30.0));
        assert_eq!(settings(&game).music_volume, volume);
    }
}

#[test]
fn mute_and_full_screen_work_on_any_screen() {
    for mut game in [TestApp::at("title"), TestApp::at("scores"), TestApp::playing(options())] {
        game.key(KeyCode::M);
        game.key(KeyCode::F11);
        assert!(game.status().muted && settings(&game).fullscreen);
    }
}

#[test]
fn a_rebound_key_plays_and_the_prompts_name_it() {
    let mut game = TestApp::at("controls");
    for (action, key) in [("snap", KeyCode::M), ("restart", KeyCode::T)] {
        game.choose(action);
        game.key(key);
    }
    assert!(!game.status().muted, "the key was bound, not acted on");
    assert_eq!(settings(&game).bindings.keys(Action::Mute), []);
    game.key(KeyCode::Escape);
    game.choose("play");
    game.key(KeyCode::Enter);
    game.key(KeyCode::M);
    game.frames(2);
    assert_eq!(game.status().snaps, 1);
    game.key(KeyCode::Escape);
    game.frames(20);
    game.assert_shows("T Restart");
}

#[test]
fn the_menu_keys_outlast_any_binding() {
    let mut game = TestApp::at("controls");
    for (action, key) in [("mute", KeyCode::Enter), ("overlay", KeyCode::Down), ("fire", KeyCode::Escape)] {
        game.choose(action);
        game.key(key);
    }
    game.choose("reset-to-defaults");
    assert_eq!(settings(&game), Settings::default());
    assert_eq!(game.status().overlay, "off");
}

#[test]
fn a_wait_for_a_key_ends_for_someone_with_only_a_pad() {
    let mut game = TestApp::at("controls");
    game.choose("fire");
    game.button(PadButton::East);
    assert_eq!(game.screen(), "controls");
    game.frames(400);
    game.button(PadButton::East);
    assert_eq!((game.screen(), settings(&game)), ("title", Settings::default()));
}

#[test]
fn a_damaged_file_is_shown_to_the_player_even_if_they_were_away() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("scores.toml"), "[[[").unwrap();
    let mut game = TestApp::new(Opening::Title, options(), Store::open(Some(folder.path())), Device::Keyboard);
    game.app.feed(DeviceEvent::Focus(false));
    game.frames(3600);
    game.app.feed(DeviceEvent::Focus(true));
    game.frames(30);
    game.assert_shows("scores.toml");
}

#[test]
fn the_wheel_never_leaves_the_selected_row_out_of_sight() {
    let mut game = TestApp::at("trainer");
    for notches in [-3.0, -100.0, 2.5, 100.0] {
        let before = game.status().items;
        game.app.feed(DeviceEvent::Wheel(notches));
        let status = game.status();
        assert!(status.items != before && status.selected.is_some(), "{status:?}");
    }
}
