//! Watching a run again.

use macroquad::input::KeyCode;
use tidepool::game::run::RunOptions;

use crate::seat::{Seat, options};

const LENGTH: u64 = 2400;

/// The replay of a run with some steering in it, and that run's last checksum.
fn watching() -> (Seat, u64) {
    let mut seat = Seat::playing(RunOptions { invincible: true, ..options() });
    seat.hold(KeyCode::Z);
    for key in [KeyCode::Left, KeyCode::Up, KeyCode::X, KeyCode::Right] {
        seat.hold(key);
        seat.frames(20);
        seat.release(key);
        seat.frames(LENGTH as u32 / 4 - 20);
    }
    let checksum = seat.sim().checksum();
    seat.key(KeyCode::Escape);
    seat.choose("End run");
    seat.wait_for("results");
    seat.choose("Watch replay");
    (seat, checksum)
}

#[test]
fn a_replay_pauses_speeds_up_and_ends_as_the_run_did() {
    let (mut seat, checksum) = watching();
    seat.frames(10);
    seat.key(KeyCode::Enter);
    seat.frames(10);
    assert_eq!(seat.status().tick, 10);
    seat.key(KeyCode::Enter);
    (0..5).for_each(|_| seat.key(KeyCode::Up));
    seat.frames(10);
    assert_eq!(seat.status().tick, 90);
    seat.frames(400);
    assert_eq!((seat.status().tick, seat.sim().checksum()), (LENGTH, checksum));
    seat.key(KeyCode::Escape);
    assert_eq!(seat.screen(), "results");
}

#[test]
fn a_long_seek_spreads_over_frames_and_shows_progress() {
    let (mut seat, checksum) = watching();
    seat.key(KeyCode::Enter);
    (0..20).for_each(|_| seat.key(KeyCode::Right));
    seat.frames(2);
    seat.assert_shows("Seeking… 42%");
    seat.frames(3);
    assert_eq!(seat.sim().checksum(), checksum);
    seat.click("timeline");
    seat.frames(5);
    assert!(seat.status().tick.abs_diff(LENGTH / 2) <= 1);
}

#[test]
fn cancelling_a_seek_back_leaves_the_replay_where_it_was() {
    let (mut seat, checksum) = watching();
    seat.key(KeyCode::Enter);
    (0..20).for_each(|_| seat.key(KeyCode::Right));
    seat.frames(10);
    seat.key(KeyCode::Left);
    seat.frames(2);
    seat.assert_shows("Seeking");
    seat.key(KeyCode::Escape);
    seat.frames(10);
    assert_eq!((seat.screen(), seat.sim().checksum()), ("replay", checksum));
}
