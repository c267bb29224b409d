//! A run from its start to what follows it.

use macroquad::input::KeyCode;
use tidepool::game::app::Activity;
use tidepool::game::bot::BotKind;
use tidepool::game::content::Start;
use tidepool::game::run::RunOptions;
use tidepool::game::sim::{Difficulty, Place};

use crate::test_app::{TestApp, options};

#[test]
fn two_presses_lead_from_the_title_into_a_run() {
    let mut game = TestApp::at("title");
    game.key(KeyCode::Z);
    game.key(KeyCode::Right);
    game.key(KeyCode::Up);
    game.key(KeyCode::Z);
    game.frames(20);
    assert_eq!(game.sim().difficulty(), Difficulty::Easy);
    assert_eq!((game.status().tick, game.status().shots), (20, 0), "the menu's key fired no shot");
}

#[test]
fn a_stall_neither_freezes_the_game_nor_runs_it_forward() {
    let mut game = TestApp::playing(options());
    game.frames(10);
    game.app.advance(30.0);
    assert_eq!(game.status().tick, 16);
    game.frames(10);
    assert_eq!(game.status().tick, 26);
}

#[test]
fn the_frame_rate_does_not_change_the_run() {
    let checksums = [30, 60, 144].map(|rate| {
        let mut game = TestApp::playing(options());
        game.hold(KeyCode::Z);
        (0..10 * rate).for_each(|_| game.app.advance(1.0 / rate as f32));
        (game.status().tick, game.sim().checksum())
    });
    assert_eq!(checksums, [(600, checksums[0].1); 3]);
}

#[test]
fn a_paused_run_stops_and_the_app_goes_idle() {
    let mut game = TestApp::playing(options());
    game.frames(5);
    game.key(KeyCode::P);
    game.frames(90);
    assert_eq!((game.screen(), game.status().tick, game.app.activity()), ("pause", 5, Activity::Idle));
    // X goes back from a menu, and must not also snap.
    game.key(KeyCode::X);
    game.frames(5);
    assert_eq!((game.status().tick, game.status().snaps, game.app.activity()), (10, 0, Activity::Animating));
}

#[test]
fn restart_works_from_the_pause_menu_and_not_in_play() {
    let mut game = TestApp::playing(options());
    game.frames(300);
    let first = game.sim().checksum();
    game.key(KeyCode::R);
    assert_eq!(game.status().tick, 300);
    game.key(KeyCode::Escape);
    game.key(KeyCode::R);
    game.frames(300);
    assert_eq!((game.screen(), game.sim().checksum()), ("play", first));
}

#[test]
fn the_overlay_does_not_change_the_run() {
    let checksums = [0, 2].map(|presses| {
        let mut game = TestApp::playing(options());
        (0..presses).for_each(|_| game.key(KeyCode::F3));
        game.hold(KeyCode::Z);
        game.frames(600);
        (game.status().overlay, game.sim().checksum())
    });
    assert_eq!(checksums, [("off", checksums[0].1), ("full", checksums[0].1)]);
}

#[test]
fn winning_the_last_stage_leads_through_the_ending_to_the_results() {
    let start = Start::Story(Place::Trench);
    let mut game = TestApp::playing(RunOptions { start, bot: Some(BotKind::Idle), invincible: true, ..options() });
    game.wait_for("ending");
    game.wait_for("results");
    game.assert_shows("Home again");
    game.key(KeyCode::Escape);
    assert_eq!(game.screen(), "title");
}
