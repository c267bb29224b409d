//! Practice, rewind and the trainer's records.

use macroquad::input::KeyCode;
use tidepool::game::content::Start;
use tidepool::game::locale::names;
use tidepool::game::run::RunOptions;
use tidepool::game::sim::{Difficulty, Outcome};
use tidepool::game::store::{GameMode, TrainerRecord};

use crate::test_app::{TestApp, options};

fn first_attack() -> Start {
    Start::practice()[1]
}

fn record(game: &TestApp, start: Start) -> TrainerRecord {
    game.app.store().record(&start.to_string(), Difficulty::Normal)
}

/// Presses rewind, and checks how far back the run went.
fn rewind(game: &mut TestApp, presses: u64) {
    let target = game.status().tick.saturating_sub(180 * presses);
    (0..presses).for_each(|_| game.key(KeyCode::Backspace));
    game.frames(1);
    assert_eq!(game.status().tick, target);
}

fn play_to(game: &mut TestApp, tick: u64) {
    while game.status().tick < tick {
        assert_eq!(game.screen(), "play");
        game.frames(1);
    }
}

#[test]
fn the_trainer_offers_every_stage_and_attack() {
    let mut game = TestApp::at("trainer");
    for start in Start::practice() {
        game.choose(&names::start_id(start));
        game.choose("begin");
        game.frames(2);
        assert_eq!(game.sim().water().place, start.place());
        game.key(KeyCode::Escape);
        game.choose("leave");
        game.key(KeyCode::Escape);
        assert_eq!(record(&game, start), TrainerRecord { attempts: 1, clears: 0 });
    }
}

#[test]
fn its_settings_reach_the_run() {
    let mut game = TestApp::at("practice");
    for (row, key, presses) in
        [("difficulty", KeyCode::Right, 1), ("shot-level", KeyCode::Left, 2), ("speed", KeyCode::Left, 20)]
    {
        game.select(row);
        (0..presses).for_each(|_| game.key(key));
    }
    game.choose("invincible");
    game.choose("begin");
    game.frames(120);
    let sim = game.sim();
    assert_eq!(
        (sim.difficulty(), sim.player().shot_level, sim.invincible(), sim.ticks()),
        (Difficulty::Hard, 3, true, 30)
    );
}

#[test]
fn rewinding_and_giving_the_same_input_reaches_the_same_run() {
    let mut game = TestApp::playing(RunOptions { start: first_attack(), invincible: true, ..options() });
    game.hold(KeyCode::Z);
    play_to(&mut game, 600);
    let checksum = game.sim().checksum();
    rewind(&mut game, 1);
    rewind(&mut game, 2);
    rewind(&mut game, 1);
    play_to(&mut game, 600);
    assert_eq!(game.sim().checksum(), checksum);
    assert_eq!(record(&game, first_attack()).attempts, 1);
}

#[test]
fn a_story_run_cannot_be_rewound() {
    let mut game = TestApp::playing(options());
    game.frames(200);
    game.key(KeyCode::Backspace);
    game.frames(1);
    assert_eq!(game.status().tick, 201);
}

#[test]
fn a_clear_counts_unless_it_was_rewound() {
    let run = RunOptions { start: first_attack(), ..options() };
    let mut game = TestApp::playing(run.clone());
    game.play_like_the_expert(&run, |_| false);
    game.wait_for("results");
    game.assert_shows("1 clear in 1 attempt");

    game.key(KeyCode::R);
    game.frames(100);
    rewind(&mut game, 1);
    game.play_like_the_expert(&run, |_| false);
    game.wait_for("results");
    game.assert_shows("it was rewound");
    assert_eq!(record(&game, first_attack()), TrainerRecord { attempts: 2, clears: 1 });
    assert_eq!(game.app.store().top_ten(GameMode::Story, Difficulty::Normal), []);
}

#[test]
fn a_lost_attempt_can_be_rewound_from_its_results() {
    let mut game = TestApp::playing(RunOptions { start: Start::practice()[0], ..options() });
    game.wait_for("results");
    rewind(&mut game, 1);
    assert_eq!((game.screen(), game.sim().outcome()), ("play", Outcome::Running));
}
