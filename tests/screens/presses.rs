//! A press belongs to the screen that it began on.

use macroquad::input::KeyCode;
use macroquad::math::{Vec2, vec2};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use tidepool::game::app::{Opening, SCREEN_NAMES};
use tidepool::game::content::Start;
use tidepool::game::input::{Action, Control, Device, DeviceEvent, Key, PadButton, Phase};
use tidepool::game::run::RunOptions;
use tidepool::game::sim::{Difficulty, Outcome, Place};
use tidepool::game::store::Store;
use tidepool::game::ui::{OverlayMode, Role, TapTarget};

use crate::test_app::{DESKTOP, PHONE, TestApp, options};

const WINDOWS: [Vec2; 3] = [vec2(375.0, 553.0), vec2(844.0, 390.0), DESKTOP];

/// One of the presses that fire or snap.
#[derive(Clone, Copy, Debug)]
enum Mash {
    Key(KeyCode),
    Button(PadButton),
    RightClick,
    /// At this share of the window's height, down the middle of the field, where the rows will be.
    Tap(Option<u64>, f32),
}

/// A press, and the frames from each repeat of it to the next.
fn any_mashing() -> impl Strategy<Value = (Mash, Vec<u32>)> {
    let mash = prop_oneof![
        2 => select(&[KeyCode::Z, KeyCode::X, KeyCode::Space][..]).prop_map(Mash::Key),
        1 => select(&[PadButton::South, PadButton::East][..]).prop_map(Mash::Button),
        1 => Just(Mash::RightClick),
        6 => (prop::option::weighted(0.8, Just(1)), 0.25..0.85f32).prop_map(|(finger, share)| Mash::Tap(finger, share)),
    ];
    (mash, prop::collection::vec(1..64u32, 1..5))
}

fn mash(game: &mut TestApp, mash: Mash) {
    match mash {
        Mash::Key(code) => game.key(code),
        Mash::Button(button) => game.button(button),
        Mash::RightClick => game.app.feed(DeviceEvent::RightClick),
        Mash::Tap(finger, share) => {
            let layout = *game.app.layout();
            game.press_at(finger, vec2(layout.field.center().x, layout.window.h * share));
        }
    }
}

/// Mashes for this many frames, and returns each screen that came up.
fn mash_on(game: &mut TestApp, (press, waits): &(Mash, Vec<u32>), frames: u32) -> Vec<&'static str> {
    let (mut seen, mut waits) = (Vec::new(), waits.iter().cycle().flat_map(|&wait| 0..wait));
    for _ in 0..frames {
        if waits.next() == Some(0) {
            mash(game, *press);
        }
        game.frames(1);
        seen.push(game.screen());
    }
    seen.dedup();
    seen
}

/// A run that has just been lost.
fn lost(start: Start, device: Device, window: Vec2) -> TestApp {
    let run = RunOptions { start, difficulty: Difficulty::Hard, ..options() };
    let mut game = TestApp::new(Opening::Run, run, Store::in_memory(), device);
    game.app.resize(window);
    while game.sim().outcome() == Outcome::Running {
        game.app.advance(0.1);
    }
    game
}

fn practice(device: Device) -> TestApp {
    let run = RunOptions { start: Start::attacks().next().unwrap(), ..options() };
    TestApp::new(Opening::Run, run, Store::in_memory(), device)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn mashing_through_a_last_death_at_any_pace_never_starts_another_run(
        (start, offer) in select(vec![(Start::Story(Place::Trench), "continue"), (Start::Riptide, "results"), (Start::attacks().last().unwrap(), "results")]),
        mashing in any_mashing(),
        window in select(&WINDOWS[..]),
    ) {
        let device = if matches!(mashing.0, Mash::Tap(Some(_), _)) { Device::Touch } else { Device::Keyboard };
        let mut game = lost(start, device, window);
        // Beyond the field are the buttons, of which Retry is meant to start again.
        prop_assume!(!matches!(mashing.0, Mash::Tap(_, share) if share * window.y > game.app.layout().field.bottom()));
        let seen = mash_on(&mut game, &mashing, 420);
        prop_assert_eq!(&seen[..2], ["play", offer]);
        prop_assert!(!seen[2..].iter().any(|screen| ["play", "title"].contains(screen)), "{seen:?}");
    }

    #[test]
    fn a_pause_ignores_mashing_for_a_moment(mashing in any_mashing(), by_focus in any::<bool>()) {
        let mut game = TestApp::playing(options());
        mash(&mut game, mashing.0);
        if by_focus {
            game.app.feed(DeviceEvent::Focus(false));
        } else {
            game.key(KeyCode::Escape);
        }
        prop_assert_eq!(mash_on(&mut game, &mashing, 40), ["pause"]);
    }
}

