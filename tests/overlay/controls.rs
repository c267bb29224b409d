use macroquad::input::KeyCode;
use macroquad::math::vec2;
use tidepool::Settings;
use tidepool::overlay::{Input, Mode, Overlay};

use crate::harness::{AREA, Harness};

#[test]
fn buttons_and_keys_control_time_until_the_full_overlay_closes() {
    let mut harness = Harness::new(Settings::default());
    harness.tap("Slow");
    assert_eq!(harness.overlay.speed(), 0.5);
    harness.key(KeyCode::Key3);
    assert_eq!(harness.overlay.speed(), 0.25);
    harness.tap("Step");
    harness.key(KeyCode::Key2);
    assert_eq!((harness.overlay.speed(), harness.overlay.take_steps()), (0.0, 2));
    harness.tap("Pause");
    assert_eq!(harness.overlay.speed(), 0.25);
    harness.tap("Hitboxes");
    harness.overlay.resume();
    assert_eq!((harness.overlay.speed(), harness.overlay.shows_hitboxes()), (1.0, true));

    harness.key(KeyCode::Key1);
    harness.tap("spark");
    assert_eq!(harness.overlay.chosen_key(), Some("spark"));
    harness.overlay.set_mode(Mode::Compact);
    let overlay = &harness.overlay;
    assert_eq!((overlay.speed(), overlay.shows_hitboxes(), overlay.chosen_key()), (1.0, false, None));
    assert!(!harness.key(KeyCode::Key1));
}

#[test]
fn a_game_that_offers_no_controls_keeps_those_keys() {
    let mut harness = Harness::new(Settings::default());
    harness.overlay = Overlay::new();
    harness.overlay.set_mode(Mode::Full);
    assert!(!harness.key(KeyCode::Key1) && harness.find("Pause").is_none() && harness.overlay.speed() == 1.0);
    assert!(harness.key(KeyCode::Key5));
    assert_eq!(harness.overlay.chosen_key(), Some("spark"));
    assert!(harness.key(KeyCode::Key5));
    assert_eq!(harness.overlay.chosen_key(), None);
}

#[test]
fn only_a_pointer_on_the_panel_is_taken_and_a_drag_is_no_tap() {
    let mut harness = Harness::new(Settings::default());
    assert!(!harness.overlay.input(Input::Press(vec2(100.0, 100.0))) && !harness.overlay.input(Input::Release));
    let at = harness.find("Pause").unwrap().center();
    for input in [Input::Press(at), Input::Drag(at + 30.0), Input::Release] {
        assert!(harness.overlay.input(input));
    }
    assert_eq!(harness.overlay.speed(), 1.0);

    assert!(harness.overlay.input(Input::Press(AREA.center())));
    harness.tap("Fold");
    assert!(harness.find("spark").is_none() && !harness.overlay.input(Input::Press(AREA.center())));
}
