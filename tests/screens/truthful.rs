//! The menus and the HUD say only what is so: of the seed, the day, the difficulty and the scores.

use macroquad::input::KeyCode;
use tidepool::game::app::{App, Launch, Opening};
use tidepool::game::audio::Audio;
use tidepool::game::bot::BotKind;
use tidepool::game::content::Start;
use tidepool::game::input::{Device, DeviceEvent};
use tidepool::game::platform;
use tidepool::game::run::RunOptions;
use tidepool::game::sim::Difficulty;
use tidepool::game::store::{GameMode, Store};
use tidepool::game::ui::formatting;
use tidepool::game::view::Canvas;

use crate::leaving::{Disk, from_pause, score_more};
use crate::test_app::{DESKTOP, TestApp, launch, options};

/// What the HUD shows after a label.
pub fn hud_value(game: &mut TestApp, label: &str) -> String {
    let mut canvas = Canvas::recording();
    game.app.draw_background(&mut canvas);
    let mut texts = canvas.texts().iter().map(|(text, _)| text).skip_while(|&text| text != label);
    texts.nth(1).unwrap_or_else(|| panic!("the HUD has no {label}")).clone()
}

/// Ends the run, and reads its seed from the results.
fn seed_of_run(game: &mut TestApp) -> u64 {
    game.frames(60);
    from_pause(game, "end-run");
    game.wait_for("results");
    let canvas = game.foreground();
    canvas.texts().iter().find_map(|(text, _)| text.split_once("seed ")?.1.parse().ok()).expect("a seed is shown")
}

fn choose(game: &mut TestApp, rows: &[&str]) {
    for row in rows {
        game.frames(60);
        game.choose(row);
    }
    game.frames(60);
}

#[test]
fn a_links_seed_and_difficulty_are_for_its_own_run() {
    let mut game = TestApp::playing(RunOptions { seed: 7, difficulty: Difficulty::Hard, ..options() });
    from_pause(&mut game, "restart");
    assert_eq!((seed_of_run(&mut game), game.sim().difficulty()), (7, Difficulty::Hard));

    let before = platform::today().seed();
    choose(&mut game, &["leave", "riptide"]);
    assert_eq!(game.status().selected.as_deref(), Some("easy"));
    game.choose("easy");
    assert!((before..=platform::today().seed()).contains(&seed_of_run(&mut game)));
    choose(&mut game, &["leave", "play", "easy"]);
    assert_ne!(seed_of_run(&mut game), 7);
}

#[test]
fn after_midnight_play_again_is_the_new_days_tide() {
    let run = RunOptions { start: Start::Riptide, seed: 20_200_101, ..options() };
    let launch = Launch { seed_given: false, ..launch(Opening::Run, run) };
    let app = App::new(&launch, Store::in_memory(), Audio::silent(), Device::Keyboard, DESKTOP).unwrap();
    let mut game = TestApp { app };
    assert_eq!(seed_of_run(&mut game), 20_200_101);

    let before = platform::today().seed();
    choose(&mut game, &["play-again"]);
    game.assert_shows("A new day has begun");
    let seed = seed_of_run(&mut game);
    assert!((before..=platform::today().seed()).contains(&seed));
}

#[test]
fn the_difficulty_chosen_in_the_trainer_is_offered_everywhere_at_the_next_launch() {
    let disk = Disk::new();
    let mut game = disk.launch(Opening::Title, options());
    choose(&mut game, &["trainer"]);
    game.select("difficulty");
    (0..2).for_each(|_| game.key(KeyCode::Right));

    for (row, words) in [("trainer", "medals on hard"), ("scores", "Hard")] {
        let mut game = disk.launch(Opening::Title, options());
        choose(&mut game, &[row]);
        game.assert_shows(words);
    }
    let mut game = disk.launch(Opening::Title, options());
    game.choose("play");
    assert_eq!(game.status().selected.as_deref(), Some("hard"));
}

#[test]
fn scores_opens_where_there_is_one_and_shows_what_another_game_has_saved() {
    let disk = Disk::new();
    let mut watcher = disk.launch(Opening::Title, options());
    let mut player = disk.launch(Opening::Run, RunOptions { start: Start::Riptide, ..options() });
    watcher.app.feed(DeviceEvent::Focus(false));
    let score = score_more(&mut player);
    player.app.save_progress();
    watcher.app.feed(DeviceEvent::Focus(true));
    choose(&mut watcher, &["scores"]);
    watcher.assert_shows(&format!("1 {} ", formatting::grouped(score)));

    watcher.app.feed(DeviceEvent::Focus(false));
    let score = score_more(&mut player);
    player.app.save_progress();
    watcher.app.feed(DeviceEvent::Focus(true));
    watcher.assert_shows(&format!("1 {} ", formatting::grouped(score)));
    assert_eq!(watcher.app.store().top_ten(GameMode::Riptide, Difficulty::Normal).len(), 1);
}

#[test]
fn the_score_counts_up_in_play_and_shows_in_full_whenever_time_stops() {
    type Stop = fn(&mut TestApp);
    let stops: [Stop; 3] = [
        |game| game.key(KeyCode::Escape),
        |game| game.app.feed(DeviceEvent::Focus(false)),
        |game| [KeyCode::F3, KeyCode::F3, KeyCode::Key1].into_iter().for_each(|key| game.key(key)),
    ];
    for stop in stops {
        let mut game = TestApp::playing(options());
        let score = formatting::grouped(score_more(&mut game));
        assert_ne!(hud_value(&mut game, "SCORE"), score);
        stop(&mut game);
        game.frames(10);
        assert_eq!(hud_value(&mut game, "SCORE"), score);
    }
}

#[test]
fn best_follows_only_a_score_that_counts() {
    for (run, counts) in [
        (options(), true),
        (RunOptions { bot: Some(BotKind::Expert), ..options() }, false),
        (RunOptions { invincible: true, ..options() }, false),
    ] {
        let mut game = TestApp::playing(run);
        score_more(&mut game);
        game.frames(5);
        let expected = if counts { hud_value(&mut game, "SCORE") } else { "–".to_owned() };
        assert_eq!(hud_value(&mut game, "BEST"), expected);
    }
}

#[test]
fn the_aquarium_comes_after_the_players_items_and_says_what_it_is() {
    let mut game = TestApp::at("title");
    game.frames(60);
    assert_eq!(
        game.rows()[..8],
        ["play", "riptide", "trainer", "how-to-play", "scores", "replays", "options", "aquarium"]
    );
    game.assert_shows("See how the game works inside");
}

#[test]
fn the_mouse_is_named_in_the_help_and_to_a_player_who_uses_it() {
    let mut game = TestApp::at("help");
    game.key(KeyCode::Left);
    game.assert_shows("right-click to snap");

    let mut game = TestApp::at("difficulty");
    game.click("easy");
    game.frames(120);
    assert!(game.all_texts().contains("Arrows / Drag"));
    assert_eq!(hud_value(&mut game, "SNAP"), "X / Right click");
    game.key(KeyCode::Z);
    assert_eq!(hud_value(&mut game, "SNAP"), "X");
}

#[test]
fn the_aquariums_pause_menu_promises_no_earnings() {
    let mut game = TestApp::playing(RunOptions { start: Start::Aquarium, ..options() });
    game.key(KeyCode::Escape);
    for row in ["restart", "leave"] {
        game.select(row);
        assert!(!game.all_texts().contains("earned"));
    }
}
