use macroquad::input::KeyCode::*;
use macroquad::math::{Rect, vec2};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tidepool::overlay::{Input, Mode};
use tidepool::{Key, Settings};

use crate::harness::Harness;

const NAMES: [&str; 9] =
    ["", "a", "bullet", "größe", "弾幕", "a key with a name far too long for any column", "x", "y", "z"];

fn any_side() -> impl Strategy<Value = f32> {
    prop_oneof![1 => 0.0..80.0f32, 6 => 80.0..800.0f32, 2 => 800.0..4000.0f32, 1 => Just(f32::NAN)]
}

fn any_input() -> impl Strategy<Value = Input> {
    let place = || (any_side(), any_side()).prop_map(|(x, y)| vec2(x, y));
    prop_oneof![
        4 => prop::sample::select(&[Key1, Key3, Key5, Key6, Key6, Key7, Key8, PageUp, PageDown, A][..]).prop_map(Input::Key),
        1 => place().prop_map(Input::Press),
        1 => place().prop_map(Input::Drag),
        1 => Just(Input::Release),
        1 => (place(), any::<f32>()).prop_map(|(at, notches)| Input::Wheel(at, notches)),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_text_leaves_the_area_or_touches_another(
        counts in prop::collection::vec((0..1500usize, prop::option::of(0..900usize)), 0..=NAMES.len()),
        compact in prop::bool::weighted(0.2),
        steps in prop::collection::vec((any_side(), any_side(), any_input()), 1..12),
    ) {
        let mut harness = Harness::new(Settings::default().max_live(usize::MAX));
        harness.overlay.set_mode(if compact { Mode::Compact } else { Mode::Full });
        harness.overlay.set_caption(format_args!("seed {}", u64::MAX));
        harness.overlay.warn(&"unbroken".repeat(20));
        for (name, (count, cap)) in NAMES.into_iter().zip(counts) {
            let key = Key::<(u8,)>::new(name);
            let first = harness.game.take(key, (0,)).unwrap();
            harness.game.start_in(first, name, async |co| co.wait_unscaled(1e9).await).unwrap();
            let mut settings = Settings::default();
            settings.max_live = cap;
            harness.game.set_settings(key, settings).unwrap();
            let _ = harness.game.take_batch(key, (0..count).map(|_| (0,))).unwrap();
        }
        for (width, height, input) in steps {
            harness.area = Rect::new(7.0, 3.0, width, height);
            harness.overlay.input(input);
            harness.frames(1);
            let texts: Vec<_> = harness.overlay.texts().collect();
            prop_assert!(!(texts.is_empty() && width > 70.0 && height > 50.0));
            for (index, &(text, area)) in texts.iter().enumerate() {
                let inside = harness.area.contains(area.point()) && harness.area.contains(area.point() + area.size());
                prop_assert!(inside, "{text:?} at {area:?} leaves {:?}", harness.area);
                for &(other, place) in &texts[..index] {
                    let apart = area.intersect(place).is_none_or(|both| both.w.min(both.h) < 0.01);
                    prop_assert!(apart, "{text:?} is on {other:?} in {:?}", harness.area);
                }
            }
        }
    }
}
