//! A run from its start to what follows it.

use macroquad::input::KeyCode;
use tidepool::game::app::{Activity, Launch, Opening};
use tidepool::game::bot::BotKind;
use tidepool::game::content::{CLAWS, Start};
use tidepool::game::input::Device;
use tidepool::game::run::{Run, RunOptions};
use tidepool::game::sim::{Difficulty, Place};
use tidepool::game::store::{InputScript, Store};

use crate::test_app::{TestApp, launch, options};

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
    game.wait_until_running();
    game.frames(4);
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
fn the_ending_says_whether_the_angler_was_beaten() {
    let trench = |bot, seed| {
        // On easy the claw snaps by itself, so even the idle bot could put out the lure.
        let (start, difficulty) = (Start::Story(Place::Trench), Difficulty::Normal);
        RunOptions { start, difficulty, seed, bot: Some(bot), invincible: true, ..options() }
    };
    let beats_the_angler = |options: &RunOptions| {
        let mut run = Run::unrecorded(options.clone());
        run.play_until(u64::MAX);
        !run.sim().boss_escaped()
    };
    let victory = (1..10).map(|seed| trench(BotKind::Expert, seed)).find(beats_the_angler).unwrap();
    for (run, words, title) in
        [(victory, "it goes out", "Home again"), (trench(BotKind::Idle, 1), "still lit", "The Angler got away")]
    {
        let mut game = TestApp::playing(run);
        game.wait_for("ending");
        game.frames(200);
        game.assert_shows(words);
        game.wait_for("results");
        game.assert_shows(title);
        game.key(KeyCode::Escape);
        assert_eq!(game.screen(), "title");
    }
}

#[test]
fn continue_is_not_offered_where_it_is_only_a_restart() {
    for place in [Place::Shallows, Place::Kelp] {
        let mut game = TestApp::playing(RunOptions { start: Start::Story(place), ..options() });
        game.wait_for("continue");
        assert_eq!(game.sim().water().place, place);
        assert!(!game.rows().contains(&"continue".to_owned()));
        game.choose("try-again");
        assert_eq!((game.screen(), game.status().tick), ("play", 0));
    }
}

#[test]
fn game_over_offers_the_attack_that_ended_the_run_and_waits_for_the_practice() {
    let run = RunOptions { difficulty: Difficulty::Hard, claw: CLAWS[1], ..options() };
    let mut game = TestApp::playing(run.clone());
    game.play_like_the_expert(&run, |sim| sim.attacks().len() == 3);
    game.wait_for("continue");
    let (last, tick) = (*game.sim().attacks().last().unwrap(), game.status().tick);
    game.choose("practise-this-attack");
    game.frames(400);
    let sim = game.sim();
    assert_eq!((sim.attacks()[0].name, sim.difficulty(), sim.claw()), (last.name, run.difficulty, run.claw));
    game.key(KeyCode::Escape);
    game.choose("leave");
    game.frames(1);
    assert_eq!((game.screen(), game.status().tick), ("continue", tick));
}

#[test]
fn an_inputs_file_plays_on_screen_as_it_does_without_one() {
    let inputs = InputScript::parse("", "40 up\n30 left fire snap\n200 fire").unwrap();
    let mut expected = Run::new(options());
    (0..400).for_each(|tick| expected.tick(inputs.at(tick)));
    let launch = Launch { inputs: Some(inputs), ..launch(Opening::Run, options()) };
    let mut game = TestApp::launched(&launch, Store::in_memory(), Device::Touch);
    game.frames(400);
    assert_eq!(game.sim().checksum(), expected.sim().checksum());
}
