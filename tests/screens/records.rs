//! Which runs enter the top ten.

use macroquad::input::KeyCode;
use tidepool::game::bot::BotKind;
use tidepool::game::content::Start;
use tidepool::game::run::RunOptions;
use tidepool::game::sim::{Difficulty, Place};
use tidepool::game::store::{Mode, Score, pools};

use crate::seat::{Seat, options};

fn top_ten(seat: &Seat, mode: Mode) -> &[Score] {
    seat.app.store().top_ten(mode, Difficulty::Normal)
}

/// Shoots until something has scored, then ends the run from the pause menu.
fn score_and_end(seat: &mut Seat) {
    seat.hold(KeyCode::Z);
    while seat.status().score == 0 {
        assert_eq!(seat.screen(), "play");
        seat.frames(30);
    }
    seat.key(KeyCode::Escape);
    seat.choose("End run");
    seat.wait_for("results");
}

#[test]
fn an_unaided_run_enters_its_top_ten_once() {
    for (start, mode) in [(Start::default(), Mode::Story), (Start::Riptide, Mode::Riptide)] {
        let mut seat = Seat::playing(RunOptions { start, ..options() });
        score_and_end(&mut seat);
        seat.assert_shows("A new best score");
        seat.choose("Watch replay");
        seat.key(KeyCode::Escape);
        let score = seat.status().score;
        assert!(matches!(top_ten(&seat, mode), [only] if only.score == score && only.speed == 100));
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
        let mut seat = Seat::playing(run);
        score_and_end(&mut seat);
        seat.assert_shows(reason);
        assert_eq!(top_ten(&seat, Mode::Story), []);
    }
}

#[test]
fn a_run_is_marked_with_the_slowest_speed_that_it_saw() {
    let mut seat = Seat::playing(options());
    for (key, ticks) in [(KeyCode::Left, 30), (KeyCode::Right, 90)] {
        seat.key(KeyCode::Escape);
        seat.choose("Options");
        seat.select("Game speed");
        (0..12).for_each(|_| seat.key(key));
        seat.key(KeyCode::Escape);
        seat.key(KeyCode::Escape);
        seat.frames(60);
        assert_eq!(seat.status().tick, ticks);
    }
    score_and_end(&mut seat);
    assert_eq!(top_ten(&seat, Mode::Story)[0].speed, 50);
    seat.choose("Top ten");
    seat.frames(20);
    seat.assert_shows("shallows 50%");
}

#[test]
fn a_lost_run_is_saved_at_once_and_its_continuation_is_not() {
    let mut seat = Seat::playing(options());
    seat.wait_for("continue");
    assert_eq!(top_ten(&seat, Mode::Story).len(), 1);
    seat.choose("Continue");
    assert_eq!((seat.screen(), seat.status().score), ("play", 0));
    score_and_end(&mut seat);
    seat.assert_shows("it was continued");
    assert_eq!(top_ten(&seat, Mode::Story).len(), 1);

    seat.key(KeyCode::R);
    score_and_end(&mut seat);
    assert_eq!(top_ten(&seat, Mode::Story).len(), 2, "a restart is a fresh run");
}

#[test]
fn a_run_in_which_the_overlay_bent_time_saves_nothing() {
    let mut seat = Seat::playing(options());
    for key in [KeyCode::F3, KeyCode::F3, KeyCode::Key1, KeyCode::Key1] {
        seat.key(key);
        seat.frames(5);
    }
    assert_eq!(seat.status().tick, 15, "the overlay held time once");
    score_and_end(&mut seat);
    seat.assert_shows("the overlay bent time");
    assert_eq!(top_ten(&seat, Mode::Story), []);
}
