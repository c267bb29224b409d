//! Watching a run again.

use macroquad::input::KeyCode;
use tidepool::game::run::RunOptions;

use crate::test_app::{TestApp, options};

const LENGTH: u64 = 2400;

/// The replay of a run with some steering in it, and that run's last checksum.
fn open_replay() -> (TestApp, u64) {
    let mut game = TestApp::playing(RunOptions { invincible: true, ..options() });
    game.hold(KeyCode::Z);
    for key in [KeyCode::Left, KeyCode::Up, KeyCode::X, KeyCode::Right] {
        game.hold(key);
        game.frames(20);
        game.release(key);
        game.frames(LENGTH as u32 / 4 - 20);
    }
    let checksum = game.sim().checksum();
    game.key(KeyCode::Escape);
    game.choose("end-run");
    game.wait_for("results");
    game.choose("watch-replay");
    (game, checksum)
}

#[test]
fn a_replay_pauses_speeds_up_and_ends_as_the_run_did() {
    let (mut game, checksum) = open_replay();
    game.frames(10);
    game.key(KeyCode::Enter);
    game.frames(10);
    assert_eq!(game.status().tick, 10);
    game.key(KeyCode::Enter);
    (0..5).for_each(|_| game.key(KeyCode::Up));
    game.frames(10);
    assert_eq!(game.status().tick, 90);
    game.frames(400);
    assert_eq!((game.status().tick, game.sim().checksum()), (LENGTH, checksum));
    game.key(KeyCode::Escape);
    assert_eq!(game.screen(), "results");
}

#[test]
fn a_long_seek_spreads_over_frames_and_shows_progress() {
    let (mut game, checksum) = open_replay();
    game.key(KeyCode::Enter);
    (0..20).for_each(|_| game.key(KeyCode::Right));
    game.frames(2);
    game.assert_shows("Seeking… 42%");
    game.frames(3);
    assert_eq!(game.sim().checksum(), checksum);
    game.click("timeline");
    game.frames(5);
    assert!(game.status().tick.abs_diff(LENGTH / 2) <= 1);
}

#[test]
fn cancelling_a_seek_back_leaves_the_replay_where_it_was() {
    let (mut game, checksum) = open_replay();
    game.key(KeyCode::Enter);
    (0..20).for_each(|_| game.key(KeyCode::Right));
    game.frames(10);
    game.key(KeyCode::Left);
    game.frames(2);
    game.assert_shows("Seeking");
    game.key(KeyCode::Escape);
    game.frames(10);
    assert_eq!((game.screen(), game.sim().checksum()), ("replay", checksum));
}
