//! One layout owns the window: nothing lies over anything while time runs, and what is drawn gets the press.

use macroquad::input::KeyCode;
use macroquad::math::{Rect, Vec2, vec2};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use tidepool::game::app::{Opening, SCREEN_NAMES};
use tidepool::game::content::Start;
use tidepool::game::input::{Device, PadButton, Phase};
use tidepool::game::run::RunOptions;
use tidepool::game::sim::PoolKey;
use tidepool::game::store::Store;
use tidepool::game::ui::{OverlayMode, Role};
use tidepool::game::view::{Canvas, Controls, Layout, Needs};

use crate::test_app::{TestApp, options};

const SHORT_PHONE: Vec2 = vec2(375.0, 553.0);
const KNOWN_WINDOWS: [Vec2; 8] = [
    vec2(320.0, 480.0),
    SHORT_PHONE,
    vec2(390.0, 664.0),
    vec2(568.0, 320.0),
    vec2(667.0, 375.0),
    vec2(960.0, 950.0),
    vec2(1280.0, 720.0),
    vec2(3840.0, 2160.0),
];

fn any_window() -> impl Strategy<Value = Vec2> {
    let up_to = |width: u16, height: u16| (320..=width, 480..=height).prop_map(|(x, y)| vec2(x.into(), y.into()));
    let on_its_side = (568..1000u16, 320..480u16).prop_map(|(x, y)| vec2(x.into(), y.into()));
    prop_oneof![select(&KNOWN_WINDOWS[..]), up_to(1100, 1100), up_to(3840, 2160), on_its_side]
}

#[derive(Clone, Debug)]
struct Case {
    opening: (Opening, Start),
    window: Vec2,
    overlay: OverlayMode,
    device: Device,
}

fn any_case() -> impl Strategy<Value = Case> {
    let screens = SCREEN_NAMES.map(|name| (Opening::Screen(name.into()), Start::default()));
    let runs = [Start::default(), Start::Aquarium, Start::attacks().last().unwrap()].map(|start| (Opening::Run, start));
    let opening = prop_oneof![2 => select(screens.to_vec()), 1 => select(runs.to_vec())];
    let device = select(&[Device::Keyboard, Device::Touch, Device::Pad][..]);
    (opening, any_window(), select(&OverlayMode::ALL[..]), device).prop_map(|(opening, window, overlay, device)| Case {
        opening,
        window,
        overlay,
        device,
    })
}

impl Case {
    fn in_a_run(start: Start, window: Vec2, overlay: OverlayMode, device: Device) -> Self {
        Self { opening: (Opening::Run, start), window, overlay, device }
    }

    fn open(&self) -> TestApp {
        let (opening, start) = self.opening.clone();
        let run = RunOptions { start, ..options() };
        let mut game = TestApp::with_overlay(opening, run, Store::in_memory(), self.device, self.overlay);
        game.app.resize(self.window);
        // Past the moment for which an ending's slide ignores presses.
        (0..11).for_each(|_| game.app.advance(0.1));
        // The mouse's pause button shows only once it has moved.
        game.point(None, Phase::Moved, Vec2::NEG_ONE);
        game.overlay();
        game
    }
}

fn overlap(one: Rect, other: Rect) -> bool {
    one.intersect(other).is_some_and(|both| both.w.min(both.h) > 0.05)
}

fn holds(outer: Rect, inner: Rect) -> bool {
    let grown = Rect::new(outer.x - 0.05, outer.y - 0.05, outer.w + 0.1, outer.h + 0.1);
    grown.contains(inner.point()) && grown.contains(inner.point() + inner.size())
}

