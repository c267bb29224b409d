//! What changes as a player goes on: the difficulty on offer, the first lesson, and the second claw.

use macroquad::input::KeyCode;
use tidepool::game::app::Opening;
use tidepool::game::content::CLAWS;
use tidepool::game::input::Device;
use tidepool::game::run::{Run, RunOptions};
use tidepool::game::sim::{Difficulty, FIRST_CHAIN, Outcome};
use tidepool::game::store::{GameMode, Milestone, Store};

use crate::test_app::{TestApp, options};

fn launch(folder: &tempfile::TempDir) -> TestApp {
    TestApp::new(Opening::Title, options(), Store::open(Some(folder.path())), Device::Keyboard)
}

#[test]
fn the_first_launch_offers_easy_and_later_ones_what_was_last_played() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = launch(&folder);
    game.choose("play");
    assert_eq!(game.status().selected.as_deref(), Some("easy"));
    game.choose("hard");
    game.wait_for("continue");

    let mut game = launch(&folder);
    game.choose("play");
    assert_eq!(game.status().selected.as_deref(), Some("hard"));
}

#[test]
fn one_real_chain_stops_the_lesson_repeating_for_good() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = TestApp::new(Opening::Run, options(), Store::open(Some(folder.path())), Device::Keyboard);
    game.frames(1);
    assert!(!game.app.store().has_reached(Milestone::SnapLearnt));
    game.play_like_the_expert(&options(), |sim| sim.tally().best_chain >= FIRST_CHAIN);

    let mut game = TestApp::new(Opening::Run, options(), Store::open(Some(folder.path())), Device::Keyboard);
    game.wait_for("continue");
    let [learning, learnt] = [false, true].map(|snap_learnt| {
        let mut run = Run::new(RunOptions { snap_learnt, ..options() });
        run.play_until(u64::MAX);
        run.sim().checksum()
    });
    assert_ne!(learning, learnt);
    assert_eq!(game.sim().checksum(), learnt);
}

#[test]
fn a_clear_earns_the_second_claw_and_the_choice_is_remembered() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("settings.toml"), "claw = \"needle\"").unwrap();
    let mut game = launch(&folder);
    game.choose("play");
    game.choose("second-claw");
    game.choose("easy");
    assert_eq!(game.sim().claw(), CLAWS[0], "a setting doesn't earn it");
    game.play_like_the_expert(&RunOptions { difficulty: Difficulty::Easy, ..options() }, |_| false);
    assert_eq!(game.sim().outcome(), Outcome::Won);
    game.wait_for("results");
    game.assert_shows("You have earned the Needle claw");

    std::fs::remove_file(folder.path().join("settings.toml")).unwrap();
    let mut game = launch(&folder);
    game.choose("riptide");
    game.choose("claw");
    for path in [&["trainer", "place-shallows", "begin"][..], &["riptide", "easy"], &["play", "hard"]] {
        game = launch(&folder);
        path.iter().for_each(|row| game.choose(row));
        assert_eq!(game.sim().claw(), CLAWS[1], "{path:?}");
    }
    game.hold(KeyCode::Z);
    game.wait_for("continue");
    assert_eq!(game.app.store().top_ten(GameMode::Story, Difficulty::Hard)[0].claw, "needle");
}
