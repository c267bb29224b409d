use macroquad::input::KeyCode;
use macroquad::math::vec2;
use tidepool::Settings;
use tidepool::overlay::{Input, Mode, Overlay};

use crate::reader::{AREA, Reader};

#[test]
fn buttons_and_keys_bend_time_until_the_full_overlay_closes() {
    let mut reader = Reader::new(Settings::default());
    reader.tap("Slow");
    assert_eq!(reader.overlay.speed(), 0.5);
    reader.key(KeyCode::Key3);
    assert_eq!(reader.overlay.speed(), 0.25);
    reader.tap("Step");
    reader.key(KeyCode::Key2);
    assert_eq!((reader.overlay.speed(), reader.overlay.take_steps()), (0.0, 2));
    reader.tap("Pause");
    assert_eq!(reader.overlay.speed(), 0.25);
    reader.tap("Hitboxes");
    reader.overlay.resume();
    assert_eq!((reader.overlay.speed(), reader.overlay.shows_hitboxes()), (1.0, true));

    reader.key(KeyCode::Key1);
    reader.tap("spark");
    assert_eq!(reader.overlay.chosen_key(), Some("spark"));
    reader.overlay.set_mode(Mode::Compact);
    let overlay = &reader.overlay;
    assert_eq!((overlay.speed(), overlay.shows_hitboxes(), overlay.chosen_key()), (1.0, false, None));
    assert!(!reader.key(KeyCode::Key1));
}

#[test]
fn a_game_that_offers_no_controls_keeps_those_keys() {
    let mut reader = Reader::new(Settings::default());
    reader.overlay = Overlay::new();
    reader.overlay.set_mode(Mode::Full);
    assert!(!reader.key(KeyCode::Key1) && reader.find("Pause").is_none() && reader.overlay.speed() == 1.0);
    assert!(reader.key(KeyCode::Key5));
    assert_eq!(reader.overlay.chosen_key(), Some("spark"));
    assert!(reader.key(KeyCode::Key5));
    assert_eq!(reader.overlay.chosen_key(), None);
}

#[test]
fn only_a_pointer_on_the_panel_is_taken_and_a_drag_is_no_tap() {
    let mut reader = Reader::new(Settings::default());
    assert!(!reader.overlay.input(Input::Press(vec2(100.0, 100.0))) && !reader.overlay.input(Input::Release));
    let at = reader.find("Pause").unwrap().center();
    for input in [Input::Press(at), Input::Drag(at + 30.0), Input::Release] {
        assert!(reader.overlay.input(input));
    }
    assert_eq!(reader.overlay.speed(), 1.0);

    assert!(reader.overlay.input(Input::Press(AREA.center())));
    reader.tap("Fold");
    assert!(reader.find("spark").is_none() && !reader.overlay.input(Input::Press(AREA.center())));
}
