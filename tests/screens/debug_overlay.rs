//! The overlay in the game.

use std::collections::HashMap;

use macroquad::input::KeyCode;
use macroquad::math::{Rect, vec2};
use tidepool::game::app::Opening;
use tidepool::game::bot::BotKind;
use tidepool::game::input::{Action, Control, Device, Key};
use tidepool::game::run::{Run, RunOptions};
use tidepool::game::sim::{Bubble, Bullet, Difficulty, Effect, Enemy, Footprint, Pearl, PoolKey, Shot};
use tidepool::game::store::{GameMode, Store, pools};
use tidepool::game::view::{Canvas, grouped};
use tidepool::hecs::{Component, World};
use tidepool::overlay::suggested_prewarms;

use crate::test_app::{TestApp, options};

fn fight() -> RunOptions {
    RunOptions { start: "trench/maelstrom".parse().unwrap(), bot: Some(BotKind::Novice), invincible: true, ..options() }
}

impl TestApp {
    /// Draws the background, and returns the overlay's texts.
    pub fn overlay(&mut self) -> Vec<(String, Rect)> {
        self.app.draw_background(&mut Canvas::new());
        self.app.overlay_texts().map(|(text, area)| (text.to_owned(), area)).collect()
    }

    /// The overlay's texts on the line that starts with `first`, from left to right.
    pub fn overlay_line(&mut self, first: &str) -> Vec<String> {
        let mut texts = self.overlay();
        let y = texts.iter().find(|(text, _)| text == first).unwrap_or_else(|| panic!("no {first} in {texts:?}")).1.y;
        texts.retain(|(_, area)| (area.y - y).abs() < 1.0);
        texts.sort_by(|one, other| one.1.x.total_cmp(&other.1.x));
        texts.into_iter().map(|(text, _)| text).collect()
    }

    fn open_full_overlay(&mut self) {
        self.key(KeyCode::F3);
        self.key(KeyCode::GraveAccent);
        self.overlay();
        assert_eq!(self.status().overlay, "full");
    }
}

fn count_entities<C: Component>(world: &World) -> u64 {
    world.query::<&C>().iter().count() as u64
}

#[test]
fn its_counts_match_the_ecs_world() {
    let mut game = TestApp::playing(fight());
    game.open_full_overlay();
    for _ in 0..6 {
        game.frames(130);
        let runtime = game.sim().runtime();
        let world = runtime.world();
        let totals = [(world.iter().count(), "entities"), (runtime.coroutines().count(), "running")];
        let counted = HashMap::from([
            ("shot", count_entities::<Shot>(world)),
            ("bullet", count_entities::<Bullet>(world)),
            ("bubble", count_entities::<Bubble>(world)),
            ("effect", count_entities::<Effect>(world)),
            ("footprint", count_entities::<Footprint>(world)),
            ("enemy", count_entities::<Enemy>(world)),
            ("pearl", count_entities::<Pearl>(world)),
        ]);
        for key in PoolKey::ALL.map(PoolKey::name) {
            let stats = game.sim().runtime().pool().stats(key).unwrap();
            let expected = [counted[key], stats.created - counted[key]].map(grouped);
            assert_eq!(game.overlay_line(key)[1..3], expected, "{key}");
        }
        for words in totals.map(|(count, noun)| format!("{} {noun}", grouped(count as u64))) {
            assert!(game.overlay().iter().any(|(text, _)| *text == words), "{words}");
        }
    }
    assert!(game.sim().pool_stats(PoolKey::Bullet).peak > 300);
}

#[test]
fn the_checksum_is_the_same_off_and_full() {
    let (mut plain, mut watched) = (Run::unrecorded(fight()), TestApp::playing(fight()));
    watched.open_full_overlay();
    for frame in 0..600 {
        if frame % 20 == 0 {
            watched
                .key([KeyCode::Key4, KeyCode::Key5, KeyCode::Key6, KeyCode::Key7, KeyCode::PageDown][frame / 20 % 5]);
        }
        watched.frames(1);
        watched.overlay();
    }
    plain.play_until(600);
    assert_eq!((watched.sim().ticks(), watched.sim().checksum()), (600, plain.sim().checksum()));
}

#[test]
fn its_suggested_prewarms_match_the_command_line() {
    let mut run = Run::unrecorded(fight());
    run.play_until(500);
    let toml = suggested_prewarms(run.sim().runtime().pool());
    assert_eq!(toml, pools::prewarms_as_toml(&run.sim().suggested_pools()));
    assert_eq!(pools::with_overrides(pools::shipped(), "suggested", toml.as_bytes()), Ok(run.sim().suggested_pools()));
}

