//! No screen's words are cut off, laid over each other or too small.

use std::collections::BTreeSet;

use macroquad::input::KeyCode;
use macroquad::math::{Rect, Vec2, vec2};
use tidepool::game::app::{Opening, SCREEN_NAMES};
use tidepool::game::input::Device;
use tidepool::game::platform::{MemoryStorage, Storage};
use tidepool::game::store::Store;

use crate::test_app::{DESKTOP, PHONE, TestApp, options};

/// The size of the smallest text, in logical pixels.
const MIN_HEIGHT: f32 = 8.5;

fn find_faults(game: &mut TestApp, window: Vec2, faults: &mut BTreeSet<String>) {
    game.app.resize(window);
    let (screen, canvas) = (game.screen(), game.foreground());
    let texts = Vec::from_iter(canvas.texts().iter().filter(|(text, _)| !text.is_empty()));
    // A line's box is taller than its letters.
    let glyphs = |area: Rect| Rect { y: area.y + area.h * 0.2, h: area.h * 0.6, ..area };
    for (index, (text, area)) in texts.iter().enumerate() {
        let mut fault = |fault: &str| faults.insert(format!("{text:?} on {screen} at {window} {fault}"));
        if area.x < 0.0 || area.y < 0.0 || area.right() > window.x || area.bottom() > window.y {
            fault("is cut off");
        }
        if area.h < MIN_HEIGHT {
            fault(&format!("is {} px high", area.h));
        }
        for (other, _) in texts[..index].iter().filter(|(_, other)| glyphs(*area).overlaps(&glyphs(*other))) {
            fault(&format!("lies over {other:?}"));
        }
    }
}

/// The saves of a player who has earned something of every kind.
fn well_played() -> Store {
    let scores = MemoryStorage::new("scores.toml");
    scores.write(include_bytes!("../fixtures/v1-medals/scores.toml")).unwrap();
    Store::with_storage(Box::new(MemoryStorage::new("settings.toml")), Box::new(scores))
}

#[test]
fn every_screen_is_legible_from_a_phone_to_4k() {
    let windows =
        [PHONE, vec2(375.0, 553.0), vec2(PHONE.y, PHONE.x), vec2(768.0, 1024.0), DESKTOP, vec2(3840.0, 2160.0)];
    let mut faults = BTreeSet::new();
    for (name, device) in SCREEN_NAMES.into_iter().flat_map(|name| [(name, Device::Keyboard), (name, Device::Touch)]) {
        let store = if device == Device::Touch { Store::in_memory() } else { well_played() };
        let mut game = TestApp::new(Opening::Screen(name.into()), options(), store, device);
        game.frames(100);
        // Each row has its own help text, and Right turns the pages of How to play.
        for step in 0..if device == Device::Touch { 1 } else { 24 } {
            windows.into_iter().for_each(|window| find_faults(&mut game, window, &mut faults));
            game.key(if step < 3 { KeyCode::Right } else { KeyCode::Down });
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
