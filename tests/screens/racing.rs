//! A race against a replay.

use macroquad::input::KeyCode;
use tidepool::game::app::Opening;
use tidepool::game::bot::BotKind;
use tidepool::game::content::{CLAWS, Start};
use tidepool::game::input::Device;
use tidepool::game::replay::{Proof, Recording};
use tidepool::game::run::RunOptions;
use tidepool::game::sim::Difficulty;
use tidepool::game::store::{GameMode, Store};
use tidepool::game::ui::{Clipboard, formatting};
use tidepool::game::view::Canvas;

use crate::opened_replays::{opened, recording_by};
use crate::test_app::{TestApp, options};
use crate::truthful::hud_value;

fn attack() -> RunOptions {
    RunOptions {
        start: "kelp/slither".parse().unwrap(),
        seed: 9,
        difficulty: Difficulty::Easy,
        claw: CLAWS[1],
        ..options()
    }
}

fn quads(game: &mut TestApp) -> usize {
    let mut canvas = Canvas::new();
    game.app.draw_background(&mut canvas);
    canvas.quad_count()
}

#[test]
fn a_race_is_the_run_that_the_same_inputs_make_alone_and_counts_as_that_does() {
    let rival = recording_by(BotKind::Expert, RunOptions { invincible: true, shot_level: Some(4), ..attack() });
    let (mut race, mut alone) = (opened(&rival), TestApp::playing(attack()));
    race.choose("race");
    for game in [&mut race, &mut alone] {
        game.play_like_the_expert(&attack(), |sim| sim.ticks() == 100);
    }
    assert!(quads(&mut race) > quads(&mut alone) + 15, "the ghost is drawn");
    for game in [&mut race, &mut alone] {
        game.play_like_the_expert(&attack(), |_| false);
    }
    assert_eq!(race.sim().checksum(), alone.sim().checksum());
    let record = |game: &TestApp| game.app.store().attack_record("kelp/slither", Difficulty::Easy);
    assert!(record(&race).best_score > 0 && record(&race) == record(&alone));
}

#[test]
fn the_hud_shows_the_difference_and_a_lost_race_is_run_again_on_its_seed() {
    let rival = recording_by(BotKind::Expert, attack());
    let launch = tidepool::game::app::Launch {
        seed_given: false,
        ..crate::test_app::launch(Opening::Replay { file: rival.to_file(), race: true }, options())
    };
    let mut game = TestApp::launched(&launch, Store::in_memory(), Device::Keyboard);
    game.frames(600);
    let mut theirs = Proof::begin(rival.clone());
    theirs.advance(600);
    let behind = theirs.score() - game.sim().attacks()[0].score;
    assert_eq!(hud_value(&mut game, "RACE"), format!("−{}", formatting::grouped(behind)));
    game.end_run();
    let margin = rival.label.score - game.sim().attacks()[0].score;
    game.assert_shows(&format!("The ghost won by {}", formatting::grouped(margin)));
    game.choose("race-again");
    game.frames(1);
    assert_eq!((game.sim().seed(), hud_value(&mut game, "RACE").as_str()), (9, "+0"));
}

#[test]
fn a_won_race_can_be_sent_back_or_raced_in_its_turn() {
    let mut game = opened(&recording_by(BotKind::Idle, attack()));
    game.choose("race");
    game.play_like_the_expert(&attack(), |_| false);
    let score = game.sim().attacks()[0].score;
    game.wait_for("results");
    game.assert_shows("You won the race by");
    game.choose("send-it-back");
    game.choose("copy");
    let Clipboard::Requested(message) = game.app.clipboard().clone() else { panic!("nothing to copy") };
    let proof = Proof::of(Recording::read(message.as_bytes()).unwrap());
    assert_eq!((proof.holds(), proof.score(), proof.aids()), (true, score, vec![]));
    game.back();
    game.choose("race-new-best");
    game.play_like_the_expert(&attack(), |_| false);
    game.wait_for("results");
    game.assert_shows("dead heat");
}

#[test]
fn a_raced_riptide_enters_its_own_days_top_ten_and_is_offered_there() {
    let tide = RunOptions { start: Start::Riptide, seed: 20_260_321, difficulty: Difficulty::Hard, ..options() };
    let mut game = opened(&recording_by(BotKind::Idle, tide));
    game.choose("race");
    game.hold(KeyCode::Z);
    game.wait_for("results");
    game.release(KeyCode::Z);
    let score = game.app.store().top_ten(GameMode::Riptide, Difficulty::Hard)[0].clone();
    assert_eq!((score.seed, score.score), (20_260_321, game.status().score));
    for row in ["top-ten", "watch-race-share", "place-1"] {
        game.choose(row);
    }
    game.wait_for_proof();
    game.assert_shows(&formatting::grouped(score.score));
}