#[test]
fn its_pause_is_free_and_step_and_slow_warn_before_they_cost_the_score() {
    let score_and_end = |game: &mut TestApp| {
        game.hold(KeyCode::Z);
        let scored = (0..200).any(|_| {
            game.frames(30);
            game.status().score > 0
        });
        assert!(scored);
        game.release(KeyCode::Z);
        game.key(KeyCode::Escape);
        game.choose("end-run");
        game.wait_for("results");
        game.app.store().top_ten(GameMode::Story, Difficulty::Normal).len()
    };
    let mut game = TestApp::playing(options());
    game.open_full_overlay();
    game.click("overlay Pause");
    game.frames(10);
    assert_eq!(game.status().tick, 0);
    game.key(KeyCode::Key2);
    // A double press, by key or by pointer, is too quick to have read the warning.
    game.frames(10);
    game.key(KeyCode::Key2);
    game.click("overlay Step");
    game.frames(55);
    assert!(game.status().tick == 0 && game.overlay().iter().any(|(text, _)| text.contains("After Step or Slow")));
    game.key(KeyCode::Key2);
    game.frames(10);
    assert_eq!(game.status().tick, 1);
    game.key(KeyCode::Key1);
    game.key(KeyCode::Key3);
    game.wait_until_running();
    game.frames(20);
    assert_eq!(game.status().tick, 12);
    assert!(game.overlay().iter().any(|(text, _)| text.contains("saves no score")));
    assert_eq!(score_and_end(&mut game), 0);

    // The next run starts at full speed, and looking, pausing and being warned cost nothing.
    game.key(KeyCode::R);
    for key in [KeyCode::Key3, KeyCode::Key1, KeyCode::Key1] {
        game.key(key);
        game.frames(5);
    }
    game.key(KeyCode::Key4);
    assert_eq!(score_and_end(&mut game), 1);
}

#[test]
fn a_bound_key_goes_to_the_game_and_not_the_overlay() {
    let mut store = Store::in_memory();
    let mut settings = store.settings().clone();
    settings.bindings.rebind(Action::Fire, 0, Control::Key(Key::from_code(KeyCode::Key1).unwrap()));
    store.set_settings(settings);
    let mut game = TestApp::new(Opening::Run, options(), store, Device::Keyboard);
    game.open_full_overlay();
    game.hold(KeyCode::Key1);
    game.frames(30);
    assert!(game.status().shots > 0);
}

#[test]
fn choosing_a_key_rings_each_of_its_objects() {
    let mut game = TestApp::playing(fight());
    game.open_full_overlay();
    game.frames(400);
    let quads = |game: &mut TestApp| {
        let mut canvas = Canvas::new();
        game.app.draw_background(&mut canvas);
        canvas.quad_count()
    };
    // A click makes the HUD name the mouse.
    game.press_at(None, vec2(-1.0, -1.0));
    let plain = quads(&mut game);
    let (_, name) = game.overlay().into_iter().find(|(text, _)| text == "bullet").unwrap();
    game.press_at(None, name.center());
    let bullets = game.sim().pool_stats(PoolKey::Bullet).live;
    assert!(bullets > 0);
    assert_eq!(quads(&mut game) - plain, 2 * bullets);
}

#[test]
fn every_word_is_whole_and_large_enough() {
    let windows = [(1280.0, 720.0), (1920.0, 1080.0), (390.0, 844.0), (844.0, 390.0)];
    for (window, touch) in windows.map(|(width, height)| (vec2(width, height), width < 1000.0)) {
        let device = if touch { Device::Touch } else { Device::Keyboard };
        let mut game = TestApp::new(Opening::Run, fight(), Store::in_memory(), device);
        game.app.resize(window);
        game.frames(500);
        // Compact, and then each pane of the full one.
        for press in 0..6 {
            match press {
                0 | 1 if touch => game.tap("overlay"),
                0 | 1 => game.key(KeyCode::F3),
                5 if touch && !game.status().buttons.contains_key("overlay Pools") => continue,
                _ if touch => {
                    game.tap(&format!("overlay {}", ["Coroutines", "Warnings", "Prewarms", "Pools"][press - 2]))
                }
                _ => game.key(KeyCode::Key6),
            }
            let texts = game.overlay();
            assert!(texts.len() > 10);
            for (text, area) in texts {
                assert!(!text.contains('…') && area.h >= 10.0, "{text:?} at {area:?} in {window}");
            }
        }
    }
}