/// All that a player could see to have changed, but for the Aquarium's timings, which always do.
fn fingerprint(game: &mut TestApp) -> String {
    let mut canvas = Canvas::recording();
    game.app.draw_background(&mut canvas);
    let is_timing = |text: &str| ["ns", "µs", "ms"].iter().any(|unit| text.ends_with(&format!(" {unit}")));
    let timings = canvas.texts().iter().filter(|(text, _)| is_timing(text));
    let quads = canvas.quad_count() - timings.map(|(text, _)| text.chars().count()).sum::<usize>();
    let quads = if game.screen() == "aquarium" && game.status().overlay != "full" { 0 } else { quads };
    game.app.draw_foreground(&mut canvas);
    let mut texts = Vec::from_iter(canvas.texts().iter().cloned().chain(game.overlay()).map(|(text, _)| text));
    texts.retain(|text| !is_timing(text));
    let checksum = game.app.sim().map(|sim| sim.checksum());
    format!("{:?}", (game.status(), game.app.has_quit(), checksum, quads, texts))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_two_places_overlap_and_the_field_is_whole(window in any_window()) {
        for (controls, overlay) in [Controls::Play, Controls::ReplayBar, Controls::Dials].into_iter().flat_map(|it| OverlayMode::ALL.map(|mode| (it, mode))) {
            for touch in [false, true] {
                let it = Layout::new(window, Needs { controls, overlay: overlay.into(), touch });
                let beside = if it.covered { Rect::default() } else { it.overlay };
                let places = [it.field, it.boss_bar, it.hud, it.controls, it.notices, beside];
                for (index, &place) in places.iter().enumerate() {
                    prop_assert!(holds(it.window, place), "{place:?} in {it:?}");
                    prop_assert!(!places[..index].iter().any(|&other| overlap(place, other)), "{place:?} in {it:?}");
                }
                prop_assert!((it.field.w / it.field.h - 0.75).abs() < 0.001 && it.field.w >= 120.0, "{it:?}");
                prop_assert_eq!(it.overlay.w > 0.0, overlay != OverlayMode::Off);
                prop_assert!(!it.covered || overlay == OverlayMode::Full);
            }
        }
    }

    #[test]
    fn everything_is_drawn_in_its_place(case in any_case()) {
        let mut game = case.open();
        if case.device == Device::Keyboard {
            game.key(KeyCode::M);
        }
        game.frames(20);
        let texts = game.overlay();
        let (layout, targets) = (*game.app.layout(), game.app.targets());
        if layout.overlay.w > 0.0 {
            prop_assert!(texts.iter().all(|&(_, area)| holds(layout.overlay, area)));
        }
        for (index, target) in targets.iter().enumerate() {
            let place = match target.name.starts_with("overlay ") {
                true => layout.overlay,
                false if game.app.time_is_stopped() => layout.menus,
                false => layout.controls,
            };
            prop_assert!(holds(place, target.area), "{target:?} in {layout:?}");
            let is_under = |other: &&tidepool::game::ui::TapTarget| other.area.contains(target.area.center());
            prop_assert_eq!(targets[..index].iter().find(is_under), None, "{:?}", target);
        }
        let foreground = game.foreground();
        let says_muted = foreground.texts().iter().any(|(text, area)| text.starts_with("Sound") && holds(layout.notices, *area));
        prop_assert!(says_muted || case.device != Device::Keyboard, "{layout:?}");
        for (text, area) in foreground.texts().iter().filter(|(_, area)| !holds(layout.notices, *area)) {
            prop_assert!(!overlap(*area, layout.notices) && !overlap(*area, layout.overlay), "{text} in {layout:?}");
        }
        if layout.covered {
            let tick = game.status().tick;
            game.frames(50);
            prop_assert_eq!(game.status().tick, tick);
        }
    }

    #[test]
    fn every_control_answers_a_press_at_its_centre(case in any_case(), index in any::<Index>()) {
        let finger = (case.device == Device::Touch).then_some(1);
        let targets = case.open().app.targets();
        prop_assume!(!targets.is_empty());
        let target = index.get(&targets);
        // The same game is played twice, and only one of the presses is on the control.
        let [hit, missed] = [target.area.center(), Vec2::NEG_ONE].map(|at| {
            let mut game = case.open();
            // A row that is selected, or a tab that is open, may have nothing more to do.
            let is_row = |role| matches!(role, Role::Row { .. });
            if let Some(other) = targets.iter().find(|it| is_row(target.role) && is_row(it.role) && *it != target) {
                game.point(finger, Phase::Down, other.area.center());
                game.point(finger, Phase::Cancelled, other.area.center());
            } else if ["overlay Pools", "overlay Coroutines"].contains(&target.name.as_str()) {
                let warnings = game.find("overlay Warnings");
                game.press_at(finger, warnings);
            }
            // An ending takes a press anywhere, even outside the window.
            if target.name != "next" || at != Vec2::NEG_ONE {
                game.press_at(finger, at);
            }
            game.frames(3);
            fingerprint(&mut game)
        });
        prop_assert!(hit != missed, "{target:?}");
    }
}

