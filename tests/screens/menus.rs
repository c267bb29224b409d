//! Options, rebinding and notices.

use macroquad::input::KeyCode;
use macroquad::math::vec2;
use tidepool::game::input::{Action, Device, DeviceEvent, PadButton, Phase};
use tidepool::game::screens::Opening;
use tidepool::game::store::{Settings, Store};

use crate::seat::{Seat, options};

fn settings(seat: &Seat) -> Settings {
    seat.app.store().settings().clone()
}

#[test]
fn the_mouse_opens_and_leaves_every_menu() {
    let mut seat = Seat::at("title");
    let pages = [
        ("Play", "difficulty"),
        ("Riptide", "difficulty"),
        ("Trainer", "trainer"),
        ("How to play", "help"),
        ("Scores", "scores"),
        ("Options", "options"),
        ("Credits", "credits"),
    ];
    for (row, screen) in pages {
        seat.click(row);
        assert_eq!(seat.screen(), screen);
        seat.click("back");
    }
    for label in ["Play", "Hard", "pause", "Leave", "Quit"] {
        seat.click(label);
    }
    assert!(seat.app.has_quit());
}

#[test]
fn every_option_changes_its_own_setting_and_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(Some(folder.path()));
    let mut seat = Seat::new(Opening::Screen("options".into()), options(), store, Device::Keyboard);
    type Expected = fn(&mut Settings);
    let rows: [(&str, KeyCode, Expected); 10] = [
        ("Music", KeyCode::Left, |settings| settings.music_volume -= 10),
        ("Effects", KeyCode::Right, |settings| settings.effects_volume += 10),
        ("Mute", KeyCode::Enter, |settings| settings.muted = true),
        ("Automatic fire", KeyCode::Right, |settings| settings.auto_fire = true),
        ("Game speed", KeyCode::Left, |settings| settings.game_speed = 95),
        ("Full screen", KeyCode::Enter, |settings| settings.fullscreen = true),
        ("Screen shake", KeyCode::Left, |settings| settings.shake = false),
        ("Reduce flashes", KeyCode::Enter, |settings| settings.reduce_flashes = true),
        ("Dim backdrop", KeyCode::Enter, |settings| settings.dim_backdrop = true),
        ("Colour-blind palette", KeyCode::Enter, |settings| settings.colour_blind = true),
    ];
    let mut expected = settings(&seat);
    for (row, key, change) in rows {
        seat.select(row);
        seat.key(key);
        change(&mut expected);
        assert_eq!(settings(&seat), expected, "{row}");
    }
    assert_eq!(*Store::open(Some(folder.path())).settings(), expected);

    seat.key(KeyCode::Escape);
    seat.choose("Play");
    seat.key(KeyCode::Enter);
    seat.frames(30);
    assert!(seat.status().shots > 0, "fire is automatic");
}

#[test]
fn a_slider_follows_the_mouse_to_both_ends() {
    let mut seat = Seat::at("options");
    let row = seat.find("Music");
    seat.point(None, Phase::Down, row + vec2(100.0, 0.0));
    for (x, volume) in [(900.0, 100), (-900.0, 0)] {
        seat.point(None, Phase::Moved, row + vec2(x, 30.0));
        assert_eq!(settings(&seat).music_volume, volume);
    }
}

#[test]
fn mute_and_full_screen_work_on_any_screen() {
    for mut seat in [Seat::at("title"), Seat::at("scores"), Seat::playing(options())] {
        seat.key(KeyCode::M);
        seat.key(KeyCode::F11);
        assert!(seat.status().muted && settings(&seat).fullscreen);
    }
}

#[test]
fn a_rebound_key_plays_and_the_prompts_name_it() {
    let mut seat = Seat::at("controls");
    for (action, key) in [("Snap", KeyCode::M), ("Restart", KeyCode::T)] {
        seat.choose(action);
        seat.key(key);
    }
    assert!(!seat.status().muted, "the key was bound, not obeyed");
    assert_eq!(settings(&seat).bindings.keys(Action::Mute)[0].name(), "X");
    seat.key(KeyCode::Escape);
    seat.choose("Play");
    seat.key(KeyCode::Enter);
    seat.key(KeyCode::M);
    seat.frames(2);
    assert_eq!(seat.status().snaps, 1);
    seat.key(KeyCode::Escape);
    seat.frames(20);
    seat.assert_shows("T Restart");
}

#[test]
fn the_menu_keys_outlast_any_binding() {
    let mut seat = Seat::at("controls");
    for (action, key) in [("Mute", KeyCode::Enter), ("Overlay", KeyCode::Down), ("Fire", KeyCode::Escape)] {
        seat.choose(action);
        seat.key(key);
    }
    seat.choose("Reset to defaults");
    assert_eq!(settings(&seat), Settings::default());
    assert_eq!(seat.status().overlay, "off");
}

#[test]
fn a_wait_for_a_key_ends_for_someone_with_only_a_pad() {
    let mut seat = Seat::at("controls");
    seat.choose("Fire");
    seat.button(PadButton::East);
    assert_eq!(seat.screen(), "controls");
    seat.frames(400);
    seat.button(PadButton::East);
    assert_eq!((seat.screen(), settings(&seat)), ("title", Settings::default()));
}

#[test]
fn a_damaged_file_is_shown_to_the_player_even_if_they_were_away() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("scores.toml"), "[[[").unwrap();
    let mut seat = Seat::new(Opening::Title, options(), Store::open(Some(folder.path())), Device::Keyboard);
    seat.app.feed(DeviceEvent::Focus(false));
    seat.frames(3600);
    seat.app.feed(DeviceEvent::Focus(true));
    seat.frames(30);
    seat.assert_shows("scores.toml");
}

#[test]
fn the_wheel_never_leaves_the_selected_row_out_of_sight() {
    let mut seat = Seat::at("trainer");
    for notches in [-3.0, -100.0, 2.5, 100.0] {
        let before = seat.status().items;
        seat.app.feed(DeviceEvent::Wheel(notches));
        let status = seat.status();
        assert!(status.items != before && status.selected.is_some(), "{status:?}");
    }
}
