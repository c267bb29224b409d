//! Which runs enter the top ten.

use macroquad::input::KeyCode;
use tidepool::game::app::Opening;
use tidepool::game::bot::BotKind;
use tidepool::game::content::Start;
use tidepool::game::input::Device;
use tidepool::game::run::RunOptions;
use tidepool::game::sim::{Difficulty, Place};
use tidepool::game::store::{GameMode, Score, Store, pools};

use crate::test_app::{TestApp, options};

fn top_ten(game: &TestApp, mode: GameMode) -> &[Score] {
    game.app.store().top_ten(mode, Difficulty::Normal)
}

/// Shoots until something has scored, then ends the run from the pause menu.
fn score_and_end(game: &mut TestApp) {
    game.hold(KeyCode::Z);
    while game.status().score == 0 {
        assert_eq!(game.screen(), "play");
        game.frames(30);
    }
    game.end_run();
}

#[test]
fn an_unaided_run_enters_its_top_ten_once() {
    for (start, mode) in [(Start::default(), GameMode::Story), (Start::Riptide, GameMode::Riptide)] {
        let mut game = TestApp::playing(RunOptions { start, ..options() });
        score_and_end(&mut game);
        game.assert_shows("A new best score");
        game.choose("watch-replay");
        game.key(KeyCode::Escape);
        let score = game.status().score;
        assert!(matches!(top_ten(&game, mode), [only] if only.score == score && only.speed == 100));
    }
}

#[test]
fn an_aided_run_saves_nothing_and_says_why() {
    let mut few_shots = pools::shipped();
    few_shots[tidepool::game::sim::PoolKey::Shot].max_live = Some(4);
    let runs = [
        (RunOptions { bot: Some(BotKind::Novice), ..options() }, "a bot played"),
        (RunOptions { invincible: true, ..options() }, "hits cost nothing"),
        (RunOptions { start: Start::Story(Place::Kelp), ..options() }, "a later stage"),
        (RunOptions { pools: few_shots, ..options() }, "the pools file"),
    ];
    for (run, reason) in runs {
        let mut game = TestApp::playing(run);
        score_and_end(&mut game);
        game.assert_shows(reason);
        assert_eq!(top_ten(&game, GameMode::Story), []);
    }
}

#[test]
fn a_run_is_marked_with_the_slowest_speed_that_it_saw() {
    let mut game = TestApp::playing(options());
    for (key, ticks) in [(KeyCode::Left, 30), (KeyCode::Right, 60)] {
        game.key(KeyCode::Escape);
        game.choose("options");
        game.select("game-speed");
        (0..12).for_each(|_| game.key(key));
        game.key(KeyCode::Escape);
        game.key(KeyCode::Escape);
        game.wait_until_running();
        let began = game.status().tick;
        game.frames(60);
        assert_eq!(game.status().tick - began, ticks);
    }
    score_and_end(&mut game);
    assert_eq!(top_ten(&game, GameMode::Story)[0].speed, 50);
    game.choose("top-ten");
    game.frames(20);
    game.assert_shows("shallows 50%");
}

#[test]
fn a_lost_run_is_saved_at_once_and_its_continuation_is_not() {
    let mut game = TestApp::playing(options());
    game.play_like_the_expert(&options(), |sim| sim.water().place == Place::Kelp);
    game.wait_for("continue");
    assert_eq!(top_ten(&game, GameMode::Story).len(), 1);
    game.choose("continue");
    assert_eq!((game.screen(), game.status().score, game.sim().water().place), ("play", 0, Place::Kelp));
    score_and_end(&mut game);
    game.assert_shows("it was continued");
    assert_eq!(top_ten(&game, GameMode::Story).len(), 1);

    game.key(KeyCode::R);
    score_and_end(&mut game);
    assert_eq!(top_ten(&game, GameMode::Story).len(), 2, "a restart is a fresh run");
}

#[test]
fn scores_from_earlier_rules_are_shown_apart() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("scores.toml"), include_str!("../fixtures/v1/scores.toml")).unwrap();
    let mut game =
        TestApp::new(Opening::Screen("scores".into()), options(), Store::open(Some(folder.path())), Device::Keyboard);
    game.frames(20);
    game.assert_shows("No scores yet");
    game.choose("rules");
    game.assert_shows("Earned under earlier rules");
    game.assert_shows("9,000,100");
    assert!(!TestApp::at("scores").rows().contains(&"rules".to_owned()));
}
