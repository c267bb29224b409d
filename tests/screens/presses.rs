//! A press belongs to the screen that it began on.

use macroquad::input::KeyCode;
use macroquad::math::{Vec2, vec2};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use tidepool::game::app::{Opening, SCREEN_NAMES};
use tidepool::game::content::Start;
use tidepool::game::input::{Action, Device, DeviceEvent, PadButton, Phase};
use tidepool::game::run::RunOptions;
use tidepool::game::sim::{Difficulty, Outcome, Place};
use tidepool::game::store::Store;

use crate::test_app::{PHONE, TestApp, options};

/// One of the presses that fire or snap.
#[derive(Clone, Copy, Debug)]
enum Mash {
    Key(KeyCode),
    Button(PadButton),
    RightClick,
    /// At this share of the window's height, down its middle, where the rows will be.
    Tap(Option<u64>, f32),
}

/// Each comes with a direction, and the frames until the next.
fn any_mashing() -> impl Strategy<Value = Vec<(Mash, Option<KeyCode>, u32)>> {
    use KeyCode::*;
    let mash = prop_oneof![
        3 => select(&[Z, X, Space][..]).prop_map(Mash::Key),
        1 => select(&[PadButton::South, PadButton::East][..]).prop_map(Mash::Button),
        1 => Just(Mash::RightClick),
        2 => (prop::option::of(Just(1)), 0.3..0.75f32).prop_map(|(finger, share)| Mash::Tap(finger, share)),
    ];
    prop::collection::vec((mash, prop::option::of(select(&[Up, Down, W, S][..])), 1..36u32), 1..8)
}

fn mash(game: &mut TestApp, mash: Mash) {
    match mash {
        Mash::Key(code) => game.key(code),
        Mash::Button(button) => game.button(button),
        Mash::RightClick => game.app.feed(DeviceEvent::RightClick),
        Mash::Tap(finger, share) => {
            let field = game.app.layout().field;
            game.press_at(finger, field.point() + field.size() * vec2(0.5, share));
        }
    }
}

/// Mashes for six seconds, and returns each screen that came up, with its selected row.
fn mash_on(game: &mut TestApp, mashing: &[(Mash, Option<KeyCode>, u32)]) -> Vec<(&'static str, Option<String>)> {
    let (mut seen, mut frames) = (Vec::new(), 0);
    for &(press, direction, wait) in mashing.iter().cycle() {
        mash(game, press);
        direction.into_iter().for_each(|code| game.key(code));
        for _ in 0..wait {
            game.frames(1);
            seen.push((game.screen(), game.status().selected));
        }
        frames += wait;
        if frames > 360 {
            break;
        }
    }
    seen.dedup();
    seen
}

fn practice(device: Device) -> TestApp {
    let run = RunOptions { start: Start::attacks().next().unwrap(), ..options() };
    TestApp::new(Opening::Run, run, Store::in_memory(), device)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 30, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn mashing_through_a_last_death_skips_no_offer_or_result(
        (start, offer) in select(vec![(Start::Story(Place::Trench), "continue"), (Start::Riptide, "results"), (Start::attacks().last().unwrap(), "results")]),
        mashing in any_mashing(),
    ) {
        let mut game = TestApp::playing(RunOptions { start, difficulty: Difficulty::Hard, ..options() });
        while game.sim().outcome() == Outcome::Running {
            game.app.advance(0.1);
        }
        let seen = mash_on(&mut game, &mashing);
        prop_assert_eq!(Vec::from_iter(seen.iter().map(|(screen, _)| *screen)), ["play", offer]);
        game.frames(45);
        game.key(KeyCode::Z);
        prop_assert_eq!(game.screen(), "play");
    }

    #[test]
    fn mashing_into_a_pause_or_through_the_ending_chooses_nothing(mashing in any_mashing(), by_focus in any::<bool>()) {
        let mut game = TestApp::playing(options());
        mash(&mut game, mashing[0].0);
        if by_focus {
            game.app.feed(DeviceEvent::Focus(false));
        } else {
            game.key(KeyCode::Escape);
        }
        prop_assert!(mash_on(&mut game, &mashing).iter().all(|(screen, _)| *screen == "pause"));

        let mut game = TestApp::at("escape");
        let seen = mash_on(&mut game, &mashing);
        prop_assert_eq!(Vec::from_iter(seen.iter().map(|(screen, _)| *screen)), ["ending", "results"]);
    }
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