#[test]
fn no_press_makes_a_wait_longer() {
    let mut game = TestApp::new(Opening::Run, options(), Store::in_memory(), Device::Touch);
    ["pause", "end-run"].into_iter().for_each(|label| game.tap(label));
    let leave = game.find("leave");
    for _ in 0..6 {
        game.frames(6);
        game.press_at(Some(1), leave);
    }
    assert_eq!(game.screen(), "title");

    let mut store = Store::in_memory();
    let mut settings = store.settings().clone();
    settings.bindings.rebind(Action::Snap, 0, Control::Key(Key::from_code(KeyCode::Enter).unwrap()));
    store.set_settings(settings);
    let mut game = TestApp::new(Opening::Run, options(), store, Device::Keyboard);
    while game.screen() == "play" {
        mash_on(&mut game, &(Mash::Key(KeyCode::Enter), vec![30]), 30);
    }
    assert_eq!(mash_on(&mut game, &(Mash::Key(KeyCode::Enter), vec![30]), 95)[..2], ["continue", "results"]);
}

#[test]
fn a_wait_shows_as_a_line_that_is_gone_when_it_ends() {
    let mut game = lost(Start::default(), Device::Keyboard, DESKTOP);
    while game.screen() == "play" {
        game.frames(1);
    }
    game.frames(30);
    let waiting = game.foreground().quad_count();
    game.frames(32);
    assert!(game.status().ready && game.foreground().quad_count() < waiting);
}

#[test]
fn a_swipe_along_a_row_is_no_tap() {
    let mut game = lost(Start::default(), Device::Touch, PHONE);
    game.wait_for("continue");
    let at = game.find("try-again");
    for has_moves in [true, false] {
        game.point(Some(1), Phase::Down, at);
        has_moves.then(|| game.point(Some(1), Phase::Moved, at + vec2(60.0, 0.0)));
        game.point(Some(1), Phase::Up, at + vec2(if has_moves { 0.0 } else { 60.0 }, 0.0));
        assert_eq!(game.screen(), "continue");
    }
    game.tap("try-again");
    assert_eq!(game.screen(), "play");
}

#[test]
fn no_number_of_escapes_loses_continue_and_the_results_offer_it_too() {
    let mut game = TestApp::playing(options());
    game.play_like_the_expert(&options(), |sim| sim.water().place == Place::Kelp);
    game.wait_for("continue");
    for screen in ["results", "continue", "results"] {
        game.back();
        assert_eq!((game.screen(), game.rows()[0].as_str()), (screen, "continue"));
    }
    game.choose("attack-by-attack");
    game.back();
    game.choose("continue");
    assert_eq!((game.screen(), game.sim().water().place), ("play", Place::Kelp));
}

#[test]
fn closing_a_replay_leaves_the_cursor_on_it_and_no_pause_of_the_overlays() {
    let run = RunOptions { start: Start::attacks().next().unwrap(), ..options() };
    let mut game = TestApp::with_overlay(Opening::Run, run, Store::in_memory(), Device::Keyboard, OverlayMode::Full);
    game.frames(300);
    game.end_run();
    game.choose("watch-replay");
    game.frames(5);
    game.key(KeyCode::Key1);
    game.assert_shows("Enter Play");
    game.key(KeyCode::Enter);
    game.assert_shows("Enter Pause");
    game.key(KeyCode::Key1);
    game.back();
    assert_eq!(game.status().selected.as_deref(), Some("watch-replay"));
    game.choose("rewind-3-seconds");
    game.frames(1);
    game.wait_until_running();
}

