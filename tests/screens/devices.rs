//! Keyboards and gamepads in a run.

use macroquad::input::KeyCode;
use macroquad::math::{Vec2, vec2};
use tidepool::game::app::{Activity, Opening};
use tidepool::game::content::CLAWS;
use tidepool::game::input::{Device, DeviceEvent, PadButton};
use tidepool::game::store::Store;

use crate::test_app::{TestApp, options};

fn step(game: &mut TestApp) -> Vec2 {
    let before = game.position();
    game.frames(1);
    game.position() - before
}

#[track_caller]
fn assert_step(game: &mut TestApp, expected: Vec2) {
    let step = step(game);
    assert!(step.abs_diff_eq(expected, 0.05), "moved by {step}, not {expected}");
}

#[test]
fn keys_move_at_one_speed_in_every_direction() {
    let mut game = TestApp::playing(options());
    game.hold(KeyCode::W);
    assert_step(&mut game, vec2(0.0, -CLAWS[0].walk_speed));
    game.hold(KeyCode::Left);
    assert_step(&mut game, vec2(-1.0, -1.0).normalize() * CLAWS[0].walk_speed);
    game.hold(KeyCode::RightShift);
    assert_step(&mut game, vec2(-1.0, -1.0).normalize() * CLAWS[0].focus_speed);
}

#[test]
fn the_later_of_two_opposite_keys_wins() {
    let mut game = TestApp::playing(options());
    game.hold(KeyCode::Left);
    game.hold(KeyCode::Right);
    assert_step(&mut game, vec2(CLAWS[0].walk_speed, 0.0));
    game.release(KeyCode::Right);
    assert_step(&mut game, vec2(-CLAWS[0].walk_speed, 0.0));
}

#[test]
fn a_tap_between_ticks_counts_once_at_any_frame_rate() {
    for seconds in [1.0 / 240.0, 1.0 / 60.0, 0.1] {
        let mut game = TestApp::playing(options());
        game.app.advance(seconds);
        let before = game.position();
        game.key(KeyCode::Right);
        game.key(KeyCode::X);
        (0..(1.0 / seconds) as u32).for_each(|_| game.app.advance(seconds));
        assert_eq!(game.position() - before, vec2(CLAWS[0].walk_speed, 0.0));
        assert_eq!(game.status().snaps, 1);
    }
}

#[test]
fn a_held_snap_key_snaps_once() {
    let mut game = TestApp::playing(options());
    game.hold(KeyCode::X);
    for _ in 0..120 {
        game.app.feed(DeviceEvent::KeyDown { code: KeyCode::X, repeat: true });
        game.frames(1);
    }
    assert_eq!(game.status().snaps, 1);
}

#[test]
fn caps_lock_and_typed_letters_change_nothing() {
    let mut game = TestApp::playing(options());
    game.hold(KeyCode::CapsLock);
    for letter in ['D', '的'] {
        game.app.feed(DeviceEvent::Typed(letter));
        game.hold(KeyCode::D);
        assert_step(&mut game, vec2(CLAWS[0].walk_speed, 0.0));
        game.release(KeyCode::D);
        assert_step(&mut game, Vec2::ZERO);
    }
}

#[test]
fn a_cyrillic_layout_plays_by_the_places_of_its_keys() {
    let mut game = TestApp::playing(options());
    let type_in = |game: &mut TestApp, letter, repeat| {
        game.app.feed(DeviceEvent::Typed(letter));
        game.app.feed(DeviceEvent::KeyDown { code: KeyCode::Unknown, repeat });
    };
    type_in(&mut game, 'Ф', false);
    assert_step(&mut game, vec2(-CLAWS[0].walk_speed, 0.0));
    type_in(&mut game, 'ц', false);
    // The first key goes up, and the second one's repeat shows which it was.
    game.release(KeyCode::Unknown);
    type_in(&mut game, 'ц', true);
    assert_step(&mut game, vec2(0.0, -CLAWS[0].walk_speed));
    game.release(KeyCode::Unknown);
    assert_step(&mut game, Vec2::ZERO);
}

