//! A program that uses the overlay as the released manual shows it.

use std::fmt::Display;

use macroquad::input::KeyCode;
use macroquad::math::{Rect, Vec2};
use tidepool::overlay::{Input, Mode, Overlay, suggested_prewarms};
use tidepool::{Key, Pool, Runtime};

const SPARK: Key<(f32,)> = Key::new("spark");
const AREA: Rect = Rect { x: 0.0, y: 0.0, w: 400.0, h: 720.0 };

/// It needs a window, so it is compiled and never run.
#[expect(dead_code)]
fn in_a_window<S: 'static>(overlay: &mut Overlay, game: &Runtime<S>, caption: impl Display) {
    overlay.set_caption(caption);
    overlay.show::<S>(game);
    overlay.lay_out::<S>(game, AREA);
    overlay.draw();
}

fn shows(overlay: &Overlay, words: &str) -> bool {
    overlay.texts().any(|(text, _): (&str, Rect)| text.contains(words))
}

fn sparks() -> Runtime {
    let mut game = Runtime::new(());
    assert_eq!(game.take_batch(SPARK, [(0.0,); 8]).unwrap().refused, 0);
    game
}

#[test]
fn it_shows_keys_a_caption_and_takes_a_choice() {
    let (game, mut overlay) = (sparks(), Overlay::new());
    overlay.lay_out(&game, AREA);
    assert_eq!(overlay.texts().count(), 0);

    overlay.set_mode(Mode::Compact);
    overlay.lay_out(&game, AREA);
    assert!(shows(&overlay, "spark"));
    for input in [Input::Press(Vec2::ONE), Input::Drag(Vec2::ONE), Input::Release, Input::Wheel(Vec2::ONE, 1.0_f32)] {
        let used: bool = overlay.input(input);
        assert!(!used);
    }

    overlay.set_mode(Mode::Full);
    overlay.set_caption(format_args!("seed {}", 7));
    overlay.record_frame(0.001_f32, 0.002_f32);
    overlay.warn("A crab outlived its level.");
    overlay.forget();
    overlay.lay_out(&game, AREA);
    assert!(shows(&overlay, "seed 7") && !shows(&overlay, "outlived"));
    let (_, name) = overlay.texts().find(|&(text, _)| text == "spark").unwrap();
    overlay.input(Input::Press(name.center()));
    overlay.input(Input::Release);
    let chosen: Option<&str> = overlay.chosen_key();
    assert_eq!(chosen, Some("spark"));
    overlay.set_mode(Mode::Off);
    assert_eq!(overlay.chosen_key(), None);
}

#[test]
fn its_controls_pause_and_step() {
    let mut overlay: Overlay = Overlay::new().with_controls();
    overlay.set_mode(Mode::Full);
    let read = |overlay: &Overlay| -> (f32, bool) { (overlay.speed(), overlay.shows_hitboxes()) };
    assert_eq!(read(&overlay), (1.0, false));
    assert!(overlay.input(Input::Key(KeyCode::Key2)));
    assert_eq!((overlay.speed(), overlay.take_steps(), overlay.take_steps()), (0.0, 1_u32, 0));
    overlay.resume();
    assert_eq!(read(&overlay), (1.0, false));
}

#[test]
fn it_suggests_prewarms() {
    let suggest: fn(&Pool) -> String = suggested_prewarms;
    assert_eq!(suggest(sparks().pool()), "[spark]\nprewarm = 10\n");
}