#[test]
fn a_chord_is_not_its_key_but_play_goes_on_under_it() {
    let chord = |game: &mut TestApp, code| {
        game.app.feed(DeviceEvent::Chord { code, repeat: false });
        game.app.feed(DeviceEvent::KeyDown { code, repeat: true });
        game.release(code);
    };
    let mut game = practice(Device::Keyboard);
    game.frames(10);
    [KeyCode::R, KeyCode::X].into_iter().for_each(|code| chord(&mut game, code));
    game.frames(1);
    assert_eq!((game.status().tick, game.status().snaps), (11, 1));
    game.key(KeyCode::Escape);
    game.wait_until_ready();
    [KeyCode::R, KeyCode::Enter].into_iter().for_each(|code| chord(&mut game, code));
    assert_eq!(game.screen(), "pause");
}

/// Turns the wheel until the row is in view.
fn scroll_to(game: &mut TestApp, row: &str) -> Vec2 {
    game.app.feed(DeviceEvent::Wheel(100.0));
    for _ in 0..40 {
        if game.rows().iter().any(|id| id == row) {
            break;
        }
        game.app.feed(DeviceEvent::Wheel(-1.0));
    }
    // The last row in view may be cut off at its middle.
    game.find(row) - vec2(0.0, 4.0)
}

#[test]
fn a_second_press_at_the_same_place_never_lands_on_another_row() {
    let menus = SCREEN_NAMES.into_iter().map(|name| (name, None)).chain([("pause", Some("options"))]);
    let mut pressed = 0;
    for ((screen, through), window) in menus.flat_map(|menu| WINDOWS.map(|window| (menu, window))) {
        let (device, finger) = if window == DESKTOP { (Device::Keyboard, None) } else { (Device::Touch, Some(1)) };
        let open = || {
            let mut game = TestApp::new(Opening::Screen(screen.into()), options(), Store::in_memory(), device);
            game.app.resize(window);
            if let Some(row) = through {
                let at = scroll_to(&mut game, row);
                game.press_at(finger, at);
                game.wait_until_ready();
            }
            game
        };
        let (mut game, mut rows) = (open(), std::collections::BTreeSet::new());
        game.app.feed(DeviceEvent::Wheel(100.0));
        for _ in 0..40 {
            rows.extend(game.rows());
            game.app.feed(DeviceEvent::Wheel(-1.0));
        }
        for row in rows {
            let mut game = open();
            let (menu, at) = (game.screen(), scroll_to(&mut game, &row));
            // A third press brings a choice of three round to where it began.
            for press in 1..=3 {
                game.press_at(finger, at);
                game.frames(12);
                let (now, place) = (game.status(), format!("press {press} on {row} of {menu} at {window}"));
                if now.screen != menu {
                    game.press_at(finger, at);
                    assert_eq!((game.screen(), game.status().selected), (now.screen, now.selected), "{place}");
                    break;
                }
                let under = game.app.targets().into_iter().find(|target| target.area.contains(at));
                let is_same_row = |it: &TapTarget| it.name == row && it.role == Role::Row { selected: true };
                // The row's own toast may have taken its place.
                assert!(under.as_ref().map_or(row == "reset-to-defaults", is_same_row), "{place}: {under:?}");
            }
            pressed += 1;
        }
    }
    assert!(pressed > 300, "{pressed}");
}

