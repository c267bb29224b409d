//! No screen's words are cut off, laid over each other or too small, in any language.

use std::collections::BTreeSet;

use macroquad::input::KeyCode;
use macroquad::math::{Rect, Vec2, vec2};
use tidepool::game::app::{Opening, SCREEN_NAMES};
use tidepool::game::content::Start;
use tidepool::game::input::Device;
use tidepool::game::locale::{Language, MISSING};
use tidepool::game::platform::{MemoryStorage, Storage};
use tidepool::game::run::RunOptions;
use tidepool::game::store::Store;
use tidepool::game::view::Canvas;

use crate::test_app::{DESKTOP, PHONE, TestApp, options};

/// The size of the smallest text, in logical pixels.
const MIN_HEIGHT: f32 = 8.5;

fn find_faults(game: &mut TestApp, window: Vec2, faults: &mut BTreeSet<String>) {
    game.app.resize(window);
    let (screen, mut canvas) = (game.screen(), Canvas::recording());
    // What is behind a menu is dimmed or covered.
    if !game.app.time_is_stopped() {
        game.app.draw_background(&mut canvas);
    }
    game.app.draw_foreground(&mut canvas);
    let field = game.app.layout().field;
    let is_in_field = |area: &Rect| matches!(screen, "play" | "replay") && field.contains(area.center());
    let texts = Vec::from_iter(canvas.texts().iter().filter(|(text, _)| !text.is_empty()));
    // A line's box is taller than its letters.
    let glyphs = |area: Rect| Rect { y: area.y + area.h * 0.2, h: area.h * 0.6, ..area };
    for (index, (text, area)) in texts.iter().enumerate() {
        let mut fault = |fault: &str| faults.insert(format!("{text:?} on {screen} at {window} {fault}"));
        if area.x < 0.0 || area.y < 0.0 || area.right() > window.x || area.bottom() > window.y {
            fault("is cut off");
        }
        if text.contains(MISSING) {
            fault("has no message");
        }
        // The field's own texts shrink with it.
        if area.h < MIN_HEIGHT && !is_in_field(area) {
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
fn every_screen_is_legible_from_a_phone_to_4k_in_every_language() {
    let phones = [PHONE, vec2(390.0, 664.0), vec2(375.0, 553.0), vec2(PHONE.y, PHONE.x)];
    let windows = Vec::from_iter(phones.into_iter().chain([vec2(768.0, 1024.0), DESKTOP, vec2(3840.0, 2160.0)]));
    let screens = SCREEN_NAMES.map(|name| (Opening::Screen(name.into()), Start::default()));
    let runs = [Start::Riptide, Start::Aquarium].into_iter().chain(Start::attacks()).map(|start| (Opening::Run, start));
    let mut faults = BTreeSet::new();
    for (opening, start) in screens.into_iter().chain(runs) {
        for (language, device) in Language::ALL.into_iter().flat_map(|it| [(it, Device::Keyboard), (it, Device::Touch)])
        {
            let store = if device == Device::Touch { Store::in_memory() } else { well_played() };
            let mut game =
                TestApp::in_language(language, opening.clone(), RunOptions { start, ..options() }, store, device);
            (0..if opening == Opening::Run { 32 } else { 17 }).for_each(|_| game.app.advance(0.1));
            // Each row has its own help text, and Right turns the pages of How to play.
            for step in 0..if device == Device::Touch || opening == Opening::Run { 1 } else { 24 } {
                windows.iter().for_each(|&window| find_faults(&mut game, window, &mut faults));
                // In the options, it would change the language.
                let turns = step < 3 && game.screen() != "options";
                game.key(if turns { KeyCode::Right } else { KeyCode::Down });
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_overlay_is_legible_in_every_language() {
    let windows = [vec2(375.0, 553.0), vec2(390.0, 664.0), DESKTOP];
    let fight = RunOptions { start: "trench/maelstrom".parse().unwrap(), invincible: true, ..options() };
    for (language, device) in Language::ALL.into_iter().flat_map(|it| [(it, Device::Keyboard), (it, Device::Touch)]) {
        let mut game = TestApp::in_language(language, Opening::Run, fight.clone(), Store::in_memory(), device);
        game.frames(300);
        // Compact, then full with each of its tabs.
        for key in [KeyCode::F3, KeyCode::F3, KeyCode::Key6, KeyCode::Key6, KeyCode::Key6] {
            game.key(key);
            if device == Device::Touch {
                game.press_at(Some(1), Vec2::splat(-1.0));
            }
            for window in windows {
                game.app.resize(window);
                let (texts, place) = (game.overlay(), game.app.layout().overlay);
                assert!(texts.len() > 8);
                for (index, (text, area)) in texts.iter().enumerate() {
                    let at = format!("{text:?} in {language:?} by {device:?} at {window}");
                    assert!(place.contains(area.point()) && place.contains(area.point() + area.size()), "{at}");
                    // A long name or path from the code may be shortened, but never a translation.
                    let is_shortened = text.contains('…') && !text.replace(['…', '×'], "").is_ascii();
                    assert!(!is_shortened && !text.contains(MISSING), "{at}");
                    let touches = |other: &Rect| area.intersect(*other).is_some_and(|both| both.w.min(both.h) > 0.01);
                    assert_eq!(texts[..index].iter().find(|(_, other)| touches(other)), None, "{at}");
                }
            }
        }
    }
}
