//! Random input through every screen, at every size of window.

use macroquad::input::KeyCode;
use macroquad::math::{Vec2, vec2};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use tidepool::game::app::{Opening, SCREEN_NAMES};
use tidepool::game::content::Start;
use tidepool::game::input::{Device, DeviceEvent, Key, PadButton, PadState, Phase};
use tidepool::game::run::RunOptions;
use tidepool::game::store::Store;
use tidepool::game::view::Canvas;

use crate::test_app::{PHONE, TestApp, options};

#[derive(Clone, Debug)]
enum Step {
    Event(DeviceEvent),
    Key(KeyCode),
    /// At a share of the window's size.
    Point(Option<u64>, Phase, Vec2),
    /// On one of the things that can be tapped.
    Tap(Option<u64>, prop::sample::Index),
    Resize(Vec2),
    Frame(f32),
}

fn any_window() -> impl Strategy<Value = Vec2> {
    let side = |most: f32| prop_oneof![Just(1.0f32), 1.0..40.0f32, 40.0..most, 300.0..1400.0f32, Just(most)];
    (side(3840.0), side(2160.0)).prop_map(|(width, height)| vec2(width, height).floor())
}

fn any_step() -> impl Strategy<Value = Step> {
    use KeyCode::*;
    use prop::sample::select;
    let usual = || select(&[Up, Down, Down, Left, Right, Enter, Enter, Z, X, Escape, R, Backspace, F3][..]);
    let any_key = || select(Vec::from_iter(Key::all().map(Key::code).chain([Unknown, CapsLock])));
    let finger = || prop::option::of(0..3u64);
    let phase = select(&[Phase::Down, Phase::Moved, Phase::Moved, Phase::Up, Phase::Cancelled][..]);
    let axis = || prop_oneof![9 => -1.2..1.2f32, 1 => Just(f32::NAN)];
    let pad = (axis(), axis(), 0..20u32).prop_map(|(x, y, bit)| PadState { stick: [x, y], held: 1 << bit });
    let event = prop_oneof![
        (usual(), any::<bool>()).prop_map(|(code, repeat)| DeviceEvent::KeyDown { code, repeat }),
        usual().prop_map(DeviceEvent::KeyUp),
        any::<char>().prop_map(DeviceEvent::Typed),
        prop::option::weighted(0.9, pad).prop_map(DeviceEvent::Pad),
        prop_oneof![-5.0..5.0f32, any::<f32>()].prop_map(DeviceEvent::Wheel),
        prop::bool::weighted(0.7).prop_map(DeviceEvent::Focus),
        Just(DeviceEvent::RightClick),
    ];
    prop_oneof![
        4 => event.prop_map(Step::Event),
        6 => usual().prop_map(Step::Key),
        2 => any_key().prop_map(Step::Key),
        5 => (finger(), phase, -0.1..1.1f32, -0.1..1.1f32).prop_map(|(id, phase, x, y)| Step::Point(id, phase, vec2(x, y))),
        3 => (finger(), any::<prop::sample::Index>()).prop_map(|(id, index)| Step::Tap(id, index)),
        1 => any_window().prop_map(Step::Resize),
        6 => select(&[0.0, 0.004, 0.017, 0.1, 0.1, 30.0][..]).prop_map(Step::Frame),
    ]
}

fn apply_step(game: &mut TestApp, step: Step, window: &mut Vec2, canvas: &mut Canvas) {
    match step {
        Step::Event(event) => game.app.feed(event),
        Step::Key(code) => game.key(code),
        Step::Point(finger, phase, share) => game.point(finger, phase, share * *window),
        Step::Tap(finger, index) => {
            let status = game.status();
            let places =
                Vec::from_iter(status.items.iter().map(|item| [item.x, item.y]).chain(status.buttons.into_values()));
            if !places.is_empty() {
                game.press_at(finger, Vec2::from(*index.get(&places)));
            }
        }
        Step::Resize(size) => {
            *window = size;
            game.app.resize(size);
        }
        Step::Frame(seconds) => {
            game.app.advance(seconds);
            canvas.clear();
            game.app.draw_background(canvas);
            game.app.draw_foreground(canvas);
            assert!(canvas.is_finite(), "{} draws nonsense at {window}", game.screen());
        }
    }
}

/// Finds the way back to the title with one device, whatever has been rebound.
fn return_to_title(game: &mut TestApp, device: Device) {
    game.app.feed(DeviceEvent::Pad(None));
    game.app.feed(DeviceEvent::Focus(false));
    game.app.feed(DeviceEvent::Focus(true));
    if device == Device::Touch {
        game.app.resize(PHONE);
        game.point(Some(7), Phase::Down, Vec2::NEG_ONE);
        game.point(Some(7), Phase::Cancelled, Vec2::NEG_ONE);
    }
    for _ in 0..40 {
        game.wait_until_ready();
        game.app.draw_background(&mut Canvas::new());
        let status = game.status();
        let leaving = status.selected.as_deref() == Some("leave");
        match (status.screen, device) {
            ("title", _) => return,
            (_, Device::Touch) => {
                let has =
                    |label: &&str| status.buttons.contains_key(*label) || status.items.iter().any(|i| i.id == *label);
                let way_out = ["overlay Close", "leave", "results", "back", "pause", "next"].into_iter().find(has);
                game.tap(way_out.unwrap_or_else(|| panic!("no way out of {status:?}")));
            }
            (_, Device::Keyboard) if game.app.layout().covered => game.key(KeyCode::Escape),
            (_, Device::Pad) if game.app.layout().covered => game.button(PadButton::East),
            ("pause" | "results", Device::Keyboard) => game.key(if leaving { KeyCode::Enter } else { KeyCode::Up }),
            ("pause" | "results", Device::Pad) => game.button(if leaving { PadButton::South } else { PadButton::Up }),
            ("play" | "aquarium", Device::Pad) => game.button(PadButton::Start),
            (_, Device::Pad) => game.button(PadButton::East),
            (_, Device::Keyboard) => game.key(KeyCode::Escape),
        }
        (0..3).for_each(|_| game.app.advance(0.1));
    }
    panic!("a dead end for {device:?}: {:?}", game.status());
}

#[test]
fn no_input_crashes_a_screen_or_leads_to_a_dead_end() {
    let screens = SCREEN_NAMES.map(|name| (Opening::Screen(name.into()), Start::default()));
    let runs =
        [Start::default(), Start::Riptide, Start::Aquarium, Start::practice()[1]].map(|start| (Opening::Run, start));
    for (seed, (opening, start)) in (0..).zip(screens.into_iter().chain(runs)) {
        let config = ProptestConfig {
            cases: 40,
            rng_seed: RngSeed::Fixed(seed),
            failure_persistence: None,
            ..Default::default()
        };
        let device = prop::sample::select(&[Device::Keyboard, Device::Pad, Device::Touch][..]);
        let strategy = (any_window(), device, prop::collection::vec(any_step(), 0..200));
        let outcome = TestRunner::new(config).run(&strategy, |(mut window, device, steps)| {
            let mut game = TestApp::new(opening.clone(), RunOptions { start, ..options() }, Store::in_memory(), device);
            let mut canvas = Canvas::new();
            for step in [Step::Resize(window), Step::Frame(0.1)].into_iter().chain(steps) {
                apply_step(&mut game, step, &mut window, &mut canvas);
            }
            return_to_title(&mut game, device);
            Ok(())
        });
        outcome.unwrap_or_else(|failure| panic!("from {opening:?} {start}: {failure}"));
    }
}