#[test]
fn an_overlay_that_would_move_the_menu_shows_once_the_menu_closes() {
    let mut game = practice(Device::Touch);
    game.tap("pause");
    for label in ["Overlay: Compact", "Overlay: Full"] {
        game.tap("overlay");
        game.assert_shows(label);
    }
    game.tap("resume");
    assert!(game.status().overlay == "full" && game.app.layout().covered);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 120, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_double_click_acts_on_one_screen_only(
        screen in select(&SCREEN_NAMES[..]),
        finger in prop::option::of(Just(1)),
        (index, frames, slip) in (any::<Index>(), 0..28u32, -8.0..8.0f32),
    ) {
        let device = if finger.is_some() { Device::Touch } else { Device::Keyboard };
        let mut game = TestApp::new(Opening::Screen(screen.into()), options(), Store::in_memory(), device);
        let (first_screen, at) = (game.screen(), index.get(&game.app.targets()).area.center());
        game.press_at(finger, at);
        game.frames(frames);
        let state = |game: &mut TestApp| (game.status(), game.app.store().settings().clone());
        let before = state(&mut game);
        game.press_at(finger, at + slip);
        if before.0.screen != first_screen {
            let after = state(&mut game);
            prop_assert_eq!((after.0.screen, after.0.selected, after.1), (before.0.screen, before.0.selected, before.1));
        }
    }
}

#[test]
fn unpausing_and_turning_the_phone_hold_time_for_a_moment() {
    let interruptions: [fn(&mut TestApp); 2] = [
        |game| ["pause", "resume"].into_iter().for_each(|label| game.tap(label)),
        |game| game.app.resize(vec2(PHONE.y, PHONE.x)),
    ];
    for interrupt in interruptions {
        let mut game = practice(Device::Touch);
        game.frames(10);
        interrupt(&mut game);
        game.frames(30);
        assert_eq!(game.status().tick, 10);
        game.frames(10);
        assert!(game.status().tick > 10);
    }
}

#[test]
fn a_finger_steers_at_once_from_where_it_started_the_run() {
    let mut game = TestApp::new(Opening::Screen("difficulty".into()), options(), Store::in_memory(), Device::Touch);
    let at = game.find("normal");
    game.press_at(Some(1), at);
    game.frames(5);
    let start = game.position();
    game.point(Some(1), Phase::Down, at);
    game.point(Some(1), Phase::Moved, at - vec2(20.0, 0.0));
    game.frames(10);
    assert!(game.position().x < start.x);
}

#[test]
fn retry_keeps_the_thumb_and_focus_and_is_far_from_rewind() {
    let mut game = practice(Device::Touch);
    assert!(game.find("restart").distance(game.find("rewind")) > 140.0);
    game.tap("focus");
    game.point(Some(1), Phase::Down, vec2(200.0, 400.0));
    game.frames(10);
    game.tap("restart");
    let start = game.position();
    game.point(Some(1), Phase::Moved, vec2(180.0, 400.0));
    game.frames(5);
    assert!(game.status().tick == 5 && game.sim().player().focused && game.position().x < start.x);
}

#[test]
fn the_mouse_steers_and_fires_while_its_button_is_down_and_the_right_button_snaps() {
    let mut game = TestApp::playing(options());
    let start = game.position();
    game.point(None, Phase::Moved, vec2(500.0, 400.0));
    game.frames(10);
    assert_eq!((game.position(), game.status().shots), (start, 0));
    game.point(None, Phase::Down, vec2(500.0, 400.0));
    game.point(None, Phase::Moved, vec2(530.0, 400.0));
    game.app.feed(DeviceEvent::RightClick);
    game.frames(40);
    assert!((game.position() - start).normalize().abs_diff_eq(Vec2::X, 0.01) && game.status().shots > 0);
    assert_eq!((game.screen(), game.status().snaps), ("play", 1));
}

#[test]
fn tapping_one_shift_leaves_the_other_held() {
    let mut game = TestApp::playing(options());
    game.hold(KeyCode::LeftShift);
    game.key(KeyCode::RightShift);
    game.frames(5);
    assert!(game.sim().player().focused);
    game.release(KeyCode::LeftShift);
    game.frames(1);
    assert!(!game.sim().player().focused);
}

#[test]
fn taking_restarts_key_gives_it_no_playing_key_and_a_refused_key_gets_a_word() {
    let mut game = TestApp::at("controls");
    game.choose("snap");
    game.key(KeyCode::CapsLock);
    game.frames(1);
    game.assert_shows("That key can't be bound");
    game.key(KeyCode::R);
    game.assert_shows("R is no longer Restart");
    assert_eq!(game.app.store().settings().bindings.keys(Action::Restart), []);
}