#[test]
fn every_pool_can_be_read_beside_live_play() {
    for (window, start) in KNOWN_WINDOWS.into_iter().flat_map(|it| [(it, Start::default()), (it, Start::Aquarium)]) {
        let mut game = Case::in_a_run(start, window, OverlayMode::Compact, Device::Touch).open();
        let texts = game.overlay();
        assert!(game.status().tick > 0 && texts.iter().all(|(text, area)| area.h >= 11.0 && !text.contains('…')));
        for key in PoolKey::ALL.map(PoolKey::name) {
            assert!(texts.iter().any(|(text, _)| text == key), "no {key} at {window}");
        }
    }
}

#[test]
fn on_touch_the_overlay_has_finger_sized_buttons_and_closes_with_one() {
    for window in KNOWN_WINDOWS {
        let mut game = Case::in_a_run(Start::default(), window, OverlayMode::Full, Device::Touch).open();
        for target in game.app.targets().iter().filter(|target| target.name.starts_with("overlay ")) {
            assert!(target.area.size().min_element() >= 40.0, "{target:?} at {window}");
        }
        game.tap("overlay Close");
        assert_eq!(game.status().overlay, "off");
        game.wait_until_running();
    }
}

#[test]
fn the_replay_can_be_closed_with_the_overlay_open_on_a_phone() {
    let opening = (Opening::Screen("replay".into()), Start::default());
    let mut game = Case { opening, window: SHORT_PHONE, overlay: OverlayMode::Full, device: Device::Touch }.open();
    game.tap("overlay Compact");
    game.tap("back");
    assert_eq!((game.screen(), game.status().overlay), ("results", "compact"));
}

#[test]
fn a_pad_works_the_overlay_and_then_goes_back_to_the_game() {
    let mut game = Case::in_a_run(Start::default(), vec2(1280.0, 720.0), OverlayMode::Compact, Device::Pad).open();
    game.button(PadButton::Select);
    let tick = game.status().tick;
    // Past Step, Hitboxes, Close, Fold and the seven keys, to the second tab.
    for _ in 0..13 {
        game.overlay();
        game.button(PadButton::Right);
    }
    game.button(PadButton::South);
    game.frames(10);
    assert!(game.overlay().iter().any(|(text, _)| text == "Nothing is amiss."));
    assert_eq!(game.status().tick, tick);
    game.button(PadButton::East);
    game.wait_until_running();
    assert_eq!((game.status().overlay, game.status().snaps), ("full", 0));
}

#[test]
fn the_overlay_steps_behind_the_pause_menu() {
    let mut game = Case::in_a_run(Start::default(), vec2(1280.0, 720.0), OverlayMode::Full, Device::Keyboard).open();
    game.key(KeyCode::Escape);
    game.frames(1);
    game.overlay();
    let tick = game.status().tick;
    for expected in [tick, tick + 1, tick + 2] {
        game.click("overlay Step");
        game.frames(65);
        assert_eq!((game.screen(), game.status().tick), ("pause", expected));
    }
}

#[test]
fn a_compact_overlay_is_a_table_where_that_fits_and_otherwise_keeps_its_counts_apart() {
    let texts = |window, device| Case::in_a_run(Start::Aquarium, window, OverlayMode::Compact, device).open().overlay();
    assert!(texts(vec2(1000.0, 640.0), Device::Keyboard).iter().any(|(text, _)| text == "peak"));
    assert!(texts(SHORT_PHONE, Device::Touch).iter().any(|(text, _)| text == "+idle"));
}