#[test]
fn losing_focus_releases_keys_pauses_and_silences() {
    let mut game = TestApp::playing(options());
    game.hold(KeyCode::Left);
    game.frames(2);
    game.app.feed(DeviceEvent::Focus(false));
    game.frames(30);
    let status = game.status();
    assert_eq!((status.screen, status.tick, status.silenced), ("pause", 2, true));
    assert_eq!(game.app.activity(), Activity::Unfocused);
    game.assert_shows("Paused");

    game.button(PadButton::South);
    assert_eq!(game.screen(), "pause", "the pad was meant for another window");
    game.app.feed(DeviceEvent::Focus(true));
    game.key(KeyCode::Enter);
    assert_step(&mut game, Vec2::ZERO);
    assert_eq!((game.screen(), game.status().silenced), ("play", false));
}

#[test]
fn a_gamepad_alone_plays_and_unplugging_it_pauses() {
    let mut game = TestApp::at("title");
    game.button(PadButton::South);
    game.button(PadButton::South);
    game.pad([0.1, -0.1], 0);
    assert_step(&mut game, Vec2::ZERO);
    game.pad([0.55, 0.0], PadButton::RightTrigger.bit());
    assert_step(&mut game, vec2(CLAWS[0].walk_speed / 2.0, 0.0));
    game.frames(10);
    game.button(PadButton::East);
    game.button(PadButton::Select);
    game.frames(1);
    let status = game.status();
    assert_eq!((status.device, status.snaps, status.overlay), ("pad", 1, "compact"));
    assert!(status.shots > 0);

    game.button(PadButton::Start);
    game.frames(20);
    game.assert_shows("Start Resume Y Restart");
    game.button(PadButton::Start);
    assert_eq!(game.screen(), "play");
    game.app.feed(DeviceEvent::Pad(None));
    assert_eq!(game.screen(), "pause");
}

#[test]
fn a_held_stick_steps_through_a_menu_and_then_repeats() {
    let mut game = TestApp::at("title");
    for _ in 0..15 {
        game.pad([0.2, 0.9], 0);
        game.frames(1);
    }
    assert_eq!(game.status().selected.unwrap(), "riptide");
    game.frames(10);
    assert_eq!(game.status().selected.unwrap(), "trainer");
    game.pad([0.0, 0.0], 0);
    game.frames(60);
    assert_eq!(game.status().selected.unwrap(), "trainer");
}

#[test]
fn a_wider_dead_zone_stills_a_worn_stick_and_keeps_its_top_speed() {
    let mut game = TestApp::at("options");
    game.select("dead-zone");
    (0..20).for_each(|_| game.key(KeyCode::Right));
    assert_eq!(game.app.store().settings().dead_zone, 50);
    (0..3).for_each(|_| game.key(KeyCode::Left));
    game.back();
    game.choose("play");
    game.key(KeyCode::Enter);
    game.pad([0.3, 0.0], 0);
    assert_step(&mut game, Vec2::ZERO);
    game.pad([0.9, 0.0], 0);
    assert_step(&mut game, vec2(CLAWS[0].walk_speed, 0.0));
}

/// Holds Enter for longer than Alt, so that it repeats.
fn alt_enter(game: &mut TestApp) {
    game.hold(KeyCode::LeftAlt);
    [false, true].into_iter().for_each(|repeat| game.app.feed(DeviceEvent::Chord { code: KeyCode::Enter, repeat }));
    game.release(KeyCode::LeftAlt);
    game.app.feed(DeviceEvent::KeyDown { code: KeyCode::Enter, repeat: true });
    game.release(KeyCode::Enter);
}

#[test]
fn alt_enter_toggles_full_screen_and_chooses_nothing() {
    let mut game = TestApp::at("title");
    for expected in [true, false] {
        alt_enter(&mut game);
        assert_eq!((game.screen(), game.app.store().settings().fullscreen), ("title", expected));
    }
}

#[test]
fn alt_enter_only_plays_for_someone_who_has_bound_both() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("settings.toml"), "[keys]\nfocus = ['Alt']\nsnap = ['Enter']").unwrap();
    let mut game = TestApp::new(Opening::Run, options(), Store::open(Some(folder.path())), Device::Keyboard);
    alt_enter(&mut game);
    game.frames(1);
    assert_eq!((game.status().snaps, game.app.store().settings().fullscreen), (1, false));
}
