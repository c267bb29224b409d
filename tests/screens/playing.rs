//! A run from its start to what follows it.

use macroquad::input::KeyCode;
use tidepool::game::bot::BotKind;
use tidepool::game::content::Start;
use tidepool::game::run::RunOptions;
use tidepool::game::screens::Activity;
use tidepool::game::sim::{Difficulty, Place};

use crate::seat::{Seat, options};

#[test]
fn two_presses_lead_from_the_title_into_a_run() {
    let mut seat = Seat::at("title");
    seat.key(KeyCode::Z);
    seat.key(KeyCode::Right);
    seat.key(KeyCode::Up);
    seat.key(KeyCode::Z);
    seat.frames(20);
    assert_eq!(seat.sim().difficulty(), Difficulty::Easy);
    assert_eq!((seat.status().tick, seat.status().shots), (20, 0), "the menu's key fired no shot");
}

#[test]
fn a_stall_neither_freezes_the_game_nor_runs_it_forward() {
    let mut seat = Seat::playing(options());
    seat.frames(10);
    seat.app.advance(30.0);
    assert_eq!(seat.status().tick, 16);
    seat.frames(10);
    assert_eq!(seat.status().tick, 26);
}

#[test]
fn the_frame_rate_does_not_change_the_run() {
    let checksums = [30, 60, 144].map(|rate| {
        let mut seat = Seat::playing(options());
        seat.hold(KeyCode::Z);
        (0..10 * rate).for_each(|_| seat.app.advance(1.0 / rate as f32));
        (seat.status().tick, seat.sim().checksum())
    });
    assert_eq!(checksums, [(600, checksums[0].1); 3]);
}

#[test]
fn a_paused_run_stands_still_and_rests() {
    let mut seat = Seat::playing(options());
    seat.frames(5);
    seat.key(KeyCode::P);
    seat.frames(90);
    assert_eq!((seat.screen(), seat.status().tick, seat.app.activity()), ("pause", 5, Activity::Still));
    // X goes back from a menu, and must not also snap.
    seat.key(KeyCode::X);
    seat.frames(5);
    assert_eq!((seat.status().tick, seat.status().snaps, seat.app.activity()), (10, 0, Activity::Moving));
}

#[test]
fn restart_works_from_the_pause_menu_and_not_in_play() {
    let mut seat = Seat::playing(options());
    seat.frames(300);
    let first = seat.sim().checksum();
    seat.key(KeyCode::R);
    assert_eq!(seat.status().tick, 300);
    seat.key(KeyCode::Escape);
    seat.key(KeyCode::R);
    seat.frames(300);
    assert_eq!((seat.screen(), seat.sim().checksum()), ("play", first));
}

#[test]
fn the_overlay_does_not_change_the_run() {
    let checksums = [0, 2].map(|presses| {
        let mut seat = Seat::playing(options());
        (0..presses).for_each(|_| seat.key(KeyCode::F3));
        seat.hold(KeyCode::Z);
        seat.frames(600);
        (seat.status().overlay, seat.sim().checksum())
    });
    assert_eq!(checksums, [("off", checksums[0].1), ("full", checksums[0].1)]);
}

#[test]
fn winning_the_last_stage_leads_through_the_ending_to_the_results() {
    let start = Start::Story(Place::Trench);
    let mut seat = Seat::playing(RunOptions { start, bot: Some(BotKind::Idle), invincible: true, ..options() });
    seat.wait_for("ending");
    seat.wait_for("results");
    seat.assert_shows("Home again");
    seat.key(KeyCode::Escape);
    assert_eq!(seat.screen(), "title");
}
